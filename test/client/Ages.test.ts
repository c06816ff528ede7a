import { Ages } from '../../src/client/Ages';
import { rgbOf } from '../../src/display/look';
import { THEMES } from '../../src/display/themes';

/** Shows one row of cells, and gives each one's red, green and blue. */
function show(ages, row, generation, { x = 0n, id = 'drawing' } = {}) {
  const dots = Uint8Array.from(row, (cell) => Number(cell === 'O'));
  const pixels = new Uint8Array(4 * row.length);
  const window = { x, y: 0n, columns: row.length, rows: 1, scale: 0 };
  const status = { generation: BigInt(generation), keyframe: { id, startsTimeline: true } };
  ages.recolour({ dots, window, status, pixels: pixels.buffer });
  return [...row].map((_, at) => [...pixels.subarray(4 * at, 4 * at + 3)]);
}

const BACKGROUND = rgbOf(THEMES.aurora.dead);
const brightness = ([red, green, blue]) => red + green + blue;

test('an old cell differs from a new one, and a dead one fades to the background', () => {
  const ages = new Ages();
  const [newborn] = show(ages, 'OO.', 0);
  const trail = Array.from({ length: 130 }, (_, at) => brightness(show(ages, 'O..', at + 1)[1]));
  expect(trail[0]).toBeGreaterThan(brightness(BACKGROUND));
  expect(trail).toEqual(trail.toSorted((a, b) => b - a));
  const [old, faded, young] = show(ages, 'O.O', 131);
  expect([faded, young]).toEqual([BACKGROUND, newborn]);
  expect(old).not.toEqual(newborn);
});

test('trails stay on their cells when the view moves', () => {
  const ages = new Ages();
  show(ages, '..O', 0);
  const [, , trail] = show(ages, '...', 1);
  expect(show(ages, '...', 1, { x: 1n })).toEqual([BACKGROUND, trail, BACKGROUND]);
});

test.each([
  ['erasing', 5, {}],
  ['going back', 4, {}],
  ['another board', 6, { id: 'other' }],
])('%s leaves no trail', (_name, generation, options) => {
  const ages = new Ages();
  show(ages, 'O', 5);
  expect(show(ages, '.', generation, options)).toEqual([BACKGROUND]);
});
