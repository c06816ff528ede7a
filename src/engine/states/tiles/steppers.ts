// For each family, how a window of cells becomes the next states.
import { shownRule } from '../../../life/pattern/background';
import type { Rule } from '../../../life/Rule';
import { Generations } from '../../../life/states/Generations';
import { History, marked, WALL } from '../../../life/states/History';
import { LargerThanLife, type Counts } from '../../../life/states/LargerThanLife';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { IF_ALIVE, IF_DEAD, LIVES, LIVES_BYTES } from '../layout';
import type { Heap, StepArguments } from './Heap';
import { termsOf } from './terms';

export interface Stepper {
  /** Roughly how many nanoseconds a cell takes. */
  readonly effort: number;
  step(parity: number, ...step: StepArguments): void;
}

export const [VECTOR_EFFORT, ANSWER_EFFORT] = [0.4, 2];

export const hasPlainBase = (rule: ManyStateRule): rule is Generations | History =>
  rule instanceof Generations || rule instanceof History;

function writeLives({ bytes }: Heap, base: Rule): void {
  for (const parity of [0, 1]) {
    shownRule(base, BigInt(parity)).table.forEach((lives, around) => {
      const [above, middle, below] = [around >> 6, (around >> 3) & 7, around & 7];
      bytes[LIVES + parity * LIVES_BYTES + 8 * above + below] |= lives << middle;
    });
  }
}

function byLiveCells(heap: Heap, rule: Generations | History): Stepper['step'] {
  const { wasm, bytes } = heap;
  writeLives(heap, rule.base);
  if (rule instanceof Generations)
    return (parity, ...step) => wasm.stepByLiveCells(...step, parity, rule.states);

  for (let state = 0; state < WALL; state++) {
    bytes[IF_DEAD + state] = marked(state, false);
    bytes[IF_ALIVE + state] = marked(state, true);
  }
  return (parity, ...step) => {
    const [window, stride, , , , height] = step;
    // Walls and Super's own states depend on more than which neighbours are alive.
    if (wasm.hasStatesFrom(window, stride * (height + 2), WALL)) wasm.stepByAnswers(...step, parity);
    else wasm.stepByLiveCells(...step, parity, 0);
  };
}

function bySums(heap: Heap, rule: LargerThanLife, windowSide: number): Stepper {
  const { wasm } = heap;
  const { spacing, own, added, taken } = termsOf(rule);
  const stride = 4 * (windowSide + 48);
  wasm.setSums(heap.take(stride * (windowSide + 3)) + 2 * stride + 16, stride, spacing);

  const offsets = [added, taken].map((terms) => terms.map(([dx, dy]) => dy * stride + 4 * dx));
  const shifted = (counts: Counts, by: number): number[] => counts.flat().map((count) => count + by);
  const lists = [...offsets, shifted(rule.birth, 0), shifted(rule.survival, own)];
  const start = heap.take(4 * lists.flat().length);
  heap.words.set(lists.flat(), start / 4);
  const after = (count: number): number => start + 4 * lists.slice(0, count).flat().length;
  wasm.setLists(start, after(1), after(2), after(3), after(4));
  return {
    effort: 1 + added.length / 8,
    step: (_parity, ...step) => wasm.stepBySums(...step, rule.reach, rule.states),
  };
}

/** `windowSide` is the most cells that a window has each way. */
export function stepperFor(rule: ManyStateRule, heap: Heap, windowSide: number): Stepper {
  if (rule instanceof LargerThanLife) return bySums(heap, rule, windowSide);
  if (hasPlainBase(rule)) return { effort: VECTOR_EFFORT, step: byLiveCells(heap, rule) };
  return { effort: ANSWER_EFFORT, step: (parity, ...step) => heap.wasm.stepByAnswers(...step, parity) };
}
