// A pattern has settled when it is a set of periodic objects that will never affect each other.
import { areEqual, sorted, type Cells } from './cells';
import { lapTime, neverMeet } from './collisions';
import type { Evolution, Present } from './Evolution';
import { groupsOf } from './groups';
import { cellsAt, lcm, modulo, orbitOf, type Orbit } from './orbit';

export interface Settled {
  readonly kind: 'settled';
  /** The first time at which the pattern was these objects and nothing else. */
  readonly time: number;
  /** Each object, with its cells at that time. */
  readonly objects: { readonly orbit: Orbit; readonly cells: Cells }[];
}

/** Objects that keep clear of each other, and the time they take to lap a wrapped grid if that is the proof. */
export interface Ash {
  readonly orbits: Orbit[];
  readonly lap?: number;
}

/** The period of the common spaceships, which the glider's population does not show. */
export const HIDDEN_PERIOD = 4;

/** The pattern taken apart into objects of period `longest` or less, if that is all it is. */
export function objectsOf(evolution: Present, longest: number, closesLoops: boolean): Orbit[] | undefined {
  const { stepper, budget } = evolution;
  // The first period joins sparks to the objects that they came from, and the second shows what they touch.
  const span = 2 * longest;
  const orbits: Orbit[] = [];
  for (const group of groupsOf(evolution, span, closesLoops)) {
    const orbit = orbitOf(group, stepper, evolution.time + span, longest, budget);
    if (!orbit) return undefined;
    orbits.push(orbit);
  }
  return orbits;
}

function ifApart(orbits: Orbit[] | undefined, evolution: Evolution): Ash | undefined {
  // No objects means that the pattern is about to die, which it will find for itself.
  if (!orbits?.length) return undefined;
  if (neverMeet(orbits, evolution.stepper)) return { orbits };
  const lap = lapTime(evolution, orbits);
  return lap ? { orbits, lap } : undefined;
}

function findAsh(evolution: Evolution, countPeriod: number, isLongSteady: boolean): Ash | undefined {
  const usual = lcm(countPeriod, HIDDEN_PERIOD);
  let orbits = objectsOf(evolution, usual, false);
  // An object with a steady population can have any period, so look further as the wait grows.
  const longest = !orbits && isLongSteady ? usual * Math.ceil(evolution.time / 8 / usual) : usual;
  if (longest > usual) orbits = objectsOf(evolution, longest, false);
  return (
    ifApart(orbits, evolution) ??
    (longest > HIDDEN_PERIOD ? ifApart(objectsOf(evolution, longest, true), evolution) : undefined)
  );
}

/** The time from which the population has been that of the objects. They cannot have been alone before it. */
function whenPopulationSettled(orbits: Orbit[], populations: number[]): number {
  const totals = new Map<number, number[]>();
  for (const { start, period, phases } of orbits) {
    totals.set(
      period,
      phases.map(
        (_, time) => phases[modulo(time - start, period)].length + (totals.get(period)?.[time] ?? 0),
      ),
    );
  }
  const expected = (time: number): number =>
    [...totals].reduce((sum, [period, counts]) => sum + counts[time % period], 0);
  return populations.findLastIndex((population, time) => population !== expected(time)) + 1;
}

/** Finds whether and when a pattern settled, given that its population now repeats every `countPeriod` generations. */
export function settlingOf(
  evolution: Evolution,
  populations: number[],
  countPeriod: number,
): Settled | undefined {
  const lastChange = populations.findLastIndex((count, time) => count !== populations[time - countPeriod]);
  const ash = findAsh(evolution, countPeriod, lastChange < evolution.time / 2);
  return ash && whenSettledAs(ash, evolution, populations);
}

/** Finds when the pattern became the objects that it is now. */
export function whenSettledAs(ash: Ash, evolution: Evolution, populations: number[]): Settled | undefined {
  const { stepper, budget } = evolution;
  const past = evolution.restart().advance(whenPopulationSettled(ash.orbits, populations));
  let objects = ash.orbits.map((orbit) => ({ orbit, cells: cellsAt(orbit, past.time, stepper, ash.lap) }));
  // Objects that were still being made when they were told apart may have been taken for one. A later look will do.
  for (; past.time <= evolution.time; past.advance(1)) {
    if (areEqual(sorted(objects.flatMap(({ cells }) => cells)), past.cells()))
      return { kind: 'settled', time: past.time, objects };
    budget.spendOnList(4 * past.population * stepper.cellCost);
    objects = objects.map(({ orbit, cells }) => ({
      orbit,
      cells: ash.lap ? stepper.step(cells, past.time) : cellsAt(orbit, past.time + 1, stepper),
    }));
  }
  return undefined;
}
