import { NEIGHBOURS } from '../../notation/ruleNotation';
import type { Around } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { ManyStateRule } from '../../states/ManyStateRule';
import type { Topology } from '../../Topology';
import { endlessGridFault } from '../endlessGridFault';
import { ruleOfTable, weighed } from './ruleOfTable';
import type { McellSpelling } from './McellSpelling';

/** The digits of a neighbourhood's index, highest first: the middle, north, east, south and west. */
const PLACES = [
  [0, 0],
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** The same, as weights for two states. */
const BINARY_INDEX = [0, 8, 0, 1, 16, 4, 0, 2, 0];

/** A list of the next state for each arrangement of a cell and the four beside it. */
class NeumannBinary extends ManyStateRule {
  readonly states = 3;
  override readonly neighbours = NEIGHBOURS.v;
  override readonly fillsGrid: boolean;

  constructor(
    readonly name: string,
    private readonly digits: string,
  ) {
    super();
    this.fillsGrid = digits[0] !== '0';
  }

  next(around: Around): number {
    return +this.digits[PLACES.reduce((index, [dx, dy]) => index * this.states + around(dx, dy), 0)];
  }

  override gridFault(topology: Topology): string | undefined {
    return this.fillsGrid ? endlessGridFault(topology) : undefined;
  }

  override explain(around: Around, change: string): string {
    const [, north, east, south, west] = PLACES.map(([dx, dy]) => around(dx, dy));
    return `${change} That is what the rule lists for states ${north} above, ${east} to the right, ${south} below and ${west} to the left.`;
  }
}

export function readNeumannBinary(spelling: McellSpelling): AnyRule {
  const { name, text } = spelling;
  const states = spelling.number(text[0], 'its first digit, the states', 2, 3);
  const length = states ** PLACES.length;
  if (!new RegExp(`^.[0-${states - 1}]{0,${length}}$`).test(text))
    throw spelling.malformed(`needs up to ${length} digits from 0 to ${states - 1} after its first`);
  const digits = text.slice(1).padEnd(length, '0');
  if (states === 2) return ruleOfTable(name, 2, (around) => digits[weighed(around, BINARY_INDEX)] === '1');
  return new NeumannBinary(`${spelling.family}/${states}${digits}`, digits);
}
