// The Search page.
import { randomInt } from 'node:crypto';
import type { Request } from 'express';
import { InputError } from '../../InputError';
import { MAX_RULE_LENGTH } from '../../life/notation/ruleNotation';
import { SEARCH_SECONDS } from '../../play/jobs/searching';
import { headingOf, ORDERS, RAREST_FIRST } from '../../search/order';
import { parsePlan, USUAL_PLAN, type Plan } from '../../search/plan';
import { SYMMETRIES } from '../../search/soup';
import type { SearchResult } from '../../search/Tally';
import { outlineOf, viewOfSearch } from '../../search/view';
import { isBusy, type JobRecord } from '../../store/JobTable';
import { line, readFields } from '../requests/fields';
import { Problem, sentForm } from './Problem';

export const PLAN_FIELDS = {
  soups: line('The number of soups'),
  symmetry: line('The symmetry'),
  rule: line('The rule', MAX_RULE_LENGTH),
  seed: line('The seed'),
  from: line('The first soup'),
};

const OFFERED_SOUPS = 100_000;

/** A visitor gets a seed of their own, so as to find what nobody has. After a search, the form offers the next soups. */
function offeredPlan(latest?: SearchResult): Record<keyof Plan, string | number> {
  if (!latest)
    return { ...USUAL_PLAN, seed: `${randomInt(36 ** 4, 36 ** 5).toString(36)}_`, soups: OFFERED_SOUPS };
  const { rule, symmetry, seed, ranges } = latest;
  return {
    rule,
    symmetry,
    seed,
    from: ranges[0] ? ranges[0].from + ranges[0].soups : 0,
    soups: OFFERED_SOUPS,
  };
}

/** The address may fill the form in, and sort the table. */
export function searchPage(
  req: Request,
  latest?: SearchResult,
  job?: JobRecord,
): { title: string; problem?: Problem } & Record<string, unknown> {
  let plan = offeredPlan(latest);
  let problem: Problem | undefined;
  try {
    const fields = readFields(PLAN_FIELDS, req.query);
    const given = Object.entries(parsePlan(fields)).filter(([name]) => fields[name as keyof Plan]);
    plan = { ...plan, ...Object.fromEntries(given) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problem = new Problem(error, sentForm(req, 0));
  }
  const asked = ORDERS.find((order) => order === req.query.sort);
  const order = asked ?? RAREST_FIRST;
  return {
    title: 'Soup search',
    plan,
    problem,
    symmetries: [...new Set([...SYMMETRIES, plan.symmetry])],
    seconds: SEARCH_SECONDS,
    job: isBusy(job) ? job : undefined,
    found: latest && { ...viewOfSearch(latest, order), rule: latest.rule },
    order,
    hasJustSorted: !!asked,
    headingOf,
    outlineOf,
  };
}
