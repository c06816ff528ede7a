import type { Request, RequestHandler, Response } from 'express';
import { InputError } from '../../InputError';
import { ANONYMOUS } from '../../life/pattern/World';
import { briefOf, hasEditableComments, MAX_EDITED_COMMENTS, renamed } from '../../play/credit';
import { action } from '../action';
import { sendAs } from '../downloads';
import { field, line, readFields, required } from '../fields';
import { backToGame, wantsJson } from '../negotiate';
import { viewFor } from '../stage';

const name = required(line('The name'), 'Type a name for it.');
const comments = field('The comments', (text) => {
  const lines = text.split(/\r\n?|\n/);
  if (hasEditableComments({ ...ANONYMOUS, comments: lines })) return lines;
  throw new InputError(`The comments can be at most ${MAX_EDITED_COMMENTS} characters long.`);
});

export const idOf = (req: Request): string => String(req.params.id);

export function done(req: Request, res: Response, json: object = {}): void {
  if (wantsJson(req)) res.json(json);
  else backToGame(req, res);
}

export const index: RequestHandler = async (req, res) => {
  if (!wantsJson(req)) return res.redirect('/?panel=files');
  const cards = await req.app.services.saves.list(req.player);
  res
    .set('Cache-Control', 'no-store')
    .json(cards.map(({ id, name, createdAt, summary }) => ({ id, name, createdAt, ...summary })));
};

export const create: RequestHandler = async (req, res) => {
  const { saves, games, actions } = req.app.services;
  const form = readFields({ name, author: line('The author'), comments }, req.body);
  const current = await games.read(req.player);
  const remembered = current.state.author;
  const author = form.author ?? ('author' in req.body ? undefined : remembered || undefined);
  const about = renamed(
    current.about,
    { ...form, author, comments: form.comments ?? ('comments' in req.body ? [] : undefined) },
    remembered,
  );
  const id = await saves.add(req.player, current.snapshot.describedAs(about), viewFor(current, req));
  await actions.adjust(req.player, (game) => {
    game.set({ author: author ?? remembered, notices: [`Saved as “${about.name}”.`] });
    if (game.version === current.version) game.set({ game: game.history.describedAs(briefOf(about)) });
  });
  done(req, res, { id });
};

export const load = action('Loading the save', {}, async (game, _form, req) => {
  const { snapshot, view } = await req.app.services.saves.get(idOf(req), req.player);
  game.replace(snapshot, 'load a save');
  game.set({ view });
});

export const download: RequestHandler = async (req, res) => {
  const { snapshot } = await req.app.services.saves.get(idOf(req), req.player);
  await sendAs(req, res.set('Cache-Control', 'private, no-cache'), snapshot);
};

export const rename: RequestHandler = async (req, res) => {
  await req.app.services.saves.rename(req.player, idOf(req), readFields({ name }, req.body).name);
  done(req, res);
};

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.saves.delete(req.player, idOf(req));
  done(req, res);
};
