import { counted } from '../../notation/numbers';
import type { Around, Sums } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { CENTRE } from '../../Rule';
import { readLargerThanLife, wideGridFault } from '../../states/LargerThanLife';
import { MAX_STATES } from '../../states/ManyStateRule';
import { gradientAt, type Palette } from '../../states/palettes';
import type { Topology } from '../../Topology';
import { sumAround, SummingRule } from '../neighbourhoods/SummingRule';
import { ruleOfTable, weighed } from './ruleOfTable';
import type { McellSpelling } from './McellSpelling';

const MAX_RANGE = 10;
/** States that follow each other have near colours, so that a wave shows as a band. */
const GRADIENT = [
  [47, 140, 255],
  [20, 170, 140],
  [225, 175, 30],
  [229, 72, 77],
  [160, 90, 220],
];

type Weight = (dx: number, dy: number) => number;

/** David Griffeath's rule: the states form a ring, and a cell moves on when enough neighbours are one step ahead. */
class Cyclic extends SummingRule {
  override readonly sums: Sums;

  constructor(
    readonly name: string,
    readonly states: number,
    override readonly reach: number,
    weight: Weight,
    private readonly threshold: number,
  ) {
    super();
    const ahead = Array.from({ length: states }, (_, state) => (state + 1) % states);
    this.sums = {
      weight,
      counted: ahead,
      next: (state, count) => (count >= threshold ? ahead[state] : state),
    };
  }

  override gridFault(topology: Topology): string | undefined {
    return this.reach > 1 ? wideGridFault(this, topology) : undefined;
  }

  override get palette(): Palette {
    return Array.from({ length: this.states }, (_, state) =>
      state ? gradientAt(GRADIENT, (state - 1) / (this.states - 2)) : null,
    );
  }

  override nameOf(): string {
    return '';
  }

  override explain(around: Around, change: string): string {
    const neighbours = counted(sumAround(this, around, 0n, 0), 'neighbour');
    return `${change} It has ${neighbours} in the next state, ${(around(0, 0) + 1) % this.states}, and needs at least ${this.threshold} to join them.`;
  }
}

export function readCyclic(spelling: McellSpelling): AnyRule {
  const { R, T, C, N, GH } = spelling.fields(['R', 'T', 'C', 'N', 'GH'], '/');
  const range = spelling.number(R.at(-1), 'its range, R', 1, MAX_RANGE);
  const isMoore = spelling.isMoore(N.at(-1));
  const size = (isMoore ? 4 : 2) * range * (range + 1);
  const threshold = spelling.number(T.at(-1), 'its threshold, T', 1, size);
  const states = spelling.number(C.at(-1), 'its states, C', 2, MAX_STATES);
  const shape = isMoore ? 'NM' : 'NN';
  const name = `R${range}/T${threshold}/C${states}/${shape}`;
  const weight: Weight = (dx, dy) =>
    +((dx !== 0 || dy !== 0) && (isMoore || Math.abs(dx) + Math.abs(dy) <= range));
  if (states > 2 && GH.length === 0) return new Cyclic(name, states, range, weight, threshold);

  // Only births and survivals are left. Under Greenberg and Hastings's variant, GH, no cell survives.
  const toSurvive = GH.length > 0 ? Infinity : size - threshold + 1;
  if (range > 1) {
    const survival = toSurvive > size ? '' : `${toSurvive}-${size}`;
    return readLargerThanLife(`R${range},C${states},S${survival},B${threshold}-${size},${shape}`)!;
  }
  const weights = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => weight(dx, dy)));
  return ruleOfTable(
    name,
    states,
    (around) => weighed(around, weights) >= (around & CENTRE ? toSurvive : threshold),
  );
}
