// The tour in a board's comments, and those that players make.
import type { Request, RequestHandler } from 'express';
import { areaOf } from '../../../display/view';
import { MAX_LABEL_LENGTH } from '../../../formats/labels';
import { InputError } from '../../../InputError';
import type { Box } from '../../../life/pattern/Box';
import { drawingOf } from '../../../play/analyses/analyses';
import { NotFound } from '../../../play/refusals';
import { areaWithCells } from '../../../play/saves/sharing';
import { newTour, ownTour, reviseTour, type Change, type OwnTour } from '../../../play/tours/own';
import { keyOf, MAX_CAPTION, withoutStep, withStep, type Draft } from '../../../tours/editing';
import type { Area, Script } from '../../../tours/Tour';
import { originsOf, tourIn } from '../../../tours/waypoints';
import { linkTo } from '../../addresses';
import { formOf, newStepOf } from '../../presenters/tourEditor';
import { picturedScript } from '../../presenters/tours';
import { readGame } from '../../requests/board';
import { area, flag, line, readFields, required, SHOWN_AREA, whole } from '../../requests/fields';
import { ownerOf } from '../../requests/identity';
import { wantsJson } from '../../requests/negotiate';
import { readShownGame } from '../../requests/shownGame';
import { viewFor, windowFor } from '../../requests/stage';
import { goOn, type FormPage } from '../../responses/formPages';
import { renderPage } from '../../responses/views';
import { idOf } from '../saves';

const FARTHEST = 1e9;

const STEP_FIELDS = {
  step: line('The step', 2000),
  caption: line('The caption', MAX_CAPTION),
  generation: required(whole('The generation', 0, FARTHEST), 'Type a generation, such as 0 or 30.'),
  view: area('The view'),
  speed: whole('The speed', 1, FARTHEST),
  stop: flag('Stop'),
  label: line('The label', MAX_LABEL_LENGTH),
  row: whole('The row', -FARTHEST, FARTHEST),
  column: whole('The column', -FARTHEST, FARTHEST),
};

function viewIn({ x, y, width, height }: Box): Area {
  const view: Area = [Number(x), Number(y), Number(width), Number(height)];
  if (view.some((cells) => Math.abs(cells) > FARTHEST))
    throw new InputError('The view is too far out for a tour.', 'view');
  return view;
}

const pathOf = (id: string): string => `/saves/${id}/tour`;
const tourOf = async (req: Request): Promise<OwnTour> =>
  ownTour(req.app.services.saves, await ownerOf(req), idOf(req));

export const onBoard: RequestHandler = async (req, res) => {
  const [game, start] = await readGame(req, async (game) => [game, await drawingOf(game)] as const);
  const snapshot = start.describedAs(game.about);
  const tour = tourIn(snapshot);
  if (!tour) throw new NotFound('The pattern on this board has no tour.');
  if (wantsJson(req)) return void res.json(tour);
  const { id: board } = game.board;
  const { id: keyframe } = game.history.keyframeAt(game.history.generation);
  renderPage(res, 'tour', {
    title: game.about.name || 'A tour',
    about: game.about,
    src: `/game.snapshot?${new URLSearchParams({ board, keyframe, generation: `${start.generation}` })}`,
    steps: await picturedScript(req, snapshot, tour),
    onBoard: board,
  });
};

/** Its first step is the board as it was last edited, and its second the generation on show. */
export const create: RequestHandler = async (req, res) => {
  const { shown } = readFields({ shown: SHOWN_AREA }, req.body);
  const [game, start] = await readShownGame(req, res, async (game) => [game, await drawingOf(game)] as const);
  const name = game.about.name.replace(/\p{Cc}/gu, ' ').slice(0, 200) || 'My tour';
  const age = Number(game.snapshot.generation - start.generation);
  const view = viewIn(areaWithCells(shown ?? areaOf(windowFor(game, req)), [game.snapshot, start]));
  const first: Draft[] = [0, ...(age > 0 && age <= FARTHEST ? [age] : [])].map((generation) => ({
    generation,
    caption: '',
    view,
  }));
  const snapshot = newTour(start.describedAs({ ...game.about, name }), first);
  const options = { isTour: true, mayBeDoubleClick: !wantsJson(req) };
  const id = await req.app.services.saves.add(await ownerOf(req), snapshot, viewFor(game, req), options);
  goOn(req, res, `${pathOf(id)}/steps`, { id });
};

const stepsJson = ({ steps }: Script): object => ({
  steps: steps.map((step) => ({ ...step, key: keyOf(step) })),
});

export const show: RequestHandler = async (req, res) => {
  const { save, tour } = await tourOf(req);
  if (wantsJson(req)) return void res.json(stepsJson(tour));
  renderPage(res, 'tour', {
    title: save.name,
    about: save.snapshot.about,
    src: `/saves/${save.id}.snapshot`,
    steps: await picturedScript(req, save.snapshot, tour),
    saveId: save.id,
  });
};

export const editorPage: FormPage = async (req, res, problem) => {
  const { save, tour } = await tourOf(req);
  const pictured = await picturedScript(req, save.snapshot, tour, true);
  renderPage(res, 'tour-editor', {
    title: save.name,
    id: save.id,
    start: save.summary.generation,
    steps: pictured.map((step) => ({ ...step, form: formOf(tour, step.step) })),
    newStep: newStepOf(tour),
    problem,
  });
};

export const editor: RequestHandler = (req, res) => editorPage(req, res);

async function revise(req: Request, change: Change): Promise<Script> {
  return reviseTour(req.app.services.saves, await ownerOf(req), idOf(req), change);
}

export const saveStep: RequestHandler = async (req, res) => {
  const {
    step: key,
    caption = '',
    generation,
    speed,
    stop,
    label: text,
    row,
    column,
    ...form
  } = readFields(STEP_FIELDS, req.body);
  const view = form.view && viewIn(form.view);
  const draft = { generation, caption, view, speed, isStop: stop };
  const tour = await revise(req, (tour, start) => {
    const [x, y] = view
      ? [view[0] + view[2] / 2, view[1] + view[3] / 2].map(Math.floor)
      : originsOf(start).view;
    const label = text ? { x: column ?? x, y: row ?? y, text } : undefined;
    return withStep(tour, { ...draft, label }, key);
  });
  const number = tour.steps.findIndex((step) => keyOf(step) === keyOf(draft)) + 1;
  goOn(req, res, `${pathOf(idOf(req))}/steps#step-${key ? number : 'new'}`, {
    ...stepsJson(tour),
    key: keyOf(draft),
  });
};

export const deleteStep: RequestHandler = async (req, res) => {
  const { step } = readFields({ step: required(STEP_FIELDS.step, 'Say which step.') }, req.body);
  goOn(
    req,
    res,
    `${pathOf(idOf(req))}/steps`,
    stepsJson(await revise(req, (tour) => withoutStep(tour, step))),
  );
};

export const share: RequestHandler = async (req, res) => {
  const { title } = readFields({ title: line('The title') }, req.body);
  const { save } = await tourOf(req);
  const { saves, shares } = req.app.services;
  const name = title ?? save.name;
  await saves.rename(save.owner, save.id, name);
  const snapshot = save.snapshot.describedAs({ ...save.snapshot.about, name });
  const id = await shares.add(save.owner, snapshot, save.view, {
    hasScript: true,
    isTour: true,
    mayBeDoubleClick: !wantsJson(req),
  });
  goOn(req, res, `/shares/${id}`, { id, url: linkTo(req, `/shares/${id}`).url });
};
