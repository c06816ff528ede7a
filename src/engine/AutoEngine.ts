import { LimitError } from '../InputError';
import { max, min } from '../life/pattern/Box';
import type { World } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { fitsBoard } from './BoardEngine';
import { coverageOf } from './coverage';
import { DelegatingEngine } from './DelegatingEngine';
import { OutOfMemory, outOfMemory, type Engine, type EngineKind, type Watcher } from './Engine';
import { EnginePolicy } from './EnginePolicy';
import { HashLifeEngine } from './hashlife/HashLifeEngine';
import { SteppingEngine } from './tiles/SteppingEngine';

/** How many generations, in all, may go through a Board. */
const FEW_TICKS = 4n;
/** On a bounded grid, HashLife must be able to leap this far, and be done in this many such leaps. */
const LONG_LEAP = 1024n;

const isTooLarge = (error: unknown): boolean => error instanceof OutOfMemory || error instanceof LimitError;

/** A sample of tiles runs for this many generations, even if the advance has fewer left. */
const LEAST_SAMPLE = 16n;

/** Advances an engine, and tells `watcher` the time since it was last called, without its own. */
function timedAdvance(engine: Engine, generations: bigint, watcher: (milliseconds: number) => boolean): void {
  let resumedAt = performance.now();
  engine.advance(generations, () => {
    const goesOn = watcher(performance.now() - resumedAt);
    resumedAt = performance.now();
    return goesOn;
  });
}

/** The engines that run one world. */
export interface Candidates {
  readonly board: EngineKind;
  readonly tiles?: EngineKind;
  readonly hashlife?: EngineKind;
}

type FastAlgorithm = 'tiles' | 'hashlife';

/** Ticks a small world as a Board, and gives any other to tiles or HashLife, whichever is faster. */
export class AutoEngine extends DelegatingEngine {
  /** The engine in use. */
  kind: EngineKind;
  private readonly policy: EnginePolicy;
  /** Those that are missing, have refused the pattern, or have run out of memory. */
  private readonly excluded = new Set<EngineKind['algorithm']>();

  constructor(
    private readonly first: World,
    private readonly memoryBytes: number,
    private readonly engines: Candidates,
  ) {
    super(engines.board.create(first, memoryBytes));
    this.kind = engines.board;
    this.policy = new EnginePolicy(engines.tiles?.visitEffort ?? 1);
  }

  advance(generations: bigint, watcher: Watcher = () => true): void {
    const target = this.generation + generations;
    if (generations === 0n) return;
    if (this.kind === this.engines.board) {
      const isTick = target - this.first.generation <= FEW_TICKS && fitsBoard(this.world());
      if (isTick || !this.engines.tiles) return this.engine.advance(generations, watcher);
      this.start(generations);
    }
    let isStopped = false;
    const goesOn = (): boolean => !(isStopped ||= !watcher(this.generation));
    while (this.generation < target && !isStopped) this.advanceOnOne(target, goesOn);
  }

  private world(): World {
    return { ...this.first, pattern: this.pattern(), generation: this.generation };
  }

  private start(generations: bigint): void {
    const isRegular = this.policy.startsWithHashLife(this, coverageOf(this.pattern()), generations);
    const hasStarted =
      (isRegular && this.hasRoomToLeap(generations) && this.switchTo('hashlife')) ||
      this.switchTo('tiles') ||
      this.switchTo('hashlife');
    if (!hasStarted) throw outOfMemory(this.memoryBytes);
  }

  /** Runs the engine in use until it is done or stopped, or the other should take over. */
  private advanceOnOne(target: bigint, goesOn: () => boolean): void {
    const { engine, kind, policy } = this;
    const other = kind.algorithm === 'tiles' ? 'hashlife' : 'tiles';
    let length = target - this.generation;
    if (kind.algorithm === 'hashlife') {
      if (!this.hasRoomToLeap(length) && this.switchTo('tiles')) return;
      length = this.clearOfEdges(length);
      if (length === 0n) throw outOfMemory(this.memoryBytes);
    }

    let next: { loaded?: Engine } | undefined;
    try {
      timedAdvance(engine, length, (time) => {
        if (!goesOn()) return false;
        if (this.excluded.has(other)) return true;
        const remaining = target - engine.generation;
        if (engine instanceof SteppingEngine) {
          if (policy.shouldLeaveTiles(engine, time, remaining) && this.hasRoomToLeap(remaining)) next = {};
        } else if (engine instanceof HashLifeEngine && policy.doubtsHashLife(engine, time, remaining)) {
          const tiles = this.quickerTiles(engine, remaining, goesOn);
          if (!goesOn()) return false;
          if (tiles) next = { loaded: tiles.generation <= target ? tiles : undefined };
        }
        return !next;
      });
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.excluded.add(kind.algorithm);
      if (!this.switchTo(other)) throw error;
    }
    if (next) this.switchTo(other, next.loaded);
  }

  /** Runs tiles for a while from where HashLife is, which keeps all that it has cached. Gives them if they are the quicker. */
  private quickerTiles(engine: HashLifeEngine, remaining: bigint, goesOn: () => boolean): Engine | undefined {
    const { policy } = this;
    return this.unlessTooLarge('tiles', () => {
      const tiles = this.create('tiles');
      if (!(tiles instanceof SteppingEngine)) return tiles;
      timedAdvance(
        tiles,
        max(remaining, LEAST_SAMPLE),
        (time) => goesOn() && policy.needsMoreSample(tiles, time, engine, remaining),
      );
      // Tiles that have come to repeat may be at the end already.
      const isDone = tiles.generation === engine.generation + remaining && remaining > LONG_LEAP;
      return policy.shouldLeaveHashLife(engine, remaining) || isDone ? tiles : undefined;
    });
  }

  /** HashLife runs only the plane, which gives the same cells as a grid until one can reach an edge. */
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

  /** False if that engine cannot take the world, and then nothing changes. */
  private switchTo(algorithm: FastAlgorithm, loaded?: Engine): boolean {
    const engine = loaded ?? this.unlessTooLarge(algorithm, () => this.create(algorithm));
    if (!engine) return false;
    this.engine = engine;
    this.kind = this.engines[algorithm]!;
    this.policy.onSwitch(this.generation);
    return true;
  }

  private create(algorithm: FastAlgorithm): Engine {
    const [kind, world] = [this.engines[algorithm], this.world()];
    // HashLife would refuse a grid, but is kept clear of its edges here.
    if (!kind || kind.refusal?.({ ...world, topology: Topology.PLANE }, this.memoryBytes))
      throw outOfMemory(this.memoryBytes);
    if (algorithm === 'tiles') this.policy.tileCost.restart(world.generation);
    return kind.create(world, this.memoryBytes);
  }

  /** Gives nothing if the engine has been excluded, or is now. */
  private unlessTooLarge(algorithm: FastAlgorithm, work: () => Engine | undefined): Engine | undefined {
    try {
      return this.excluded.has(algorithm) ? undefined : work();
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      this.excluded.add(algorithm);
      return undefined;
    }
  }
}
