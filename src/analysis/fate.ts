// Runs a pattern while counting its cells. A period in the counts says when a closer look is worth its cost.
import { hasTable } from '../engine/Engine';
import { max } from '../life/pattern/Box';
import type { World } from '../life/pattern/World';
import { unlessGivenUp, workOfGeneration, type Budget } from './Budget';
import { Evolution } from './Evolution';
import { FarFuture } from './FarFuture';
import { growthOf, hasLastingOutput, type Growing } from './growth';
import { haveOneVelocity, lcm, modulo, type Motion } from './orbit';
import { settlingOf, type Settled } from './settling';
import { settlingApart } from './states/apart';

/** The whole pattern, just as it was given, comes back. */
export interface Repeating extends Motion {
  readonly kind: 'repeating';
}

export type Fate = Settled | Growing | Repeating;

const LEAST_GAP = 16;
/** In this many generations for each cell of its size, a pattern's own spaceships have crossed it. */
const CROSSING_TIME = 8;
const EARLIEST_GROWTH = 256;

/** The least period for which `holds` is true of each of the latest `least` times, and of two periods. */
export function latestPeriodOf(
  now: number,
  least: number,
  holds: (time: number, period: number) => boolean,
): number | undefined {
  for (let period = 1; 4 * period <= now; period++) {
    const from = now - Math.max(2 * period, least);
    let time = now;
    while (time > from && holds(time, period)) time--;
    if (time <= from) return period;
  }
  return undefined;
}

function examine(
  evolution: Evolution,
  populations: number[],
  future: FarFuture,
): Settled | Growing | undefined {
  const { time: now, world } = evolution;
  const gain = (time: number, period: number): number => populations[time] - populations[time - period];

  const period = latestPeriodOf(now, Math.max(LEAST_GAP / 2, now / 8), (time, lag) => gain(time, lag) === 0);
  const settled = hasTable(world) ? undefined : settlingApart(evolution, populations, period);
  if (settled) return settled;
  if (period) return settlingOf(evolution, populations, period);

  const { width, height } = world.pattern.bounds!;
  if (world.topology.box || now < Math.max(EARLIEST_GROWTH, CROSSING_TIME * Number(max(width, height))))
    return undefined;
  const countPeriod = latestPeriodOf(now, now / 3, (time, lag) => gain(time, lag) === gain(time - lag, lag));
  if (!countPeriod || gain(now, countPeriod) <= 0) return undefined;

  const expected = (time: number): number => {
    const samePhase = now - modulo(now - time, countPeriod);
    return populations[samePhase] + ((time - samePhase) / countPeriod) * gain(samePhase, countPeriod);
  };
  const growth = growthOf(evolution, countPeriod);
  const isConfirmed =
    growth &&
    future.agreesWith(expected, now) &&
    hasLastingOutput(evolution, lcm(growth.period, countPeriod), future);
  return isConfirmed ? growth : undefined;
}

/** Where the grid has edges, only a return to the same place is sure to happen again. */
function repetitionOf({ world, engine, time, stepper }: Evolution): Repeating | undefined {
  const [first, last] = [world.pattern.bounds!, engine.bounds()!];
  const [dx, dy] = [last.x - first.x, last.y - first.y];
  if (last.width !== first.width || last.height !== first.height || time % stepper.backgroundPeriod !== 0)
    return undefined;
  if (!world.topology.isInfinitePlane && (dx || dy)) return undefined;
  const isBack = engine.pattern().equals(world.pattern.translate(dx, dy));
  return isBack ? { kind: 'repeating', period: time, dx: Number(dx), dy: Number(dy) } : undefined;
}

function watch(world: World, budget: Budget, stopsAtRepeat: boolean): Fate | undefined {
  const { limits } = budget;
  if (world.pattern.population > limits.population) return undefined;
  const evolution = new Evolution(world, budget);
  if (!evolution.stepper.reaches(world.pattern)) return undefined;
  const populations: number[] = [];
  const future = new FarFuture(world, budget);

  for (let nextLook = LEAST_GAP; evolution.time <= limits.generations; evolution.advance(1)) {
    const { time, population } = evolution;
    populations.push(population);
    if (population === 0) return { kind: 'settled', time, objects: [] };
    if (population > limits.population) return undefined;
    budget.generation = evolution.engine.generation;
    budget.spend(workOfGeneration(world.rule, population));

    let fate: Fate | undefined;
    if (stopsAtRepeat && time > 0 && population === populations[0]) fate = repetitionOf(evolution);
    if (!fate && time === nextLook) {
      fate = examine(evolution, populations, future);
      // An odd gap keeps the looks from all falling on one phase.
      nextLook = Math.min(limits.generations, time + (Math.max(LEAST_GAP, time >> 3) | 1));
    }
    if (fate) return fate;
  }
  return undefined;
}

/** What becomes of a pattern, or undefined if the budget does not tell. */
export function fateOf(world: World, budget: Budget): Fate | undefined {
  return unlessGivenUp(() => watch(world, budget, true));
}

/** The same, but a pattern that is periodic from the start is taken apart into its objects too. */
export function endOf(world: World, budget: Budget): Settled | Growing | undefined {
  const fate = unlessGivenUp(() => watch(world, budget, false));
  return fate?.kind === 'repeating' ? undefined : fate;
}

/** How a pattern moves as a whole, if it is one still life, oscillator or spaceship from the start. */
export function wholeMotionOf(fate: Fate): Motion | undefined {
  if (fate.kind !== 'settled') return fate.kind === 'repeating' ? fate : undefined;
  const orbits = fate.objects.map(({ orbit }) => orbit);
  const [first] = orbits;
  if (fate.time > 0 || !first || !orbits.every((orbit) => haveOneVelocity(orbit, first))) return undefined;
  const period = orbits.map((orbit) => orbit.period).reduce(lcm);
  return { period, dx: first.dx * (period / first.period), dy: first.dy * (period / first.period) };
}
