import { traitsOf, type RuleTraits } from '../life/pattern/traits';
import type { AnyRule } from '../life/pattern/World';

export type TilingName = NonNullable<RuleTraits['tiling']>;

/** The shape of a rule's cells, unless they are squares. */
export const tilingNameOf = (rule: AnyRule): TilingName | undefined => traitsOf(rule).tiling;
