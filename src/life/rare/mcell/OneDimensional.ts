// A rule for one row of cells, as a rule of the plane that writes each generation below the last.
// As under Wolfram's W rules, a cell that is not empty stays, and an empty one follows from the row above.
// Under B0 that would fill every empty row at once, so there one more state marks the row to write next.
import type { Around, Sums } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { parseRule } from '../../notation/ruleNotation';
import { wideGridFault } from '../../states/LargerThanLife';
import { MAX_STATES } from '../../states/ManyStateRule';
import { decayColours, type Palette } from '../../states/palettes';
import { Topology } from '../../Topology';
import { SummingRule } from '../neighbourhoods/SummingRule';
import type { McellSpelling } from './McellSpelling';

const MAX_BINARY_RANGE = 4;
const MAX_TOTALISTIC_RANGE = 10;
const MARKER_COLOUR = '#2f8cff8c';

/** The rule of a single row. */
interface RowRule {
  readonly states: number;
  /** What each cell in range adds to a total if it is in state 1, from left to right. */
  readonly weights: readonly number[];
  next(state: number, total: number): number;
}

export class OneDimensional extends SummingRule {
  readonly states: number;
  override readonly reach: number;
  override readonly sums: Sums;
  /** The state of the row that is written next, if it needs one. */
  readonly marker?: number;

  constructor(
    readonly name: string,
    private readonly row: RowRule,
  ) {
    super();
    const reach = (this.reach = row.weights.length >> 1);
    const marker = (this.marker = row.next(0, 0) ? row.states : undefined);
    this.states = row.states + (marker ? 1 : 0);

    // One sum holds two numbers: the total is what is left over from `unit`, and the cell above has the high digits.
    const unit = row.weights.reduce((sum, weight) => sum + weight, 1);
    const high = unit * unit * this.states;
    this.sums = {
      weight: (dx, dy) => (dy === -1 ? row.weights[dx + reach] + (dx ? 0 : high) : 0),
      values: Array.from({ length: this.states }, (_, state) => (state === 1 ? 1 : unit * state)),
      next(state, sum) {
        const value = Math.floor(sum / high);
        const above = value === 1 ? 1 : value / unit;
        if (above === marker) return marker;
        return state === (marker ?? 0) ? row.next(above, sum % unit) : state;
      },
    };
  }

  /** Its rows need room to go on, so a side may be endless. */
  override gridFault(topology: Topology): string | undefined {
    const { surface, width, height, seam, shift } = topology;
    return wideGridFault(this, new Topology(surface, width || Infinity, height || Infinity, seam, shift));
  }

  override get palette(): Palette {
    return [...decayColours(this.row.states), ...(this.marker ? [MARKER_COLOUR] : [])];
  }

  override nameOf(state: number): string {
    if (state === this.marker) return 'Next row';
    return state > 1 ? 'Dying' : super.nameOf(state);
  }

  override explain(around: Around, change: string): string {
    const { marker, row } = this;
    if (around(0, -1) === marker) return `${change} The row above is being written, and this one is next.`;
    if (around(0, 0) === (marker ?? 0))
      return `${change} Each row is the next generation of the row above, so it goes by the ${row.weights.length} nearest cells there.`;
    return marker
      ? `${change} This rule writes only on cells in state ${marker}. Draw a row of those below your first row.`
      : `${change} A cell that has been written never changes.`;
  }
}

/** Bit n of the number is the next state of a cell whose neighbourhood, read from left to right, is n in binary. */
export function readBinary(spelling: McellSpelling): AnyRule {
  const { R, W } = spelling.fields(['R', 'W']);
  const range = spelling.number(R.at(-1), 'its range, R', 1, MAX_BINARY_RANGE);
  const width = 2 * range + 1;
  const digits = 2 ** width / 4;
  if (!new RegExp(`^0*[\\dA-F]{1,${digits}}$`).test(W.at(-1) ?? ''))
    throw spelling.malformed(`needs W and up to ${digits} hexadecimal digits`);
  const number = BigInt(`0x${W.at(-1)}`);
  if (range === 1 && number % 2n === 0n) return parseRule(`W${number}`);
  return new OneDimensional(`${spelling.family}/R${range},W${number.toString(16).toUpperCase()}`, {
    states: 2,
    weights: Array.from({ length: width }, (_, at) => 2 ** (width - 1 - at)),
    next: (_, index) => Number((number >> BigInt(index)) & 1n),
  });
}

export function readTotalistic(spelling: McellSpelling): AnyRule {
  const { R, C, M, S, B } = spelling.fields(['R', 'C', 'M', 'S', 'B']);
  const range = spelling.number(R.at(-1), 'its range, R', 1, MAX_TOTALISTIC_RANGE);
  const states = spelling.states(C.at(-1));
  const middle = spelling.number(M.at(-1) ?? '1', 'whether the middle cell counts, M', 0, 1);
  // MCell's own rules have totals that their range cannot reach.
  const [survival, birth] = [S, B].map((totals) =>
    [
      ...new Set(totals.map((total) => spelling.number(total, 'a total', 0, 2 * MAX_TOTALISTIC_RANGE + 1))),
    ].sort((a, b) => a - b),
  );
  if (states === MAX_STATES && birth.includes(0))
    throw spelling.fault(`has B0, which leaves room for only ${MAX_STATES - 1} states`);
  const fields = [
    `R${range},C${states > 2 ? states : 0},M${middle}`,
    ...survival.map((total) => `S${total}`),
    ...birth.map((total) => `B${total}`),
  ];
  return new OneDimensional(`${spelling.family}/${fields.join()}`, {
    states,
    weights: Array.from({ length: 2 * range + 1 }, (_, at) => (at === range ? middle : 1)),
    next: (state, total) =>
      state <= 1 && (state ? survival : birth).includes(total) ? 1 : state && (state + 1) % states,
  });
}
