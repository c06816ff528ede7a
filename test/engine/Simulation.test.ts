import { OutOfMemory } from '../../src/engine/Engine';
import { advance, simulate } from '../../src/engine/Simulation';
import { InputError } from '../../src/InputError';
import { parseTopology } from '../../src/life/notation/gridNotation';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { box } from '../../src/life/pattern/Box';
import { Pattern } from '../../src/life/pattern/Pattern';
import { join } from '../../src/life/pattern/quadtree';
import { worldOf } from '../../src/life/pattern/World';
import { drawn, GLIDER } from '../support/pictures';
import { ACORN, GOSPER_GUN, soup } from './arbitraries';

const glider = worldOf({ pattern: drawn(GLIDER) });
const on = (grid, pattern) => worldOf({ pattern, topology: parseTopology(grid) });

/** A square of side 2^level with a blinker in every 32×32 cells. */
function blinkers(level) {
  let root = drawn('OOO', 4, 4).squareAt(0n, 0n, 5);
  while (root.level < level) root = join(root, root, root, root);
  return new Pattern(root);
}

/** The engines that a run goes through, in order. */
function namesDuring(engine, generations) {
  const names = [];
  engine.advance(generations, () => names.at(-1) === engine.kind.name || !!names.push(engine.kind.name));
  return names;
}

describe('the automatic choice', () => {
  // Engines call their watchers after about a millisecond's work, so this clock counts work and ignores the machine.
  beforeEach(() => {
    let now = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => now++);
  });
  afterEach(() => jest.restoreAllMocks());

  test('ticks a small world as a Board, but only a few times', () => {
    const engine = simulate(glider);
    expect(namesDuring(engine, 1n)).toEqual(['board']);
    expect(namesDuring(engine, 3n)).toEqual(['board']);
    expect(namesDuring(engine, 1n)).toEqual(['tiles']);
  });

  test('keeps a soup on tiles', () => {
    expect(namesDuring(simulate(worldOf({ pattern: soup(512, 512) })), 4000n)).toEqual(['tiles']);
  });

  test('gives a replicator to HashLife while it is still small', () => {
    const world = worldOf({ pattern: soup(8, 8), rule: parseRule('B1357/S1357') });
    expect(namesDuring(simulate(world), 4096n)).toEqual(['hashlife']);
  });

  test('gives a long run to HashLife at once', () => {
    expect(namesDuring(simulate(worldOf({ pattern: ACORN })), 10n ** 12n)).toEqual(['hashlife']);
  });

  test('ticks 10^15 cells on HashLife, and keeps their sharing', () => {
    const engine = simulate(worldOf({ pattern: blinkers(30) }));
    expect(namesDuring(engine, 1n)).toEqual(['hashlife']);
    expect(engine.population()).toBe(3n * 2n ** 50n);
    expect(engine.bounds()).toEqual(box(5, 3, 2 ** 30 - 31, 2 ** 30 - 29));
    expect(engine.pattern().population).toBe(3n * 2n ** 50n);
  });

  test('takes a run back from HashLife when the pattern is chaotic, and loses nothing', () => {
    // It must do so by any clock, and the counted one makes it wait long.
    jest.restoreAllMocks();
    const world = worldOf({ pattern: soup(60, 60), rule: parseRule('B34/S34') });
    const engine = simulate(world);
    const names = new Set();
    engine.advance(
      10n ** 6n,
      () => !(names.add(engine.kind.name).has('hashlife') && engine.kind.name === 'tiles'),
    );
    expect([...names].sort()).toEqual(['hashlife', 'tiles']);
    expect(engine.pattern().equals(advance(world, engine.generation, { engine: 'tiles' }).pattern)).toBe(
      true,
    );
  });

  test('a run that is stopped while tiles are sampled is where its watcher last saw it', () => {
    const world = worldOf({ pattern: soup(60, 60), rule: parseRule('B34/S34') });
    for (let calls = 1; calls < 40; calls += 3) {
      const [engine, seen] = [simulate(world), []];
      engine.advance(4096n, (generation) => seen.push(generation) !== calls);
      expect([seen.length, engine.generation]).toEqual([calls, seen.at(-1)]);
      expect(seen).toEqual(seen.toSorted((a, b) => Number(a - b)));
    }
  });

  test('moves to HashLife when tiles run out of memory', () => {
    const engine = simulate(worldOf({ pattern: GOSPER_GUN }), { memoryBytes: 300_000 });
    for (let turn = 0; turn < 100; turn++) engine.advance(600n);
    expect(engine.kind.name).toBe('hashlife');
    expect(engine.population()).toBe(36n + (5n * 60_000n) / 30n);
  });
});

describe('long jumps', () => {
  test.each([5206n, 10n ** 12n])('the acorn has 633 cells at generation %s', (generations) => {
    expect(advance(worldOf({ pattern: ACORN }), generations).pattern.population).toBe(633n);
  });

  test('a glider travels a quarter of any number of generations', () => {
    const distance = 3n ** 300n;
    const { pattern } = advance(glider, 4n * distance);
    expect(pattern.equals(glider.pattern.translate(distance, distance))).toBe(true);
  });

  test.each([10n ** 9n, 2n ** 100n])('a glider goes round a torus for %s generations', (generations) => {
    const world = on('T50,35', glider.pattern);
    const lap = 4n * 350n;
    const expected = advance(world, generations % lap, { engine: 'board' });
    expect(advance(world, generations).pattern.equals(expected.pattern)).toBe(true);
  });

  test('a glider crosses the seam of the largest torus', () => {
    const world = on('T2000000000,2000000000', glider.pattern.translate(900_000_000n, 900_000_000n));
    const expected = glider.pattern.translate(-999_000_000n, -999_000_000n);
    expect(advance(world, 4n * 101_000_000n).pattern.equals(expected)).toBe(true);
  });
});

describe.each(['tiles', 'hashlife', undefined])('with the engine %s', (name) => {
  const world = worldOf({ pattern: soup(120, 120), rule: parseRule('B34/S34') });
  const other = name === 'tiles' ? 'hashlife' : 'tiles';
  const expectWhole = (engine) =>
    expect(engine.pattern().equals(advance(world, engine.generation, { engine: other }).pattern)).toBe(true);

  test('a watcher stops a run, which can then go on', () => {
    const engine = simulate(world, { engine: name });
    let last;
    engine.advance(2n ** 60n, (generation) => (last = generation) < 256n);
    expect(engine.generation).toBe(last);
    expectWhole(engine);
    engine.advance(77n);
    expect(engine.generation).toBe(last + 77n);
    expectWhole(engine);
  });

  test('running out of memory leaves the engine whole', () => {
    const engine = simulate(world, { engine: name, memoryBytes: 40_000 });
    expect(() => engine.advance(10n ** 6n)).toThrow(OutOfMemory);
    expectWhole(engine);
  });

  test('nothing stays nothing', () => {
    const engine = simulate(worldOf(), { engine: name });
    engine.advance(2n ** 80n);
    expect([engine.generation, engine.population(), engine.bounds()]).toEqual([2n ** 80n, 0n, null]);
  });
});

test.each([
  ['hashlife', on('T20,20', glider.pattern), /infinite plane/],
  ['tiles', worldOf({ pattern: blinkers(30) }), /memory for \d+ tiles/],
  ['tiles', worldOf({ pattern: glider.pattern.union(glider.pattern.translate(2n ** 40n, 0n)) }), /across/],
  ['board', worldOf({ pattern: blinkers(14) }), /takes up to/],
])('a forced %s engine says why it cannot take a world', (engine, world, reason) => {
  expect(() => simulate(world, { engine })).toThrow(InputError);
  expect(() => simulate(world, { engine })).toThrow(reason);
});
