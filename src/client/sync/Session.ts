import type { Look } from '../../display/look';
import type { View } from '../../display/view';
import { parseRuleAndGrid } from '../../life/notation/gridNotation';
import { Topology } from '../../life/Topology';
import type { GameDetail } from '../../protocol/detail';
import type { Camera } from '../board/Camera';
import type { FrameLoop } from '../board/FrameLoop';
import { showServerView } from '../board/serverView';
import { Signal } from '../Signal';
import type { Direction } from '../worker/History';
import type { Change } from '../worker/LocalGame';
import type { Dabs } from '../worker/messages';
import type { WorkerLink } from '../WorkerLink';
import type { Outbox } from './Outbox';
import { editLetter, viewLetter, type CanvasEdit, type QueuedRequest } from './requests';
import { getDetail, getSnapshot, post, Refusal, ServerAway, type Fields } from './server';

const LONG_POST_MS = 1000;

const keyOf = ({ x, y, cellSize, isFitted }: View | GameDetail['view']): string =>
  `${x} ${y} ${cellSize} ${!!isFitted}`;

/** Keeps the game in this tab and the server's in step. Changes take turns, so both see them in one order. */
export class Session {
  /** The server has said how its game stands. */
  readonly heard = new Signal<GameDetail>();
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
  private told = { generation: -1n, view: '', camera: '' };

  constructor(
    private readonly worker: WorkerLink,
    private readonly loop: FrameLoop,
    private readonly camera: Camera,
    readonly outbox: Outbox,
  ) {}

  /** Calls the worker about where to stand. */
  move(call: (worker: WorkerLink) => Promise<void>): Promise<void> {
    return this.inTurn(() => call(this.worker).then(() => this.loop.catchUp()));
  }

  /** `source` is a stroke's dabs, or the fields that name a stamp. */
  async edit(edit: CanvasEdit, source: { dabs?: Dabs; fields?: Fields } = {}): Promise<void> {
    // It would land on whatever board comes back, and not on the one that the player sees.
    if (this.postedAt && Date.now() - this.postedAt > LONG_POST_MS) {
      throw new Error(
        'That edit was not made: the server is still working on the game. Wait, or press Cancel.',
      );
    }
    this.waitingEdits++;
    return this.inTurn(async () => {
      const change = await this.worker.call('edit', edit, source.dabs);
      if (!change) return;
      const fields = change.text ? { text: change.text } : (source.fields ?? {});
      await this.record(change, editLetter(this.camera.topology, edit, fields));
    }).finally(() => this.waitingEdits--);
  }

  /** Undoes or redoes in this tab, and says whether it could. If not, the server can. */
  turn(direction: Direction): Promise<boolean> {
    return this.inTurn(async () => {
      if (!this.loop.status[direction]) return true;
      const change = await this.worker.call('turn', direction);
      // The server may choose a new view when it undoes, and this tab's is to stay.
      if (change) this.told.view = '';
      if (change) await this.record(change, { path: `/${direction}`, fields: {} });
      return !!change;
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
    const { told, loop, camera, outbox } = this;
    if (loop.generation !== told.generation) {
      told.generation = loop.generation;
      outbox.add({ path: '/generation', fields: { generation: `${told.generation}` } });
      isStoring = true;
    }
    const view = keyOf(camera.view);
    if (view === (isStoring ? told.view : told.camera)) return;
    told.view = told.camera = view;
    outbox.add(viewLetter(camera.topology, camera.view));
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
  ask(path: string, fields: Fields = {}): Promise<void> {
    return this.exchange(() => post(path, { ...fields, base: this.outbox.base }), true);
  }

  /** Takes on what another tab has done. A server that hangs must not hold the turn, so it is tried first. */
  async look(): Promise<void> {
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

  /** Fetches the board that an edit left, which a run needs on reaching it. */
  async supply(generation: bigint): Promise<void> {
    await this.sent();
    await this.inTurn(async () => {
      await this.sent();
      const { bytes, version } = await getSnapshot(`/game.snapshot?generation=${generation}`);
      if (version !== this.outbox.base) return this.adopt(await getDetail());
      await this.worker.call('learn', bytes);
      await this.loop.catchUp();
    });
  }

  /** For when the canvas has learnt its size. */
  aimAgain(): void {
    this.told.view = '';
    this.takeView(this.detail);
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

  private async record(change: Change, { path, fields }: QueuedRequest): Promise<void> {
    this.outbox.add({ path, fields: { ...fields, at: `${change.at}` }, label: change.label });
    this.told.generation = change.generation;
    await this.loop.catchUp();
    this.report(true);
    this.edited.emit(change);
  }

  private async adopt(detail: GameDetail, isForced: boolean = false): Promise<void> {
    const isOther = isForced || detail.version !== this.outbox.base;
    if (isOther || BigInt(detail.generation) !== this.told.generation) {
      const bytes = await this.boardOf(detail);
      if (!bytes) return this.adopt(await getDetail(), isForced);
      this.camera.topology = parseRuleAndGrid(detail.rule).topology ?? Topology.PLANE;
      // A jump is made in order to look at where it lands.
      if (!isOther) this.loop.setRunning(false);
      await this.worker.call('open', bytes, detail);
      this.outbox.base = detail.version;
      this.told.generation = BigInt(detail.generation);
      this.takeView(detail);
      await this.loop.catchUp();
      this.opened.emit(isOther);
    } else this.takeView(detail);
    this.loop.restyle(detail.look);
    this.detail = detail;
    this.heard.emit(detail);
  }

  /** Nothing, if the game has been edited since `detail`. */
  private async boardOf({ generation, version }: GameDetail): Promise<Uint8Array | undefined> {
    try {
      const snapshot = await getSnapshot(`/game.snapshot?generation=${generation}`);
      return snapshot.version === version ? snapshot.bytes : undefined;
    } catch (error) {
      if (error instanceof Refusal && (await getDetail()).version !== version) return undefined;
      throw error;
    }
  }

  private takeView(detail: GameDetail): void {
    const { camera, told } = this;
    if (keyOf(detail.view) === told.view) return;
    showServerView(camera, detail);
    told.view = keyOf(detail.view);
    told.camera = keyOf(camera.view);
  }
}
