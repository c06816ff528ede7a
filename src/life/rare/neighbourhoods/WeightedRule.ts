import type { Around, Conditions, Parity, RuleTraits, Sums } from '../../pattern/traits';
import { DecayingRule } from '../../states/DecayingRule';
import { includes, wideGridFault } from '../../states/LargerThanLife';
import type { Topology } from '../../Topology';
import { sumAround } from './SummingRule';

export interface Weighting extends Pick<Sums, 'weight' | 'values'>, Pick<RuleTraits, 'tiling' | 'parity'> {
  readonly reach: number;
}

/** Births and survivals go by a weighted sum, and a cell that dies decays as in Generations. */
export class WeightedRule extends DecayingRule {
  override readonly reach: number;
  override readonly sums: Sums;
  override readonly parity: Weighting['parity'];
  override readonly tiling: Weighting['tiling'];
  override readonly fillsGrid: boolean;

  /** `totals` are the sums that give a live cell, in even and odd generations. They take in the middle cell's weight. */
  constructor(
    readonly name: string,
    readonly states: number,
    { reach, weight, values, parity, tiling }: Weighting,
    readonly totals: readonly [Conditions, Conditions],
  ) {
    super();
    [this.reach, this.parity, this.tiling] = [reach, parity, tiling];
    const next: Sums['next'] = (state, sum, generation) =>
      state <= 1 && this.livesOn(state, sum, generation) ? 1 : this.older(state);
    this.sums = { weight, values, next };
    const emptySum = values?.[0] ? sumAround(this, () => 0, 0n, 0) : 0;
    this.fillsGrid = totals.some(({ birth }) => includes(birth, emptySum));
  }

  override get alternates(): boolean {
    return this.totals[0] !== this.totals[1];
  }

  override gridFault(topology: Topology): string | undefined {
    return this.reach > 1 || this.parity || this.fillsGrid ? wideGridFault(this, topology) : undefined;
  }

  protected lives(around: Around, generation: bigint, parity: Parity): boolean {
    return this.livesOn(around(0, 0), sumAround(this, around, generation, parity), generation);
  }

  private livesOn(state: number, sum: number, generation: bigint): boolean {
    const { birth, survival } = this.totals[Number(generation & 1n)];
    return includes(state ? survival : birth, sum);
  }
}
