// The engines on real threads, against the same engines on one, which the other suites hold to Board.
import { OutOfMemory } from '../../src/engine/Engine';
import { advance, simulate } from '../../src/engine/Simulation';
import { Gate } from '../../src/engine/threads/Gate';
import { threadedEngines } from '../../src/engine/threads/threadedEngines';
import { TILE_BYTES } from '../../src/engine/tiles/layout';
import { writePattern } from '../../src/formats/write';
import { ruleAndGridOf } from '../../src/life/notation/ruleAndGrid';
import { Pattern } from '../../src/life/pattern/Pattern';
import { join } from '../../src/life/pattern/quadtree';
import { worldOf } from '../../src/life/pattern/World';
import { HelperThreads } from '../../src/workers/HelperThreads';
import { soup } from '../engine/arbitraries';
import { gollyWorld } from '../support/golly';
import { drawn } from '../support/pictures';
import { describeWithGolly } from '../support/programs';

const HELPER = `${__dirname}/../../dist/helper.js`;
const centred = (side) => soup(side, side).translate(-side / 2, -side / 2);
const SOUP = centred(800);
const under = (ruleAndGrid, pattern = SOUP, ruleFile = undefined) =>
  worldOf({ ...ruleAndGridOf(ruleAndGrid, ruleFile), pattern });

/** Live cells age twice and then die, and an empty cell beside just two young ones is born. */
const RULE_FILE = `@RULE Ageing
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var a={0,1,2,3}
var b=a
var c=a
var d=a
var e=a
var f=a
var g=a
var h=a
var i={0,2,3}
var j=i
var k=i
var l=i
var m=i
var n=i
0,1,1,i,j,k,l,m,n,1
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
3,a,b,c,d,e,f,g,h,0
`;

const started = [];
afterEach(() => started.splice(0).forEach((threads) => threads.terminate()));

/** Threads that are waited for, so that they are there for the first round. */
function readyThreads(allowed = () => 3) {
  const real = new HelperThreads(3, allowed, HELPER);
  const assignments = [];
  started.push(real);
  return {
    most: 3,
    allowed,
    assignments,
    newMemory: () => real.newMemory(),
    assign(assignment) {
      real.assign(assignment);
      assignments.push(assignment);
      const pause = new Int32Array(new SharedArrayBuffer(4));
      for (let tries = 0; tries < 6000 && !new Gate(assignment.gate).hasHelpers; tries++)
        Atomics.wait(pause, 0, 0, 5);
    },
    /** Only stepping writes to the start of a helper's own area. */
    haveWorked: () =>
      assignments.some(({ memory, thread, areaBytes }) =>
        new Uint8Array(memory.buffer, thread * areaBytes, 1024).some(Boolean),
      ),
  };
}

const start = (world, threads, options = {}) =>
  simulate(world, { engine: 'tiles', preferred: threadedEngines(threads), ...options });

function expectCellsOfOneThread(engine, world) {
  const { pattern } = advance(world, engine.generation - world.generation, { engine: 'tiles' });
  expect(engine.bounds()).toEqual(pattern.bounds);
  expect(engine.pattern().equals(pattern)).toBe(true);
}

/** A busy machine may give a helper no core at first, so the run goes on until one has worked. */
function runShared(world, generations, options = {}, threads = readyThreads()) {
  const engine = start(world, threads, options);
  for (let turn = 0; turn < 20 && !threads.haveWorked(); turn++) engine.advance(generations);
  expect(threads.haveWorked()).toBe(true);
  expectCellsOfOneThread(engine, world);
  return engine;
}

test.each([
  ['B3/S23', 801n],
  ['B017/S1', 401n],
  ['B2/S', 301n],
  ['B34/S34:T800+7,800', 401n],
  ['B34/S34:K800*,800', 401n],
  ['B34/S34:C800,800', 401n],
  ['B34/S34:S800', 401n],
  ['B3/S23:P800,800', 801n],
  ['345/2/4', 201n],
  ['/2/3:T800,800', 201n],
  ['LifeHistory', 401n],
  ['R5,C0,M1,S34..58,B34..45,NM:T800,800', 61n],
  ['R2,C3,S6-9,B7-8,NW0111012221120211222101110', 21n],
])('tiles under %s', (ruleAndGrid, generations) => {
  runShared(under(ruleAndGrid), generations);
});

test.each(['tiles', 'hashlife'])('%s under a rule file', (engine) => {
  runShared(under('Ageing', centred(200), RULE_FILE), 61n, { engine });
});

test.each([
  ['B3/S23', 3001n],
  ['B017/S1', 333n],
  ['345/2/4', 101n],
  ['M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15', 301n],
])('HashLife under %s, from a corner at odd places', (rule, generations) => {
  runShared(under(rule, centred(200).translate(1, 3)), generations, { engine: 'hashlife' });
});

test('HashLife collects in mid-leap, and the helpers go on', () => {
  const options = { engine: 'hashlife', memoryBytes: 4 * 2 ** 20 };
  expect(runShared(under('B3/S23', centred(400)), 3001n, options).collections).toBeGreaterThan(2);
});

test('tiles that need more neighbours than a round can defer lose none', () => {
  // A cell in the corner of every fourth tile, each way.
  let root = drawn('OO', 0, 0).squareAt(0n, 0n, 8);
  while (root.level < 15) root = join(root, root, root, root);
  runShared(under('B2/S', new Pattern(root).translate(1, 1)), 9n);
});

test('a small pattern asks for no threads', () => {
  const threads = readyThreads();
  start(under('B3/S23', soup(300, 300)), threads).advance(500n);
  expect(threads.assignments).toEqual([]);
});

describe.each(['tiles', 'hashlife'])('on %s', (name) => {
  const world = under('B34/S34', name === 'tiles' ? SOUP : centred(300));

  test('the watcher can read the cells, and can stop a run that then goes on', () => {
    const engine = start(world, readyThreads(), { engine: name });
    let calls = 0;
    engine.advance(10n ** 6n, (generation) => {
      if (++calls === 6) expectCellsOfOneThread(engine, world);
      return generation < 256n || calls < 12;
    });
    expect(engine.generation).toBeLessThan(10n ** 6n);
    expectCellsOfOneThread(engine, world);
    engine.advance(3n);
    expectCellsOfOneThread(engine, world);
  });

  test('the run follows its allowance of threads down and up', () => {
    let looks = 0;
    runShared(
      world,
      600n,
      { engine: name },
      readyThreads(() => [3, 1, 2][Math.floor(looks++ / 4) % 3]),
    );
  });

  test('a run does without a thread that cannot start', () => {
    const engine = start(world, new HelperThreads(2, () => 2, `${__dirname}/absent.js`), { engine: name });
    engine.advance(600n);
    expectCellsOfOneThread(engine, world);
  });
});

test('tiles can use the whole budget, and running out leaves the engine whole', () => {
  const [world, memoryBytes] = [under('B2/S'), 2 ** 20];
  const engine = start(world, readyThreads(), { memoryBytes });
  expect(() => engine.advance(10n ** 6n)).toThrow(OutOfMemory);
  expect(engine.tileCount * TILE_BYTES).toBeGreaterThan(0.98 * memoryBytes);
  expectCellsOfOneThread(engine, world);
});

test('helpers move from one engine of a run to another, and back', () => {
  const [world, threads] = [under('B34/S34'), readyThreads()];
  const preferred = threadedEngines(threads);
  const [tiles, hashLife] = ['tiles', 'hashlife'].map((engine) => simulate(world, { engine, preferred }));
  for (const engine of [tiles, hashLife, tiles, hashLife]) engine.advance(200n);
  const engines = threads.assignments.filter(({ thread }) => thread === 1).map(({ engine }) => engine);
  expect(engines).toEqual(['tiles', 'hashlife', 'tiles', 'hashlife']);
  expectCellsOfOneThread(tiles, world);
  expectCellsOfOneThread(hashLife, world);
});

describeWithGolly('bgolly agrees', () => {
  test.each(['B3/S23', 'B2-a/S12'])('under %s', (rule) => {
    const world = under(rule);
    const engine = runShared(world, 1200n, { engine: undefined });
    const text = writePattern('rle', world, { name: '', author: '', comments: [] });
    const { pattern } = gollyWorld(text, engine.generation, 'QuickLife');
    expect(engine.pattern().moveTo(0, 0).equals(pattern.moveTo(0, 0))).toBe(true);
  });
});
