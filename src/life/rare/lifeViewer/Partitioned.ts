// Morita's partitioned automata. A cell has four parts, each of which may hold a particle, and its state is their sum.
// Each particle crosses to the part that faces it in the next cell, and a table then replaces what has arrived.
import { NEIGHBOURS, ruleFault } from '../../notation/ruleNotation';
import type { Around } from '../../pattern/traits';
import { ManyStateRule } from '../../states/ManyStateRule';
import { hexOf, type Palette } from '../../states/palettes';
import { sixteenNumbers } from '../neighbourhoods/Margolus';

/** Worth 1, 2, 4 and 8, so that parts which face each other are two places apart. */
const PARTS = [
  { side: 'bottom', way: 'down', dx: 0, dy: 1, colour: [40, 130, 255] },
  { side: 'left', way: 'left', dx: -1, dy: 0, colour: [20, 180, 90] },
  { side: 'top', way: 'up', dx: 0, dy: -1, colour: [240, 170, 0] },
  { side: 'right', way: 'right', dx: 1, dy: 0, colour: [240, 50, 110] },
];

const partsOf = (state: number): typeof PARTS => PARTS.filter((_, at) => state & (1 << at));

const listed = (state: number, word: 'side' | 'way'): string =>
  new Intl.ListFormat('en-GB').format(partsOf(state).map((part) => part[word]));

const arrivals = (around: Around): number =>
  PARTS.reduce((state, { dx, dy }, at) => state | (((around(dx, dy) >> (at ^ 2)) & 1) << at), 0);

class Partitioned extends ManyStateRule {
  readonly name: string;
  readonly states = 16;
  override readonly neighbours = NEIGHBOURS.v;

  constructor(private readonly table: readonly number[]) {
    super();
    this.name = `2PCA4,${table}`;
  }

  next(around: Around): number {
    return this.table[arrivals(around)];
  }

  override explain(around: Around): string {
    const arrived = arrivals(around);
    const next = this.table[arrived];
    const cause = arrived
      ? `Particles come into this cell from the ${listed(arrived, 'side')}`
      : 'No particle comes into this cell';
    return `${cause}. In this rule ${next ? `it then sends particles ${listed(next, 'way')}` : 'it is then empty'}.`;
  }

  /** Each way has a colour. Several particles mix theirs, and are darker. */
  override get palette(): Palette {
    return Array.from({ length: this.states }, (_, state) => {
      const parts = partsOf(state);
      const mixed = (channel: number): number =>
        parts.reduce((sum, { colour }) => sum + colour[channel], 0) / parts.length ** 1.15;
      return state ? hexOf([0, 1, 2].map(mixed)) : null;
    });
  }

  override nameOf(state: number): string {
    return state ? `Going ${listed(state, 'way')}` : '';
  }
}

export function readPartitioned(text: string): ManyStateRule | undefined {
  const [, list] = /^2PCA4,(.*)$/i.exec(text) ?? [];
  if (list === undefined) return undefined;
  const table = sixteenNumbers(list, 'a partitioned rule', text);
  if (table[0] !== 0) throw ruleFault(text, 'would fill empty space. The first of its 16 numbers must be 0');
  return new Partitioned(table);
}
