// From a rule's text to its family.
import { InputError, quoted } from '../../InputError';
import { DISPUTED_NAMES, isSameName, NAMED_STATE_RULES, shortened } from '../notation/ruleNames';
import { notPlainFault, readPlainRule, ruleFault, spellingOfName } from '../notation/ruleNotation';
import { ruleFileOf, type AnyRule } from '../pattern/World';
import { RARE_FAMILIES } from '../rare/families';
import { Rule } from '../Rule';
import { FAMILIES } from './families';
import { isRuleName } from './ruleFile/FileRule';

/** Gives the rule of that name from the available rule files. */
export type RuleFinder = (name: string) => AnyRule | undefined;

function readSpelling(text: string): AnyRule | undefined {
  for (const family of FAMILIES) {
    const rule = family.read?.(text);
    if (rule) return rule;
  }
  return undefined;
}

function builtIn(text: string): AnyRule | undefined {
  const { rule } = NAMED_STATE_RULES.find(({ names }) => names.some((name) => isSameName(name, text))) ?? {};
  const spelt = rule && readSpelling(rule);
  return spelt || FAMILIES.find(({ named }) => named && isSameName(named.name, rule ?? text))?.named;
}

const meaningsOf = (text: string): string[] => FAMILIES.flatMap((family) => family.meaningsOf?.(text) ?? []);

function published(text: string): AnyRule | undefined {
  const [spelling] = meaningsOf(text);
  if (!spelling) return undefined;
  const rule = readPlainRule(spelling) ?? readSpelling(spelling) ?? builtIn(spelling);
  if (rule) return rule;
  throw ruleFault(text, `stands for ${shortened(spelling)}, which this program does not run`);
}

/** A name keeps the meaning that most sources give it, but another may be meant. `given` was read as `rule`. */
export function noticesOfName(given: string, rule: AnyRule): string[] {
  const text = given.split(':')[0].trim();
  if (ruleFileOf(rule)) return [];
  if (isSameName(text, 'Bugs'))
    return ["Bugs was read as Bosco's rule, as in Golly and MCell. For LifeViewer's Bugs, use B3567/S15678."];
  const [taken, ...others] = meaningsOf(text).map(shortened);
  return others[0]
    ? [`${text} was read as ${taken}. The name is also used for ${others.join(' and ')}.`]
    : [];
}

function unknown(text: string): InputError {
  if (/^3D[\d.,]*\/./i.test(text))
    return ruleFault(text, 'has three dimensions, which this program does not run');
  const [, meanings] = Object.entries(DISPUTED_NAMES).find(([name]) => isSameName(name, text)) ?? [];
  if (meanings) return ruleFault(text, `is ${meanings}. Give its spelling instead`);
  if (/^[^/]*[a-z][^/]*\s/i.test(text) && !/^[bs]\s*\d|^map/i.test(text))
    return ruleFault(text, 'is not a name that is built in. Give its spelling instead, such as B3/S23');
  if (text.includes('/') && /^[bsgc\d/]/i.test(text) && !/^map/i.test(text))
    return ruleFault(text, 'is not in B/S form, such as B3/S23, or a Generations rule, such as 345/2/4');
  if (!isRuleName(text) || /^[bs]?\d+$|^[bs]\d|^map.{20}/i.test(text)) return notPlainFault(text);
  return new InputError(
    `The rule ${quoted(text)} is not built in, and needs the file ${text}.rule. Put that file's text after the pattern. ` +
      'The app also takes it in the Files panel, and the command line from the folder of --rules.',
    'rule',
  );
}

/** Wolfram's rules, and those with the letters of hexagons. */
const RARE_PLAIN = /^w\d|^(?!map).*\d-?[omp]/i;

/**
 * People have long run the rarer rules from files that are named for their spelling. Golly's folder has a Life.rule,
 * but Golly too reads that name as B3/S23.
 */
const yieldsToFile = (text: string): boolean =>
  RARE_PLAIN.test(text) ||
  (readPlainRule(text)
    ? !/^life$/i.test(text) && !!spellingOfName(text)
    : RARE_FAMILIES.some((family) => family.read?.(text)));

/**
 * Reads a rule without a grid suffix, or says why it cannot be run. A common spelling comes first, then a rule file,
 * a rarer spelling, a built-in name, and last a name that other programs give.
 */
export function parseAnyRule(given: string, find?: RuleFinder): AnyRule {
  const text = given.trim();
  const file = (): AnyRule | undefined => (isRuleName(text) ? find?.(text) : undefined);
  let spelt: AnyRule | undefined;
  try {
    spelt = readPlainRule(text) ?? readSpelling(text.replace(/\s/g, ''));
  } catch (error) {
    // A file may have a name such as B9S23.
    const named = file();
    if (named) return named;
    throw error;
  }
  if (spelt && !(find && isRuleName(text) && yieldsToFile(text))) return spelt;
  const rule = file() ?? spelt ?? builtIn(text) ?? published(text);
  if (rule) return rule;
  throw unknown(text);
}

/** A plain rule by any of its spellings or names. */
export function parsePlainRule(given: string): Rule {
  const text = given.trim();
  const rule = readPlainRule(text) ?? readSpelling(text.replace(/\s/g, '')) ?? published(text);
  if (rule instanceof Rule) return rule;
  throw notPlainFault(text);
}
