// How a worker reads a board. Without the rare rules its refusal of a rule is not final, so it tells the page.
import { readPattern } from '../../formats/read';
import { Snapshot } from '../../game/Snapshot';
import { isRuleFault, quoted } from '../../InputError';
import type { About, World } from '../../life/pattern/World';
import { RARE_FAMILIES } from '../../life/rare/families';
import { mayBeRare } from './rareRules';

const isForFullWorker = (error: unknown): error is Error => RARE_FAMILIES.length === 0 && isRuleFault(error);

export const read: typeof readPattern = (input, find) => {
  try {
    return readPattern(input, find);
  } catch (error) {
    throw isForFullWorker(error) ? mayBeRare(error.message) : error;
  }
};

export function unpack(bytes: Uint8Array): { world: World; about: About } {
  const snapshot = new Snapshot(bytes);
  try {
    return { world: snapshot.world, about: snapshot.about };
  } catch (error) {
    // A stored rule is not mistyped.
    throw isForFullWorker(error) ? mayBeRare(`${quoted(snapshot.summary.rule)} is a rare rule.`) : error;
  }
}
