import type { Request, RequestHandler, Response } from 'express';
import { gridIn } from '../../game/Game';
import { InputError } from '../../InputError';
import { adoptScript } from '../../play/games/scripts';
import {
  areEditable,
  editedComments,
  MAX_EDITED_COMMENTS,
  offeredAuthor,
  withCredit,
} from '../../play/saves/credit';
import { openPattern, switchingAction } from '../action';
import { sendAs } from '../responses/downloads';
import { announce, done } from '../responses/done';
import { goOn } from '../responses/formPages';
import { ownerOf } from '../requests/identity';
import { adjustGame } from '../requests/board';
import { field, line, readFields, required } from '../requests/fields';
import { isFromPage, wantsJson } from '../requests/negotiate';
import { readShownGame } from '../requests/shownGame';
import { viewFor } from '../requests/stage';

const name = required(line('The name'), 'Type a name for it.');
const comments = field('The comments', (text) => {
  const lines = text.split(/\r\n?|\n/);
  if (areEditable(lines)) return lines;
  throw new InputError(`The comments can be at most ${MAX_EDITED_COMMENTS} characters long.`);
});

export const idOf = (req: Request): string => String(req.params.id);

export const index: RequestHandler = async (req, res) => {
  if (!wantsJson(req)) return res.redirect('/?panel=files');
  const saves = await req.app.services.saves.list(await ownerOf(req));
  res.json(
    saves.map(({ id, name, createdAt, summary, isDamaged }) => ({
      id,
      name,
      createdAt,
      ...(isDamaged ? { isDamaged } : summary),
    })),
  );
};

const SAVE_FIELDS = { name, author: line('The author'), comments, shownComments: line('The digest') };

export const create: RequestHandler = async (req, res) => {
  const { saves } = req.app.services;
  const form = readFields(SAVE_FIELDS, req.body);
  const saved = await readShownGame(req, res, (game) => game);
  const { about: before, history, snapshot } = saved;
  const author = form.author ?? ('author' in req.body ? '' : offeredAuthor(saved));
  const sent = form.comments ?? ('comments' in req.body ? [] : before.comments);
  const comments = editedComments(before.comments, sent, form.shownComments);
  const about = withCredit(before, { ...before, name: form.name, author: author || before.author, comments });
  const isGridChosen = gridIn(snapshot.summary.rule) === history.keyframeAt(history.generation).chosenGrid;
  const options = { isGridChosen, mayBeDoubleClick: !wantsJson(req) };
  const id = await saves.add(await ownerOf(req), snapshot.describedAs(about), viewFor(saved, req), options);
  await adjustGame(req, (game) => {
    game.update({ notices: [`Saved as “${about.name}”.`] });
    // A name that came with the pattern is not the player's.
    if (about.author !== before.author) game.update({ author: about.author });
    const { version, now } = game.history;
    if (version === history.version && now.keyframe === history.now.keyframe) game.describe(about);
  });
  done(req, res, { id });
};

export const load = switchingAction('Loading the save', {}, async (game, _form, req) => {
  const { snapshot, view, isGridChosen, isTour } = await req.app.services.saves.get(
    idOf(req),
    await ownerOf(req),
  );
  await openPattern(game, req, async (target) => {
    await target.replace(snapshot, 'loadSave', isGridChosen ? gridIn(snapshot.summary.rule) : undefined);
    target.update({ view });
    if (isTour) adoptScript(target);
  });
});

export const download: RequestHandler = async (req, res) => {
  const { snapshot } = await req.app.services.saves.get(idOf(req), await ownerOf(req));
  await sendAs(req, res, snapshot);
};

/** The page of boards has these forms too, and says so in their addresses. */
export const isFromBoards = (req: Request): boolean => req.query.from === 'boards';

/** The Files panel shows `notice`, and the page of boards what its address names. */
async function finish(req: Request, res: Response, notice: string, onBoards: string): Promise<void> {
  if (isFromBoards(req)) return goOn(req, res, `/boards${onBoards}`);
  await announce(req, notice);
  done(req, res);
}

export const rename: RequestHandler = async (req, res) => {
  const form = readFields({ name }, req.body);
  await req.app.services.saves.rename(await ownerOf(req), idOf(req), form.name);
  await finish(req, res, `Renamed to “${form.name}”.`, `#save-${idOf(req)}`);
};

export const copy: RequestHandler = async (req, res) => {
  const [{ saves }, owner] = [req.app.services, await ownerOf(req)];
  const { snapshot, view, isGridChosen, isTour } = await saves.get(idOf(req), owner);
  const named = snapshot.describedAs({ ...snapshot.about, name: `${snapshot.about.name} (copy)` });
  const id = await saves.add(owner, named, view, { isGridChosen, isTour, mayBeDoubleClick: !wantsJson(req) });
  goOn(req, res, `/boards#save-${id}`, { id });
};

export const remove: RequestHandler = async (req, res) => {
  const [{ saves }, owner] = [req.app.services, await ownerOf(req)];
  // A double click's second post finds it deleted.
  const isDeleted = isFromPage(req) && (await saves.listDeleted(owner)).some(({ id }) => id === idOf(req));
  if (!isDeleted) await saves.delete(owner, idOf(req));
  await finish(
    req,
    res,
    'The save was deleted. You can restore it under All your boards.',
    `?deleted=${idOf(req)}`,
  );
};

export const restore: RequestHandler = async (req, res) => {
  await req.app.services.saves.restore(await ownerOf(req), idOf(req));
  goOn(req, res, `/boards#save-${idOf(req)}`);
};

export const purge: RequestHandler = async (req, res) => {
  await req.app.services.saves.purge(await ownerOf(req), idOf(req));
  goOn(req, res, '/boards');
};
