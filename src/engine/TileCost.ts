import type { SteppingEngine } from './tiles/SteppingEngine';

/** Until tiles have run this long, much of their code is not optimised, and they seem far slower than they are. */
export const WARM_UP = 100;
/** They go on getting faster after that, by about this much in all. */
const STILL_TO_GAIN = 40;
const FIRST_SAMPLE = 2;
/** A pause for the compiler or another process only ever adds time, so a rise is believed slowly. */
const MOST_RISE = 1.25;
/** Tiles are all awake when they are loaded, and need this many generations to fall asleep. */
const SETTLING_GENERATIONS = 8;

export interface Pace {
  /** The time for one step of one tile. A generation costs about one step more than its tiles do. */
  readonly step: number;
  /** Of the tiles that hold cells, the share that a generation steps. */
  readonly awake: number;
}

/** What tiles take on this machine for this pattern, in milliseconds. */
export class TileCost {
  /** How long tiles have run. */
  spent = 0;
  measured: Pace = { step: Infinity, awake: 1 };
  /** Whether the present engine has run long enough to show which tiles sleep, and then to be timed. */
  hasSettled = false;
  isTimed = false;
  private awakeCount = 0;
  private from = 0n;
  /** Where the present sample began. */
  private last = { spent: 0, visits: 0, generations: 0 };

  /** `leastStep` is what a step takes at best. */
  constructor(private readonly leastStep: number) {}

  get isWarm(): boolean {
    return this.spent > WARM_UP;
  }

  /** What tiles will take once they are warm, or less. */
  get pace(): Pace {
    const { step, awake } = this.measured;
    return {
      step:
        this.isWarm && step < Infinity
          ? step / (1 + STILL_TO_GAIN / this.spent)
          : Math.min(this.leastStep, step),
      awake,
    };
  }

  /** For a pattern that has changed since the last sample: half as many tiles may be awake, however many it has now. */
  bestCase(tiles: number): Pace {
    return { step: this.pace.step, awake: Math.min(1, this.awakeCount / 2 / Math.max(1, tiles)) };
  }

  /** Called for each new engine. */
  restart(generation: bigint): void {
    this.from = generation;
    this.last = { spent: this.spent, visits: 0, generations: 0 };
    this.hasSettled = this.isTimed = false;
  }

  /** Adds the time that the engine has taken since the last call. True if that completes a sample. */
  add({ generation, visits, tileCount }: SteppingEngine, time: number): boolean {
    const { last } = this;
    const now = { spent: (this.spent += time), visits, generations: Number(generation - this.from) };
    const [spent, stepped, generations] = [
      now.spent - last.spent,
      visits - last.visits,
      now.generations - last.generations,
    ];
    if (generations === 0) return false;
    const isComplete = this.hasSettled && spent > Math.max(FIRST_SAMPLE, now.spent / 8);
    const { step } = this.measured;
    this.awakeCount = stepped / generations;
    this.measured = {
      step: isComplete ? Math.min(spent / (stepped + generations), step * MOST_RISE) : step,
      awake: this.awakeCount / Math.max(1, tileCount),
    };
    if (isComplete || !this.hasSettled) this.last = now;
    this.hasSettled = now.generations >= SETTLING_GENERATIONS;
    this.isTimed ||= isComplete;
    return isComplete;
  }
}
