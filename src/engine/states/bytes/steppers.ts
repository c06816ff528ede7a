// How a window of cells becomes the next states.
import type { Counts, RuleTraits } from '../../../life/pattern/traits';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { RARE_STEPPERS } from '../../rare/steppers';
import { ODD_GENERATION } from '../layout';
import type { Stepper, StepperKind, Workspace } from './Stepper';
import { termsOf } from './terms';

const LOOKUP_EFFORT = 2;

function bySums(rule: ManyStateRule, { heap, windowSide }: Workspace): Stepper {
  const { wasm } = heap;
  const { spacing, own, size, added, taken } = termsOf(rule);
  const bytes = [1, 2, 4].find((length) => size < 256 ** length)!;
  const rowBytes = bytes * 16 * Math.ceil(windowSide / 16);
  wasm.setSums(heap.allocate(rowBytes * (windowSide + 3)) + 3 * rowBytes, bytes, spacing);

  const terms = added.flatMap((plus, at) => [...plus, ...taken[at]]);
  const rangesFor = (state: number, counts: Counts): number[] =>
    counts.flatMap((range) => {
      const [least, most] = [Math.max(0, range[0] + state * own), Math.min(size, range[1] + state * own)];
      return least <= most ? [state, least, most - least] : [];
    });
  const lists = rule.conditions!.map(({ birth, survival }) => {
    const words = [...terms, ...rangesFor(0, birth), ...rangesFor(1, survival)];
    const start = heap.allocate(4 * words.length);
    heap.words.set(words, start / 4);
    return [start, start + 4 * terms.length, start + 4 * words.length] as const;
  });
  return {
    effort: (bytes * (8 + added.length)) / 16,
    step(windowStride, width, height, phase) {
      wasm.setLists(...lists[phase & ODD_GENERATION ? 1 : 0]);
      wasm.stepBySums(windowStride, width, height, rule.reach, rule.states);
    },
  };
}

const STEPPERS: readonly StepperKind[] = [
  { runs: ({ conditions }) => !!conditions, create: bySums },
  {
    runs: ({ reach }) => reach === 1,
    create: (_, { heap }) => ({ effort: LOOKUP_EFFORT, step: heap.wasm.stepByLookup }),
  },
];

export const stepperKindFor = (rule: RuleTraits): StepperKind | undefined =>
  [...RARE_STEPPERS, ...STEPPERS].find((kind) => kind.runs(rule));
