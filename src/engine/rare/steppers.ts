// The steppers of byte-tiles that only rare rules need.
import type { StepperKind } from '../states/bytes/Stepper';
import { WEIGHTED_STEPPER } from './weighted/stepper';

export const RARE_STEPPERS: readonly StepperKind[] = [WEIGHTED_STEPPER];
