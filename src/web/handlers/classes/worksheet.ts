import type { Request, RequestHandler, Response } from 'express';
import type { Challenge } from '../../../challenges/Challenge';
import { Snapshot } from '../../../game/Snapshot';
import { InputError, quoted } from '../../../InputError';
import { patternOf } from '../../../life/pattern/PatternBuilder';
import { ANONYMOUS, worldOf } from '../../../life/pattern/World';
import { COURSE } from '../../../play/challenges/course';
import { challengesIn } from '../../../teaching/Assignment';
import { countsOf } from '../../../teaching/worksheet';
import { Refused } from '../../errors';
import { identityOf } from '../../requests/identity';
import { getOwnGame } from '../../requests/board';
import { line, readFields, whole } from '../../requests/fields';
import type { FormPage } from '../../responses/formPages';
import { pathOf } from '../../guards/teacher';
import { isNavigation, untilClosed } from '../../requests/negotiate';
import { assignmentsOf } from '../../presenters/classes/classPage';
import { sheetPage } from '../../presenters/classes/sheets';
import { randomSeed } from '../../requests/seeds';
import { renderPage } from '../../responses/views';

const MAX_COPIES = 100;

const FIELDS = {
  /** "board", "random", or the slug of a prediction challenge. */
  from: line('The start'),
  generations: whole('The number of generations', 1, 5),
  copies: whole('The number of sheets', 1, MAX_COPIES),
  seed: line('The seed', 40),
  /** The seed that was drawn for a blank one. It is no field of the form, so the next sheets are new. */
  drawn: line('The drawn seed', 40),
};

const pagePath = (req: Request): string => `${req.class ? pathOf(req.class) : ''}/worksheet`;

const isPrediction = ({ goal }: Challenge): boolean => goal.kind === 'predict';

/** The course's challenges, and under a teacher's path their class's own. Pupils know those slugs too. */
async function printable(req: Request): Promise<Challenge[]> {
  return [...new Set([...COURSE, ...(req.class ? challengesIn(await assignmentsOf(req)) : [])])];
}

/** A prediction challenge as a board, with its title. */
async function predictionNamed(req: Request, slug: string): Promise<Snapshot> {
  const { assignments, challenges } = req.app.services;
  const challenge = await assignments.named(slug);
  if (challenge?.goal.kind !== 'predict')
    throw new InputError(`There is no prediction challenge called ${quoted(slug)}.`, 'from');
  const { pupil } = await challenges.enrolmentOf(await identityOf(req), challenge);
  // A teacher may have joined their own class, to see what pupils see.
  const isSetToAsker = pupil && pupil.classId !== req.class?.id;
  if (isSetToAsker || !(await printable(req)).some((listed) => listed.slug === slug))
    throw new Refused(
      403,
      'That one is set to a class, so only its teacher can print it, from the class’s Assignments tab.',
    );
  return Snapshot.of(worldOf({ pattern: patternOf(challenge.goal.cells) }), {
    ...ANONYMOUS,
    name: challenge.title,
  });
}

async function boardNamed(req: Request, from: string): Promise<Snapshot> {
  if (from === 'random') return Snapshot.of(worldOf());
  if (from !== 'board') return predictionNamed(req, from);
  const { snapshot, history, about } = await getOwnGame(req);
  return snapshot.describedAs(history.isEdited ? ANONYMOUS : about);
}

async function renderWorksheet(req: Request, res: Response, locals: object): Promise<void> {
  const predictions = (await printable(req)).filter(isPrediction);
  const starts = [
    ['random', 'Random cells'],
    ['board', 'My board'],
    ...predictions.map(({ slug, title }) => [slug, title]),
  ];
  renderPage(res, 'worksheet', {
    title: 'Worksheets',
    path: pagePath(req),
    starts,
    maxCopies: MAX_COPIES,
    ...locals,
  });
}

export const page: FormPage = (req, res, problem) => renderWorksheet(req, res, { problem });

export const show: RequestHandler = async (req, res) => {
  const { from = 'random', generations = 3, copies = 1, drawn, ...form } = readFields(FIELDS, req.query);
  const needsDraw = form.seed === undefined && (copies > 1 || from === 'random');
  const seed = needsDraw ? (drawn ?? randomSeed()) : form.seed;
  // With the seed in the address, a reload or a bookmark gives the key to the sheets that were printed.
  if (needsDraw && !drawn && isNavigation(req))
    return res.redirect(303, `?${new URLSearchParams({ ...req.query, drawn: seed! })}`);
  const snapshot = await boardNamed(req, from);
  const [{ rule, topology }, options] = [snapshot.ruleAndGrid, { generations, copies, seed }];
  const counts = countsOf(rule);
  const { sheets } = await req.app.services.workers.run(
    'worksheets',
    { snapshot, options },
    { signal: untilClosed(res) },
  );
  await renderWorksheet(req, res, {
    form: { from, generations, copies, seed: form.seed },
    paper: {
      ...counts,
      seed,
      name: seed === undefined ? snapshot.about.name : '',
      sheets: sheets.map((sheet) => sheetPage(sheet, topology)),
    },
  });
};
