import sharedBytes from '../../../../dist/sharedWeighted.wasm';
import bytes from '../../../../dist/weighted.wasm';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { instantiate, lazyModule } from '../../kernel/Program';
import type { Stepper, StepperKind, Workspace } from '../../states/bytes/Stepper';
import { BY_STATE, LISTS, OWN_BYTES } from './layout';
import { termsOf } from './terms';

/** What index.as.ts exports. */
interface Exports extends Pick<Stepper, 'step'> {
  setAreas(own: number, window: number, out: number, field: number): void;
  setRule(reach: number, states: number, across: number, down: number): void;
}

const [compiled, compiledShared] = [bytes, sharedBytes].map(lazyModule);

function create(rule: ManyStateRule, { heap, window, out, windowSide }: Workspace): Stepper {
  const sums = rule.sums!;
  const { order, lists } = termsOf(rule);
  const own = heap.allocate(OWN_BYTES);
  const rowBytes = 4 * (windowSide + 16);
  const field = sums.counted ? 0 : heap.allocate(rowBytes * (windowSide + 3)) + 3 * rowBytes;
  if (sums.counted) heap.bytes.set(sums.counted, own + BY_STATE);
  else heap.words.set(sums.values ?? [0, 1], (own + BY_STATE) / 4);
  for (const list of new Set(lists)) {
    const start = heap.allocate(4 * list.length);
    heap.words.set(list, start / 4);
    for (const [phase, other] of lists.entries())
      if (other === list) heap.words.set([start, start + 4 * list.length], (own + LISTS) / 4 + 2 * phase);
  }

  const callTable = (state: number, sum: number, isOdd: number): number =>
    sums.next(state, sum, isOdd ? 1n : 0n);
  const { memory } = heap.wasm;
  const engine = memory.buffer[Symbol.toStringTag] === 'ArrayBuffer' ? compiled() : compiledShared();
  const wasm = instantiate<Exports>({ engine, kernels: [] }, { callTable }, memory);
  wasm.setAreas(own, window, out, field);
  wasm.setRule(rule.reach, rule.states, ...order);
  const terms = (lists[0].length / 3) * (rule.parity ? 2 : 1);
  return { effort: 3 + terms / (sums.counted ? 20 : 8), step: wasm.step };
}

export const WEIGHTED_STEPPER: StepperKind = { runs: ({ sums }) => !!sums, create };
