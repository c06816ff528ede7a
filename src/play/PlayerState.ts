import type { Look } from '../display/look';
import { viewFromJson, type View } from '../display/view';
import type { Game } from '../game/Game';
import { bigintsAsText, gameFromJson, gameToJson } from '../game/gameJson';
import type { Findings } from './Findings';

/** All that is remembered of a player, apart from the snapshots that their game names. */
export interface PlayerState {
  readonly game: Game;
  /** Null until the player or a load chooses one. */
  readonly view: View | null;
  readonly look: Look;
  readonly pace: number;
  readonly author: string;
  /** Names the auto-refresh in progress, so that frames from an earlier one cannot advance the game. */
  readonly refreshId: string | null;
  /** What the latest action had to say. */
  readonly notices: readonly string[];
  readonly findings?: Findings;
  /** The id that a client gave its latest request, so that a repeat of it changes nothing. */
  readonly lastRequest: string | null;
}

export function encodeState({ game, refreshId, ...rest }: PlayerState): string {
  return JSON.stringify({ ...rest, game: gameToJson(game), run: refreshId }, bigintsAsText);
}

export function decodeState(json: string): PlayerState {
  const { game, view, run, ...rest } = JSON.parse(json);
  return { ...rest, game: gameFromJson(game), view: view && viewFromJson(view), refreshId: run };
}
