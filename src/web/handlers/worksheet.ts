import type { Request, RequestHandler, Response } from 'express';
import { Snapshot } from '../../game/Snapshot';
import { InputError, quoted } from '../../InputError';
import { patternOf } from '../../life/pattern/PatternBuilder';
import { ANONYMOUS, worldOf } from '../../life/pattern/World';
import { COURSE } from '../../play/course';
import { countsOf } from '../../teaching/worksheet';
import { line, readFields, whole } from '../fields';
import type { FormPage } from '../formPages';
import { untilClosed } from '../negotiate';
import { sheetPage } from '../presenters/sheets';
import { renderPage } from '../views';

const MAX_COPIES = 100;

const FIELDS = {
  /** "board", "random", or the slug of a prediction challenge. */
  from: line('The start'),
  generations: whole('The number of generations', 1, 5),
  copies: whole('The number of sheets', 1, MAX_COPIES),
  seed: line('The seed', 40),
};

/** A prediction challenge as a board, with its title. */
async function predictionNamed(req: Request, slug: string): Promise<Snapshot> {
  const challenge = await req.app.services.assignments.named(slug);
  if (challenge?.goal.kind !== 'predict')
    throw new InputError(`There is no prediction challenge called ${quoted(slug)}.`, 'from');
  return Snapshot.of(worldOf({ pattern: patternOf(challenge.goal.cells) }), {
    ...ANONYMOUS,
    name: challenge.title,
  });
}

function boardNamed(req: Request, from: string): Promise<Snapshot> | Snapshot {
  if (from === 'random') return Snapshot.of(worldOf());
  if (from !== 'board') return predictionNamed(req, from);
  return req.app.services.games.read(req.player, (game) =>
    game.snapshot.describedAs(game.history.isEdited ? ANONYMOUS : game.about),
  );
}

async function renderWorksheet(req: Request, res: Response, locals: object): Promise<void> {
  const asked = await req.app.services.assignments.named(String(req.query.from));
  const predictions = [...new Set([...COURSE, ...(asked ? [asked] : [])])].filter(
    ({ goal }) => goal.kind === 'predict',
  );
  const starts = [
    ['random', 'Random cells'],
    ['board', 'My board'],
    ...predictions.map(({ slug, title }) => [slug, title]),
  ];
  renderPage(res, 'worksheet', { title: 'Worksheets', starts, maxCopies: MAX_COPIES, ...locals });
}

export const page: FormPage = (req, res, problem) => renderWorksheet(req, res, { problem });

export const show: RequestHandler = async (req, res) => {
  const { from = 'random', generations = 3, copies = 1, ...form } = readFields(FIELDS, req.query);
  const seed = form.seed ?? (copies > 1 || from === 'random' ? '1' : undefined);
  const snapshot = await boardNamed(req, from);
  const [{ rule, topology }, order] = [snapshot.laws, { generations, copies, seed }];
  const counts = countsOf(rule);
  const { sheets } = await req.app.services.workers.run(
    'worksheets',
    { snapshot, order },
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
