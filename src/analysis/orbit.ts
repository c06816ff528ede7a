import { encodeApgcode } from './objects/apgcode';
import type { Budget } from './Budget';
import { areEqual, fingerprintOf, haveOneShape, keyAt, moved, sorted, xOf, yOf, type Cells } from './cells';
import type { Stepper } from './Stepper';
import { unwrap } from './objects/unwrap';

/** After `period` generations something is back, (dx, dy) from where it was. */
export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

/** One period in the life of a still life, an oscillator or a spaceship. */
export interface Orbit extends Motion {
  /** The time of the first phase. */
  readonly start: number;
  /** The cells in each generation, as they lie on the grid. */
  readonly phases: Cells[];
  /** The same in one piece, for an object that would also work on the plane. */
  readonly shapes: Cells[];
}

export const moves = ({ dx, dy }: Motion): boolean => dx !== 0 || dy !== 0;

export const haveOneVelocity = (a: Motion, b: Motion): boolean =>
  a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;

export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor;
export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
export const lcm = (a: number, b: number): number => (a / gcd(a, b)) * b;

/** Where the grid has edges, only a return to the same place is sure to happen again. */
function follow(
  cells: Cells,
  stepper: Stepper,
  start: number,
  limit: number,
  budget?: Budget,
): Orbit | undefined {
  const isBack = stepper.topology.isInfinitePlane ? haveOneShape : areEqual;
  const phases = [cells];
  // Something that swells this much is exploding, and following it would only waste the budget.
  const most = 64 + 8 * cells.length + limit;
  for (let period = 1; period <= limit; period++) {
    const next = stepper.step(phases[period - 1], start + period - 1);
    budget?.spendOnList(next.length * stepper.cellCost);
    if (next.length === 0 || next.length > most) return undefined;
    if (isBack(cells, next) && period % stepper.backgroundPeriod === 0) {
      const shift = next[0] - cells[0];
      return { period, dx: xOf(shift), dy: yOf(shift), start, phases, shapes: phases };
    }
    phases.push(next);
  }
  return undefined;
}

/** The orbit of the plane, if the cells go through the same one on the grid. */
function onGrid(cells: Cells, free: Orbit, stepper: Stepper): Orbit | undefined {
  const phases = [cells];
  for (let phase = 1; phase <= free.period; phase++) {
    phases.push(stepper.step(phases[phase - 1], free.start + phase - 1));
    if (phases[phase].length !== free.shapes[phase % free.period].length) return undefined;
  }
  const last = phases.pop()!;
  const isBack = moves(free)
    ? fingerprintOf(unwrap(last, stepper.topology)) === fingerprintOf(free.shapes[0])
    : areEqual(last, cells);
  return isBack ? { ...free, phases } : undefined;
}

/** How the cells repeat when left alone from the time `start`, if they do within `limit` generations. */
export function orbitOf(
  cells: Cells,
  stepper: Stepper,
  start: number,
  limit: number,
  budget?: Budget,
): Orbit | undefined {
  if (!stepper.topology.isInfinitePlane) {
    const free = follow(unwrap(cells, stepper.topology), stepper.unbounded, start, limit, budget);
    const orbit = free && onGrid(cells, free, stepper);
    if (orbit) return orbit;
  }
  return follow(cells, stepper, start, limit, budget);
}

/** Where an object is at another time, supposing that it exists then. */
export function cellsAt(orbit: Orbit, time: number, stepper: Stepper, lap?: number): Cells {
  const { start, period, phases, shapes, dx, dy } = orbit;
  const phase = modulo(time - start, period);
  if (!moves(orbit)) return phases[phase];
  if (lap) {
    let cells = phases[0];
    for (let step = 0; step < modulo(time - start, lap); step++) cells = stepper.step(cells, start + step);
    return cells;
  }
  const periods = (time - start - phase) / period;
  return sorted(
    moved(shapes[phase], keyAt(periods * dx, periods * dy)).map((cell) => stepper.locate(cell) ?? cell),
  );
}

/** Where the background flashes, only the phases of even generations count, so that the code can be opened. */
export function apgcodeOf(orbit: Orbit, stepper: Stepper): string {
  const { shapes, start, period } = orbit;
  const counts = (_shape: Cells, phase: number): boolean =>
    stepper.backgroundPeriod === 1 || stepper.generationAt(start + phase) % 2n === 0n;
  return encodeApgcode(shapes.filter(counts), period, moves(orbit), stepper.spelling);
}
