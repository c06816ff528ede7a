import { RuleTraits, type Around, type Parity } from '../pattern/traits';
import { ALL_ALIVE, type Neighbourhood, type Rule } from '../Rule';

export const MAX_STATES = 256;

/** Any rule that a plain `Rule` cannot hold: it has more states, or a longer range, or comes from a file. */
export abstract class ManyStateRule extends RuleTraits {
  /** The spelling that Golly would write. */
  abstract readonly name: string;
  /** Which of the nine cells matter, where the reach is 1. */
  readonly neighbours: Neighbourhood = ALL_ALIVE;

  isNeighbour(dx: number, dy: number, parity: Parity = 0, generation: bigint = 0n): boolean {
    if (this.sums) return (dx !== 0 || dy !== 0) && this.sums.weight(dx, dy, parity, generation) !== 0;
    return (dx !== 0 || dy !== 0) && (this.neighbours & (1 << (4 - 3 * dy - dx))) !== 0;
  }

  liveNeighbours(around: Around): number {
    let count = 0;
    for (let dy = -this.reach; dy <= this.reach; dy++) {
      for (let dx = -this.reach; dx <= this.reach; dx++)
        count += +(this.isNeighbour(dx, dy) && this.isAlive(around(dx, dy)));
    }
    return count;
  }

  /** Empty if it has only its number. */
  nameOf(state: number): string {
    return state === 1 ? 'Alive' : '';
  }

  /** Why a cell changes as it does. `change` is a sentence that says how. */
  explain?(around: Around, change: string, generation: bigint, parity: Parity): string;

  equals(other: { readonly name: string; readonly file?: string }): boolean {
    return this.name === other.name && this.file === other.file;
  }
}

/** How a family's rules are written. Each is listed in families.ts. */
export interface Family {
  /** Undefined unless the text, which has no spaces, is spelt as one of its rules. */
  read?(text: string): Rule | ManyStateRule | undefined;
  /** A rule that has only a name. A rule file of that name comes first. */
  readonly named?: ManyStateRule;
  /** The spellings that are published under a name. The first is read, if nothing else has the name. */
  meaningsOf?(name: string): string[];
}
