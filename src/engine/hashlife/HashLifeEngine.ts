import { LimitError } from '../../InputError';
import { min, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { PlainWorld, World } from '../../life/pattern/World';
import type { Coverage } from '../coverage';
import { hasTable, outOfMemory, type Engine, type EngineKind, type Watcher } from '../Engine';
import { MAX_LEVEL } from './layout';
import { bitLeaves, type Leaves, type TreeReader } from './Leaves';
import { load, type Centre } from './loading';
import type { Nodes } from './program';

/** Roughly how many nanoseconds one result takes. */
const BLOCK_EFFORT = 150;
const SQUARE_EFFORT = 250;

const FIRST_STRIDE = 256n;
/** A leap of less effort than this is too short to be worth saving, so the next goes much further. */
const SHORT_LEAP_EFFORT = 5e6;
/** The stride doubles while a leap takes less than this share of the effort so far. */
const LEAP_SHARE = 1 / 4;

/** Shorter leaps are their own tags. */
const FIRST_LONG_TAG = 2 ** 30;
const ODD_STEP_TAG = FIRST_LONG_TAG - 1;
const MAX_CACHED_TAGS = 10_000;

/** Thrown through the WebAssembly to abandon a leap. */
const STOP = Symbol('stop');

function checkLevel(level: number): void {
  if (level > MAX_LEVEL - 3) throw new LimitError(`The pattern would be over 2^${MAX_LEVEL - 3} cells wide.`);
}

/** Memoises the future of every square. It suits regular patterns, on the infinite plane. */
export class HashLifeEngine implements Engine {
  generation: bigint;
  /** How far the unfinished leap will go. Between leaps it is 0. */
  leapLength = 0n;

  private readonly nodes: Nodes;
  private readonly centre: Centre;
  /** Until the next leap. */
  private reader?: TreeReader;
  private readonly longTags = new Map<bigint, number>();
  private nextLongTag = FIRST_LONG_TAG;
  private stride = FIRST_STRIDE;
  private watcher?: Watcher;

  constructor(
    { pattern, generation }: World,
    memoryBytes: number,
    private readonly leaves: Leaves,
  ) {
    checkLevel(pattern.root?.level ?? 0);
    this.generation = generation;
    this.nodes = leaves.start({
      watch: () => {
        if (this.watcher?.(this.generation) === false) throw STOP;
      },
      outOfMemory: () => {
        throw outOfMemory(memoryBytes);
      },
    });
    this.nodes.setMemoryLimit(memoryBytes);
    this.centre = load(this.nodes, pattern, leaves.loader(this.nodes, pattern));
  }

  /** Roughly how many nanoseconds of work it has done. */
  get effort(): number {
    return Number(this.nodes.blocks.value) * BLOCK_EFFORT + Number(this.nodes.squares.value) * SQUARE_EFFORT;
  }

  /** How many times it has run short of memory and collected. */
  get collections(): number {
    return this.nodes.collections.value;
  }

  /** One leap could go all the way, but stopping it would lose all progress. So leaps grow. */
  advance(generations: bigint, watcher?: Watcher): void {
    this.watcher = watcher;
    try {
      for (let done = 0n; done < generations;) {
        // Full results are for even generations.
        const isOdd = this.leaves.alternates && (this.generation & 1n) === 1n;
        const length = isOdd ? 1n : min(generations - done, this.stride - ((done & ~1n) % this.stride));
        const effortBefore = this.effort;
        this.leapLength = length;
        this.leap(length, isOdd);
        this.leapLength = 0n;
        done += length;
        if (2n * length >= this.stride) this.lengthenStride(this.effort - effortBefore);
        if (watcher?.(this.generation) === false) return;
      }
    } catch (error) {
      this.leapLength = 0n;
      if (error !== STOP) throw error;
    }
  }

  population(): bigint {
    return this.tree().population();
  }

  stateCounts(): Map<number, bigint> | undefined {
    return this.tree().stateCounts?.();
  }

  bounds(): Box | null {
    return this.tree().bounds();
  }

  raster(window: Window): Uint8Array {
    return this.tree().raster(window);
  }

  pattern(): Pattern {
    return this.tree().pattern();
  }

  coverage(): Coverage {
    return this.tree().coverage();
  }

  /** A watcher may read it in mid-leap, when the memory can still move. */
  private tree(): TreeReader {
    const reader = this.reader ?? this.leaves.reader(this.nodes, this.centre);
    if (this.leapLength === 0n) this.reader = reader;
    return reader;
  }

  private lengthenStride(leapEffort: number): void {
    if (leapEffort < SHORT_LEAP_EFFORT) this.stride *= leapEffort < SHORT_LEAP_EFFORT / 16 ? 16n : 4n;
    else if (leapEffort < LEAP_SHARE * this.effort) this.stride *= 2n;
    this.stride = min(this.stride, 1n << BigInt(MAX_LEVEL));
  }

  private leap(length: bigint, isOdd: boolean): void {
    const [{ nodes }, { blockLevel }] = [this, this.leaves];
    this.reader = undefined;
    // Cells spread one place a generation at most, and have an eighth of the root's side to do it in.
    const leastLevel = (length - 1n).toString(2).length + 3;
    checkLevel(Math.max(leastLevel, nodes.rootLevel.value));
    nodes.prepare(leastLevel);
    for (let level = nodes.rootLevel.value; level >= blockLevel; level--) {
      const part = BigInt.asUintN(level - 2, length);
      nodes.plan(level, isOdd ? ODD_STEP_TAG : this.tagOf(part), part >> BigInt(level - 3) === 1n);
    }
    nodes.leap(Number(BigInt.asUintN(blockLevel - 2, length)), Number(isOdd));
    this.generation += length;
  }

  private tagOf(length: bigint): number {
    if (length < ODD_STEP_TAG) return Number(length);
    if (!this.longTags.has(length)) {
      if (this.longTags.size === MAX_CACHED_TAGS) this.longTags.clear();
      this.longTags.set(length, this.nextLongTag++);
    }
    return this.longTags.get(length)!;
  }
}

export const refusalOfGrid = ({ topology }: World): string | undefined =>
  topology.isInfinitePlane
    ? undefined
    : 'The hashlife engine runs only on the infinite plane, not a bounded grid.';

export const HASHLIFE_ENGINE: EngineKind<PlainWorld> = {
  name: 'hashlife',
  algorithm: 'hashlife',
  runs: hasTable,
  refusal: refusalOfGrid,
  create: (world, memoryBytes) => new HashLifeEngine(world, memoryBytes, bitLeaves(world.rule)),
};
