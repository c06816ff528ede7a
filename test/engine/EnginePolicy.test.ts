// The policy against model engines whose speeds are given, so that no test here depends on a clock.
import { EnginePolicy } from '../../src/engine/EnginePolicy';

const LEAST_STEP_NANOSECONDS = 400;
const SWITCH_MS = 5;

/**
 * Runs as AutoEngine does, a millisecond at a time, and gives the time taken. Each model says how many
 * milliseconds its engine takes for the generation given, when it has been running for so long.
 */
function timeOf({ generations, tilesAt, awakeAt = tilesAt, step, hashLife, cells = 100 }, only = undefined) {
  const policy = new EnginePolicy(LEAST_STEP_NANOSECONDS);
  const remaining = ({ at }) => BigInt(Math.max(0, generations - Math.floor(at)));
  let [time, tileTime] = [0, 0];
  function start(isTiles, at) {
    time += SWITCH_MS;
    if (isTiles) policy.tileCost.restart(BigInt(Math.floor(at)));
    const engine = {
      isTiles,
      at,
      age: 0,
      visits: 0,
      leapLength: 0n,
      get generation() {
        return BigInt(Math.floor(this.at));
      },
      get tileCount() {
        return tilesAt(this.at);
      },
      coverage: () => ({ tiles: engine.tileCount }),
      population: () => BigInt(Math.round(cells * engine.tileCount)),
    };
    return engine;
  }
  function work(engine) {
    const awake = awakeAt(engine.at);
    const gained = 1 / (engine.isTiles ? (1 + awake) * step(tileTime++) : hashLife(engine.at, engine.age++));
    engine.at += gained;
    engine.visits += gained * awake;
    time++;
  }
  function switchTo(engine) {
    policy.onSwitch(engine.generation);
    return engine;
  }

  const first = { generation: 0n, population: () => BigInt(cells * tilesAt(0)) };
  const coverage = { tiles: tilesAt(0), distinct: tilesAt(0) };
  const startsOnTiles = only
    ? only === 'tiles'
    : !policy.startsWithHashLife(first, coverage, BigInt(generations));
  for (let engine = switchTo(start(startsOnTiles, 0)); engine.at < generations;) {
    work(engine);
    if (only) continue;
    if (engine.isTiles) {
      if (policy.shouldLeaveTiles(engine, 1, remaining(engine))) engine = switchTo(start(false, engine.at));
    } else if (policy.doubtsHashLife(engine, 1, remaining(engine))) {
      const tiles = start(true, engine.at);
      do work(tiles);
      while (tiles.at < generations && policy.needsMoreSample(tiles, 1, engine, remaining(engine)));
      if (policy.shouldLeaveHashLife(engine, remaining(engine))) engine = switchTo(tiles);
    }
  }
  return time;
}

/** Ten times as slow at first, while its code is compiled. */
const warming = (milliseconds) => (age) => milliseconds * (age < 60 ? 10 : 1);

test.each([
  ['a soup', { generations: 4000, tilesAt: () => 900, step: warming(5e-4), hashLife: () => 20, cells: 1500 }],
  [
    'a seed that explodes',
    {
      generations: 4000,
      tilesAt: (at) => 1 + (at / 200) ** 2,
      step: warming(2e-3),
      hashLife: (at) => 0.1 + (at / 600) ** 2,
      cells: 1500,
    },
  ],
  [
    'an ant on a wide trail',
    {
      generations: 2e6,
      tilesAt: (at) => 1 + at / 2e4,
      awakeAt: () => 1,
      step: warming(4e-4),
      hashLife: () => 2e-3,
    },
  ],
  [
    'a colony of loops',
    {
      generations: 8000,
      tilesAt: (at) => 1 + (at / 500) ** 2,
      step: warming(0.01),
      hashLife: (at) => 0.05 + at / 4e4,
    },
  ],
  [
    'a machine that HashLife is slow to learn',
    {
      generations: 1e5,
      tilesAt: () => 400,
      step: warming(5e-4),
      hashLife: (_, age) => (age < 500 ? 0.6 : 0.01),
    },
  ],
  [
    'a soup that settles',
    {
      generations: 1e6,
      tilesAt: () => 200,
      step: warming(5e-4),
      hashLife: (at) => (at < 5000 ? 3 : 1e-4),
      cells: 1500,
    },
  ],
])('%s takes less than one and a half times as long as on its better engine', (title, model) => {
  const best = Math.min(timeOf(model, 'tiles'), timeOf(model, 'hashlife'));
  expect(timeOf(model) / best).toBeLessThan(1.5);
});
