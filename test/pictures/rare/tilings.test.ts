import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { TILINGS } from '../../../src/display/rare/Tiling';
import { patternOf } from '../../../src/life/pattern/PatternBuilder';
import { drawPicture } from '../../../src/pictures/draw';
import { toIcon } from '../../../src/pictures/icon';
import { Figure } from '../../../src/pictures/rare/figure';
import { named, under } from '../../analysis/worlds';
import { drawn } from '../../support/pictures';

const [HEXAGONS, TRIANGLES] = ['B2/S34H', 'B45/S34L'];

/** The pixels of a PNG that have the live colour. */
function inkOf(world, options) {
  const { width, height, depth, data, palette } = decode(drawPicture('png', world, options).bytes);
  const stride = Math.ceil((width * depth) / 8);
  const ink = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const index = (data[y * stride + (bit >> 3)] >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
      if (palette[index][0] === 0x0f) ink.push([x, y]);
    }
  }
  return Object.assign(ink, { width, height });
}

const rangeOf = (points, axis) =>
  [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis])));
const sizeOf = (points) => [0, 1].map((axis) => rangeOf(points, axis).reduce((from, to) => to - from));
const cornersIn = (path) =>
  [...path.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [Number(x), Number(y)]);

/** A hexagon's worth of cells: all within `radius` steps of the origin. */
function disc(radius) {
  const span = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
  return patternOf(span.flatMap((y) => span.filter((x) => Math.abs(x - y) <= radius).map((x) => [x, y])));
}

test.each([
  [4, 8],
  [60, 1],
  [240, 1 / 4],
])('the cells within %i steps make a regular hexagon at %d px a cell', (radius, cellSize) => {
  const ink = inkOf(under(HEXAGONS, disc(radius)), { cellSize, gridLines: false });
  const [width, height] = sizeOf(ink);
  expect(Math.abs(height / width - Math.sqrt(3) / 2)).toBeLessThan(0.04);
  expect(Math.abs(ink.length / (width * height) - 0.75)).toBeLessThan(0.05);
});

test.each([
  [0, 0, 'down'],
  [1, 0, 'up'],
  [-3, 7, 'down'],
  [-3, 8, 'up'],
])('the triangle at %i, %i points %s, in a PNG, an SVG and a figure', (x, y, way) => {
  const world = under(TRIANGLES, drawn('O', x, y));
  const wayOf = (points) => {
    const [top, bottom] = rangeOf(points, 1);
    return points.filter(([, down]) => down < (top + bottom) / 2).length > points.length / 2 ? 'down' : 'up';
  };
  const svg = new TextDecoder().decode(drawPicture('svg', world).bytes);
  const corners = cornersIn(/fill="#0f766e" d="(.*?)"/.exec(svg)[1]);
  const ink = inkOf(world, { gridLines: false });
  const figure = Figure.of({ x: BigInt(x), y: BigInt(y), columns: 1, rows: 1, scale: 0 }, world.rule);
  const inFigure = cornersIn(figure.outlineOf(Uint8Array.of(1), 1));
  expect([ink, corners, inFigure].map(wayOf)).toEqual([way, way, way]);
  for (const axis of [0, 1])
    expect(Math.abs(rangeOf(corners, axis)[0] - rangeOf(ink, axis)[0])).toBeLessThan(1.5);
});

test('at one pixel a cell, no lone cell is lost', () => {
  const cells = Array.from({ length: 40 }, (_, at) => [5 * (at % 7), 3 * at]);
  for (const rule of [HEXAGONS, TRIANGLES]) {
    const rows = inkOf(under(rule, patternOf(cells)), { cellSize: 1 }).map(([, y]) => y);
    expect(new Set(rows).size - rows.filter((y) => rows.includes(y - 1)).length).toBeGreaterThanOrEqual(39);
  }
});

test.each([{ width: 64 }, { height: 64 }, { cellSize: 1 / 32 }])(
  'zoomed out, a picture with %j keeps the cells at its edges',
  (options) => {
    for (const rule of [HEXAGONS, TRIANGLES]) {
      for (let at = 0; at < 12; at++) {
        const [xs, ys] = [
          [-359 + 37 * at, 444 + 211 * at],
          [253 - 53 * at, 614 + 97 * at],
        ];
        const ink = inkOf(under(rule, patternOf(ys.flatMap((y) => xs.map((x) => [x, y])))), options);
        const quarters = new Set(ink.map(([x, y]) => `${x > ink.width / 2} ${y > ink.height / 2}`));
        expect(quarters.size).toBe(4);
        expect(ink.width).toBeLessThanOrEqual(options.width ?? Infinity);
        expect(ink.height).toBeLessThanOrEqual(options.height ?? Infinity);
      }
    }
  },
);

test.each([HEXAGONS, TRIANGLES])(
  'a full grid under %s is whole in a thumbnail of the size asked for',
  (rule) => {
    const world = under(`${rule}:T6,4`, drawn('OOOOOO OOOOOO OOOOOO OOOOOO', -3, -2));
    const ink = inkOf(world, { width: 120, height: 90, gridLines: false });
    expect([ink.width <= 120, ink.height <= 90, ink.width > 100, ink.height > 70]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect([rangeOf(ink, 0)[0] > 0, rangeOf(ink, 0)[1] < ink.width - 1]).toEqual([true, true]);
    expect([rangeOf(ink, 1)[0] > 0, rangeOf(ink, 1)[1] < ink.height - 1]).toEqual([true, true]);
  },
);

test('an icon of two hexagons, one above the other, has the lower half a cell to the left', () => {
  const icon = toIcon('xp2_3', under(HEXAGONS, drawn('O')).rule);
  const [upper, lower] = / d="(.*?)z(.*?)z"/.exec(icon).slice(1).map(cornersIn);
  expect([upper.length, lower.length]).toEqual([6, 6]);
  expect(rangeOf(upper, 0)[0] - rangeOf(lower, 0)[0]).toBeCloseTo(sizeOf(upper)[0] / 2, 1);
});

test('a window shows only its own cells', () => {
  const window = { x: 0n, y: 0n, columns: 2, rows: 2, scale: 0 };
  const ink = inkOf(under(HEXAGONS, disc(9)), { window, cellSize: 20, gridLines: false });
  const { across, down } = TILINGS.hexagonal;
  expect(ink.length / (20 * across * 20 * down)).toBeCloseTo(4, 1);
});

test.each([
  ['hexagon-ship', 4],
  ['triangle-glider', 7],
])('the GIF of %s follows it, and is back at its first frame after %i', (name, period) => {
  const gif = new GifReader(drawPicture('gif', named(name), { cellSize: 6, frames: 2 * period + 1 }).bytes);
  const [first, second, last] = [0, 1, 2 * period].map((frame) => {
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return Buffer.from(pixels);
  });
  expect([first.includes(0x0f), first.equals(second), first.equals(last)]).toEqual([true, false, true]);
});
