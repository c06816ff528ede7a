// Byte tiles on several threads. The engine's thread lists some tiles' steps, all the threads take them one at a
// time, and then it passes on what each changed.
import bytes from '../../../dist/sharedByteTiles.wasm';
import type { StateWorld } from '../../life/pattern/World';
import { lazyModule } from '../kernel/Program';
import { BYTE_TILE_ENGINE, ByteTileEngine, EFFORT_PER_WATCH } from '../states/bytes/ByteTileEngine';
import { Heap } from '../states/bytes/Heap';
import { TileStepper, type TileStep } from '../states/bytes/TileStepper';
import type { Area, Tile } from '../states/bytes/Tiling';
import type { SharedEngine } from './SharedEngine';
import type { SharedMemory } from './SharedMemory';

const compiled = lazyModule(bytes);

/** In rough nanoseconds: the least work that is worth a thread. */
const EFFORT_PER_THREAD = 20e3;
const MOST_STEPS = 1024;
/** The first word counts the steps taken. Each has an entry: where its numbers start and end, and the box that it changed. */
const [ENTRIES, ENTRY_WORDS] = [16, 8];
const NUMBERS = ENTRIES + MOST_STEPS * ENTRY_WORDS;
const LIST_WORDS = 2 ** 16;

/** Some tiles' steps and their results, in shared memory. */
class StepList {
  length = 0;
  private end = NUMBERS;

  constructor(readonly words: Int32Array = new Int32Array(new SharedArrayBuffer(4 * LIST_WORDS))) {}

  clear(): void {
    this.length = this.words[0] = 0;
    this.end = NUMBERS;
  }

  /** False if there is no room. */
  add(step: TileStep): boolean {
    const { words } = this;
    if (this.length === MOST_STEPS || this.end + step.length > LIST_WORDS) return false;
    const entry = ENTRIES + ENTRY_WORDS * this.length++;
    words[entry] = this.end;
    for (let at = 0; at < step.length; at++) words[this.end++] = step[at];
    words[entry + 1] = this.end;
    return true;
  }

  take(stepper: TileStepper, length: number): void {
    const { words } = this;
    for (let index; (index = Atomics.add(words, 0, 1)) < length;) {
      const entry = ENTRIES + ENTRY_WORDS * index;
      const changed = stepper.run(words, words[entry], words[entry + 1]);
      words[entry + 2] = changed?.left ?? 0;
      words[entry + 3] = changed?.top ?? 0;
      words[entry + 4] = changed?.right ?? 0;
      words[entry + 5] = changed?.bottom ?? 0;
    }
  }

  changedBy(index: number): Area | undefined {
    const { words } = this;
    const at = ENTRIES + ENTRY_WORDS * index + 2;
    return words[at + 3]
      ? { left: words[at], top: words[at + 1], right: words[at + 2], bottom: words[at + 3] }
      : undefined;
  }
}

class SharedByteTileEngine extends ByteTileEngine {
  private readonly list = new StepList();

  constructor(
    world: StateWorld,
    stepper: TileStepper,
    private readonly shared: SharedMemory,
  ) {
    super(world, stepper);
    shared.detail = this.list.words;
  }

  protected override stepNext(awake: readonly Tile[], parity: number): number {
    const { list, shared, stepped } = this;
    let effort = 0;
    list.clear();
    while (stepped + list.length < awake.length && (effort < 8 * EFFORT_PER_WATCH || list.length < 2)) {
      const step = this.stepOf(awake[stepped + list.length], parity);
      if (!list.add(step)) break;
      effort += this.effortOf(step);
    }
    if (list.length === 0) return super.stepNext(awake, parity);
    shared.openRound(Math.min(list.length, Math.floor(effort / EFFORT_PER_THREAD)), list.length);
    try {
      list.take(this.stepper, list.length);
    } finally {
      shared.closeRound();
    }
    for (let index = 0; index < list.length; index++)
      this.finish(awake[stepped + index], parity, list.changedBy(index));
    return effort;
  }
}

export const SHARED_BYTE_TILES: SharedEngine<StateWorld> = {
  kind: BYTE_TILE_ENGINE,
  compile: () => ({ engine: compiled(), kernels: [] }),
  create(world, budget, shared) {
    const heap = new Heap(world.rule, budget, shared.start);
    const stepper = new TileStepper(world.rule, heap);
    // Each helper allocates just what this thread has so far.
    shared.reserve(heap.end, budget, budget / 8);
    heap.allocate(shared.sharedStart - heap.end);
    return new SharedByteTileEngine(world, stepper, shared);
  },
  helper({ rule, start, ownStart, detail }) {
    const stepper = new TileStepper(rule, new Heap(rule, Infinity, start, ownStart));
    const list = new StepList(detail as Int32Array);
    return (_thread, _threads, length) => list.take(stepper, length);
  },
};
