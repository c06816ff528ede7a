import type { RequestHandler } from 'express';
import { PACE } from '../../display/look';
import { showFrame, startRun, stopRun } from '../../play/autoRefresh';
import { busy } from '../../play/Jobs';
import { isBusy } from '../../store/JobTable';
import { adjustment } from '../action';
import { generations, line, number, readFields } from '../fields';
import { lastSeenFrame, noteFrame } from '../guards/cookie';
import { boardOf } from '../presenters/board';
import { sendView } from '../views';

export const start = adjustment(
  { pace: number('The pace, in seconds,', PACE.fastest, PACE.slowest) },
  (game, { pace }) => {
    if (isBusy(game.job)) throw busy();
    startRun(game, pace);
  },
);

export const pause = adjustment({}, (game, _form, req) => stopRun(game, lastSeenFrame(req)));

const FRAME_FIELDS = {
  run: line('The run'),
  generation: generations('The generation'),
  due: number('The time', 0, 1e15),
};

/** The document that refreshes. It holds no controls, since a refresh would swallow clicks on them. */
export const frame: RequestHandler = async (req, res) => {
  const { services } = req.app;
  const { run, generation, due = Date.now() } = readFields(FRAME_FIELDS, req.query);
  const isLookingAhead =
    req.method === 'HEAD' || /prefetch/.test(`${req.get('Sec-Purpose') ?? req.get('Purpose')}`);
  const game =
    run && generation !== undefined && !isLookingAhead
      ? await showFrame(services, req.player, { run, generation }, due)
      : await services.games.read(req.player);

  const { run: running, pace } = game.state;
  const board = await boardOf(game, req);
  // Counting from when this frame was due keeps the pace steady; one that came late is not made up for.
  const nextDue = Math.round(Math.max(Math.min(due, Date.now()) + pace * 1000, Date.now()));
  const next = `/frame?run=${running}&generation=${game.history.generation + 1n}&due=${nextDue}`;
  if (running) noteFrame(req, res, { run: running, generation: game.history.generation });
  sendView(res, 'frame', { board, refresh: running && `${Math.floor(pace)};url=${next}` });
};
