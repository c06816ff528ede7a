import { min, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { Engine, Watcher } from '../Engine';
import { CycleFinder } from './CycleFinder';

/** Steps tiles one generation at a time, and skips whole periods once the cells repeat. */
export abstract class SteppingEngine implements Engine {
  abstract readonly tileCount: number;
  /** How many tiles a generation steps. */
  abstract readonly awakeCount: number;
  /** How many tiles have been stepped in all. */
  abstract readonly visits: number;
  private readonly cycles: CycleFinder;

  constructor(public generation: bigint) {
    const fingerprintCost = (): number => this.tileCount / (1 + this.awakeCount);
    const cells = { fingerprint: () => this.fingerprint(), pattern: () => this.pattern(), fingerprintCost };
    this.cycles = new CycleFinder(cells, generation);
  }

  advance(generations: bigint, watcher: Watcher = () => true): void {
    const { cycles } = this;
    const target = this.generation + generations;
    while (this.generation < target) {
      const period = this.awakeCount === 0 ? 2n : cycles.period;
      if (period) this.generation = target - ((target - this.generation) % period);
      this.stepToward(period ? target : min(target, cycles.nextSampleAt));
      if (!period && this.generation === cycles.nextSampleAt)
        cycles.sample(this.generation, target - this.generation);
      if (!watcher(this.generation)) return;
    }
  }

  abstract population(): bigint;
  abstract bounds(): Box | null;
  abstract raster(window: Window): Uint8Array;
  abstract pattern(): Pattern;

  /** Does as much as should be done between two calls of a watcher. */
  protected abstract stepToward(stop: bigint): void;
  protected abstract fingerprint(): bigint;
}
