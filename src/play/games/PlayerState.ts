import { z } from 'zod';
import type { View } from '../../display/view';
import type { ViewerScript } from '../../formats/viewerScript';
import type { Game } from '../../game/Game';
import { bigintsAsText, gameFromJson, gameToJson } from '../../game/gameJson';
import { FINDINGS, type Findings } from '../analyses/Findings';
import { PROFILE_FIELDS, type Profile } from './Profile';
import { withKinds } from './storedLabels';

/** All that is stored of one board, apart from its snapshots. */
export interface BoardState {
  readonly game: Game;
  /** Null until the player or a load chooses one. */
  readonly view: View | null;
  /** Identifies the auto-refresh in progress, so that frames from an earlier one cannot advance the game. */
  readonly refreshId: string | null;
  /** The viewer script of the last pattern loaded, and the edit that loaded it. */
  readonly script?: { readonly keyframe: string; readonly commands: ViewerScript };
  readonly findings?: Findings;
  /** The edit whose ending card the player last dismissed. */
  readonly dismissedEnding?: string;
  /** The ids of the latest requests, so that a retry changes nothing. */
  readonly recentRequests: readonly string[];
  /** The page whose form made the latest edit, and the version that this gave. */
  readonly lastPage?: { readonly id: string; readonly version: string };
  /** The other board that the latest action led to, and when. */
  readonly next?: { readonly board: string; readonly at: number };
  /** From the latest action. */
  readonly notices: readonly string[];
  /** The notice of damage to the game, and when it expires. */
  readonly repair?: { readonly notice: string; readonly until: number };
}

/** A board's state and its owner's profile, as a request sees them. It is flat, so that each field updates alone. */
export type PlayerState = BoardState & Profile;

const VIEW = z.looseObject({ x: z.coerce.bigint(), y: z.coerce.bigint(), cellSize: z.number().positive() });

const STORED_STATE = z.looseObject({
  notices: z.array(z.string()),
  // These can be made again, so their damage need not cost the game.
  view: VIEW.nullable().catch(null),
  findings: FINDINGS.optional().catch(undefined),
});

const NO_PROFILE = Object.fromEntries(PROFILE_FIELDS.map((field) => [field, undefined]));

export function encodeState({ game, refreshId, ...rest }: BoardState): string {
  return JSON.stringify({ game: gameToJson(game), ...rest, ...NO_PROFILE, run: refreshId }, bigintsAsText);
}

/** Throws if it is damaged. */
export function decodeState(json: string): BoardState {
  const { game: stored, run: refreshId, lastRequest, ...rest } = JSON.parse(json);
  const game = gameFromJson(withKinds(stored));
  if (!game.now) throw new Error('The game has no current board.');
  const recentRequests = lastRequest ? [lastRequest] : [];
  return { recentRequests, ...STORED_STATE.parse(rest), game, refreshId } as unknown as BoardState;
}
