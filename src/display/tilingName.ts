import { NEIGHBOURS } from '../life/notation/ruleNotation';
import { traitsOf, type RuleTraits } from '../life/pattern/traits';
import type { AnyRule } from '../life/pattern/World';

export type TilingName = NonNullable<RuleTraits['tiling']>;

/** The shape of a rule's cells, unless they are squares. Any rule on the six hexagonal neighbours has hexagons. */
export const tilingNameOf = (rule: AnyRule): TilingName | undefined =>
  'neighbours' in rule && rule.neighbours === NEIGHBOURS.h ? 'hexagonal' : traitsOf(rule).tiling;
