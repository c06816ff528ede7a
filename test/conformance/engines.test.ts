import { join } from 'node:path';
import fc from 'fast-check';
import { BOARD_ENGINE } from '../../src/engine/BoardEngine';
import { HASHLIFE_ENGINE } from '../../src/engine/hashlife/HashLifeEngine';
import { advance, simulate } from '../../src/engine/Simulation';
import { openPatternAt } from '../../src/files/openPattern';
import { parseTopology } from '../../src/life/notation/gridNotation';
import { raster } from '../../src/life/pattern/raster';
import { worldOf } from '../../src/life/pattern/World';
import { grids, plane, SEED, soup, worldsOn } from '../engine/arbitraries';
import { describeWithGolly, GOLLY_DIR } from '../support/programs';

const advances = fc.array(fc.bigInt(0n, 19n), { minLength: 1, maxLength: 3 });

const views = fc.record({
  dx: fc.bigInt(-40n, 40n),
  dy: fc.bigInt(-40n, 40n),
  columns: fc.integer({ min: 1, max: 70 }),
  rows: fc.integer({ min: 1, max: 70 }),
  scale: fc.integer({ min: 0, max: 9 }),
});

function expectToMatchBoard(options, world, steps, { dx, dy, ...size }) {
  const [engine, board] = [simulate(world, options), BOARD_ENGINE.create(world)];
  for (const step of steps) {
    engine.advance(step);
    board.advance(step);
    expect(engine.generation).toBe(board.generation);
    expect(engine.population()).toBe(board.population());
    expect(engine.bounds()).toEqual(board.bounds());
    expect(engine.pattern().equals(board.pattern())).toBe(true);
    const { x = 0n, y = 0n } = board.bounds() ?? {};
    const margin = 2n ** BigInt(size.scale);
    const window = { x: x + dx - margin, y: y + dy - margin, ...size };
    expect(engine.raster(window).join('')).toBe(raster(engine.pattern(), window).join(''));
  }
}

test.each([
  ['tiles on the plane', { engine: 'tiles' }, plane, 80],
  ['tiles on bounded grids', { engine: 'tiles' }, grids, 200],
  ['HashLife', { engine: 'hashlife' }, plane, 100],
  ['the automatic choice', {}, fc.oneof(plane, grids), 60],
])('Board agrees with %s', (_title, options, topologies, numRuns) => {
  const property = fc.property(worldsOn(topologies), advances, views, (world, steps, view) =>
    expectToMatchBoard(options, world, steps, view),
  );
  fc.assert(property, { seed: SEED, numRuns, endOnFailure: true });
});

const expectSameCells = (a, b) => expect(a.pattern.equals(b.pattern)).toBe(true);

test('a run can pass from any engine to any other', () => {
  const legs = fc.array(fc.tuple(fc.constantFrom('board', 'tiles', 'hashlife'), fc.bigInt(1n, 12n)), {
    minLength: 2,
    maxLength: 4,
  });
  const property = fc.property(worldsOn(plane), legs, (world, relay) => {
    const end = relay.reduce((from, [engine, length]) => advance(from, length, { engine }), world);
    expectSameCells(end, advance(world, end.generation - world.generation, { engine: 'board' }));
  });
  fc.assert(property, { seed: SEED, numRuns: 30, endOnFailure: true });
});

test('tiles and HashLife agree over longer runs than a Board could take', () => {
  const lengths = fc.array(fc.noBias(fc.bigInt(1n, 300n)), { minLength: 1, maxLength: 3 });
  const property = fc.property(worldsOn(plane), lengths, (world, steps) => {
    const engine = simulate(world, { engine: 'hashlife' });
    for (const step of steps) engine.advance(step);
    const expected = advance(world, engine.generation - world.generation, { engine: 'tiles' });
    expectSameCells({ pattern: engine.pattern() }, expected);
  });
  fc.assert(property, { seed: SEED, numRuns: 25, endOnFailure: true });
});

test.each(['T66,40', 'T60+7,65', 'K65*+1,50', 'C64,66', 'S65', 'P66,66'])(
  'tiles fall asleep and wake as they should while a soup settles on %s',
  (grid) => {
    const topology = parseTopology(grid);
    const world = worldOf({ pattern: soup(66, 66, 3).translate(-33n, -33n).crop(topology.box), topology });
    const old = advance(world, 500n, { engine: 'tiles' });
    const engine = simulate(world, { engine: 'tiles' });
    engine.advance(500n + 200n);
    expectSameCells({ pattern: engine.pattern() }, advance(old, 200n, { engine: 'board' }));
  },
);

test.each([30_000, 60_000])('HashLife collects in mid-leap to stay within %d bytes', (budget) => {
  const world = worldOf({ pattern: soup(48, 48, 7) });
  const engine = HASHLIFE_ENGINE.create(world, budget);
  for (const step of [301n, 1024n, 675n]) engine.advance(step);
  expect(engine.collections).toBeGreaterThan(3);
  expectSameCells({ pattern: engine.pattern() }, advance(world, 2000n, { engine: 'tiles' }));
});

describeWithGolly('Golly’s breeder', () => {
  test('has 1,501,200,785,119,337 cells at generation 2^30', () => {
    const { world } = openPatternAt(join(GOLLY_DIR, 'Patterns/Life/Breeders/breeder.lif'));
    expect(advance(world, 2n ** 30n).pattern.population).toBe(1_501_200_785_119_337n);
  });
});
