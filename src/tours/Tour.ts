// A tour is plain data, whether it comes from one of our files or from a viewer script. Generations count from
// the pattern's first.
import { box, type Box } from '../life/pattern/Box';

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
  /** Where nothing runs, the seconds that the view takes to move. */
  readonly glide?: number;
  /** They show once its run is over. */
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
  /** A generation on the way at which it pauses. */
  readonly pausesAt?: number;
  /** After the last step it ends, unless the pattern is to run on, or the tour to start again. */
  readonly after?: 'run' | 'loop';
}

/** In a note's text, these stand for the figures of the moment. */
export const [GENERATION, POPULATION] = ['\x01', '\x02'];
/** How long the view takes to move where nothing runs, unless the step says. */
export const GLIDE_SECONDS = 1;
/** A view's width to its height, where no screen decides it. */
export const ASPECT = 3 / 2;

/** How many cells across a window must be to hold an area. */
export const widthFor = ([, , width, height]: Area): number => Math.max(width, height * ASPECT);

/** The cells that an area touches. */
export function boxOver([x, y, width, height]: Area): Box {
  const [left, top] = [Math.floor(x + 1e-3), Math.floor(y + 1e-3)];
  const sideOf = (cells: number): number => Math.max(1, Math.ceil(cells - 1e-3));
  return box(left, top, sideOf(x + width - left), sideOf(y + height - top));
}

/** The notes that show at a moment, each where it then is. */
export function notesAt(
  notes: readonly Note[],
  generation: number,
  population: bigint,
  width: number,
): Note[] {
  return notes.flatMap(
    ({ x, y, text, to, during = [0, Infinity], drift = [0, 0], within = [0, Infinity] }) => {
      if (generation < during[0] || generation > during[1] || width < within[0] || width > within[1])
        return [];
      const [right, down] = drift.map((cells) => cells * (generation - during[0]));
      return {
        x: x + right,
        y: y + down,
        to: to && [to[0] + right, to[1] + down],
        text: text?.replaceAll(GENERATION, `${generation}`).replaceAll(POPULATION, `${population}`),
      };
    },
  );
}

/** A reader of twelve, who also has a picture to look at. */
const WORDS_A_SECOND = 2.2;
const LEAST_SECONDS = 3;
/** The time to look at what a run has made, and the more that its labels need. */
const [REST_SECONDS, LABEL_SECONDS] = [1.5, 2];
/** A new pattern is seen as it starts, before it runs. */
const LEAD_SECONDS = 0.7;
/** What a stop is reckoned at, in a tour's length. */
const STOP_SECONDS = 20;

/** A step whose pattern, if it has one, need not have been opened. */
type Timed = Omit<Step, 'pattern' | 'choices'> & { readonly pattern?: unknown };

/** The generation at which a step starts. */
export const startOf = (steps: readonly Timed[], at: number): number =>
  steps[at].pattern ? 0 : (steps[at - 1]?.generation ?? 0);

export const runSecondsOf = (steps: readonly Timed[], at: number): number =>
  Math.max(0, steps[at].generation - startOf(steps, at)) / steps[at].speed;

export const leadSecondsOf = (steps: readonly Timed[], at: number): number =>
  steps[at].pattern && steps[at].generation > 0 ? LEAD_SECONDS : 0;

/** How long a step lasts when the tour plays by itself. */
export function secondsOf(steps: readonly Timed[], at: number): number {
  const [{ caption, seconds, notes }, run] = [steps[at], runSecondsOf(steps, at)];
  if (seconds !== undefined) return Math.max(seconds, run);
  const watching = run + REST_SECONDS + (notes[0] ? LABEL_SECONDS : 0);
  return Math.max(LEAST_SECONDS, caption.split(/\s+/).length / WORDS_A_SECOND, watching);
}

export const lengthOf = (steps: readonly Timed[]): number =>
  steps.reduce(
    (sum, { isStop }, at) =>
      sum + leadSecondsOf(steps, at) + secondsOf(steps, at) + (isStop ? STOP_SECONDS : 0),
    0,
  );
