import bytes from '../../../../dist/byteTiles.wasm';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { outOfMemory } from '../../Engine';
import { instantiate, lazyModule, type Memory, type Start } from '../../kernel/Program';
import { nextCallbackOf, masksOf } from '../transitionCache';
import { CACHE_END } from '../layout';

/** The window's stride, and how many next states there are each way. */
type StepArguments = [stride: number, width: number, height: number];

/** What index.as.ts exports. */
interface Exports {
  setMasks(above: number, below: number, phase: number): void;
  setAreas(window: number, out: number): void;
  setLists(terms: number, ranges: number, end: number): void;
  setSums(first: number, bytes: number, spacing: number): void;
  clear(start: number, bytes: number): void;
  copy(from: number, fromStride: number, to: number, toStride: number, width: number, height: number): void;
  overwrite(
    from: number,
    fromStride: number,
    to: number,
    toStride: number,
    width: number,
    height: number,
  ): number;
  count(start: number, bytes: number, mask: number): number;
  hasCells(start: number, bytes: number): number;
  fingerprint(start: number, bytes: number, column: number, row: number): bigint;
  packLeaf(cells: number, stride: number, plane: number, target: number): number;
  addLeaf(rows: number, value: number, cells: number, stride: number): void;
  stepByLookup(...step: [...StepArguments, phase: number]): void;
  stepBySums(...step: [...StepArguments, reach: number, stateCount: number]): void;
}

const PAGE = 2 ** 16;
/** Vectors run a little past the end of an area. */
const SLACK = 64;

const compiled = lazyModule(bytes);

/** The WebAssembly of one tile engine, and its memory, with a bump allocator. */
export class Heap {
  readonly wasm: Exports & { memory: Memory };
  /** Views of all of it, which are replaced when it grows. */
  bytes!: Uint8Array;
  words!: Int32Array;
  end: number;

  constructor(
    rule: ManyStateRule,
    private readonly budget: number,
    start: Start = (host) => instantiate({ engine: compiled(), kernels: [] }, host),
    /** Where this thread's fixed areas start. */
    readonly own: number = 0,
  ) {
    this.wasm = start<Exports>({ callNext: nextCallbackOf(rule) });
    this.wasm.setMasks(...masksOf(rule));
    this.end = own + CACHE_END;
  }

  /** The address of `length` zeroed bytes. */
  allocate(length: number): number {
    const [start, { memory }] = [this.end, this.wasm];
    const end = start + 16 * Math.ceil(length / 16) + SLACK;
    if (end - CACHE_END > this.budget) throw outOfMemory(this.budget);
    const size = memory.buffer.byteLength;
    if (end > size) {
      try {
        memory.grow(Math.ceil((Math.max(end, Math.min(2 * size, this.budget)) - size) / PAGE));
      } catch {
        throw outOfMemory(size);
      }
    }
    if (end > size || !this.bytes)
      [this.bytes, this.words] = [new Uint8Array(memory.buffer), new Int32Array(memory.buffer)];
    this.end = end;
    return start;
  }
}
