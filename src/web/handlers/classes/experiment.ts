import type { Request, RequestHandler, Response } from 'express';
import { USUAL_DENSITY } from '../../../game/density';
import { Snapshot } from '../../../game/Snapshot';
import { InputError } from '../../../InputError';
import { NAMED_RULES, ruleNameOf } from '../../../life/notation/ruleNames';
import { parseRule } from '../../../life/notation/ruleNotation';
import { ANONYMOUS } from '../../../life/pattern/World';
import { parsePlainRule } from '../../../life/states/parse';
import {
  EXPERIMENT_LIMITS as LIMITS,
  isComparable,
  startsOf,
  type Experiment,
} from '../../../teaching/experiment';
import { sendCsv } from '../../responses/csv';
import { sendAs } from '../../responses/downloads';
import { field, line, number, readFields, whole } from '../../requests/fields';
import type { FormPage } from '../../responses/formPages';
import { isNavigation, untilClosed } from '../../requests/negotiate';
import { experimentResults, experimentTable, queryOf } from '../../presenters/classes/experiment';
import { randomSeed } from '../../requests/seeds';
import { renderPage } from '../../responses/views';

export const USUAL = { seed: '1', size: 64, density: USUAL_DENSITY, generations: 200 };
const USUAL_RULES = ['B3/S23', 'B36/S23', 'B3678/S34678', 'B3/S12345'].map(parseRule);

const rule = field('The rule', (text) => {
  const rule = parsePlainRule(text);
  if (isComparable(rule)) return rule;
  throw new InputError(`${rule.name} brings empty space to life, so its population cannot be compared.`);
});
export const RULE_NAMES = NAMED_RULES.filter(({ rule }) => isComparable(parseRule(rule))).map(
  ({ names }) => names[0],
);
export const RULE_FIELDS = { rule1: rule, rule2: rule, rule3: rule, rule4: rule };
export const FIELDS = {
  seed: line('The seed', 64),
  size: whole('The size', LIMITS.leastSize, LIMITS.size),
  density: number('The density, in percent,', 0, 100),
  generations: whole('The number of generations', 1, LIMITS.generations),
};

/** The generation at which the boards are shown. */
export function askedGeneration(
  { query }: Request,
  { generations }: Experiment,
  usual = generations,
): number {
  const { at = usual } = readFields({ at: whole('The generation', 0, LIMITS.generations) }, query);
  return Math.min(at, generations);
}

/** The seed was left blank, or Another soup was pressed. An address that has no seed at all means the usual one. */
const wantsNewSeed = ({ query }: Request): boolean =>
  'another' in query || ('seed' in query && readFields(FIELDS, query).seed === undefined);

function experimentOf(req: Request): Experiment {
  const { query } = req;
  const given = readFields(RULE_FIELDS, query);
  const typed = Object.values(given).filter((rule) => rule !== undefined);
  const rules = Object.keys(RULE_FIELDS).some((name) => name in query) ? typed : USUAL_RULES;
  if (rules.length === 0) throw new InputError('Give one to four rules.', 'rule1');
  const form = Object.entries(readFields(FIELDS, query)).filter(([, value]) => value !== undefined);
  return { ...USUAL, ...Object.fromEntries(form), ...(wantsNewSeed(req) && { seed: randomSeed() }), rules };
}

const renderExperiment = (res: Response, locals: object): void =>
  renderPage(res, 'experiment', {
    title: 'An experiment',
    ruleNames: RULE_NAMES,
    ...locals,
  });

export const page: FormPage = async (_req, res, problem) =>
  renderExperiment(res, { form: { ...USUAL, rules: [] }, problem });

export const show: RequestHandler = async (req, res) => {
  const experiment = experimentOf(req);
  if ('csv' in req.query) return res.redirect(303, `/experiment.csv?${queryOf(experiment)}`);
  // The address must hold the seed that was drawn.
  if (wantsNewSeed(req) && isNavigation(req)) return res.redirect(303, `/experiment?${queryOf(experiment)}`);
  renderExperiment(res, {
    form: { ...experiment, rules: experiment.rules.map(ruleNameOf) },
    results: await experimentResults(req, experiment, askedGeneration(req, experiment), untilClosed(res)),
  });
};

export const csv: RequestHandler = async (req, res) => {
  const experiment = experimentOf(req);
  sendCsv(res, `experiment ${experiment.seed}`, await experimentTable(req, experiment, untilClosed(res)));
};

export const download: RequestHandler = (req, res) => {
  const starts = startsOf(experimentOf(req));
  const { of = 1 } = readFields({ of: whole('The rule’s number', 1, starts.length) }, req.query);
  const world = starts[of - 1];
  return sendAs(
    req,
    res,
    Snapshot.of(world, { ...ANONYMOUS, name: `A soup under ${ruleNameOf(world.rule)}` }),
  );
};
