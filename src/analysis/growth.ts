// A gun or a puffer is what is left of a steadily growing pattern once everything that could live
// alone is set aside. That remainder comes back each period: in place for a gun, moved for a puffer.
// A sawtooth or a growing spaceship looks the same for a while, so the population is also checked far ahead.
import type { Box } from '../life/pattern/Box';
import { sorted, xOf, yOf, type Cells, type Key } from './cells';
import type { Evolution } from './Evolution';
import type { FarFuture } from './FarFuture';
import { clustersOf } from './groups';
import { cellsAt, lcm, moves, orbitOf, type Motion, type Orbit } from './orbit';

export interface Growing extends Motion {
  readonly kind: 'growing';
  /** A time by which its growth is steady. */
  readonly time: number;
  /** The box around everything but the spaceships at that time. */
  readonly body: Box;
}

/** Cheap enough to try on every cluster, and enough for what guns fire and puffers drop. */
const LONGEST_LOOSE_PERIOD = 32;
const LARGEST_LOOSE_OBJECT = 200;

/** Each cluster, with its orbit if it could live alone. */
function partsOf(evolution: Evolution): { cells: Cells; orbit?: Orbit }[] {
  const { stepper, time, budget } = evolution;
  budget.spendOnList(evolution.population * (stepper.range ** 2 - 1));
  return clustersOf(evolution.cells(), 2 * stepper.range).map((cells) => {
    const limit = cells.length > LARGEST_LOOSE_OBJECT ? 0 : LONGEST_LOOSE_PERIOD;
    return { cells, orbit: orbitOf(cells, stepper.unbounded, time, limit, budget) };
  });
}

function neighbourhoodsOf(evolution: Evolution): Map<Key, number> {
  const found = evolution.stepper.surroundingsOf(evolution.cells());
  evolution.budget.spendOnList(4 * found.size * evolution.stepper.cellCost);
  return found;
}

/** The one move that finds every cell that has changed again, with the same cells around it. */
function shiftOf(
  source: Cells,
  before: Map<Key, number>,
  after: Map<Key, number>,
  furthest: number,
): Key | undefined {
  const changed = source.filter((cell) => before.get(cell) !== after.get(cell));
  if (changed.length === 0) return 0;
  for (const place of after.keys()) {
    const shift = place - changed[0];
    if (!Number.isInteger(shift) || Math.max(Math.abs(xOf(shift)), Math.abs(yOf(shift))) > furthest) continue;
    if (changed.every((cell) => before.get(cell) === after.get(cell + shift))) return shift;
  }
  return undefined;
}

/** How soon an object's population repeats: at once for a glider. */
function populationPeriodOf({ phases, period }: Orbit): number {
  const repeatsAfter = (lag: number): boolean =>
    phases.every((cells, at) => cells.length === phases[(at + lag) % period].length);
  return phases.findIndex((_, at) => repeatsAfter(at + 1)) + 1;
}

/** Finds the gun or puffer in a pattern whose population gains the same every `countPeriod` generations. */
export function growthOf(evolution: Evolution, countPeriod: number): Growing | undefined {
  const { stepper, time } = evolution;
  const parts = partsOf(evolution);
  const source = parts.flatMap(({ cells, orbit }) => (orbit ? [] : cells));
  if (source.length === 0) return undefined;

  const before = neighbourhoodsOf(evolution);
  const ahead = evolution.fork();
  // A source that mirrors or turns itself repeats its population sooner than its cells.
  const longest = 4 * lcm(countPeriod, stepper.backgroundPeriod);
  // Part of a source may repeat sooner than the whole, but then it does not account for the population's period.
  const partsPeriod = parts.map(({ orbit }) => (orbit ? populationPeriodOf(orbit) : 1)).reduce(lcm);
  for (let period = stepper.backgroundPeriod; period <= longest; period += stepper.backgroundPeriod) {
    if (longest % period !== 0 || lcm(period, partsPeriod) % countPeriod !== 0) continue;
    const after = neighbourhoodsOf(ahead.advance(time + period - ahead.time));
    const shift = shiftOf(source, before, after, period * stepper.range);
    if (shift === undefined) continue;
    const body = sorted(parts.flatMap(({ cells, orbit }) => (orbit && moves(orbit) ? [] : cells)));
    return { kind: 'growing', period, dx: xOf(shift), dy: yOf(shift), time, body: stepper.boxOf(body) };
  }
  return undefined;
}

/** Whether each period adds to what lasts. A growing spaceship's back end burns all that its front lays down. */
export function hasLastingOutput(evolution: Evolution, period: number, future: FarFuture): boolean {
  const { stepper } = evolution;
  const last = future.pattern();
  const lastingCells = (from: Evolution): number =>
    partsOf(from)
      .flatMap(({ cells, orbit }) => (orbit ? cellsAt(orbit, future.time, stepper) : cells))
      .filter((cell) => stepper.isAliveIn(last, cell)).length;
  return lastingCells(evolution.fork().advance(period)) > lastingCells(evolution);
}
