import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { CHAPTERS, HEADINGS } from '../../../challenges/Challenge';
import { CHECK_LIMITS } from '../../../challenges/outcome';
import { InputError, quoted } from '../../../InputError';
import { areaAround } from '../../../pictures/framing';
import { challengeNamed, COURSE } from '../../../play/challenges/course';
import { READY_LESSON } from '../../../teaching/lesson';
import { GOAL_WORDS, ownChallengeFrom, type OwnChallengeForm } from '../../../teaching/ownChallenge';
import { getOwnGame } from '../../requests/board';
import { choice, field, flag, line, readFields, required, whole } from '../../requests/fields';
import { goOn, type FormPage } from '../../responses/formPages';
import { assignmentsOf, renderTab } from '../../presenters/classes/classPage';
import { drawDiagram } from '../../presenters/classes/diagram';
import { resultsOf } from '../../presenters/classes/results';

const PREVIEW_SIDE = 128;

const slug = field('The challenge', (text) => {
  if (challengeNamed(text)) return text;
  throw new InputError(`There is no challenge called ${quoted(text)}.`);
});

const PICKED_FIELDS = {
  challenge: z.preprocess((given) => [given].flat(), z.array(slug)),
  lesson: flag('The ready lesson'),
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
  const { pupilWork } = req.app.services;
  const [set, all] = [await assignmentsOf(req), await pupilWork.inClass(req.class.id)];
  const game = await getOwnGame(req);
  const board = game.snapshot;
  const results = all.map((member) => resultsOf(member, set));
  const unset = COURSE.filter((challenge) => !set.includes(challenge));
  renderTab(req, res, 'assignments', {
    assignments: set.map((challenge, at) => ({
      ...challenge,
      done: results.filter((row) => row[at].passed).length,
    })),
    pupils: all.length,
    hasLesson: !unset.some(({ slug }) => READY_LESSON.includes(slug)),
    chapters: Object.entries(CHAPTERS).map(([name, { title }]) => [
      title,
      unset.filter(({ chapter }) => chapter === name),
    ]),
    boardId: game.board.id,
    picked: [req.body?.challenge].flat(),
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

async function addOwn(req: Request): Promise<string> {
  const { assignments } = req.app.services;
  const { start, goal = 'none', object: name, ...details } = readFields(OWN_FIELDS, req.body);
  const object = goal === 'leaves' && name ? await objectNamed(req, name) : undefined;
  const board = start === 'empty' ? undefined : (await getOwnGame(req)).snapshot;
  return assignments.addOwn(req.class.id, ownChallengeFrom(board, { ...details, goal, object }));
}

async function addPicked(req: Request): Promise<string[]> {
  const { challenge, lesson } = readFields(PICKED_FIELDS, req.body);
  const slugs = [...(lesson ? READY_LESSON : []), ...challenge.filter((slug) => slug !== undefined)];
  if (slugs.length === 0)
    throw new InputError('Pick a challenge first, or give a prompt for your own board.');
  await req.app.services.assignments.add(req.class.id, slugs);
  return slugs;
}

export const add: RequestHandler = async (req, res) => {
  const isOwn = Object.keys(OWN_FIELDS).some((name) => name in (req.body ?? {})) && !req.body.challenge;
  const slugs = isOwn ? [await addOwn(req)] : await addPicked(req);
  goOn(req, res, `${req.teacherPath}/assignments`, { slug: slugs[0], slugs });
};

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.assignments.remove(req.class.id, String(req.params.slug));
  goOn(req, res, `${req.teacherPath}/assignments`);
};
