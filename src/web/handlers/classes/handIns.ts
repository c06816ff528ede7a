// What a pupil does with an assignment that has no board: a tour or an experiment.
import type { Request, RequestHandler } from 'express';
import { FINISHED, type PupilAssignment } from '../../../play/classes/Assignments';
import { runFor } from '../../../play/classes/Experiments';
import { Conflict, NotFound } from '../../../play/refusals';
import { densitiesFor } from '../../../teaching/classExperiment';
import { experimentResults } from '../../presenters/classes/experiment';
import { AXES, graphOf, unnamedFigures } from '../../presenters/classes/pooled';
import { choice, readFields } from '../../requests/fields';
import { untilClosed, wantsJson } from '../../requests/negotiate';
import { goOn } from '../../responses/formPages';
import { renderPage } from '../../responses/views';
import { askedGeneration, FIELDS } from './experiment';
import { namedPupilId } from './seat';

export const GRAPH_FIELDS = { density: FIELDS.density, by: choice('The graph', AXES) };

const notSet = (): NotFound =>
  new NotFound(
    'You have not been set that. Your teacher may have removed it, or you may have left the class.',
  );

async function assignmentOf(req: Request): Promise<PupilAssignment> {
  const { assignments, pupils } = req.app.services;
  const named = namedPupilId(req);
  const found = await assignments.setAt(
    req.device,
    ({ slug }, { id }) => slug === req.params.slug && id === (named ?? id),
  );
  if (found) return found;
  if (named && !(await pupils.membershipsOf(req.device)).some(({ pupil }) => pupil.id === named))
    throw new Conflict(
      'That page was for a pupil who is no longer at this computer, so nothing was handed in.',
    );
  throw notSet();
}

export const showExperiment: RequestHandler = async (req, res) => {
  const { pupil, assignment } = await assignmentOf(req);
  if (assignment.kind !== 'experiment') throw notSet();
  const { slug, title, task, experiment } = assignment;
  const { density: asked, by } = readFields(GRAPH_FIELDS, req.query);
  const all = await req.app.services.experiments.figuresIn(pupil.classId, slug);
  const [handed, densities] = [all.get(pupil.id), densitiesFor(experiment, pupil.number)];
  if (wantsJson(req)) return void res.json({ ...experiment, densities, figures: handed });

  const density = asked ?? handed?.density;
  const run =
    density !== undefined || densities.length === 1 ? runFor(assignment, pupil, density) : undefined;
  // A soup that has yet to be handed in waits at its start, to be run.
  const usual = run?.density === handed?.density ? experiment.generations : 0;
  renderPage(res, 'class-experiment', {
    title,
    task,
    slug,
    path: assignment.path,
    pupilId: pupil.id,
    densities,
    run,
    results: run && (await experimentResults(req, run, askedGeneration(req, run, usual), untilClosed(res))),
    handed: handed?.density,
    pooled: handed && graphOf(experiment, unnamedFigures(all, pupil), by),
    hasBothGraphs: experiment.densities.length > 1,
  });
};

export const handIn: RequestHandler = async (req, res) => {
  const { assignments, experiments } = req.app.services;
  const { pupil, assignment } = await assignmentOf(req);
  if (assignment.kind === 'challenge')
    throw new Conflict('A challenge is handed in by pressing Check on its board.');
  if (assignment.kind === 'tour') {
    await assignments.handIn(pupil, assignment.slug, { ...FINISHED, keyframe: '' });
    return goOn(req, res, '/class', { passed: true });
  }
  const { density } = readFields({ density: FIELDS.density }, req.body);
  const figures = await experiments.handIn(pupil, assignment, density);
  goOn(req, res, `${assignment.path}#pooled`, { passed: true, ...figures });
};
