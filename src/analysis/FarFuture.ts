import { hasTable, type Engine } from '../engine/Engine';
import { HASHLIFE_ENGINE, HashLifeEngine } from '../engine/hashlife/HashLifeEngine';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from '../engine/kernel/Program';
import { simulate } from '../engine/Simulation';
import type { Pattern } from '../life/pattern/Pattern';
import { asPlain, type World } from '../life/pattern/World';
import { workOfGeneration, type Budget } from './Budget';
import { REACH } from './cells';

/** On a tube, or under a rule that is not plain, the future is only this many times as long as the past. */
const STEPPED_LOOKAHEAD = 16;

/** A world at each time that is a power of two, run no further than it is asked for. */
export class FarFuture {
  /** The furthest time reached. */
  time = 0;
  private readonly populations = new Map<number, number>();
  private started?: Engine;
  private paidFor = 0;

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {}

  /** Whether the population is as expected at each of these times after `now`. */
  agreesWith(expected: (time: number) => number, now: number): boolean {
    const horizon = this.leaps ? REACH : STEPPED_LOOKAHEAD * now;
    for (let time = 2 ** Math.ceil(Math.log2(now + 1)); time <= horizon; time *= 2) {
      if (time > this.time) this.advanceTo(time);
      if (this.populations.get(time) !== expected(time)) return false;
    }
    return true;
  }

  /** The cells at the furthest time. */
  pattern(): Pattern {
    return this.engine.pattern();
  }

  private get leaps(): boolean {
    return this.world.topology.isInfinitePlane && hasTable(this.world);
  }

  private get engine(): Engine {
    const { world, budget } = this;
    return (this.started ??= this.leaps
      ? HASHLIFE_ENGINE.create(
          asPlain(world)!,
          Math.min(budget.memoryBytes ?? DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES),
        )
      : simulate(world, budget));
  }

  private advanceTo(time: number): void {
    const { engine } = this;
    engine.advance(BigInt(time - this.time), () => this.pay());
    this.time = time;
    this.populations.set(time, Number(engine.population()));
  }

  /** A nanosecond of HashLife's effort is about the cost of one cell stepped. */
  private pay(): true {
    const { engine } = this;
    const work =
      engine instanceof HashLifeEngine
        ? engine.effort
        : Number(engine.generation - this.world.generation) *
          workOfGeneration(this.world.rule, Number(engine.population()));
    this.budget.spend(Math.max(0, work - this.paidFor));
    this.paidFor = Math.max(work, this.paidFor);
    return true;
  }
}
