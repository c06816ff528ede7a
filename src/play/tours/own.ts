// A player's own tour is a save whose comments hold its waypoints, so it is kept, listed and downloaded as saves are.
import type { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import { withStep, type Draft } from '../../tours/editing';
import type { Script } from '../../tours/Tour';
import { isWithinReach, tourIn } from '../../tours/waypoints';
import { withTour } from '../../tours/writeWaypoints';
import { Conflict, NotFound } from '../refusals';
import type { SavedBoard, SavedBoards } from '../saves/SavedBoards';

const ATTEMPTS = 3;

export interface OwnTour {
  readonly save: SavedBoard;
  readonly tour: Script;
}

export async function ownTour(saves: SavedBoards, owner: string, id: string): Promise<OwnTour> {
  const save = await saves.get(id, owner);
  const tour = save.isTour && tourIn(save.snapshot);
  if (!tour) throw new NotFound('That save is not a tour.');
  return { save, tour };
}

/** It keeps the tour that the pattern has, and otherwise starts with `first`. */
export function newTour(snapshot: Snapshot, first: readonly Draft[]): Snapshot {
  if (!snapshot.bounds) throw new InputError('The board is empty. Draw or open something to make a tour of.');
  if (!isWithinReach(snapshot)) throw new InputError('The pattern is too large, or too far out, for a tour.');
  const found = tourIn(snapshot) ?? { steps: [], notes: [] };
  if (found.steps.length > 0) return snapshot;
  return snapshot.describedAs(
    withTour(
      snapshot,
      first.reduce((tour, draft) => withStep(tour, draft), found),
    ),
  );
}

export type Change = (tour: Script, start: Snapshot) => Script;

/** `change` is made again if another request has revised the tour meanwhile. */
export async function reviseTour(
  saves: SavedBoards,
  owner: string,
  id: string,
  change: Change,
): Promise<Script> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { save, tour } = await ownTour(saves, owner, id);
    const about = withTour(save.snapshot, change(tour, save.snapshot));
    if (await saves.revise(save, about)) return tourIn(save.snapshot.describedAs(about))!;
  }
  throw new Conflict('The tour is being changed in another tab. Try again.');
}
