// MCell's Weighted Generations is Larger than Life's weighted neighbourhood at range 1, with a weight for each state.
import type { AnyRule } from '../../pattern/World';
import { CENTRE } from '../../Rule';
import { readWeighted } from '../neighbourhoods/weighted';
import { ruleOfTable, weighed } from './ruleOfTable';
import type { McellSpelling } from './McellSpelling';

/** The most that one hexadecimal digit holds. */
const MAX_WEIGHT = 15;
const MAX_STATES = 16;
const MAX_TOTAL = 8 * MAX_WEIGHT ** 2;

const hex = (numbers: readonly number[], digits: number): string =>
  numbers.map((number) => number.toString(16).padStart(digits, '0')).join('');

export function readWeightedGenerations(spelling: McellSpelling): AnyRule {
  const fields = spelling.fields(['WEIGHTEDGEN', 'C', 'SW', 'PW', 'RS', 'RB']);
  const list = (key: keyof typeof fields, most: number): number[] =>
    (fields[key].at(-1) ?? '')
      .split(';')
      .filter(Boolean)
      .map((item) => spelling.number(item, key, 0, most));
  const states = spelling.number(fields.C.at(-1), 'its states, C', 2, MAX_STATES);
  const values = list('SW', MAX_WEIGHT).slice(0, states);
  const places = fields.PW.length > 0 ? list('PW', MAX_WEIGHT) : new Array<number>(8).fill(1);
  if (values.length < states)
    throw spelling.malformed(`needs a weight after SW for each of its ${states} states`);
  if (places.length !== 8) throw spelling.malformed('needs a weight after PW for each of the 8 neighbours');

  const weights = places.toSpliced(4, 0, 0);
  const all = places.reduce((sum, weight) => sum + weight);
  const [survival, birth] = (['RS', 'RB'] as const).map((key) =>
    [...new Set(list(key, MAX_TOTAL))]
      .filter((total) => total <= all * Math.max(...values))
      .sort((a, b) => a - b),
  );
  const [empty, alive, ...dying] = values;
  if (dying.every((value) => value === empty)) {
    return ruleOfTable(spelling.name, states, (around) =>
      (around & CENTRE ? survival : birth).includes(all * empty + (alive - empty) * weighed(around, weights)),
    );
  }
  // The top bit of a neighbour's weight is its sign.
  const neighbourhood = `NW${hex(weights, Math.max(...weights) > 7 ? 2 : 1)},${hex(values, 1)}`;
  return readWeighted(`R1,C${states},S${survival.join()},B${birth.join()},${neighbourhood}`)!;
}
