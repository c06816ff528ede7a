import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { CHAPTERS, HEADINGS } from '../../../challenges/Challenge';
import { CHECK_LIMITS } from '../../../challenges/outcome';
import { InputError, quoted } from '../../../InputError';
import { areaAround } from '../../../pictures/framing';
import { challengeNamed, COURSE } from '../../../play/challenges/course';
import type { Settable } from '../../../play/classes/assignmentRecords';
import { TOURS } from '../../../play/tours/builtIn';
import { GOAL_WORDS, ownChallengeFrom, type OwnChallengeForm } from '../../../teaching/ownChallenge';
import { getOwnGame } from '../../requests/board';
import { choice, field, flag, line, readFields, required, whole } from '../../requests/fields';
import { goOn, type FormPage } from '../../responses/formPages';
import { assignmentsOf, renderTab } from '../../presenters/classes/classPage';
import { drawDiagram } from '../../presenters/classes/diagram';
import { assignmentList } from '../../presenters/classes/assignmentList';
import { RULE_NAMES, USUAL } from './experiment';
import { lessonField } from './lessons';
import { sharedTourAt, tourField } from './tours';

const PREVIEW_SIDE = 128;

const slug = field('The challenge', (text) => {
  if (challengeNamed(text)) return text;
  throw new InputError(`There is no challenge called ${quoted(text)}.`);
});

const several = <T>(reader: z.ZodType<T | undefined>): z.ZodType<T[]> =>
  z
    .preprocess((given) => [given].flat(), z.array(reader))
    .transform((all) => all.filter((one) => one !== undefined));

const PICKED_FIELDS = {
  challenge: several(slug),
  tour: several(tourField),
  share: line('The shared link', 500),
  lesson: lessonField,
};

const OWN_FIELDS = {
  title: line('The title', 60),
  prompt: required(line('The prompt', 500), 'Type what pupils should do.'),
  start: choice('The start', ['board', 'empty']),
  goal: choice('The goal', Object.keys(GOAL_WORDS) as OwnChallengeForm['goal'][]),
  period: whole('The period', 2, 1000),
  heading: choice('The heading', HEADINGS),
  generation: whole('The generation', 1, CHECK_LIMITS.generations / 5),
  population: whole('The number of cells', 1, CHECK_LIMITS.population / 10),
  object: line('The object'),
  most: whole('The most cells', 1, 10_000),
  mayErase: flag('May erase'),
};

export const page: FormPage = async (req, res, problem) => {
  const [set, game] = [await assignmentsOf(req), await getOwnGame(req)];
  const board = game.snapshot;
  const unset = COURSE.filter((challenge) => !set.some(({ slug }) => slug === challenge.slug));
  renderTab(req, res, 'assignments', {
    ...(await assignmentList(req, set)),
    tours: TOURS.filter(({ slug }) => !set.some((other) => other.kind === 'tour' && other.key === slug)),
    usual: USUAL,
    ruleNames: RULE_NAMES,
    sent: req.body ?? {},
    chapters: Object.entries(CHAPTERS).map(([name, { title }]) => [
      title,
      unset.filter(({ chapter }) => chapter === name),
    ]),
    boardId: game.board.id,
    diagram: await drawDiagram(
      req,
      board,
      areaAround(board.bounds, board.ruleAndGrid.topology),
      PREVIEW_SIDE,
    ),
    goals: Object.entries(GOAL_WORDS),
    headings: HEADINGS,
    problem,
  });
};

export const index: RequestHandler = (req, res) => page(req, res);

async function objectNamed(req: Request, name: string): Promise<OwnChallengeForm['object']> {
  const { catalogue, workers } = req.app.services;
  const { snapshot } = await catalogue.open(name).catch((error) => {
    throw error instanceof InputError ? new InputError(error.message, 'object') : error;
  });
  const { apgcode, name: known } = await workers.run('identify', { snapshot });
  if (apgcode) return { apgcode, name: (known ?? name).toLowerCase() };
  throw new InputError(`${quoted(name)} is not a still life, an oscillator or a spaceship.`, 'object');
}

async function addOwn(req: Request): Promise<string[]> {
  const { assignments } = req.app.services;
  const { start, goal = 'none', object: name, ...details } = readFields(OWN_FIELDS, req.body);
  const object = goal === 'leaves' && name ? await objectNamed(req, name) : undefined;
  const board = start === 'empty' ? undefined : (await getOwnGame(req)).snapshot;
  return assignments.add(req.class.id, [{ own: ownChallengeFrom(board, { ...details, goal, object }) }]);
}

async function addPicked(req: Request): Promise<string[]> {
  const { assignments } = req.app.services;
  const { challenge, tour, share, lesson } = readFields(PICKED_FIELDS, req.body);
  const picked: Settable[] = [
    ...challenge.map((challenge) => ({ challenge })),
    ...tour.map((tour) => ({ tour })),
    ...(share ? [await sharedTourAt(req, share)] : []),
  ];
  if (picked.length === 0 && !lesson) {
    throw 'share' in (req.body ?? {})
      ? new InputError('Tick a tour first, or paste the link to your own.', 'share')
      : new InputError('Pick a challenge first, or give a prompt for your own board.');
  }
  const ofLesson = lesson ? await assignments.addLesson(req.class, lesson) : [];
  return [...ofLesson, ...(picked.length > 0 ? await assignments.add(req.class.id, picked) : [])];
}

export const add: RequestHandler = async (req, res) => {
  const isOwn = Object.keys(OWN_FIELDS).some((name) => name in (req.body ?? {})) && !req.body.challenge;
  const slugs = isOwn ? await addOwn(req) : await addPicked(req);
  goOn(req, res, `${req.teacherPath}/assignments`, { slug: slugs[0], slugs });
};

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.assignments.remove(req.class.id, String(req.params.slug));
  goOn(req, res, `${req.teacherPath}/assignments`);
};
