// Which rules have objects with codes: the plain ones, Generations and Larger than Life.
import { ruleNameOf } from '../life/notation/ruleNames';
import { traitsOf } from '../life/pattern/traits';
import { asPlain, type AnyRule, type World } from '../life/pattern/World';
import { plainWorldOf } from '../life/states/conversion';
import { SparseStepper } from './SparseStepper';
import { DecayStepper } from './states/DecayStepper';
import type { Stepper } from './Stepper';

/** Why a rule's objects have no codes, if they have none. History and Super go by their plain rule. */
export function whyNoObjects(rule: AnyRule): string | undefined {
  const { unmarked, parity, takesTurns, decays, fillsGrid, base, conditions, sums } = traitsOf(rule);
  if (unmarked) return undefined;
  const name = ruleNameOf(rule);
  if (parity) return `under ${name} what a shape does depends on where it lies`;
  if (takesTurns || !decays || !(base ?? conditions ?? (sums && !sums.counted)))
    return `${name} is not a rule like Life, a Generations rule or Larger than Life`;
  if (fillsGrid || sums?.values?.[0]) return `under ${name} empty space is not left alone`;
  return undefined;
}

/** The world whose objects are counted, if its rule has any. Under History and Super that is the live cells. */
export const countedWorldOf = (world: World): World | undefined =>
  whyNoObjects(world.rule) ? undefined : (plainWorldOf(world) ?? world);

/** For a plain rule, or one whose cells decay and whose objects have codes. */
export function stepperFor(world: World): Stepper {
  const plain = asPlain(world);
  return plain ? SparseStepper.of(plain) : new DecayStepper(world);
}
