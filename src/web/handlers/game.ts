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
  req.app.services.players.look(req.player, async (play) => {
    if (wantsJson(req)) return void res.set('Cache-Control', 'no-store').json(gameJson(play, req));
    const page = await gamePage(play, req);
    if (play.revision > 0) renewCookie(req, res);
    renderPage(res, 'game', page);
  });

export const tick = action('Ticking', { count }, (play, form) => play.tick(form.count));
export const back = action('Going back', { count }, (play, form) => play.back(form.count));
export const goTo = action('Jumping', { generation }, (play, form) => play.goTo(form.generation));
export const reset = action('Resetting', {}, (play) => play.reset());
export const startAgain = action('Starting again', {}, (play) => play.startAgain());
export const undo = action('Undoing', {}, (play) => play.undo());
export const redo = action('Redoing', {}, (play) => play.redo());

export const download: RequestHandler = async (req, res) => {
  const { view } = readFields({ view: flag('View') }, req.query);
  const play = await req.app.services.players.read(req.player);
  const { live, dead, gridLines } = play.state.look;
  const framing = view && { window: windowFor(play, req), cellSize: viewFor(play, req).cellSize };
  const colours = { ...(live && { live }), ...(dead && { dead }), ...(!gridLines && { gridLines }) };
  await sendAs(req, res.set('Cache-Control', 'no-store'), play.described, { ...framing, ...colours });
};

/** The board for the canvas, where the player stands or at another `generation` of the run. It moves nothing. */
export const snapshot: RequestHandler = (req, res) =>
  req.app.services.players.look(req.player, async (play) => {
    const asked = readFields({ generation: generations('The generation') }, req.query);
    play.control = { signal: untilClosed(res) };
    const { bytes } = await play.snapshotAt(play.game.momentAt(asked.generation ?? play.game.generation));
    res
      .set({ 'Cache-Control': 'no-store', 'Life-Version': play.version })
      .type('application/octet-stream')
      .send(bytes);
  });
