import { isDeepStrictEqual } from 'node:util';
import type { Challenge } from '../../challenges/Challenge';
import { startOf } from '../../game/Game';
import type { KeyframeKind } from '../../game/keyframeKinds';
import type { Snapshot } from '../../game/Snapshot';
import type { OpenGame } from '../games/OpenGame';
import { startingBoardOf } from './course';

/** Loads cells onto a challenge's board. If that is the last edit already, as on a double click, it only goes there. */
export async function loadChallenge(
  game: OpenGame,
  challenge: Challenge,
  kind: KeyframeKind,
  board: Snapshot = startingBoardOf(challenge),
): Promise<void> {
  const { lastEdit } = game.history;
  const { rule, population } = board.summary;
  const hasLabels = !board.about.labels || isDeepStrictEqual(board.about.labels, game.about.labels);
  if (lastEdit.generation === 0n && lastEdit.ruleAndGrid === rule && hasLabels) {
    const last = await game.snapshotAt(startOf(lastEdit));
    if (last.summary.population === population && last.world.pattern.equals(board.world.pattern))
      return game.goTo(0n);
  }
  await game.startTimeline(board, { kind, chosenGrid: lastEdit.chosenGrid });
}
