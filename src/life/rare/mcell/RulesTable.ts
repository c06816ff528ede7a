import { MAX_RULE_LENGTH, NEIGHBOURS } from '../../notation/ruleNotation';
import type { Around, Sums } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { ALL_ALIVE, CENTRE, type Neighbourhood } from '../../Rule';
import { readHistory } from '../../states/History';
import { MAX_STATES } from '../../states/ManyStateRule';
import { WireWorld } from '../../states/WireWorld';
import { sumAround, SummingRule } from '../neighbourhoods/SummingRule';
import { ruleOfTable, weighed } from './ruleOfTable';
import type { McellSpelling } from './McellSpelling';

/** A row has the next state for each count from 0 to 9. */
const ROW = 10;
const FLAGS = 3;

/** Tables that MCell's files use for rules that have their own colours, reasons and census here. */
const KNOWN_TABLES: Record<string, () => AnyRule | undefined> = {
  '1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,0,3,1,1,3,3,3,3,3,3': () =>
    new WireWorld(),
  '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2': () => readHistory('LifeHistory'),
};

/** The next state is looked up by a cell's state and its count of firing cells. */
class RulesTable extends SummingRule {
  readonly states: number;
  override readonly sums: Sums;

  constructor(
    readonly name: string,
    rows: readonly (readonly number[])[],
    weights: readonly number[],
    private readonly oddStatesFire: boolean,
    override readonly neighbours: Neighbourhood,
  ) {
    super();
    this.states = rows.length;
    this.sums = {
      weight: (dx, dy) => weights[4 + 3 * dy + dx],
      values: rows.map((_, state) => +this.isAlive(state)),
      next: (state, count) => rows[state][count],
    };
  }

  override isAlive(state: number): boolean {
    return this.oddStatesFire ? state % 2 === 1 : state === 1;
  }

  override explain(around: Around, change: string): string {
    const cells = this.oddStatesFire ? 'in odd states' : 'in state 1';
    const middle = this.sums.weight(0, 0, 0, 0n) ? ', itself included' : '';
    return `${change} The rule counts the cells around it that are ${cells}${middle}, and its table gives that for a count of ${sumAround(this, around, 0n, 0)}.`;
  }
}

/** Whether cells are only born, survive, and decay as in Generations, at each count up to `most`. */
const onlyDecays = (rows: readonly (readonly number[])[], most: number): boolean =>
  rows.every((row, state) => {
    const older = state && (state + 1) % rows.length;
    return row.slice(0, most + 1).every((next) => next === older || (state <= 1 && next === 1));
  });

/** With as many more zeros as make it a table of so many states. */
export function widenedTable(text: string, states: number): string {
  const missing = FLAGS + ROW * (states - 1) + 1 - text.split(',').length;
  return text + ',0'.repeat(Math.max(0, missing));
}

export function readRulesTable(spelling: McellSpelling): AnyRule {
  const given = spelling.text.split(',');
  const isMoore = spelling.number(given[0], 'its neighbourhood', 1, 2) === 1;
  const middle = spelling.number(given[1], 'whether the middle cell counts', 0, 1);
  const odd = spelling.number(given[2], 'whether every odd state counts', 0, 1);
  const entries = given.slice(FLAGS).map((entry) => spelling.number(entry, 'a state', 0, MAX_STATES - 1));
  // MCell keeps empty space empty, whatever the table says.
  entries[0] = 0;
  const states = Math.max(2, Math.ceil(entries.length / ROW), Math.max(...entries) + 1);
  const rows = Array.from({ length: states }, (_row, state) =>
    Array.from({ length: ROW }, (_entry, count) => entries[ROW * state + count] ?? 0),
  );

  const shortest = `${isMoore ? 1 : 2},${middle},${odd},${entries.slice(0, 1 + Math.max(0, entries.findLastIndex(Boolean))).join()}`;
  // The length gives the states only where no entry does.
  const text = Math.max(...entries) + 1 === states ? shortest : widenedTable(shortest, states);
  const name = `${spelling.family}/${text}`;
  if (name.length > MAX_RULE_LENGTH) throw spelling.fault(`is longer than ${MAX_RULE_LENGTH} characters`);

  const neighbours = NEIGHBOURS[isMoore ? '' : 'v'];
  const weights = Array.from({ length: 9 }, (_, at) => (at === 4 ? middle : (neighbours >> at) & 1));
  // The first odd state after 1 is 3.
  if ((!odd || states <= 3) && onlyDecays(rows, weighed(ALL_ALIVE, weights)))
    return ruleOfTable(
      name,
      states,
      (around) => rows[around & CENTRE ? 1 : 0][weighed(around, weights)] === 1,
    );
  return KNOWN_TABLES[text]?.() ?? new RulesTable(name, rows, weights, odd === 1, neighbours);
}
