import type { Fit } from '../../building/fit';
import type { Path } from '../../building/pathsOf';
import type { Preview } from '../../building/preview';
import { refusal as refusalOf, type Refusal } from '../../building/refusals';
import { centreOf } from '../../display/view';
import { grow, max, type Box, type Position } from '../../life/pattern/Box';
import { sleep } from '../../viewer/async';
import type { App } from '../App';
import type { Fitter } from '../input/Editor';
import type { Ghost, Stamp } from '../input/stamp';
import { paintPaths } from './paintPaths';
import type { Fitting, Questions } from './Questions';

/** A preview cannot be interrupted, so it waits until the pointer has rested this long. */
const REST_MS = 80;
/** How long a preview may keep the next question waiting. That is less when it may be for a fit. */
const PREVIEW_MS = { free: 1000, snapping: 120 };
/** How long a click waits for its fit. */
const CLICK_MS = 3000;

/** Shows a line of advice. Without a text, the line that is there has become out of date. */
export type Say = (text?: string) => void;

const sentence = (phrase: string): string => `${phrase[0].toUpperCase()}${phrase.slice(1)}.`;

/** For a stamp that lies freely. `failure` is why a piece did not snap. */
function lineFor(preview: Preview | undefined, failure: Refusal | undefined): string {
  if (!failure) return preview ? sentence(preview.phrase) : refusalOf('busy').message;
  const cause = failure.reason === 'no-path' ? 'Move it onto a path to fit it.' : failure.message;
  return preview && preview.kind !== 'unknown' ? `${cause} As it lies: ${preview.phrase}.` : cause;
}

/** Keeps the paths, the fit and the preview up to date. Of the questions that pile up, only the newest is asked. */
export class Advice implements Fitter {
  private isUpdating = false;
  private answered?: { aim: string; board: string; stamp?: Stamp };
  private paths: readonly Path[] = [];
  private hasPaths = false;
  /** The last placement, and the game's versions on either side of that edit. */
  private placed?: { stamp: Stamp; aim: string; fit?: Fit; ghost?: Ghost; before: string; after?: string };
  private lastFitted?: { stamp: Stamp; cell: Position };

  constructor(
    private readonly app: App,
    private readonly questions: Questions,
    private readonly say: Say,
  ) {
    const { editor, loop, camera } = app;
    for (const signal of [editor.changed, editor.pointed, loop.changed, camera.moved])
      signal.listen(() => void this.update());
    void this.update();
  }

  paint = (context: CanvasRenderingContext2D): void => paintPaths(context, this.app.camera, this.paths);

  canSnap(stamp: Stamp): boolean {
    return !stamp.mode && this.questions.isPiece(stamp) && this.hasPaths;
  }

  async fitAt(stamp: Stamp, cell: Position): Promise<Ghost | undefined> {
    // Any other stamp lands at once, as does one that was not yet seen to snap.
    const snaps = this.maySnap(stamp) && this.canSnap(stamp);
    if (snaps && this.justPlaced(stamp)) return this.placed!.ghost;
    const { aim } = this;
    const fitting = snaps
      ? await Promise.race([this.questions.fit(stamp, cell), sleep(CLICK_MS)])
      : undefined;
    const { fit, ghost } = fitting ?? {};
    this.placed = { stamp, aim, fit, ghost, before: this.app.loop.status.version };
    if (fit) this.questions.forgetTurn();
    if (fit?.effect === 'turns' && !fit.closesLoop) this.makeRoomAround(ghost!);
    return ghost;
  }

  async nextFit(): Promise<void> {
    const { editor } = this.app;
    const { stamp } = editor;
    if (!stamp || !this.maySnap(stamp)) return;
    // On its way to the button, the pointer has taken the ghost off the path.
    if (!editor.snapped && this.lastFitted?.stamp === stamp) editor.pointAt(this.lastFitted.cell);
    this.placed = undefined;
    await this.questions.nextFit(stamp, editor.activeCell);
    this.answered = undefined;
    void this.update();
  }

  /** The next reflector goes on the path that leaves this one, which must be in view. A challenge has its own view. */
  private makeRoomAround(piece: Box): void {
    const { camera, session } = this.app;
    if (session.detail.challenge) return;
    const cellSize = camera.sizeFor(grow(piece, max(piece.width, piece.height)), camera.cellSize);
    if (cellSize < camera.cellSize) camera.show({ ...centreOf(piece), cellSize });
  }

  /** Until the pointer moves on, the stamp that has landed is the news, and not what a second would do there. */
  private justPlaced(stamp: Stamp): boolean {
    const [{ placed }, { version }] = [this, this.app.loop.status];
    if (placed?.stamp !== stamp || placed.aim !== this.aim || version === placed.before) return false;
    return version === (placed.after ??= version);
  }

  private maySnap(stamp: Stamp): boolean {
    return this.app.editor.isSnapping && !stamp.mode;
  }

  /** All that the answers depend on, but for the board and the stamp's cells. */
  private get aim(): string {
    const { stamp, showsPaths, isSnapping, activeCell } = this.app.editor;
    const hand = stamp && [stamp.moves, stamp.phase?.generations, stamp.mode, activeCell.x, activeCell.y];
    return [showsPaths, isSnapping, hand].join(' ');
  }

  private get isAimAnswered(): boolean {
    return this.answered?.aim === this.aim && this.answered.stamp === this.app.editor.stamp;
  }

  private async update(): Promise<void> {
    if (!this.isAimAnswered) this.say();
    if (this.isUpdating) return;
    this.isUpdating = true;
    const { editor } = this.app;
    const isWanted = (): boolean => !!editor.stamp || editor.showsPaths;
    while (!this.isAimAnswered || (isWanted() && this.answered!.board !== this.questions.boardKey)) {
      const { stamp } = editor;
      this.answered = { aim: this.aim, board: this.questions.boardKey, stamp };
      await (stamp ? this.adviseOn(stamp) : this.showPaths()).catch((error) => this.say(error.message));
    }
    this.isUpdating = false;
  }

  private draw(paths: readonly Path[], snapped?: Ghost): void {
    this.paths = paths;
    this.app.editor.set({ snapped });
  }

  private async showPaths(): Promise<void> {
    if (!this.app.editor.showsPaths) return (this.draw([]), this.say(''));
    const { paths, refusal } = await this.questions.paths();
    this.draw(paths);
    if (refusal?.reason === 'edge' && paths.length > 0)
      return this.say('Paths stop at the edge of the grid.');
    this.say(refusal?.message ?? (paths.length > 0 ? '' : 'No glider or spaceship is on its way.'));
  }

  private async adviseOn(stamp: Stamp): Promise<void> {
    const { questions, app } = this;
    const { editor } = app;
    const cell = editor.activeCell;
    if (this.justPlaced(stamp)) {
      const { fit, ghost } = this.placed!;
      const { paths } = fit || editor.showsPaths ? await questions.paths() : { paths: [] };
      this.draw(paths, stamp === editor.stamp ? ghost : undefined);
      return this.say(fit ? `Placed: it ${fit.phrase}.` : 'Placed.');
    }
    const { fit, ghost, refusal }: Fitting = this.maySnap(stamp) ? await questions.fit(stamp, cell) : {};
    if (stamp !== editor.stamp) return;
    if (fit) {
      [this.hasPaths, this.lastFitted] = [true, { stamp, cell }];
      this.draw(fit.paths, ghost);
      return this.say(`${sentence(fit.phrase)} ${fit.advice ?? ''}`.trim());
    }

    // An eater or a reflector brings out the paths, since it is of use only on one.
    const isPiece = questions.isPiece(stamp);
    const { paths } = isPiece || editor.showsPaths ? await questions.paths() : { paths: [] };
    if (stamp !== editor.stamp) return;
    this.hasPaths = paths.length > 0;
    this.draw(editor.showsPaths || this.maySnap(stamp) ? paths : []);
    if (!app.loop.counters?.population) return this.say('');

    await sleep(REST_MS);
    if (!this.isAimAnswered) return;
    const failure = editor.isSnappingPiece ? refusal : undefined;
    const preview = await questions.preview(stamp, cell, failure ? PREVIEW_MS.snapping : PREVIEW_MS.free);
    if (this.isAimAnswered) this.say(lineFor(preview, failure));
  }
}
