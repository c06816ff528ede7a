// Catagolue's page of an object, under the rules that it has a spelling for.
import { traitsOf, type Conditions, type Counts } from '../../life/pattern/traits';
import type { AnyRule } from '../../life/pattern/World';
import type { Rule } from '../../life/Rule';
import { includes } from '../../life/states/LargerThanLife';
import type { ManyStateRule } from '../../life/states/ManyStateRule';

/** The rules that Catagolue spells as we do, but in lower case and without the slash. */
const CATAGOLUE_RULE = /^B[1-8a-z-]*\/S[0-8a-z-]*H?$/;
/** The longest range with one run of births and one of survivals, and with any lists. */
const [RUN_RANGE, LIST_RANGE] = [7, 5];

const tableSpelling = ({ name }: Rule): string | undefined =>
  CATAGOLUE_RULE.test(name) ? name.replace('/', '').toLowerCase() : undefined;

/** It has Larger than Life only on the whole square, and without B0. */
function countSpelling(
  rule: ManyStateRule,
  { birth, survival, isAgainstBackground }: Conditions,
): string | undefined {
  const { reach } = rule;
  const all = 4 * reach * (reach + 1);
  if (reach > RUN_RANGE || isAgainstBackground || rule.liveNeighbours(() => 1) !== all) return undefined;
  const listed = (counts: Counts): number[] =>
    [...Array(all + 1).keys()].filter((count) => includes(counts, count));
  const [births, survivals] = [listed(birth), listed(survival)];
  if (births[0] === 0) return undefined;
  if (reach === 1) return `b${births.join('')}s${survivals.join('')}`;

  // This form counts the middle cell.
  if ([births, survivals].every((counts) => counts.at(-1) === counts[0] + counts.length - 1))
    return `r${reach}b${births[0]}t${births.at(-1)}s${survivals[0] + 1}t${survivals.at(-1)! + 1}`;
  const hex = (counts: number[]): string =>
    (counts.reduce((bits, count) => bits | (1n << BigInt(count)), 0n) >> 1n)
      .toString(16)
      .padStart(all / 4, '0');
  return reach > LIST_RANGE
    ? undefined
    : `r${reach}b${hex(births)}s${hex(survivals)}${survivals[0] === 0 ? 'z' : ''}`;
}

function spellingOf(rule: AnyRule): string | undefined {
  const { unmarked, decays, base, conditions, states } = traitsOf(rule);
  if (unmarked) return tableSpelling(unmarked);
  if (!decays) return undefined;
  const spelt = base
    ? tableSpelling(base)
    : conditions && countSpelling(rule as ManyStateRule, conditions[0]);
  return spelt && (states > 2 ? `g${states}${spelt}` : spelt);
}

export function catagolueUrl(apgcode: string, rule: AnyRule): string | undefined {
  const spelt = spellingOf(rule);
  return spelt && `https://catagolue.hatsya.com/object/${apgcode}/${spelt}`;
}
