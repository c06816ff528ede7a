// Reads a rule of any family, and its grid.
import { traitsOf } from '../pattern/traits';
import type { AnyRule, RuleAndGrid } from '../pattern/World';
import { isFileOf, ruleOfFile } from '../states/ruleFile/FileRule';
import { parseAnyRule, type RuleFinder } from '../states/parse';
import { Topology } from '../Topology';
import { parseTopology, topologyIn } from './gridNotation';
import { ruleFault } from './ruleNotation';

export { parseAnyRule };

/** Finds only this rule, and only if it came from a file. */
export const finderOfOne =
  (rule: AnyRule): RuleFinder =>
  (name) => {
    const { file } = traitsOf(rule);
    return file && isFileOf(file, name) ? rule : undefined;
  };

export const gridFaultOf = ({ rule, topology }: RuleAndGrid): string | undefined =>
  traitsOf(rule).gridFault?.(topology);

/** Throws if the rule cannot run on the grid. */
export function checkedRuleAndGrid<L extends RuleAndGrid>(ruleAndGrid: L): L {
  const fault = gridFaultOf(ruleAndGrid);
  if (fault) throw ruleFault(ruleAndGrid.rule.name, fault);
  return ruleAndGrid;
}

/** Not the one in a name such as "9:43 at Knight". */
const GRID_COLON = /:(?<!^\s*\d+:(?=\d))/;

/** Reads a rule and, if it has a suffix, its grid. */
export function parseRuleAndGrid(text: string, find?: RuleFinder): { rule: AnyRule; topology?: Topology } {
  const colon = text.search(GRID_COLON);
  if (colon < 0) return { rule: parseAnyRule(text, find) };
  return { rule: parseAnyRule(text.slice(0, colon), find), topology: parseTopology(text.slice(colon + 1)) };
}

/** The same, where no suffix means the infinite plane. `ruleFile` is the text of the rule's file, if it has one. */
export function ruleAndGridOf(text: string, ruleFile?: string): RuleAndGrid {
  if (ruleFile) return { rule: ruleOfFile(ruleFile), topology: topologyIn(text) };
  return { topology: Topology.PLANE, ...parseRuleAndGrid(text) };
}
