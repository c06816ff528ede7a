// What a search is asked to do, read from the text of flags, fields or options.
import { whyNoObjects } from '../analysis/stepperFor';
import { InputError, quoted } from '../InputError';
import { parseGenerations } from '../life/notation/generations';
import { ruleAndGridOf } from '../life/notation/ruleAndGrid';
import { grouped } from '../life/notation/numbers';
import { traitsOf } from '../life/pattern/traits';
import type { AnyRule } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import { parseSymmetry, type Symmetry } from './soup';
import type { Range, Terms } from './Tally';

export interface Plan extends Terms, Range {
  readonly symmetry: Symmetry;
}

export type PlanFields = { readonly [Field in keyof Plan]?: string };

export const USUAL_PLAN: Plan = {
  rule: Rule.LIFE.name,
  symmetry: 'C1',
  seed: 'life',
  from: 0,
  soups: 10_000,
};

const MAX_SEED_LENGTH = 100;
/** Two of these still add exactly. */
const MAX_COUNT = 1e15;

function parseSeed(seed: string): string {
  // A slash would end the name in soup:NAME/SYMMETRY.
  if (seed && seed.length <= MAX_SEED_LENGTH && !/[/\p{Cc}]/u.test(seed)) return seed;
  throw new InputError(
    `The seed must be 1 to ${MAX_SEED_LENGTH} characters on one line, with no slash.`,
    'seed',
  );
}

function parseCount(text: string, field: string, label: string, least: number): number {
  try {
    const count = Number(parseGenerations(text));
    if (count >= least && count <= MAX_COUNT) return count;
  } catch {
    // Its message would speak of generations.
  }
  const wanted = `a whole number from ${least} to 1e15, such as ${grouped(50_000)} or 1e6`;
  throw new InputError(`${label} must be ${wanted}, not ${quoted(text)}.`, field);
}

export function parseSoupRule(text: string): AnyRule {
  const { rule, topology } = ruleAndGridOf(text);
  const { hasMarks, base, plain } = traitsOf(rule);
  const cause = hasMarks
    ? `${rule.name} only adds marks to ${base!.name}, so give that rule`
    : whyNoObjects(rule);
  if (cause) throw new InputError(`Soups cannot be searched: ${cause}.`, 'rule');
  if (topology.isInfinitePlane) return plain?.equals(Rule.LIFE) ? Rule.LIFE : (plain ?? rule);
  throw new InputError('Soups run on the infinite plane. Give the rule without its grid.', 'rule');
}

export function parsePlan({ rule, symmetry, seed, from, soups }: PlanFields): Plan {
  return {
    rule: parseSoupRule(rule ?? USUAL_PLAN.rule).name,
    symmetry: parseSymmetry(symmetry ?? USUAL_PLAN.symmetry),
    seed: parseSeed(seed ?? USUAL_PLAN.seed),
    from: parseCount(from ?? `${USUAL_PLAN.from}`, 'from', 'The first soup', 0),
    soups: parseCount(soups ?? `${USUAL_PLAN.soups}`, 'soups', 'The number of soups', 1),
  };
}

/** What is left to do after a search that was stopped. */
export function restOf(plan: Plan, done: { readonly soups: number }): Plan {
  return { ...plan, from: plan.from + done.soups, soups: plan.soups - done.soups };
}
