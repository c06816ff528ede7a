import { InputError } from '../InputError';
import type { About } from '../life/pattern/World';

/** What changes in a pattern's description. */
export type Renaming = Partial<About>;

/** The board as an edit left it. Its cells at any later generation follow from the rule. */
export interface Keyframe {
  readonly id: string;
  /** What the player did, such as "flip a cell". */
  readonly label: string;
  readonly generation: bigint;
  /** A load starts a new run. Other edits continue the run that they were made in. */
  readonly startsRun: boolean;
  /** The grid came with a file, so the next load need not keep it. */
  readonly borrowsGrid: boolean;
  readonly bytes: number;
  /** Where the player stood on leaving this edit, for Undo and Redo to return to. */
  readonly leftAt: bigint;
  /** What the player called the board on saving it. */
  readonly about?: Renaming;
}

/** A generation as it follows from one keyframe. */
export interface Moment {
  readonly keyframe: string;
  readonly generation: bigint;
}

export const MAX_EDITS = 200;
export const MAX_HISTORY_BYTES = 128 * 2 ** 20;
const MAX_CHECKPOINTS = 8;
const CHECKPOINT_BYTES = 32 * 2 ** 20;

/** The name under which a moment's snapshot is stored. */
export const snapshotName = ({ keyframe, generation }: Moment): string => `${keyframe}@${generation}`;

const startOf = ({ id, generation }: Keyframe): Moment => ({ keyframe: id, generation });

/** A game is its edits and the generation that the player stands at. It names snapshots, and holds no cells. */
export class Game {
  constructor(
    readonly keyframes: readonly Keyframe[],
    /** The last edit that has not been undone. */
    readonly cursor: number,
    readonly generation: bigint,
    /** Moments whose snapshots are kept only to save recomputing them, oldest first. */
    readonly checkpoints: readonly Moment[] = [],
  ) {}

  get lastEdit(): Keyframe {
    return this.keyframes[this.cursor];
  }

  get undoable(): Keyframe | undefined {
    return this.cursor > 0 ? this.lastEdit : undefined;
  }

  get redoable(): Keyframe | undefined {
    return this.keyframes[this.cursor + 1];
  }

  /** The edits that shape the present run, earliest first. An edit hides those made at or after its generation. */
  get run(): Keyframe[] {
    const run = [this.lastEdit];
    for (let at = this.cursor; at > 0 && !this.keyframes[at].startsRun; at--) {
      const earlier = this.keyframes[at - 1];
      if (earlier.generation < run[0].generation) run.unshift(earlier);
    }
    return run;
  }

  /** What the player last called this run, if anything. */
  get about(): Renaming | undefined {
    return this.keyframes.findLast((edit, at) => at <= this.cursor && (edit.about || edit.startsRun))?.about;
  }

  get earliest(): bigint {
    return this.run[0].generation;
  }

  get now(): Moment {
    return this.momentAt(this.generation);
  }

  /** The cells at any generation follow from the last edit before it. */
  momentAt(generation: bigint): Moment {
    const keyframe = this.run.findLast((edit) => edit.generation <= generation);
    if (!keyframe) {
      throw new InputError(
        `This run starts at generation ${this.earliest}, so it has no earlier one.`,
        'generation',
      );
    }
    return { keyframe: keyframe.id, generation };
  }

  /** Every moment whose snapshot is stored. */
  get stored(): Moment[] {
    return [...this.keyframes.map(startOf), ...this.checkpoints];
  }

  /** The stored moment from which `moment` is quickest to reach. */
  nearest(moment: Moment): Moment {
    return this.stored
      .filter(({ keyframe, generation }) => keyframe === moment.keyframe && generation <= moment.generation)
      .reduce((best, other) => (other.generation > best.generation ? other : best));
  }

  /** Stands at `generation`, and keeps its snapshot, which takes `bytes`, as a checkpoint. */
  standingAt(generation: bigint, bytes: number): Game {
    const moment = this.momentAt(generation);
    const checkpoints = [...this.checkpoints];
    if (this.nearest(moment).generation !== generation) {
      const room = Math.max(2, Math.min(MAX_CHECKPOINTS, Math.floor(CHECKPOINT_BYTES / bytes)));
      while (checkpoints.length >= room) checkpoints.splice(leastUseful(checkpoints, moment), 1);
      checkpoints.push(moment);
    }
    return new Game(this.keyframes, this.cursor, generation, checkpoints);
  }

  edited(edit: Omit<Keyframe, 'leftAt'>): Game {
    const keyframes = [...this.leaving().slice(0, this.cursor + 1), { ...edit, leftAt: edit.generation }];
    let bytes = keyframes.reduce((sum, keyframe) => sum + keyframe.bytes, 0);
    while (keyframes.length > MAX_EDITS + 1 || (bytes > MAX_HISTORY_BYTES && keyframes.length > 2)) {
      bytes -= keyframes.shift()!.bytes;
    }
    const kept = this.checkpoints.filter(({ keyframe }) => keyframes.some(({ id }) => id === keyframe));
    return new Game(keyframes, keyframes.length - 1, edit.generation, kept);
  }

  describedAs(about: Renaming): Game {
    const keyframes = this.keyframes.with(this.cursor, { ...this.lastEdit, about });
    return new Game(keyframes, this.cursor, this.generation, this.checkpoints);
  }

  undone(): Game {
    return this.undoable ? this.movedBy(-1) : this;
  }

  redone(): Game {
    return this.redoable ? this.movedBy(1) : this;
  }

  private movedBy(step: number): Game {
    const cursor = this.cursor + step;
    const { leftAt } = this.keyframes[cursor];
    // The edit that the player stood in may have dropped off the end of the history.
    const { earliest } = new Game(this.keyframes, cursor, leftAt);
    return new Game(this.leaving(), cursor, leftAt < earliest ? earliest : leftAt, this.checkpoints);
  }

  private leaving(): Keyframe[] {
    return this.keyframes.with(this.cursor, { ...this.lastEdit, leftAt: this.generation });
  }
}

/** The checkpoint to give up, so that those left lie close together near `now` and thin out behind it. */
function leastUseful(checkpoints: readonly Moment[], now: Moment): number {
  const idle = checkpoints.findIndex(
    ({ keyframe, generation }) => keyframe !== now.keyframe || generation > now.generation,
  );
  if (idle >= 0) return idle;
  const ages = checkpoints.map(({ generation }) => Number(now.generation - generation));
  const gaps = ages.map((age) => {
    const older = Math.min(...ages.filter((other) => other > age), 4 * Math.max(...ages));
    return older / Math.max(0, ...ages.filter((other) => other < age));
  });
  return gaps.indexOf(Math.min(...gaps));
}
