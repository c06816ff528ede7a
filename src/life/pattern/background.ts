// Under a rule with B0, empty space comes alive. As in Golly, a Pattern then holds the cells that
// differ from the background, which is either always alive or alive in odd generations.
import { tabulate } from '../notation/tabulate';
import { ALL_ALIVE, type Cell, type Neighbourhood, type Rule } from '../Rule';

const shownRules = new WeakMap<Rule, [even: Rule, odd: Rule]>();

function shownRulesOf(rule: Rule): [even: Rule, odd: Rule] {
  const inverse = (around: Neighbourhood): Cell => rule.next(ALL_ALIVE - around);
  if (rule.next(ALL_ALIVE)) {
    const onLive = tabulate(rule.name, (around) => !inverse(around));
    return [onLive, onLive];
  }
  return [
    tabulate(rule.name, (around) => !rule.next(around)),
    tabulate(rule.name, (around) => !!inverse(around)),
  ];
}

/** The rule that steps a Pattern's cells from `generation` to the next. Without B0 it is the rule itself. */
export function shownRule(rule: Rule, generation: bigint): Rule {
  if (!rule.next(0)) return rule;
  if (!shownRules.has(rule)) shownRules.set(rule, shownRulesOf(rule));
  return shownRules.get(rule)![Number(generation & 1n)];
}
