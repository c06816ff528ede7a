import type { Look } from '../display/look';
import type { View } from '../display/view';
import { Game } from '../game/Game';
import type { Findings } from './findings';

/** All that is remembered of a player, apart from the snapshots that their game names. */
export interface PlayerState {
  readonly game: Game;
  /** Null until the player or a load chooses one. */
  readonly view: View | null;
  readonly look: Look;
  readonly pace: number;
  readonly author: string;
  /** Names the auto-refresh in progress, so that frames from an earlier one cannot advance the game. */
  readonly run: string | null;
  /** What the latest action had to say. */
  readonly notices: readonly string[];
  readonly findings?: Findings;
  /** The id that a client gave its latest request, so that a repeat of it changes nothing. */
  readonly lastRequest: string | null;
}

export function encodeState(state: PlayerState): string {
  return JSON.stringify(state, (_key, value) => (typeof value === 'bigint' ? `${value}` : value));
}

export function decodeState(json: string): PlayerState {
  // Each bigint is still a string here. A reviver would find them, but at several times the cost.
  const { game, view, ...rest }: PlayerState = JSON.parse(json);
  const keyframes = game.keyframes.map((edit) => ({
    ...edit,
    generation: BigInt(edit.generation),
    leftAt: BigInt(edit.leftAt),
  }));
  const checkpoints = game.checkpoints.map((moment) => ({
    ...moment,
    generation: BigInt(moment.generation),
  }));
  return {
    ...rest,
    game: new Game(keyframes, game.cursor, BigInt(game.generation), checkpoints),
    view: view && { ...view, x: BigInt(view.x), y: BigInt(view.y) },
  };
}
