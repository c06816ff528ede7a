import type { RequestHandler } from 'express';
import { USUAL_LOOK } from '../../display/look';
import { WIDE_STAGE, windowOf } from '../../display/view';
import { action } from '../action';
import { linkTo } from '../addresses';
import { sendAs } from '../downloads';
import { line, readFields } from '../fields';
import { wantsJson } from '../negotiate';
import { plainBoard } from '../presenters/board';
import { viewFor } from '../stage';
import { renderPage } from '../views';
import { done, idOf } from './saves';

export const create: RequestHandler = async (req, res) => {
  const { games, shares } = req.app.services;
  const { title } = readFields({ title: line('The title') }, req.body);
  const game = await games.read(req.player, (game) => game);
  const name = title ?? (game.about.name.replace(/\p{Cc}/gu, ' ').slice(0, 200) || 'A Game of Life pattern');
  const id = await shares.add(req.player, game.snapshot.describedAs({ ...game.about, name }), {
    ...viewFor(game, req),
    isFitted: false,
  });
  if (wantsJson(req)) res.json({ id, url: linkTo(req, `/shares/${id}`).url });
  else res.redirect(303, `/shares/${id}`);
};

export const show: RequestHandler = async (req, res) => {
  const { id, name, owner, snapshot, summary, view } = await req.app.services.shares.get(idOf(req));
  if (wantsJson(req)) return void res.json(summary);
  const board = await plainBoard(snapshot, view, USUAL_LOOK, req);
  const link = linkTo(req, `/shares/${id}`);
  const isOwner = owner === req.player;
  renderPage(res, 'share', { title: name, id, link, about: snapshot.about, summary, board, isOwner });
};

export const download: RequestHandler = async (req, res) => {
  const { snapshot, view } = await req.app.services.shares.get(idOf(req));
  const framing = { window: windowOf(view, snapshot.laws.topology, WIDE_STAGE), cellSize: view.cellSize };
  res.set('Cache-Control', 'private, max-age=300');
  // A GIF frames itself, so that it can follow a spaceship.
  await sendAs(req, res, snapshot, req.params.extension === 'gif' ? {} : framing);
};

export const copy = action('Copying the pattern', {}, async (game, _form, req) => {
  const { snapshot, view } = await req.app.services.shares.get(idOf(req));
  await game.replace(snapshot, 'play a copy');
  game.update({ view, notices: ['This is your own copy. Undo brings back the game you had.'] });
});

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.shares.delete(req.player, idOf(req));
  done(req, res);
};
