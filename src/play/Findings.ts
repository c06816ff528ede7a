import type { CensusRow } from '../analysis/census';
import type { Identity } from '../analysis/identify';

/** The latest answers about a board, in brief. They are kept with the game until its next edit. */
export interface Findings {
  /** The edit that they follow from. They are shown only at the generations that follow from it too. */
  readonly keyframe: string;
  readonly identity?: Identity & { readonly askedAt: string; readonly isOfSelection: boolean };
  readonly census?: {
    readonly keyframe: string;
    readonly settlesAt: string | null;
    readonly population: string;
    readonly objects: Pick<CensusRow, 'apgcode' | 'name' | 'count'>[];
    /** How many kinds of object there are. Only the commonest are listed. */
    readonly kinds: number;
  };
  readonly graph?: [generation: string, population: string][];
}
