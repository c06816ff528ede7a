// Wolfram's odd rules, under which an empty row is followed by a full one. As in LifeViewer, the cells that are
// held are those that differ from their row's background.
import { wolframRule } from '../../notation/ruleNotation';
import type { Around } from '../../pattern/traits';
import type { Rule } from '../../Rule';
import { ManyStateRule } from '../../states/ManyStateRule';

const bitOf = (number: number, bit: number): number => (number >> bit) & 1;

/** Rows are empty and full by turns. State 1 is a live cell in an empty row, and 2 a dead one in a full row. */
class StripedWolfram extends ManyStateRule {
  readonly states = 3;

  constructor(
    readonly name: string,
    private readonly number: number,
  ) {
    super();
  }

  next(around: Around): number {
    const others = [around(-1, 0), around(1, 0), around(-1, 1), around(0, 1), around(1, 1)];
    if (around(0, 0) || others.some(Boolean)) return around(0, 0);
    const above = [around(-1, -1), around(0, -1), around(1, -1)];
    const bits = above.reduce((bits, state) => 2 * bits + Math.sign(state), 0);
    if (!above.includes(2)) return bitOf(this.number, bits) ? 0 : 2;
    return above.includes(1) ? 0 : bitOf(this.number, 7 - bits);
  }

  override nameOf(state: number): string {
    return ['', 'Alive in an empty row', 'Dead in a full row'][state];
  }
}

export function readOddWolfram(text: string): Rule | ManyStateRule | undefined {
  const number = Number(/^w(\d+)$/i.exec(text)?.[1]);
  if (number % 2 !== 1) return undefined;
  if (!bitOf(number, 7)) return new StripedWolfram(`W${number}`, number);
  return wolframRule(number, (above) => !bitOf(number, 7 - above));
}
