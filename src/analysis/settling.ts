// A pattern has settled when it is a set of periodic objects that will never affect each other.
import { areEqual, keyAt, moved, sorted, type Cells } from './cells';
import { lapTime, neverMeet } from './collisions';
import { groupsOf } from './groups';
import { lcm, moves, orbitOf, type Orbit } from './orbit';
import type { Run } from './Run';
import type { Space } from './Space';

export interface Settled {
  readonly kind: 'settled';
  /** The first time at which the pattern was these objects and nothing else. */
  readonly time: number;
  /** Each object, with its cells at that time. */
  readonly objects: { readonly orbit: Orbit; readonly cells: Cells }[];
}

/** Objects that keep clear of each other, and the time they take to lap a wrapped grid if that is the proof. */
interface Ash {
  readonly orbits: Orbit[];
  readonly lap?: number;
}

const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;

/** The period of the common spaceships, which the glider's population does not show. */
const HIDDEN_PERIOD = 4;

/** The run taken apart into objects of period `longest` or less, if that is all it is. */
function objectsOf(run: Run, longest: number, closesLoops: boolean): Orbit[] | undefined {
  const { space, budget } = run;
  // The first period joins sparks to the objects that they came from, and the second shows what they touch.
  const span = 2 * longest;
  const orbits: Orbit[] = [];
  for (const group of groupsOf(run, span, closesLoops)) {
    const orbit = orbitOf(group, space, run.time + span, longest, budget);
    if (!orbit) return undefined;
    orbits.push(orbit);
  }
  return orbits;
}

function ifApart(orbits: Orbit[] | undefined, run: Run): Ash | undefined {
  // No objects means that the run is about to die, which it will find for itself.
  if (!orbits?.length) return undefined;
  if (neverMeet(orbits, run.world.topology)) return { orbits };
  const lap = lapTime(run, orbits);
  return lap ? { orbits, lap } : undefined;
}

function findAsh(run: Run, rhythm: number, isLongSteady: boolean): Ash | undefined {
  const usual = lcm(rhythm, HIDDEN_PERIOD);
  let orbits = objectsOf(run, usual, false);
  // An object with a steady population can have any period, so look further as the wait grows.
  const longest = !orbits && isLongSteady ? usual * Math.ceil(run.time / 8 / usual) : usual;
  if (longest > usual) orbits = objectsOf(run, longest, false);
  return (
    ifApart(orbits, run) ??
    (longest > HIDDEN_PERIOD ? ifApart(objectsOf(run, longest, true), run) : undefined)
  );
}

/** Where an object was at an earlier time, supposing that it existed. */
function cellsAt(orbit: Orbit, time: number, space: Space, lap?: number): Cells {
  const { start, period, phases, shapes, dx, dy } = orbit;
  const phase = modulo(time - start, period);
  if (!moves(orbit)) return phases[phase];
  if (lap) {
    let cells = phases[0];
    for (let step = 0; step < modulo(time - start, lap); step++) cells = space.step(cells, start + step);
    return cells;
  }
  const periods = (time - start - phase) / period;
  return sorted(
    moved(shapes[phase], keyAt(periods * dx, periods * dy)).map((cell) => space.locate(cell) ?? cell),
  );
}

/** The time from which the population has been that of the objects. They cannot have been alone before it. */
function whenPopulationSettled(orbits: Orbit[], populations: number[]): number {
  const totals = new Map<number, number[]>();
  for (const { period, phases } of orbits) {
    totals.set(
      period,
      phases.map((cells, phase) => cells.length + (totals.get(period)?.[phase] ?? 0)),
    );
  }
  const start = orbits[0].start;
  const expected = (time: number): number =>
    [...totals].reduce((sum, [period, counts]) => sum + counts[modulo(time - start, period)], 0);
  return populations.findLastIndex((population, time) => population !== expected(time)) + 1;
}

/** Finds whether and when a run settled, given that its population now repeats every `rhythm` generations. */
export function settlingOf(run: Run, populations: number[], rhythm: number): Settled | undefined {
  const lastChange = populations.findLastIndex((count, time) => count !== populations[time - rhythm]);
  const ash = findAsh(run, rhythm, lastChange < run.time / 2);
  if (!ash) return undefined;
  const { space, budget } = run;
  const past = run.restart().advance(whenPopulationSettled(ash.orbits, populations));
  let objects = ash.orbits.map((orbit) => ({ orbit, cells: cellsAt(orbit, past.time, space, ash.lap) }));
  while (!areEqual(sorted(objects.flatMap(({ cells }) => cells)), past.cells())) {
    if (past.time > ash.orbits[0].start) return undefined;
    budget.spendOnList(4 * past.population);
    objects = objects.map(({ orbit, cells }) => ({
      orbit,
      cells: ash.lap ? space.step(cells, past.time) : cellsAt(orbit, past.time + 1, space),
    }));
    past.advance(1);
  }
  return { kind: 'settled', time: past.time, objects };
}
