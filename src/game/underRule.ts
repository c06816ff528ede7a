import type { PatternFile } from '../formats/PatternFile';
import { checkedRuleAndGrid, parseRuleAndGrid } from '../life/notation/ruleAndGrid';
import { fitsOn, type AnyRule, type RuleAndGrid, type World } from '../life/pattern/World';
import { converted, describeConversion } from '../life/states/conversion';
import { noticesOfName, type RuleFinder } from '../life/states/parse';
import { countStates } from '../life/states/stacks';
import { centredOnGrid } from './fitting';

/** The world under another rule or grid, without the states that the new rule lacks. Its cells stay where they are. */
export function withRuleAndGrid(world: World, ruleAndGrid: RuleAndGrid): World {
  const { rule, topology } = checkedRuleAndGrid(ruleAndGrid);
  return { ...world, pattern: converted(world.pattern, world.rule, rule), rule, topology };
}

/** The file under another rule, if one is given. A rule without a grid suffix keeps the file's grid. */
export function underRule(file: PatternFile, text?: string, find?: RuleFinder): PatternFile {
  if (text === undefined) return file;
  const { rule, topology } = parseRuleAndGrid(text, find);
  const world = withRuleAndGrid(file.world, { rule, topology: topology ?? file.world.topology });
  const notices = [
    ...file.notices,
    ...noticesOfName(text, rule),
    ...describeConversion(countStates(file.world.pattern), file.world.rule, rule),
  ];
  if (!topology || fitsOn(topology, world.pattern.bounds)) return { ...file, world, notices };
  notices.push('The pattern lay partly outside the grid, so it was moved to the middle.');
  return { ...file, world: centredOnGrid(world), notices };
}

/** What a stamp loses on a board under `rule`. */
export const describeStampLosses = (stamp: World, rule: AnyRule): string[] =>
  describeConversion(countStates(stamp.pattern), stamp.rule, rule, 'Placing it under');
