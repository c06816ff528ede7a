// A share never changes, so it is loaded and drawn once. Callers first ask the store whether it still exists.
import type { Request } from 'express';
import { USUAL_LOOK } from '../display/look';
import { windowOf, WIDE_STAGE } from '../display/view';
import type { Snapshot } from '../game/Snapshot';
import type { About } from '../life/pattern/World';
import type { PictureFormat } from '../pictures/options';
import type { SavedBoardSummary } from '../play/SavedBoards';
import { weigh } from '../play/Snapshots';
import { ResultCache } from '../workers/ResultCache';
import { askedPicture, pictureOf } from './downloads';
import { plainBoard, type BoardModel } from './presenters/board';
import { stageFor } from './stage';

const MEGABYTE = 2 ** 20;
/** Roughly what an entry takes beside its bytes. */
const ENTRY_BYTES = 4096;

interface SharePage {
  readonly about: About;
  readonly board: BoardModel;
}

const snapshots = new ResultCache<Snapshot>(96 * MEGABYTE, weigh);
const pictures = new ResultCache<Uint8Array>(48 * MEGABYTE, ({ length }) => ENTRY_BYTES + length);
const pages = new ResultCache<SharePage>(
  16 * MEGABYTE,
  ({ about, board }) =>
    ENTRY_BYTES + 2 * JSON.stringify(about).length + board.dots.length + (board.image()?.length ?? 0),
);

export const sharedSnapshot = (req: Request, { id }: SavedBoardSummary): Promise<Snapshot> =>
  snapshots.get(id, async () => (await req.app.services.shares.get(id)).snapshot);

export function sharedPage(req: Request, share: SavedBoardSummary): Promise<SharePage> {
  return pages.get(JSON.stringify([share.id, stageFor(req)]), async () => {
    const snapshot = await sharedSnapshot(req, share);
    return { about: snapshot.about, board: await plainBoard(snapshot, share.view, USUAL_LOOK, req) };
  });
}

export function sharedPicture(
  req: Request,
  share: SavedBoardSummary,
  format: PictureFormat,
  signal: AbortSignal,
): Promise<Uint8Array> {
  async function draw(wanted: AbortSignal): Promise<Uint8Array> {
    const [snapshot, { view }] = [await sharedSnapshot(req, share), share];
    const framing = { window: windowOf(view, snapshot.laws.topology, WIDE_STAGE), cellSize: view.cellSize };
    // A GIF frames itself, so that it can follow a spaceship.
    return pictureOf(req, snapshot, format, format === 'gif' ? {} : framing, wanted);
  }
  return pictures.get(JSON.stringify([share.id, format, askedPicture(req)]), draw, signal);
}
