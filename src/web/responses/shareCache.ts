// A share never changes, so it is loaded and drawn once. Callers first ask the store whether it still exists.
import type { Request } from 'express';
import { USUAL_LOOK } from '../../display/look';
import { windowOf, WIDE_STAGE } from '../../display/view';
import type { Snapshot } from '../../game/Snapshot';
import type { Summary } from '../../life/pattern/summary';
import type { About } from '../../life/pattern/World';
import type { PictureFormat } from '../../pictures/options';
import type { Drawing } from '../../pictures/Picture';
import type { SavedBoardSummary } from '../../play/saves/SavedBoards';
import { sharedView } from '../../play/saves/sharing';
import { weigh } from '../../play/games/Snapshots';
import type { Script } from '../../tours/Tour';
import { tourIn } from '../../tours/waypoints';
import { ResultCache } from '../../workers/ResultCache';
import { askedPicture, pictureOf } from './downloads';
import { plainBoard, type BoardModel } from '../presenters/board';
import { isPlayable, shortRle } from '../presenters/showcase';
import { stageFor } from '../requests/stage';

const MEGABYTE = 2 ** 20;
/** Roughly what an entry takes beside its bytes. */
const ENTRY_BYTES = 4096;

/** A share has two boards: the shared generation, and the last edit before it. They may be the same. */
export type Part = 'moment' | 'drawing';

export interface SharePage {
  readonly about: About;
  readonly board: BoardModel;
  /** Of the drawing. */
  readonly start: Summary;
  readonly isPlayable: boolean;
  readonly rle?: string;
  /** If its script has waypoints or a caption, and was in force. */
  readonly tour?: Script;
}

const snapshots = new ResultCache<Snapshot>(96 * MEGABYTE, weigh);
const pictures = new ResultCache<Drawing>(48 * MEGABYTE, ({ bytes }) => ENTRY_BYTES + bytes.length);
const pages = new ResultCache<SharePage>(
  16 * MEGABYTE,
  ({ about, board, rle = '' }) =>
    ENTRY_BYTES +
    2 * JSON.stringify(about).length +
    board.dots.length +
    (board.image()?.length ?? 0) +
    rle.length,
);

export function sharedSnapshot(req: Request, share: SavedBoardSummary, part: Part): Promise<Snapshot> {
  const { shares } = req.app.services;
  if (part === 'drawing' && share.hasDrawing)
    return snapshots.get(`${share.id} drawing`, () => shares.drawingOf(share));
  return snapshots.get(share.id, async () => (await shares.get(share.id, share.owner)).snapshot);
}

export function sharedPage(req: Request, share: SavedBoardSummary): Promise<SharePage> {
  const stage = stageFor(req);
  return pages.get(JSON.stringify([share.id, stage]), async () => {
    const moment = await sharedSnapshot(req, share, 'moment');
    const board = await plainBoard(moment, sharedView(share, stage), USUAL_LOOK, req);
    const drawing = await sharedSnapshot(req, share, 'drawing');
    const tour = share.hasScript ? tourIn(drawing) : undefined;
    return {
      tour: tour?.steps[0] && tour,
      about: moment.about,
      board,
      start: drawing.summary,
      isPlayable: isPlayable(drawing),
      rle: shortRle(drawing),
    };
  });
}

export function sharedPicture(
  req: Request,
  share: SavedBoardSummary,
  part: Part,
  format: PictureFormat,
  signal: AbortSignal,
): Promise<Drawing> {
  async function draw(wanted: AbortSignal): Promise<Drawing> {
    const [snapshot, view] = [await sharedSnapshot(req, share, part), sharedView(share, WIDE_STAGE)];
    const framing = {
      window: windowOf(view, snapshot.ruleAndGrid.topology, WIDE_STAGE),
      cellSize: view.cellSize,
    };
    // A GIF frames itself, so that it can follow a spaceship.
    return pictureOf(req, snapshot, format, format === 'gif' ? {} : framing, wanted);
  }
  return pictures.get(JSON.stringify([share.id, part, format, askedPicture(req)]), draw, signal);
}
