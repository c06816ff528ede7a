import { counted } from '../../notation/numbers';
import type { Around, Conditions, Parity, RuleTraits, Sums } from '../../pattern/traits';
import { DecayingRule } from '../../states/DecayingRule';
import { includes, wideGridFault } from '../../states/LargerThanLife';
import type { Topology } from '../../Topology';
import { sumAround } from './SummingRule';

export interface Weighting extends Pick<Sums, 'weight' | 'values'>, Pick<RuleTraits, 'tiling' | 'parity'> {
  readonly reach: number;
  /** Whether the sum is simply the number of live neighbours. */
  readonly isCount?: boolean;
}

/** Births and survivals go by a weighted sum, and a cell that dies decays as in Generations. */
export class WeightedRule extends DecayingRule {
  override readonly reach: number;
  override readonly sums: Sums;
  override readonly parity: Weighting['parity'];
  override readonly tiling: Weighting['tiling'];
  override readonly fillsGrid: boolean;
  readonly isCount?: boolean;

  /** `totals` are the sums that give a live cell, in even and odd generations. They take in the middle cell's weight. */
  constructor(
    readonly name: string,
    readonly states: number,
    { reach, weight, values, parity, tiling, isCount }: Weighting,
    readonly totals: readonly [Conditions, Conditions],
  ) {
    super();
    [this.reach, this.parity, this.tiling, this.isCount] = [reach, parity, tiling, isCount];
    const next: Sums['next'] = (state, sum, generation) =>
      state <= 1 && this.livesOn(state, sum, generation) ? 1 : this.older(state);
    this.sums = { weight, values, next };
    const emptySum = values?.[0] ? sumAround(this, () => 0, 0n, 0) : 0;
    this.fillsGrid = totals.some(({ birth }) => includes(birth, emptySum));
  }

  override get alternates(): boolean {
    return this.totals[0] !== this.totals[1];
  }

  override get takesTurns(): boolean {
    return this.alternates && !this.totals[0].isAgainstBackground;
  }

  override gridFault(topology: Topology): string | undefined {
    return this.reach > 1 || this.parity || this.fillsGrid ? wideGridFault(this, topology) : undefined;
  }

  override explain(around: Around, change: string, generation: bigint, parity: Parity): string {
    const state = around(0, 0);
    if (state > 1) return `A dying cell cannot be born, whatever is around it. ${change}`;
    const sum = sumAround(this, around, generation, parity);
    const { birth, survival, isAgainstBackground } = this.totals[Number(generation & 1n)];
    const list = (state ? survival : birth)
      .map(([least, most]) =>
        least === most ? least : least === -Infinity ? `${most} or less` : `${least} to ${most}`,
      )
      .join(' or ');
    const [subject, verb, never] = state
      ? ['a live cell', 'survives', 'never survives']
      : ['a dead cell', 'is born', 'is never born'];
    const seen = this.isCount
      ? `This cell has ${counted(sum, 'live neighbour')}`
      : `Each cell nearby has a weight in this rule, and here they add up to ${sum}`;
    const background = isAgainstBackground
      ? 'The cells shown are those that differ from the background. '
      : '';
    return `${background}${seen}. In this rule ${subject} ${list ? `${verb} with ${list}` : never}. ${change}`;
  }

  protected lives(around: Around, generation: bigint, parity: Parity): boolean {
    return this.livesOn(around(0, 0), sumAround(this, around, generation, parity), generation);
  }

  private livesOn(state: number, sum: number, generation: bigint): boolean {
    const { birth, survival } = this.totals[Number(generation & 1n)];
    return includes(state ? survival : birth, sum);
  }
}
