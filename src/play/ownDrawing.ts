import { EDIT_LABELS } from '../game/edits';
import type { Game, Keyframe } from '../game/Game';

export const EMPTY_GAME = 'start an empty game';

const { flip, draw, erase, move, clear, fill, laws } = EDIT_LABELS;
const BY_HAND = [EMPTY_GAME, flip, draw, erase, move, clear, fill, laws];

/** Whether the player drew this board from an empty one: nothing in it was loaded, stamped or left to chance. */
export function isOwnDrawing({ keyframes }: Game, keyframe: Keyframe): boolean {
  const edits = keyframes.slice(0, keyframes.indexOf(keyframe) + 1);
  const start = edits.findLastIndex(({ startsTimeline }) => startsTimeline);
  return edits.slice(Math.max(0, start)).every(({ label }) => BY_HAND.includes(label));
}
