// Runs the built-in patterns of other rules on a StateBoard, to confirm what their entries say.
import { advance } from '../../src/engine/Simulation';
import { NAMED_STATE_RULES } from '../../src/life/notation/ruleNames';
import { pictured } from '../support/states';
import { casesOf, divisorsOf, library } from './running';

const entries = library.search({ kind: 'other-rule' });
const worldNamed = (slug) => library.get(slug).open().world;
const later = (world, generations) => advance(world, BigInt(generations), { engine: 'board' });

/** The generations of one period at which a cell is an electron's head. */
function headsAt(slug, x, y) {
  const generations = [...Array(library.get(slug).period).keys()];
  return generations.filter((at) => later(worldNamed(slug), at).pattern.stateAt(BigInt(x), BigInt(y)) === 1);
}

test.each(NAMED_STATE_RULES)('$rule has a few patterns', ({ rule }) => {
  expect(entries.filter((entry) => entry.rule === rule).length).toBeGreaterThanOrEqual(3);
});

test.each(casesOf(entries.filter(({ period }) => period)))(
  '%s has its period and speed',
  (slug, { period, speed }) => {
    const world = worldNamed(slug);
    const repeats = (count) => pictured(later(world, count).pattern) === pictured(world.pattern);
    expect(divisorsOf(period).filter(repeats)).toEqual([period]);

    const [, cells, time = 1, way] = /^(\d*)c(?:\/(\d+))? (\w+)$/.exec(speed ?? '0c orthogonal');
    const far = (Number(cells || 1) * period) / Number(time);
    const { x, y } = later(world, period).pattern.bounds;
    const start = world.pattern.bounds;
    expect([x - start.x, y - start.y].map((move) => Math.abs(Number(move))).sort()).toEqual([
      way === 'diagonal' ? far : 0,
      far,
    ]);
  },
);

test('one diode lets electrons through, and the other does not', () => {
  expect([1, 5].map((y) => headsAt('wireworld-diodes', 21, y).length)).toEqual([1, 0]);
});

test('of three electrons and two, the XOR gate passes all but the pair that arrive together', () => {
  const places = [
    [13, 1],
    [13, 7],
    [29, 4],
  ];
  expect(places.map(([x, y]) => headsAt('wireworld-xor-gate', x, y).length)).toEqual([3, 2, 3]);
});

test('the spark spreads at the speed of light', () => {
  expect(later(worldNamed('brain-spark'), 40).pattern.bounds).toMatchObject({ width: 82n, height: 82n });
});

test('one ant builds the published road, of twelve more cells in each 104 steps', () => {
  const [before, after] = [11_000n, 11_104n].map((steps) => advance(worldNamed('one-ant'), steps).pattern);
  expect(after.population - before.population).toBe(12n);
});

test('four ants leave only paint, the same on each side', () => {
  const { pattern } = later(worldNamed('four-ants'), 200);
  expect(pictured(pattern)).toMatch(/^[1. ]+$/);
  expect(pictured(pattern.turn())).toBe(pictured(pattern));
});
