import type { RequestHandler } from 'express';
import { action } from '../action';
import { sendAs } from '../downloads';
import { flag, generations, readFields, required } from '../fields';
import { renewCookie } from '../guards/cookie';
import { untilClosed, wantsJson } from '../negotiate';
import { gamePage } from '../presenters/gamePage';
import { gameJson } from '../presenters/json';
import { viewFor, windowFor } from '../stage';
import { renderPage } from '../views';

const count = generations('The count');
const generation = required(generations('The generation'), 'Type a generation, such as 1000 or 2^30.');

export const show: RequestHandler = (req, res) =>
  req.app.services.games.look(req.player, async (game) => {
    if (wantsJson(req)) return void res.set('Cache-Control', 'no-store').json(gameJson(game, req));
    const page = await gamePage(game, req);
    if (game.revision > 0) renewCookie(req, res);
    renderPage(res, 'game', page);
  });

export const tick = action('Ticking', { count }, (game, form) => game.tick(form.count));
export const back = action('Going back', { count }, (game, form) => game.back(form.count));
export const goTo = action('Jumping', { generation }, (game, form) => game.goTo(form.generation));
export const reset = action('Resetting', {}, (game) => game.reset());
export const startAgain = action('Starting again', {}, (game) => game.startAgain());
export const undo = action('Undoing', {}, (game) => game.undo());
export const redo = action('Redoing', {}, (game) => game.redo());

export const download: RequestHandler = async (req, res) => {
  const { view } = readFields({ view: flag('View') }, req.query);
  const game = await req.app.services.games.read(req.player);
  const { live, dead, gridLines } = game.state.look;
  const framing = view && { window: windowFor(game, req), cellSize: viewFor(game, req).cellSize };
  const colours = { ...(live && { live }), ...(dead && { dead }), ...(!gridLines && { gridLines }) };
  await sendAs(req, res.set('Cache-Control', 'no-store'), game.described, { ...framing, ...colours });
};

/** The board for the canvas, where the player stands or at another `generation` of the run. It moves nothing. */
export const snapshot: RequestHandler = (req, res) =>
  req.app.services.games.look(req.player, async (game) => {
    const asked = readFields({ generation: generations('The generation') }, req.query);
    game.control = { signal: untilClosed(res) };
    const { bytes } = await game.snapshotAt(
      game.history.momentAt(asked.generation ?? game.history.generation),
    );
    res
      .set({ 'Cache-Control': 'no-store', 'Life-Version': game.version })
      .type('application/octet-stream')
      .send(bytes);
  });
