import { populationCurve } from '../../src/analysis/populationCurve';
import { advance } from '../../src/engine/Simulation';
import { named } from './worlds';

const at = (name, generation) => ({ ...named(name), generation });
const pairsOf = (points) =>
  points.map(({ generation, population }) => `${generation}:${population}`).join(' ');

test('a short run has every generation, as Board counts them', () => {
  const world = named('r-pentomino');
  const points = populationCurve([world], 30n);
  expect(points).toHaveLength(31);
  points.forEach((point, time) => {
    const { population } = advance(world, BigInt(time), { engine: 'board' }).pattern;
    expect(point).toEqual({ generation: `${time}`, population: `${population}` });
  });
});

test('each edit holds until the next, and the last of a generation wins', () => {
  const starts = [at('block', 5n), at('beehive', 7n), at('glider', 7n), at('blinker', 9n), at('pond', 50n)];
  expect(pairsOf(populationCurve(starts, 10n))).toBe('5:4 6:4 7:5 8:5 9:3 10:3');
  expect(pairsOf(populationCurve(starts, 5n))).toBe('5:4');
  expect(populationCurve([], 5n)).toEqual([]);
});

test('a long run is sampled evenly, up to its very end', () => {
  const points = populationCurve([named('r-pentomino'), at('block', 50_001n)], 100_001n);
  const gaps = points
    .slice(1, -1)
    .map(({ generation }, index) => Number(generation) - Number(points[index].generation));
  expect(new Set(gaps).size).toBe(1);
  expect(points.length).toBeGreaterThan(500);
  expect(points.length).toBeLessThan(1030);
  expect(points[100].population).toBe('116');
  expect(points.at(-1)).toEqual({ generation: '100001', population: '4' });
});

test('ends early when the watcher says so', () => {
  expect(populationCurve([named('glider')], 100n, { watcher: (generation) => generation < 3n })).toHaveLength(
    4,
  );
});
