import type { RequestHandler } from 'express';
import { isPictureFormat } from '../../pictures/options';
import { action } from '../action';
import { linkTo } from '../addresses';
import { sendAs, sendPicture } from '../downloads';
import { line, readFields } from '../fields';
import { untilClosed, wantsJson } from '../negotiate';
import { sharedPage, sharedPicture, sharedSnapshot } from '../shareCache';
import { viewFor } from '../stage';
import { renderPage } from '../views';
import { announce, done, idOf } from './saves';

export const create: RequestHandler = async (req, res) => {
  const { games, shares } = req.app.services;
  const { title } = readFields({ title: line('The title') }, req.body);
  const game = await games.read(req.player, (game) => game);
  const name = title ?? (game.about.name.replace(/\p{Cc}/gu, ' ').slice(0, 200) || 'A Game of Life pattern');
  const snapshot = game.snapshot.describedAs({ ...game.about, name });
  const view = { ...viewFor(game, req), isFitted: false };
  const id = await shares.add(req.player, snapshot, view, { mayBeDoubleClick: !wantsJson(req) });
  if (wantsJson(req)) res.json({ id, url: linkTo(req, `/shares/${id}`).url });
  else res.redirect(303, `/shares/${id}`);
};

export const show: RequestHandler = async (req, res) => {
  const share = await req.app.services.shares.describe(idOf(req));
  const { id, name, owner, summary } = share;
  if (wantsJson(req)) return void res.json(summary);
  const { about, board } = await sharedPage(req, share);
  const link = linkTo(req, `/shares/${id}`);
  const isOwner = owner === req.player;
  renderPage(res, 'share', { title: name, id, link, about, summary, board, isOwner });
};

export const download: RequestHandler = async (req, res) => {
  const [format, signal] = [String(req.params.extension), untilClosed(res)];
  const share = await req.app.services.shares.describe(idOf(req));
  res.set('Cache-Control', 'private, max-age=300');
  if (!isPictureFormat(format)) return sendAs(req, res, await sharedSnapshot(req, share));
  sendPicture(res, share.name, format, await sharedPicture(req, share, format, signal));
};

export const copy = action('Copying the pattern', {}, async (game, _form, req) => {
  const share = await req.app.services.shares.describe(idOf(req));
  await game.replace(await sharedSnapshot(req, share), 'play a copy');
  game.update({ view: share.view, notices: ['This is your own copy. Undo brings back the game you had.'] });
});

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.shares.delete(req.player, idOf(req));
  await announce(req, 'The link was deleted.');
  done(req, res);
};
