import type { Request, RequestHandler } from 'express';
import { ruleAndGridNamed } from '../../display/headings';
import { areaOf } from '../../display/view';
import { ANONYMOUS } from '../../life/pattern/World';
import { isPictureFormat } from '../../pictures/options';
import { drawingOf } from '../../play/analyses/analyses';
import type { SavedBoardSummary } from '../../play/saves/SavedBoards';
import { adoptScript, isScripted, noticesOfScript } from '../../play/games/scripts';
import { areaWithCells, sharedArea, sharedView } from '../../play/saves/sharing';
import { encodeArea } from '../../protocol/area';
import { randomId } from '../../protocol/ids';
import { openPattern, switchingAction } from '../action';
import { linkTo } from '../addresses';
import { sendAs, sendPicture } from '../responses/downloads';
import { ownerOf } from '../requests/identity';
import { line, readFields, SHOWN_AREA } from '../requests/fields';
import { untilClosed, wantsJson } from '../requests/negotiate';
import { shareOptionsFor, TOUR_FRAME, type Showing } from '../presenters/showcase';
import { picturedScript } from '../presenters/tours';
import {
  sharedPage,
  sharedPicture,
  sharedSnapshot,
  type Part,
  type SharePage,
} from '../responses/shareCache';
import { readShownGame } from '../requests/shownGame';
import { stageFor, viewFor, windowFor } from '../requests/stage';
import { renderPage } from '../responses/views';
import { announce, done } from '../responses/done';
import { tourAssignmentOf } from './classes/tours';
import { idOf } from './saves';

const shareOf = (req: Request, asker?: string): Promise<SavedBoardSummary> =>
  req.app.services.shares.describe(idOf(req), asker);

export const create: RequestHandler = async (req, res) => {
  const { shares } = req.app.services;
  const { title, shown } = readFields({ title: line('The title'), shown: SHOWN_AREA }, req.body);
  const [game, start] = await readShownGame(req, res, async (game) => [game, await drawingOf(game)] as const);
  const name = title ?? (game.about.name.replace(/\p{Cc}/gu, ' ').slice(0, 200) || 'A Game of Life pattern');
  const about = { ...game.about, name };
  const id = await shares.add(
    await ownerOf(req),
    game.snapshot.describedAs(about),
    { ...viewFor(game, req), isFitted: false },
    {
      area: areaWithCells(shown ?? areaOf(windowFor(game, req)), [game.snapshot, start]),
      drawing: start.generation < game.snapshot.generation ? start.describedAs(about) : undefined,
      hasScript: isScripted(game),
      mayBeDoubleClick: !wantsJson(req),
    },
  );
  if (wantsJson(req)) res.json({ id, url: linkTo(req, `/shares/${id}`).url });
  else res.redirect(303, `/shares/${id}`);
};

/** A tour chooses its own views. */
const showingOf = (
  share: SavedBoardSummary,
  { isPlayable, tour }: Pick<SharePage, 'isPlayable' | 'tour'>,
): Showing => ({
  path: `/shares/${share.id}`,
  files: `/shares/${share.id}/drawing`,
  isPlayable,
  attributes: {
    ...(!tour && { view: encodeArea(sharedArea(share)), zoom: `${share.view.cellSize}` }),
    ...(!share.hasScript && { unscripted: '' }),
  },
});

export const show: RequestHandler = async (req, res) => {
  const asker = await ownerOf(req);
  const share = await shareOf(req, asker);
  const { id, name: title, owner, summary } = share;
  if (wantsJson(req)) return void res.json(summary);
  const { isPlayable, rle, tour, ...page } = await sharedPage(req, share);
  const showing = showingOf(share, { isPlayable, tour });
  const shareOptions = shareOptionsFor(linkTo(req, showing.path), title, rle, tour && TOUR_FRAME);
  const facts = {
    title,
    id,
    summary,
    ruleAndGrid: ruleAndGridNamed(summary.rule),
    isOwner: owner === asker,
  };
  const locals = { ...facts, showing, shareOptions, request: randomId(12) };
  if (!tour || !(share.isTour || tour.steps.some(({ caption }) => caption)))
    return renderPage(res, 'share', { ...page, ...locals });
  const steps = await picturedScript(req, await sharedSnapshot(req, share, 'drawing'), tour);
  const src = isPlayable && `${showing.files}.snapshot`;
  const tourAssignment = await tourAssignmentOf(req, id);
  renderPage(res, 'tour', { ...locals, about: page.about, shareId: id, src, steps, tourAssignment });
};

export const embed: RequestHandler = async (req, res) => {
  const share = await shareOf(req);
  renderPage(res, 'embed', {
    title: share.name,
    showing: showingOf(share, await sharedPage(req, share)),
  });
};

const sending =
  (part: Part): RequestHandler =>
  async (req, res) => {
    const [format, signal] = [String(req.params.extension), untilClosed(res)];
    const share = await shareOf(req);
    res.set('Cache-Control', 'private, max-age=300');
    if (!isPictureFormat(format)) return sendAs(req, res, await sharedSnapshot(req, share, part));
    sendPicture(res, share.name, format, await sharedPicture(req, share, part, format, signal));
  };

export const download = sending('moment');
export const downloadDrawing = sending('drawing');

export const copy = switchingAction('Copying the pattern', {}, async (game, _form, req) => {
  const share = await shareOf(req);
  await openPattern(game, req, async (target) => {
    await target.replace(await sharedSnapshot(req, share, 'drawing'), 'copyShare');
    const script = share.hasScript ? adoptScript(target) : {};
    if (share.hasDrawing)
      target.goToSnapshot((await sharedSnapshot(req, share, 'moment')).describedAs(ANONYMOUS));
    const undo = target === game ? ' Undo brings back the game you had.' : '';
    target.update({
      view: sharedView(share, stageFor(req)),
      notices: [`This is your own copy.${undo}`, ...noticesOfScript(script)],
    });
  });
});

export const remove: RequestHandler = async (req, res) => {
  await req.app.services.shares.delete(await ownerOf(req), idOf(req));
  await announce(req, 'The link was deleted.');
  done(req, res);
};
