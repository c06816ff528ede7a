// How a window of cells becomes the next states.
import { LargerThanLife, type Counts } from '../../../life/states/LargerThanLife';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import type { Heap } from './Heap';
import { termsOf } from './terms';

export interface Stepper {
  /** Roughly how many nanoseconds a cell takes. */
  readonly effort: number;
  /** Reads the window, which has `stride` cells to a row, and writes so many next states. */
  step(stride: number, width: number, height: number, parity: number): void;
}

export const ANSWER_EFFORT = 2;

function bySums(heap: Heap, rule: LargerThanLife, windowSide: number): Stepper {
  const { wasm } = heap;
  const { spacing, own, size, added, taken } = termsOf(rule);
  const bytes = [1, 2, 4].find((length) => size < 256 ** length)!;
  const stride = bytes * (windowSide + 48);
  wasm.setSums(heap.take(stride * (windowSide + 3)) + 2 * stride + 16, stride, bytes, spacing);

  const terms = added.flatMap((plus, at) => [plus, taken[at]].map(([dx, dy]) => dy * stride + dx * bytes));
  /** Four words that have a count in each of their lanes. */
  const vectorOf = (count: number): number[] =>
    new Array(4).fill((count * (2 ** 32 - 1)) / (256 ** bytes - 1));
  const vectorsOf = (counts: Counts, more: number): number[] =>
    counts.flatMap((range) => {
      const [least, most] = [Math.max(0, range[0] + more), Math.min(size, range[1] + more)];
      return least <= most ? [least, most - least].flatMap(vectorOf) : [];
    });
  const lists = [terms, vectorsOf(rule.birth, 0), vectorsOf(rule.survival, own)];
  const start = heap.take(4 * lists.flat().length);
  heap.words.set(lists.flat(), start / 4);
  const after = (count: number): number => start + 4 * lists.slice(0, count).flat().length;
  wasm.setLists(start, after(1), after(2), after(3));
  return {
    effort: (bytes * (8 + added.length)) / 16,
    step: (windowStride, width, height) =>
      wasm.stepBySums(windowStride, width, height, rule.reach, rule.states),
  };
}

/** `windowSide` is the most cells that a window has each way. */
export function stepperFor(rule: ManyStateRule, heap: Heap, windowSide: number): Stepper {
  if (rule instanceof LargerThanLife) return bySums(heap, rule, windowSide);
  return { effort: ANSWER_EFFORT, step: heap.wasm.stepByAnswers };
}
