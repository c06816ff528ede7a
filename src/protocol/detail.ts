import type { Look } from '../display/look';
import type { ViewJson } from '../display/view';
import type { ViewerScript } from '../formats/viewerScript';
import type { Label } from '../life/pattern/World';
import type { Summary } from '../life/pattern/summary';

/** A game in JSON, with all that a client needs to play it. */
export interface GameDetail extends Summary {
  /** The board's id, and whether the player has another, so that a page's address must name this one. */
  readonly board: string;
  readonly hasOthers: boolean;
  /** The player's name for the board, or its challenge's title. */
  readonly title?: string;
  /** The slug of the challenge that the board answers. */
  readonly challenge?: string;
  readonly name: string;
  /** The board has been changed since it got that name. */
  readonly isEdited: boolean;
  /** Changes whenever the name, the author or the comments do. */
  readonly descriptionId: string | null;
  readonly labels?: readonly Label[];
  /** The automatic name, such as "Blinker, period 2", or empty. */
  readonly identity: string;
  /** What a small board of several objects holds, such as "a blinker and a block", or empty. */
  readonly contents: string;
  /** Sent back as `base`, it makes an action fail if another tab has edited the game since. */
  readonly version: string;
  /** Counts every stored change, ticks and moves of the view included. */
  readonly revision: number;
  /** The generation of each edit that is on the timeline, earliest first. Reaching one replays it. */
  readonly edits: readonly string[];
  /** How many keyframes the history holds. The server drops old ones by their size, which only it knows. */
  readonly keyframes: number;
  /** What Undo and Redo would undo and redo, if anything. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly view: ViewJson;
  readonly look: Look;
  readonly pace: number;
  /** What the opening speed should suit: the pattern's bounds, or the view of a challenge that has one. */
  readonly pacedArea: Summary['bounds'];
  /** The viewer script in the board's comments, until the board is edited. */
  readonly script: ViewerScript;
  /** The page is running by meta refresh. */
  readonly isRefreshing: boolean;
  /** The newcomer's progress: see display/firstSteps.ts. */
  readonly firstStep: number;
  readonly notices: readonly string[];
}
