// A soup that makes a switch engine never settles, but all except the engine and its endless trail does.
// What belongs to a puffer is found again each period, moved as far as the puffer has. The rest is beside it.
import type { World } from '../life/pattern/World';
import { workOfGeneration, type Budget } from './Budget';
import { keyAt, type Cells } from './cells';
import { Evolution } from './Evolution';
import { groupsOf } from './groups';
import type { Growing } from './growth';
import { orbitOf } from './orbit';
import type { Settled } from './settling';

/** An object could be matched by chance for a period or two, but not for so many. */
const MATCHED_PERIODS = 8;
/** Multiples of the common periods, and of most others. */
const LONGEST_PERIODS = [12, 120];

function notOfPuffer(groups: Cells[], evolution: Evolution, { period, dx, dy }: Growing): Cells[] {
  let matched = groups;
  for (let periods = 1; periods <= MATCHED_PERIODS; periods++) {
    evolution.budget.spend(period * workOfGeneration(evolution.world.rule, evolution.population));
    const later = new Set(evolution.advance(period).cells());
    const shift = keyAt(periods * dx, periods * dy);
    matched = matched.filter((cells) => cells.every((cell) => later.has(cell + shift)));
  }
  const ofPuffer = new Set(matched);
  return groups.filter((cells) => !ofPuffer.has(cells));
}

/** The objects beside a puffer. Its growth is known to stay steady, so nothing will hit them. */
export function ashOfPuffer(puffer: Growing, world: World, budget: Budget): Settled | undefined {
  const steady = new Evolution(world, budget).advance(puffer.time);
  for (const longest of LONGEST_PERIODS) {
    const time = steady.time + 2 * longest;
    const groups = notOfPuffer(
      groupsOf(steady, 2 * longest, false),
      steady.fork().advance(2 * longest),
      puffer,
    );
    const objects = groups.flatMap((cells) => {
      const orbit = orbitOf(cells, steady.stepper, time, longest, budget);
      return orbit ? [{ orbit, cells }] : [];
    });
    if (objects.length === groups.length) return { kind: 'settled', time, objects };
  }
  return undefined;
}
