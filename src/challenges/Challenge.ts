// A challenge is plain data, so it can be posted to a worker, and made from a file or from a board.
import type { Box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';

export const HEADINGS = [
  'up',
  'down',
  'left',
  'right',
  'up and left',
  'up and right',
  'down and left',
  'down and right',
] as const;

export type Heading = (typeof HEADINGS)[number];

/** What a drawing must do. docs/challenges.md gives the meaning of each. */
export type Goal =
  | { readonly kind: 'none' }
  | { readonly kind: 'predict'; readonly cells: readonly Point[] }
  | { readonly kind: 'parent'; readonly cells: readonly Point[] }
  | { readonly kind: 'still-life' }
  | { readonly kind: 'oscillator'; readonly period?: number }
  | { readonly kind: 'spaceship'; readonly heading?: Heading }
  | { readonly kind: 'vanishes'; readonly at?: number }
  | { readonly kind: 'outlives'; readonly generations: number }
  | { readonly kind: 'grows-to'; readonly population: number }
  | { readonly kind: 'leaves'; readonly apgcode: string; readonly name: string }
  | { readonly kind: 'eats' }
  | { readonly kind: 'settles'; readonly by?: number };

/** All that decides whether a drawing passes. It is always under Conway's rule, on the infinite plane. */
export interface Puzzle {
  readonly start: readonly Point[];
  /** Where the player may draw. Without one it is anywhere. */
  readonly area?: Box;
  /** How many cells the player may change. */
  readonly cells?: { readonly least?: number; readonly most?: number };
  readonly mayErase?: boolean;
  /** What the player's cells must do when they are alone on the board. */
  readonly piece?: Goal;
  readonly goal: Goal;
}

export const CHAPTERS = {
  predict: { title: 'Predict', words: 'Learn the four rules by working out what comes next.' },
  make: { title: 'Make', words: 'Draw shapes that sit, blink, travel and vanish.' },
  mend: { title: 'Mend', words: 'Repair broken patterns, and think backwards.' },
  build: { title: 'Build', words: 'Use gliders as parts, as Life’s inventors do.' },
  records: { title: 'Set a record', words: 'There is no last answer here. Beat your own best.' },
} as const;

export type Chapter = keyof typeof CHAPTERS;

/** A puzzle with its words. */
export interface Challenge extends Puzzle {
  readonly slug: string;
  /** A teacher's own challenge is in none, and has no lesson, hints or solution. */
  readonly chapter?: Chapter;
  readonly title: string;
  readonly task: string;
  /** What the player has just found out, said once they pass. */
  readonly lesson: string;
  readonly hints: readonly string[];
  /** The cells to flip. */
  readonly solution: readonly Point[];
}

/** A wrong cell, and the reason in words. */
export interface Mistake {
  readonly cell: Point;
  readonly why: string;
}

export interface Verdict {
  readonly passed: boolean;
  readonly reason: string;
  /** How well a passing drawing did, where its goal can be bettered. More is better. */
  readonly score?: number;
  readonly mistakes?: readonly Mistake[];
}

/** What a goal's score counts, if it has one. */
export const scoreUnitOf = ({ kind }: Goal): string | undefined =>
  kind === 'outlives' ? 'generation' : kind === 'grows-to' ? 'cell' : undefined;
