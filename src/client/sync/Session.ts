import type { Remote } from 'comlink';
import type { Look } from '../../display/look';
import type { View, ViewJson } from '../../display/view';
import type { Direction, Moment } from '../../game/Game';
import { gameFromJson, type GameJson } from '../../game/gameJson';
import type { GameDetail } from '../../protocol/detail';
import { encodePosition, type CanvasEdit, type PostFields } from '../../protocol/editFields';
import type { Camera } from '../board/Camera';
import type { FrameLoop } from '../board/FrameLoop';
import { showServerView } from '../board/serverView';
import { Signal } from '../Signal';
import type { Change, LocalGame } from '../worker/LocalGame';
import type { Dabs } from '../worker/messages';
import type { Outbox } from './Outbox';
import { getBoard, getDetail, getJson, post, ServerAway } from './server';

const LONG_POST_MS = 1000;

const viewKey = ({ x, y, cellSize, isFitted }: View | ViewJson): string =>
  `${x} ${y} ${cellSize} ${!!isFitted}`;

/** Keeps the game in this tab and the server's in step. Changes take turns, so both see them in one order. */
export class Session {
  /** The server has said how its game stands. */
  readonly detailArrived = new Signal<GameDetail>();
  /** The server's game has replaced this tab's. True if it is a different game, and not only another generation. */
  readonly opened = new Signal<boolean>();
  readonly edited = new Signal<Change>();
  /** How the server's game stood when it was last taken on. */
  detail!: GameDetail;
  private turns: Promise<unknown> = Promise.resolve();
  /** Edits that are waiting for their turn, and so are not in the outbox yet. */
  waitingEdits = 0;
  private isExchanging = false;
  /** When the server was asked to change the game, if it is still doing so. */
  private postedAt?: number;
  /** What the server will have once the outbox is empty, and what the camera showed when that was so. */
  private reported = { generation: -1n, view: '', camera: '' };

  constructor(
    private readonly worker: Remote<LocalGame>,
    private readonly loop: FrameLoop,
    private readonly camera: Camera,
    readonly outbox: Outbox,
  ) {
    outbox.emptied.listen(async (detail) => loop.status && (await worker.trim(detail)) && loop.catchUp());
  }

  /** Calls the worker about where to stand. */
  move(call: () => Promise<void>): Promise<void> {
    return this.inTurn(() => call().then(() => this.loop.catchUp()));
  }

  /** `source` is a stroke's dabs, or the fields that name a stamp. */
  async edit(edit: CanvasEdit, source: { dabs?: Dabs; fields?: PostFields } = {}): Promise<void> {
    // It would land on whatever board comes back, and not on the one that the player sees.
    if (this.postedAt && Date.now() - this.postedAt > LONG_POST_MS) {
      throw new Error('That edit was not made: the server is still working. Wait, or press Cancel.');
    }
    this.waitingEdits++;
    return this.inTurn(async () => {
      const change = await this.worker.edit(edit, source);
      if (change) await this.record(change);
    }).finally(() => this.waitingEdits--);
  }

  /** Undoes or redoes in this tab, and says whether it could. If not, the server can. */
  revisit(direction: Direction): Promise<boolean> {
    return this.inTurn(async () => {
      if (!this.loop.status[direction]) return true;
      const change = await this.worker.revisit(direction);
      if (!change) return false;
      // The server may choose a new view when it undoes, and this tab's is to stay.
      this.reported.view = '';
      await this.record(change);
      return true;
    });
  }

  restyle(changes: Partial<Look> & { pace?: number }): void {
    const fields = Object.entries(changes).map(([name, value]) => [name, `${value}`]);
    this.loop.restyle({ ...this.loop.look, ...changes });
    this.outbox.add({ path: '/look', fields: Object.fromEntries(fields) });
  }

  /**
   * Tells the server where the player stands and looks, if that is news. A view that was only fitted
   * to this canvas is no news by itself, so a visitor who does nothing stores nothing.
   */
  report(isStoring: boolean = false): void {
    if (this.isExchanging) return;
    const { reported, loop, camera, outbox, version: base } = this;
    if (loop.generation !== reported.generation) {
      reported.generation = loop.generation;
      outbox.add({ path: '/generation', fields: { generation: `${loop.generation}`, base } });
      isStoring = true;
    }
    const view = viewKey(camera.view);
    if (view === (isStoring ? reported.view : reported.camera)) return;
    reported.view = reported.camera = view;
    const fields = { ...encodePosition(camera.view, camera.topology), cellSize: `${camera.cellSize}`, base };
    outbox.add({ path: '/view', fields });
  }

  /** Resolves when the server has the game as it is shown. */
  async catchUp(isStoring?: boolean): Promise<void> {
    await this.inTurn(async () => this.report(isStoring));
    await this.sent();
  }

  /** Lets `talk` deal with a server that has caught up, and then takes on whatever it changed there. */
  async exchange(talk: () => Promise<GameDetail | undefined>, isStoring?: boolean): Promise<void> {
    // The long wait, if there is one, is outside the turn, so that drawing goes on.
    await this.catchUp(isStoring);
    await this.inTurn(async () => {
      if (!this.loop.isRunning) this.report();
      this.isExchanging = true;
      if (isStoring) this.postedAt = Date.now();
      try {
        await this.sent();
        const detail = await talk();
        if (detail) await this.adopt(detail);
      } finally {
        this.postedAt = undefined;
        this.isExchanging = false;
      }
    });
  }

  /** Has the server do something that this tab cannot. */
  ask(path: string, fields: PostFields = {}): Promise<void> {
    return this.exchange(() => post(path, { ...fields, base: this.version }), true);
  }

  /** Takes on what another tab has done. A server that hangs must not hold the turn, so it is tried first. */
  async refresh(): Promise<void> {
    await getDetail();
    if (!this.loop.isRunning) await this.exchange(getDetail);
  }

  /** Gives up this tab's game for the server's. */
  reload(detail?: GameDetail): Promise<void> {
    return this.inTurn(async () => {
      this.isExchanging = true;
      try {
        await this.outbox.flush();
        await this.adopt(detail ?? (await getDetail()), true);
      } finally {
        this.isExchanging = false;
      }
    });
  }

  /** Fetches a board that only the server has. */
  async fetchBoard(moment: Moment): Promise<void> {
    await this.worker.learn(moment.keyframe, await getBoard(moment));
    await this.loop.catchUp();
  }

  /** For when the canvas has learnt its size. */
  showViewAgain(): void {
    this.reported.view = '';
    this.takeView(this.detail);
  }

  private get version(): string {
    return this.loop.status.version;
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.turns.then(task);
    this.turns = result.catch(() => {});
    return result;
  }

  private async sent(): Promise<void> {
    await this.outbox.flush();
    if (this.outbox.isAway) throw new ServerAway();
  }

  private async record(change: Change): Promise<void> {
    this.outbox.add({ ...change.post, label: change.label });
    this.reported.generation = change.generation;
    await this.loop.catchUp();
    this.report(true);
    this.edited.emit(change);
  }

  private async adopt(detail: GameDetail, isForced: boolean = false): Promise<void> {
    const isOther = isForced || detail.version !== this.version;
    if (isOther || BigInt(detail.generation) !== this.reported.generation) {
      const json = await getJson<GameJson>('/history');
      const { now } = gameFromJson(json);
      const board = await getBoard(now);
      // A jump is made in order to look at where it lands.
      if (!isOther) this.loop.setRunning(false);
      await this.worker.open(json, board);
      this.reported.generation = now.generation;
      await this.loop.catchUp();
      this.takeView(detail);
      this.opened.emit(isOther);
    } else this.takeView(detail);
    this.loop.restyle(detail.look);
    this.detail = detail;
    this.detailArrived.emit(detail);
  }

  private takeView(detail: GameDetail): void {
    const { camera, reported } = this;
    if (viewKey(detail.view) === reported.view) return;
    showServerView(camera, detail);
    reported.view = viewKey(detail.view);
    reported.camera = viewKey(camera.view);
  }
}
