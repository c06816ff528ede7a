import type { Guide } from '../../challenges/view';
import type { Box, Position } from '../../life/pattern/Box';
import type { Dabs, Floating } from '../worker/messages';

/** A stroke that the worker's frames do not show yet. */
export interface Ink extends Dabs {
  readonly isErasing: boolean;
  /** If it is not 1. */
  readonly state?: number;
}

/** Cells that the Explore panel points out, at one generation. */
export interface Marks {
  readonly generation: bigint;
  readonly cells: readonly Position[];
  readonly faint: readonly Position[];
  readonly focus?: Position;
}

/** What lies over the cells. */
export interface Scene {
  readonly inks: readonly Ink[];
  readonly floating?: Floating;
  /** The selection, or the box of a stamp. */
  readonly outline?: Box;
  /** What a click, or X, would touch. */
  readonly cursor?: Box;
  readonly marks?: Marks;
  readonly guide?: Guide;
  /** Writes on the cells how many live neighbours each has. */
  readonly showsCounts?: boolean;
}
