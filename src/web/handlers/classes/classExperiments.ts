// A teacher sets an experiment, and sees the class's figures.
import type { Request, RequestHandler } from 'express';
import { InputError, quoted } from '../../../InputError';
import { NotFound } from '../../../play/refusals';
import type { ExperimentAssignment } from '../../../teaching/Assignment';
import { runOf } from '../../../teaching/classExperiment';
import { EXPERIMENT_LIMITS } from '../../../teaching/experiment';
import { assignmentsOf, renderTab } from '../../presenters/classes/classPage';
import { experimentResults } from '../../presenters/classes/experiment';
import { graphOf, labelsOf, pooledTable, pupilsFigures } from '../../presenters/classes/pooled';
import { field, flag, line, readFields } from '../../requests/fields';
import { untilClosed, wantsJson } from '../../requests/negotiate';
import { sendCsv } from '../../responses/csv';
import { goOn } from '../../responses/formPages';
import { askedGeneration, FIELDS, RULE_FIELDS, USUAL } from './experiment';
import { GRAPH_FIELDS } from './handIns';

const densities = field('The densities', (text) => {
  const listed = text.split(/[\s,;%]+/).filter(Boolean);
  const wrong = listed.find((word) => !FIELDS.density.safeParse(word).success);
  if (wrong !== undefined || listed.length === 0)
    throw new InputError(`Each density must be from 0 to 100, not ${quoted(wrong ?? text)}.`);
  const distinct = [...new Set(listed.map(Number))];
  if (distinct.length <= EXPERIMENT_LIMITS.densities) return distinct;
  throw new InputError(`Give at most ${EXPERIMENT_LIMITS.densities} densities.`);
});

const SETTINGS = {
  title: line('The title', 60),
  prompt: line('The prompt', 500),
  size: FIELDS.size,
  generations: FIELDS.generations,
  densities,
  choose: flag('Pupils choose'),
};

export const add: RequestHandler = async (req, res) => {
  const rules = Object.values(readFields(RULE_FIELDS, req.body)).flatMap((rule) => rule?.name ?? []);
  const form = readFields(SETTINGS, req.body);
  const experiment = {
    title: form.title ?? 'An experiment',
    task: form.prompt ?? 'Run your own soup, and hand in its figures.',
    rules: rules.length > 0 ? [...new Set(rules)] : ['B3/S23'],
    size: form.size ?? USUAL.size,
    generations: form.generations ?? USUAL.generations,
    densities: form.densities ?? [USUAL.density],
    mayChoose: form.choose || undefined,
  };
  const slugs = await req.app.services.assignments.add(req.class.id, [{ experiment }]);
  goOn(req, res, `${req.teacherPath}/assignments`, { slug: slugs[0], slugs });
};

async function experimentOf(req: Request): Promise<ExperimentAssignment> {
  const found = (await assignmentsOf(req)).find(({ slug }) => slug === req.params.slug);
  if (found?.kind === 'experiment') return found;
  throw new NotFound('This class has no such experiment. It may have been removed.');
}

/** `pupil` picks one out and plays their soup. `density` plays a soup that is nobody's, to try the experiment. */
export const show: RequestHandler = async (req, res) => {
  const assignment = await experimentOf(req);
  const { experiment } = assignment;
  const { pupil, density, by } = readFields({ ...GRAPH_FIELDS, pupil: line('The pupil') }, req.query);
  const entries = await pupilsFigures(req, assignment, pupil);
  if (wantsJson(req)) {
    const pupils = entries.map(({ pupil: { id, number, nickname }, seed, density, populations }) => ({
      id,
      number,
      nickname,
      seed,
      density,
      populations,
    }));
    return void res.json({ ...experiment, pupils });
  }
  const picked = entries.find(({ isPicked }) => isPicked);
  const soup = picked ?? (density === undefined ? undefined : { seed: USUAL.seed, density });
  const run = soup && runOf(experiment, soup);
  renderTab(req, res, 'figures', {
    assignment,
    entries,
    picked,
    run,
    labels: labelsOf(experiment),
    pooled: graphOf(experiment, entries, by),
    results: run && (await experimentResults(req, run, askedGeneration(req, run), untilClosed(res))),
  });
};

export const csv: RequestHandler = async (req, res) => {
  const assignment = await experimentOf(req);
  const table = pooledTable(assignment.experiment, await pupilsFigures(req, assignment));
  sendCsv(res, `${req.class.title} ${assignment.title}`, table);
};
