import type { Engine } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import type { World } from '../life/pattern/World';
import { GaveUp, type Budget } from './Budget';
import type { Cells } from './cells';
import { Space } from './Space';

/** A world run forward under a budget. Times count from the world's own generation. */
export class Run {
  readonly engine: Engine;
  time: number;

  constructor(
    readonly world: World,
    readonly budget: Budget,
    readonly space: Space = Space.of(world),
    private readonly origin: World = world,
  ) {
    this.engine = simulate(world);
    this.time = Number(world.generation - origin.generation);
  }

  get population(): number {
    return Number(this.engine.population());
  }

  get now(): World {
    return { ...this.world, pattern: this.engine.pattern(), generation: this.engine.generation };
  }

  cells(): Cells {
    return this.space.cellsOf(this.engine.pattern());
  }

  advance(generations: number): this {
    if (generations === 0) return this;
    this.time += generations;
    const { budget, engine } = this;
    // Looking ahead and going back are not progress, so the watcher hears only of the main run.
    engine.advance(BigInt(generations), () => budget.watcher(budget.generation));
    if (engine.generation !== this.space.generationAt(this.time)) throw new GaveUp();
    return this;
  }

  /** A second run from here, for looking ahead. */
  fork(): Run {
    return new Run(this.now, this.budget, this.space, this.origin);
  }

  /** A second run from the beginning. */
  restart(): Run {
    return new Run(this.origin, this.budget, this.space);
  }
}
