import type { Engine } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import type { World } from '../life/pattern/World';
import { GaveUp, type Budget } from './Budget';
import type { Cells } from './cells';
import type { Stepper } from './Stepper';
import { stepperFor } from './stepperFor';

/** Cells at one time, and the means to look ahead of them without an engine. */
export type Present = Pick<Evolution, 'stepper' | 'budget' | 'time' | 'cells'>;

/** A world run forward under a budget. Times count from the world's own generation. */
export class Evolution {
  readonly engine: Engine;
  time: number;

  constructor(
    readonly world: World,
    readonly budget: Budget,
    readonly stepper: Stepper = stepperFor(world),
    private readonly origin: World = world,
  ) {
    this.engine = simulate(world, budget);
    this.time = Number(world.generation - origin.generation);
  }

  get population(): number {
    return Number(this.engine.population());
  }

  get now(): World {
    return { ...this.world, pattern: this.engine.pattern(), generation: this.engine.generation };
  }

  cells(): Cells {
    return this.stepper.cellsOf(this.engine.pattern());
  }

  advance(generations: number): this {
    if (generations === 0) return this;
    this.time += generations;
    const { budget, engine } = this;
    // Looking ahead and going back are not progress, so the watcher is called only for the main evolution.
    engine.advance(BigInt(generations), () => budget.watcher(budget.generation));
    if (engine.generation !== this.stepper.generationAt(this.time)) throw new GaveUp();
    return this;
  }

  /** A second evolution from here, for looking ahead. */
  fork(): Evolution {
    return new Evolution(this.now, this.budget, this.stepper, this.origin);
  }

  /** A second evolution from the beginning. */
  restart(): Evolution {
    return new Evolution(this.origin, this.budget, this.stepper);
  }
}
