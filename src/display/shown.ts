import type { AnyRule } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { liveDots } from './states/colours';

/** A raster, ready for its marks. */
export interface Shown {
  /** 1 for each live cell. */
  readonly dots: Uint8Array;
  /** What each dot holds, unless the rule is plain. */
  readonly states?: Uint8Array;
}

export const shownOf = (raster: Uint8Array, rule: AnyRule): Shown =>
  rule instanceof Rule ? { dots: raster } : { dots: liveDots(raster, rule), states: raster };
