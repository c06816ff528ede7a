// Under Larger than Life a few ships can have periods whose common multiple is too long to show in the population, and
// too long to step in a list. So parts that are out of each other's range are each followed for their own period.
import { sorted, type Cells } from '../cells';
import { mayMeet, trajectoryOf } from '../collisions';
import type { Evolution } from '../Evolution';
import { clustersOf } from '../groups';
import { haveOneVelocity, lcm, orbitOf, type Orbit } from '../orbit';
import { Sets } from '../Sets';
import { HIDDEN_PERIOD, objectsOf, whenSettledAs, type Settled } from '../settling';

const LONGEST_PERIOD = 512;
/** Without a period in the population, it is worth a try only from this time, for so few cells. */
const [EARLIEST, MOST_CELLS] = [256, 2000];

/** About once each time that the run doubles, since a try that fails costs more than the run so far. */
function isWorthTrying(populations: number[]): boolean {
  const now = populations.length - 1;
  if (now < EARLIEST || Math.log2(now) % 1 > 0.25 || populations[now] > MOST_CELLS) return false;
  const mostOf = (counts: number[]): number => counts.reduce((a, b) => Math.max(a, b));
  return mostOf(populations.slice(now / 2)) < 1.25 * mostOf(populations.slice(now / 4, now / 2));
}

/** The orbits of parts that will never be in range of each other. Parts that keep pace and may be are joined. */
function orbitsApart(parts: Cells[], longest: number, evolution: Evolution): Orbit[] | undefined {
  const { stepper, budget, time } = evolution;
  const orbits: Orbit[] = [];
  for (const cells of parts) {
    const orbit = orbitOf(cells, stepper, time, longest, budget);
    if (!orbit) return undefined;
    orbits.push(orbit);
  }
  const trajectories = orbits.map((orbit) => trajectoryOf(orbit, stepper.range));
  const sets = new Sets(parts.length);
  budget.spendOnList(parts.length ** 2);
  for (let a = 0; a < parts.length; a++) {
    for (let b = 0; b < a; b++) {
      if (!mayMeet(trajectories[a], trajectories[b], stepper.topology)) continue;
      if (!haveOneVelocity(orbits[a], orbits[b])) return undefined;
      sets.merge(a, b);
    }
  }
  const joined = new Map<number, Cells>();
  parts.forEach((cells, at) => joined.set(sets.find(at), [...(joined.get(sets.find(at)) ?? []), ...cells]));
  return joined.size === parts.length
    ? orbits
    : orbitsApart([...joined.values()].map(sorted), longest, evolution);
}

/** As `settlingOf`, but the population need not repeat. */
export function settlingApart(
  evolution: Evolution,
  populations: number[],
  countPeriod?: number,
): Settled | undefined {
  const { stepper, budget, time } = evolution;
  if (!stepper.topology.isInfinitePlane || !(countPeriod ?? isWorthTrying(populations))) return undefined;
  const longest = Math.min(LONGEST_PERIOD, countPeriod ? lcm(countPeriod, HIDDEN_PERIOD) : time / 2);
  budget.spendOnList(evolution.population * stepper.range ** 2);
  // The largest is the likeliest to fail.
  const parts = clustersOf(evolution.cells(), 2 * stepper.range).sort((a, b) => b.length - a.length);
  const orbits: Orbit[] = [];
  const wholes = orbitsApart(parts, longest, evolution);
  for (const { phases, period } of wholes ?? []) {
    const objects = objectsOf({ stepper, budget, time, cells: () => phases[0] }, period, false);
    if (!objects) return undefined;
    orbits.push(...objects);
  }
  return wholes && whenSettledAs({ orbits }, evolution, populations);
}
