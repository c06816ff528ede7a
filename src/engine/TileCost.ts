import type { SteppingEngine } from './tiles/SteppingEngine';

/** Until tiles have run this long, much of their code is not optimised, and they seem slower than they are. */
const WARM_UP = 100;
const FIRST_SAMPLE = 2;
/** Tiles are all awake when they are loaded, and need this many generations to fall asleep. */
const SETTLING_GENERATIONS = 8;

export interface Pace {
  /** The time for one step of one tile. */
  readonly step: number;
  /** Of the tiles that hold cells, the share that a generation steps. */
  readonly awake: number;
}

/** What tiles take on this machine for this pattern, in milliseconds. */
export class TileCost {
  /** How long tiles have run. */
  spent = 0;
  /** In the latest sample. */
  measured: Pace = { step: Infinity, awake: 1 };
  /** Whether the engine has run long enough to show which tiles sleep. */
  hasSettled = false;
  private last = { spent: 0, steps: 0 };
  private from = 0n;

  /** `leastStep` is what a step takes at best. */
  constructor(private readonly leastStep: number) {}

  get isWarm(): boolean {
    return this.spent > WARM_UP;
  }

  /** What tiles will take once they are warm, or less. */
  get pace(): Pace {
    const { step, awake } = this.measured;
    return { step: this.isWarm ? step : Math.min(this.leastStep, step), awake };
  }

  /** Called for each new engine. */
  restart(generation: bigint): void {
    this.from = generation;
    this.last = { spent: this.spent, steps: 0 };
  }

  /** Adds the time that the engine has taken since the last call. True if that completes a sample. */
  add(engine: SteppingEngine, time: number): boolean {
    const { last } = this;
    const generations = Number(engine.generation - this.from);
    // A generation costs about one step more than its tiles do.
    const steps = engine.visits + generations;
    const spent = (this.spent += time);
    const isComplete = steps > last.steps && spent - last.spent > Math.max(FIRST_SAMPLE, spent / 8);
    const step = isComplete ? (spent - last.spent) / (steps - last.steps) : this.measured.step;
    this.measured = { step, awake: engine.awakeCount / Math.max(1, engine.tileCount) };
    this.hasSettled = generations >= SETTLING_GENERATIONS;
    if (isComplete) this.last = { spent, steps };
    return isComplete;
  }
}
