import type { RuleTraits } from '../../../life/pattern/traits';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import type { Heap } from './Heap';

export interface Workspace {
  readonly heap: Heap;
  /** The addresses that a step reads and writes. */
  readonly window: number;
  readonly out: number;
  /** The most cells that a window has each way. */
  readonly windowSide: number;
}

export interface Stepper {
  /** Roughly how many nanoseconds a cell takes. */
  readonly effort: number;
  /** Reads the window, which has `stride` cells to a row, and writes so many next states. The phase is the first one's. */
  step(stride: number, width: number, height: number, phase: number): void;
}

export interface StepperKind {
  runs(rule: RuleTraits): boolean;
  create(rule: ManyStateRule, workspace: Workspace): Stepper;
}
