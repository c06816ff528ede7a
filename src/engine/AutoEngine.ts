import { LimitError } from '../InputError';
import { min } from '../life/pattern/Box';
import type { World } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { fitsBoard } from './BoardEngine';
import { coverageOf } from './coverage';
import { DelegatingEngine } from './DelegatingEngine';
import { OutOfMemory, outOfMemory, type EngineKind, type Watcher } from './Engine';
import { EnginePolicy } from './EnginePolicy';
import { HashLifeEngine } from './hashlife/HashLifeEngine';
import type { SteppingEngine } from './tiles/SteppingEngine';

/** How many generations, in all, may go through a Board. */
const FEW_TICKS = 4n;
/** On a bounded grid, HashLife must be able to leap this far, and be done in this many such leaps. */
const LONG_LEAP = 1024n;

const isTooLarge = (error: unknown): boolean => error instanceof OutOfMemory || error instanceof LimitError;

/** The three engines that can run a kind of world. */
export interface Engines<W extends World> extends Record<'board' | 'tiles' | 'hashlife', EngineKind<W>> {
  /** Roughly how many nanoseconds one step of one tile takes. */
  readonly visitEffort: number;
}

/** Ticks a small world as a Board, and gives any other to tiles or HashLife, whichever is doing better. */
export class AutoEngine<W extends World> extends DelegatingEngine {
  private readonly policy: EnginePolicy;
  /** The engines that the pattern has proved too large for. */
  private readonly outgrown = new Set<string>();

  constructor(
    private readonly first: W,
    private readonly memoryBytes: number,
    private readonly engines: Engines<W>,
  ) {
    super(engines.board.create(first, memoryBytes));
    this.policy = new EnginePolicy(engines.visitEffort);
  }

  advance(generations: bigint, watcher: Watcher = () => true): void {
    const target = this.generation + generations;
    if (generations === 0n) return;
    if (this.name === 'board') {
      const isTick = target - this.first.generation <= FEW_TICKS && fitsBoard(this.world());
      if (isTick) return this.engine.advance(generations, watcher);
      this.start(generations);
    }
    let isStopped = false;
    while (this.generation < target && !isStopped) {
      this.advanceOnOne(target, (generation) => !(isStopped = !watcher(generation)));
    }
  }

  private world(): W {
    return { ...this.first, pattern: this.pattern(), generation: this.generation };
  }

  private start(generations: bigint): void {
    const isRegular = this.policy.startsWithHashLife(coverageOf(this.pattern()), generations);
    const hasStarted =
      (isRegular && this.hasRoomToLeap(generations) && this.switchTo('hashlife')) ||
      this.switchTo('tiles') ||
      this.switchTo('hashlife');
    if (!hasStarted) throw outOfMemory(this.memoryBytes);
  }

  /** Runs the engine in use until it is done or stopped, or the other should take over. */
  private advanceOnOne(target: bigint, watcher: Watcher): void {
    const { engine } = this;
    const other = engine.name === 'tiles' ? 'hashlife' : 'tiles';
    let length = target - this.generation;
    if (engine.name === 'hashlife') {
      if (!this.hasRoomToLeap(length) && this.switchTo('tiles')) return;
      length = this.clearOfEdges(length);
      if (length === 0n) throw outOfMemory(this.memoryBytes);
    }

    let isBeaten = false;
    try {
      engine.advance(length, (at) => watcher(at) && !(isBeaten = this.isBeatenBy(other, target - at)));
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.outgrown.add(engine.name);
      if (!this.switchTo(other)) throw error;
    }
    if (isBeaten) this.switchTo(other);
  }

  private isBeatenBy(other: string, remaining: bigint): boolean {
    const { engine, policy } = this;
    if (this.outgrown.has(other)) return false;
    if (engine instanceof HashLifeEngine) return policy.shouldLeaveHashLife(engine, remaining);
    return policy.shouldLeaveTiles(engine as SteppingEngine, remaining) && this.hasRoomToLeap(remaining);
  }

  /** HashLife knows only the plane, which a grid is like for as long as no cell can reach an edge. */
  private clearOfEdges(generations: bigint): bigint {
    const { topology } = this.first;
    const bounds = topology.isInfinitePlane ? null : this.bounds();
    if (!bounds) return generations;
    const grid = topology.across(bounds);
    const [left, top] = [bounds.x - grid.x, bounds.y - grid.y];
    const across = topology.width ? [left, grid.width - bounds.width - left] : [];
    const down = topology.height ? [top, grid.height - bounds.height - top] : [];
    return [...across, ...down].reduce(min, generations);
  }

  private hasRoomToLeap(remaining: bigint): boolean {
    const room = this.clearOfEdges(remaining);
    return room === remaining || (room >= LONG_LEAP && room * LONG_LEAP >= remaining);
  }

  /** Says whether it could. If not, the engine in use stays. */
  private switchTo(name: 'tiles' | 'hashlife'): boolean {
    if (this.outgrown.has(name)) return false;
    try {
      const [world, kind] = [this.world(), this.engines[name]];
      // HashLife would refuse a grid, but is kept clear of its edges here.
      if (!kind.refusal({ ...world, topology: Topology.PLANE }, this.memoryBytes)) {
        this.engine = kind.create(world, this.memoryBytes);
        this.policy.began(this.generation);
        return true;
      }
    } catch (error) {
      if (!isTooLarge(error)) throw error;
    }
    this.outgrown.add(name);
    return false;
  }
}
