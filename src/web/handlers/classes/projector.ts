// One pupil's work, large.
import type { Request, RequestHandler } from 'express';
import { scoreUnitOf, type Challenge } from '../../../challenges/Challenge';
import { guideOf } from '../../../challenges/view';
import { PACE, rateFor } from '../../../display/look';
import { Snapshot } from '../../../game/Snapshot';
import { enclose, grow } from '../../../life/pattern/Box';
import { patternOf } from '../../../life/pattern/PatternBuilder';
import { worldOf } from '../../../life/pattern/World';
import { startingBoardOf } from '../../../play/challenges/course';
import type { ClassMember, Work } from '../../../play/classes/PupilWork';
import { NotFound } from '../../../play/refusals';
import { encodeArea } from '../../../protocol/area';
import { challengesIn, type Assignment } from '../../../teaching/Assignment';
import { sendAs } from '../../responses/downloads';
import { flag, line, readFields, whole } from '../../requests/fields';
import { pathOf } from '../../guards/teacher';
import { untilClosed } from '../../requests/negotiate';
import { assignmentsOf, shownName } from '../../presenters/classes/classPage';
import { drawDiagram, type Diagram } from '../../presenters/classes/diagram';
import { resultsOf } from '../../presenters/classes/results';
import { areaOfWork } from '../../presenters/classes/wall';
import { renderPage } from '../../responses/views';
import { pupilOf } from './pupils';

const [LAST_GENERATION, LARGEST_SIDE] = [1000, 200];

/** A room can follow two generations a second, but a contest's entries and a machine run for hundreds. */
function paceOf({ goal, view }: Challenge): string {
  const rate = view ? (rateFor(view) ?? 1 / PACE.usual) : scoreUnitOf(goal) ? 30 : 2;
  return `[[ GPS ${rate} ]]`;
}

const FIELDS = {
  assignment: line('The assignment'),
  counts: flag('Neighbour counts'),
  generation: whole('The generation', 0, LAST_GENERATION),
};

interface Shown {
  readonly member: ClassMember;
  readonly assignments: Assignment[];
  readonly only?: Challenge;
  readonly work?: Work;
  readonly drawing?: Snapshot;
}

async function shownBy(req: Request, slug: unknown): Promise<Shown> {
  const { pupilWork } = req.app.services;
  const member = await pupilWork.of(await pupilOf(req));
  const assignments = (await assignmentsOf(req)).filter(({ kind }) => kind === 'challenge');
  const only = challengesIn(assignments).find((challenge) => challenge.slug === slug);
  const work = await pupilWork.work(member, challengesIn(assignments), only);
  return { member, assignments, only, work, drawing: await work?.drawing() };
}

async function drawn(req: Request, slug: unknown): Promise<{ challenge: Challenge; drawing: Snapshot }> {
  const { work, drawing } = await shownBy(req, slug);
  if (work && drawing) return { challenge: work.challenge, drawing };
  throw new NotFound('This pupil has no work to show there.');
}

/** It keeps the drawing's place in view, and widens as the cells spread. */
async function diagramAt(req: Request, challenge: Challenge, answer: Snapshot): Promise<Diagram> {
  const { generation = 0, counts } = readFields(FIELDS, req.query);
  const { goal } = challenge;
  // A prediction is worked out from the dots, so it is they that are counted and run.
  const isWorkedOut = goal.kind === 'predict' && (counts || generation > 0);
  const drawing = isWorkedOut ? Snapshot.of(worldOf({ pattern: patternOf(goal.cells) })) : answer;
  const later = { snapshot: drawing, to: drawing.generation + BigInt(generation) };
  const { snapshot } = await req.app.services.workers.run('advance', later, {
    signal: untilClosed(req.res!),
  });
  const area = grow(enclose(areaOfWork(challenge, drawing), areaOfWork(challenge, snapshot)), 1n);
  return drawDiagram(req, snapshot, area, LARGEST_SIDE, {
    withCounts: counts,
    marks: counts ? [] : guideOf(challenge).dots,
  });
}

export const show: RequestHandler = async (req, res) => {
  const { assignment, counts, generation: asked } = readFields(FIELDS, req.query);
  const { member, assignments, only, work, drawing } = await shownBy(req, assignment);
  // The viewer cannot show dots, but a machine takes too many ticks to reach them one at a time.
  const hasDots = !!work && 'cells' in work.challenge.goal && !work.challenge.view;
  const generation = hasDots ? (asked ?? 0) : asked;
  const isStepping = work && drawing && generation !== undefined;
  renderPage(res, 'projector', {
    title: shownName(req, member.pupil),
    base: pathOf(req.class),
    path: `${pathOf(req.class)}/pupils/${member.pupil.id}`,
    results: resultsOf(member, assignments),
    only: only?.slug,
    challenge: work?.challenge,
    view: work && drawing && encodeArea(grow(areaOfWork(work.challenge, drawing), 2n)),
    diagram: isStepping && (await diagramAt(req, work.challenge, drawing)),
    hasDots,
    isContest: work && !!scoreUnitOf(work.challenge.goal),
    counts,
    generation,
    lastGeneration: LAST_GENERATION,
  });
};

export const frame: RequestHandler = async (req, res) => {
  const { assignment, counts, generation = 0 } = readFields(FIELDS, req.query);
  const { challenge, drawing } = await drawn(req, assignment);
  const next = new URLSearchParams({
    assignment: assignment ?? '',
    counts: `${!!counts}`,
    generation: `${generation + 1}`,
  });
  renderPage(res, 'playing', {
    title: challenge.title,
    diagram: await diagramAt(req, challenge, drawing),
    generation,
    isFramed: true,
    refresh: generation < LAST_GENERATION && `1;url=?${next}`,
  });
};

export const download: RequestHandler = async (req, res) => {
  const { challenge, drawing } = await drawn(req, req.params.work);
  // The labels are the challenge's, since a pupil's own could say anything.
  const { about } = startingBoardOf(challenge);
  await sendAs(req, res, drawing.describedAs({ ...about, comments: [paceOf(challenge)] }));
};
