// A tour is plain data, whether it comes from one of our files or from a viewer script. Generations count from
// the pattern's first.

/** As x, y, width and height, in cells. They need not be whole. */
export type Area = readonly [x: number, y: number, width: number, height: number];

/** A label, or with `to` an arrow. Whole coordinates are the middles of cells. */
export interface Note {
  readonly x: number;
  readonly y: number;
  readonly text?: string;
  readonly to?: readonly [x: number, y: number];
  /** The first and the last generation at which it shows. */
  readonly during?: readonly [first: number, last: number];
  /** Cells a generation that it moves, from the start of `during`. */
  readonly drift?: readonly [right: number, down: number];
  /** The least and the most cells across the view at which it shows. */
  readonly within?: readonly [least: number, most: number];
}

/** A pattern that the visitor can swap in at a stop. */
export interface Choice {
  readonly label: string;
  readonly pattern: string;
}

/** It runs on from the step before to `generation`, while the view moves to `view` and the caption shows. */
export interface Step {
  readonly caption: string;
  /** A file's text. The step starts afresh from it. */
  readonly pattern?: string;
  readonly generation: number;
  /** Without one, the whole pattern. */
  readonly view?: Area;
  /** Generations a second. */
  readonly speed: number;
  /** The least time that it takes. Without this, enough to read the caption. */
  readonly seconds?: number;
  readonly notes: readonly Note[];
  /** Writes each cell's number of live neighbours on it. */
  readonly counts?: boolean;
  /** The tour waits here, while the visitor flips cells and runs them. */
  readonly isStop?: boolean;
  readonly choices?: readonly Choice[];
}

/** What the player needs. */
export interface Script {
  readonly steps: readonly Step[];
  /** These belong to no one step. */
  readonly notes: readonly Note[];
}

/** A reader of twelve, who also has a picture to look at. */
const WORDS_A_SECOND = 2.2;
const LEAST_SECONDS = 3;
/** The time to look at what a run has made. */
const REST_SECONDS = 1.5;
/** What a stop is reckoned at, in a tour's length. */
const STOP_SECONDS = 20;

/** The generation at which a step starts. */
export const startOf = (steps: readonly Step[], at: number): number =>
  steps[at].pattern === undefined ? (steps[at - 1]?.generation ?? 0) : 0;

export const runSecondsOf = (steps: readonly Step[], at: number): number =>
  Math.max(0, steps[at].generation - startOf(steps, at)) / steps[at].speed;

/** How long a step lasts when the tour plays by itself. */
export function secondsOf(steps: readonly Step[], at: number): number {
  const [{ caption, seconds }, run] = [steps[at], runSecondsOf(steps, at)];
  if (seconds !== undefined) return Math.max(seconds, run);
  return Math.max(LEAST_SECONDS, caption.split(/\s+/).length / WORDS_A_SECOND, run + REST_SECONDS);
}

export const lengthOf = (steps: readonly Step[]): number =>
  steps.reduce((sum, { isStop }, at) => sum + secondsOf(steps, at) + (isStop ? STOP_SECONDS : 0), 0);
