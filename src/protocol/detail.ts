import type { Look } from '../display/look';
import type { View } from '../display/view';
import type { Summary } from '../life/pattern/summary';

/** A game in JSON, with all that a client needs to play it. */
export interface GameDetail extends Summary {
  readonly name: string;
  /** The automatic name, such as "Blinker, period 2", or empty. */
  readonly identity: string;
  /** Sent back as `base`, it makes an action fail if another tab has edited the game since. */
  readonly version: string;
  /** Counts every stored change, ticks and moves of the view included. */
  readonly revision: number;
  /** The generation of each edit that shapes this run, earliest first. Reaching one replays it. */
  readonly edits: readonly string[];
  /** What Undo and Redo would undo and redo, if anything. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly view: Omit<View, 'x' | 'y'> & { readonly x: string; readonly y: string };
  readonly look: Look;
  readonly pace: number;
  /** The page is running by meta refresh. */
  readonly isRefreshing: boolean;
  readonly notices: readonly string[];
}
