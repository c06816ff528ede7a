// A challenge is plain data, so it can be posted to a worker, and made from a file or from a board.
import type { Box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';
import type { Label } from '../life/pattern/World';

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

/** A box as JSON holds it. */
export type Area = readonly [x: number, y: number, width: number, height: number];

/** An input or an output of a gate. */
export interface Port {
  readonly name: string;
  readonly area: Area;
}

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
  | { readonly kind: 'settles'; readonly by?: number }
  | { readonly kind: 'gliders'; readonly count: number }
  | { readonly kind: 'becomes'; readonly cells: readonly Point[]; readonly at: number }
  | { readonly kind: 'reaches'; readonly from: Area; readonly to: Area; readonly by: number }
  | {
      readonly kind: 'gate';
      readonly inputs: readonly Port[];
      /** Each of `onFor` names the inputs that are on, such as "A B", or "" for none. */
      readonly outputs: readonly (Port & { readonly onFor: readonly string[] })[];
      readonly by: number;
    };

/** All that decides whether a drawing passes. It is always under Conway's rule, on the infinite plane. */
export interface Puzzle {
  readonly start: readonly Point[];
  /** Where the player may draw. Without one it is anywhere. */
  readonly area?: Box;
  /** How many cells the player may change. */
  readonly cells?: { readonly least?: number; readonly most?: number };
  readonly mayErase?: boolean;
  /** What the player's cells must do when they are alone on the board. With `mayErase`, all in the area are theirs. */
  readonly piece?: Goal;
  readonly goal: Goal;
}

export const COURSES = {
  first: { title: 'First course', words: 'From the four rules to your first crashes.' },
  second: { title: 'Second course', words: 'Use the building tools to make machines that work.' },
} as const;

export const CHAPTERS = {
  predict: {
    course: 'first',
    title: 'Predict',
    words: 'Learn the four rules by working out what comes next.',
  },
  make: { course: 'first', title: 'Make', words: 'Draw shapes that sit, blink, travel and vanish.' },
  mend: { course: 'first', title: 'Mend', words: 'Repair broken patterns, and think backwards.' },
  build: { course: 'first', title: 'Build', words: 'Use gliders as parts, as Life’s inventors do.' },
  records: {
    course: 'first',
    title: 'Set a record',
    words: 'There is no last answer here. Beat your own best.',
  },
  timing: { course: 'second', title: 'Timing', words: 'Be in the right place at the right generation.' },
  loops: { course: 'second', title: 'Loops', words: 'Steer a glider, and keep it going round.' },
  gliders: {
    course: 'second',
    title: 'From gliders',
    words: 'Make things, change them and move them, from far away.',
  },
  gates: {
    course: 'second',
    title: 'Gates',
    words: 'A glider means yes, and no glider means no. Now Life can do sums.',
  },
  parents: { course: 'second', title: 'Parents', words: 'Work out what came before.' },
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
  /** What the hint at the same index says in its place where there is no canvas. */
  readonly formHints?: readonly (string | undefined)[];
  readonly labels?: readonly Label[];
  /** What must be in sight, however small that makes the cells. */
  readonly view?: Box;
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

export const pass = (reason: string): Verdict => ({ passed: true, reason });
export const miss = (reason: string): Verdict => ({ passed: false, reason });

/** What a goal's score counts, if it has one. */
export const scoreUnitOf = ({ kind }: Goal): string | undefined =>
  kind === 'outlives' ? 'generation' : kind === 'grows-to' ? 'cell' : undefined;
