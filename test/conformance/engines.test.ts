import fc from 'fast-check';
import { BoardEngine } from '../../src/engine/BoardEngine';
import { simulate } from '../../src/engine/Simulation';
import { raster } from '../../src/life/raster';
import { grids, plane, SEED, worldsOn } from '../engine/arbitraries';

const advances = fc.array(fc.bigInt(0n, 19n), { minLength: 1, maxLength: 3 });

const views = fc.record({
  dx: fc.bigInt(-40n, 40n),
  dy: fc.bigInt(-40n, 40n),
  columns: fc.integer({ min: 1, max: 70 }),
  rows: fc.integer({ min: 1, max: 70 }),
  scale: fc.integer({ min: 0, max: 9 }),
});

function expectToMatchBoard(options, world, steps, { dx, dy, ...size }) {
  const [engine, board] = [simulate(world, options), new BoardEngine(world)];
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
