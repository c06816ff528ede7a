import type { Remote } from 'comlink';
import type { Look } from '../../display/look';
import type { Direction, Moment } from '../../game/Game';
import { gameFromJson, type GameJson } from '../../game/gameJson';
import type { GameDetail } from '../../protocol/detail';
import { encodePosition, type CanvasEdit, type PostFields } from '../../protocol/editFields';
import { Queue } from '../../viewer/async';
import type { Camera } from '../../viewer/board/Camera';
import type { FrameLoop } from '../../viewer/board/FrameLoop';
import { Signal } from '../../viewer/Signal';
import type { Change, EditOptions, LocalGame } from '../LocalGame';
import type { Outbox } from './Outbox';
import { getBoard, getDetail, getJson, post, ServerUnavailable, ServerRefused } from './server';
import { showServerView, viewKey } from './serverView';

type ServerCall = () => Promise<GameDetail | undefined>;

/** What the player has done in this tab since a request was sent. Its response must not undo that. */
interface LocalChanges {
  readonly wasRunning: boolean;
  hasMoved?: boolean;
  look?: Partial<Look>;
}

/**
 * Keeps this tab's game and the server's in sync. The player's actions are queued and take effect in order, so
 * they wait for an earlier form or far jump. Otherwise local actions never wait for the server.
 */
export class Session {
  /** The server's state has been applied to this tab. */
  readonly detailArrived = new Signal<GameDetail>();
  /** The server's game has replaced this tab's. True if it is a different game, and not only another generation. */
  readonly opened = new Signal<boolean>();
  readonly edited = new Signal<Change>();
  /** The outbox is empty, and the server has this tab's version. */
  readonly saved = new Signal<GameDetail>();
  /** The server's state as last applied. */
  detail!: GameDetail;
  /** The player is waiting for a job on the server. */
  isServerWorking = (): boolean => false;
  /** Calls to the worker may be waiting for the rare rules. */
  isFetchingRules = false;
  /** The player's actions. */
  private readonly actions = new Queue();
  /** Calls to the worker. */
  private readonly local = new Queue();
  private readonly exchanges = new Queue();
  /** Set during an exchange. */
  private localChanges?: LocalChanges;
  private pendingPosts = 0;
  private pendingEdits = 0;
  /** The server's generation and view once the outbox is empty, and the camera's view at that time. */
  private reported = { generation: -1n, view: '', camera: '' };

  constructor(
    private readonly worker: Remote<LocalGame>,
    private readonly loop: FrameLoop,
    private readonly camera: Camera,
    readonly outbox: Outbox,
  ) {
    outbox.emptied.listen((detail) => this.detail && void this.compareWith(detail).catch(() => {}));
  }

  /** An edit has been made, and the worker has yet to apply it. */
  get isEditing(): boolean {
    return this.pendingEdits > 0;
  }

  /** An edit is neither applied nor persisted yet, because it is queued behind a request. */
  get hasQueuedEdits(): boolean {
    return (this.pendingPosts > 0 || this.isFetchingRules) && this.pendingEdits > 0;
  }

  /** An edit or another post is queued behind a post. */
  get hasQueuedChanges(): boolean {
    return this.hasQueuedEdits || this.pendingPosts > 1;
  }

  /** The fields that identify the cells that this tab shows, since another tab may change the game. */
  get shownMoment(): Record<string, string> {
    const { keyframe, target } = this.loop.status;
    return { keyframe: keyframe.id, generation: `${target}` };
  }

  /** Runs a task once the player's earlier actions have taken effect, and before any later one. */
  enqueue<T>(task: () => Promise<T> | T): Promise<T> {
    return this.actions.run(() => this.local.run(task));
  }

  /** Queues a worker call that changes the generation. */
  move(call: () => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      if (this.localChanges) this.localChanges.hasMoved = true;
      await call();
      await this.loop.syncStatus();
    });
  }

  /** Returns the change, or undefined if the edit changed nothing. */
  edit(edit: CanvasEdit, options: EditOptions = {}): Promise<Change | undefined> {
    return this.editInTurn(async () => [edit, options]);
  }

  /** For an edit that can be decided only once the earlier actions have taken effect. */
  async editInTurn(decide: () => Promise<[CanvasEdit, EditOptions]>): Promise<Change | undefined> {
    // Queued behind a job, it could stay invisible and unsaved for minutes.
    if (this.isServerWorking())
      throw new Error('That edit was not made: the server is still working. Wait, or press Cancel.');
    this.pendingEdits++;
    return this.enqueue(async () => this.record(await this.worker.edit(...(await decide())))).finally(
      () => this.pendingEdits--,
    );
  }

  /** Undoes or redoes: locally if the resulting board is cached, and otherwise on the server. */
  revisit(direction: Direction): Promise<void> {
    return this.actions.run(async () => {
      const isDone = await this.local.run(async () => {
        if (!this.loop.status[direction]) return true;
        const change = await this.worker.revisit(direction);
        // The server may change the view on undo, so this tab's is reported again.
        if (change) this.reported.view = '';
        return !!(await this.record(change ? [change] : []));
      });
      if (!isDone) await this.trackPost(this.postNow(`/${direction}`, {}, this.loop.isRunning));
    });
  }

  restyle(changes: Partial<Look> & { pace?: number }): void {
    const fields = Object.entries(changes).map(([name, value]) => [name, `${value}`]);
    this.loop.restyle({ ...this.loop.look, ...changes });
    if (this.localChanges) this.localChanges.look = { ...this.localChanges.look, ...changes };
    this.outbox.report('/look', Object.fromEntries(fields));
  }

  /**
   * Reports the generation and the view, if they have changed. Fitting the view to the canvas does not count as
   * a change, so a visitor who does nothing stores nothing.
   */
  report(isStoring: boolean = false): void {
    if (this.localChanges) return;
    const { reported, loop, camera, outbox, version: base } = this;
    if (loop.generation !== reported.generation) {
      reported.generation = loop.generation;
      outbox.report('/generation', { generation: `${loop.generation}`, base });
      isStoring = true;
    }
    const view = viewKey(camera.view);
    if (view === (isStoring ? reported.view : reported.camera)) return;
    reported.view = reported.camera = view;
    outbox.report('/view', {
      ...encodePosition(camera.view, camera.topology),
      cellSize: `${camera.cellSize}`,
      base,
    });
  }

  /** Resolves when the server has every action made so far. */
  async sync(isStoring?: boolean): Promise<void> {
    await this.enqueue(() => this.report(isStoring));
    await this.flushOutbox();
  }

  /**
   * Flushes the outbox, runs `call`, and applies the state that it returns. Later actions wait for it only if
   * `isStoring`.
   */
  exchange(call: ServerCall, isStoring: boolean = false): Promise<void> {
    const { isRunning } = this.loop;
    const exchange = (): Promise<void> => this.exchangeNow(call, isStoring, isRunning);
    return isStoring ? this.trackPost(this.actions.run(exchange)) : this.actions.run(() => {}).then(exchange);
  }

  /** Posts an action that only the server can perform. */
  postAction(path: string, fields: PostFields = {}): Promise<void> {
    const { isRunning } = this.loop;
    return this.trackPost(this.actions.run(() => this.postNow(path, fields, isRunning)));
  }

  /** Applies changes from other tabs, but not before `isReady` resolves. */
  refresh(isReady?: () => Promise<unknown>): Promise<void> {
    return this.exchange(() => getDetail().finally(isReady));
  }

  start(detail: GameDetail): Promise<void> {
    return this.applyDetail(detail, this.version);
  }

  /** Fetches a board that only the server has. */
  async fetchBoard(moment: Moment): Promise<void> {
    await this.worker.addBoard(moment.keyframe, await getBoard(moment));
    await this.loop.syncStatus();
  }

  /** To be called once the canvas has its size. */
  showViewAgain(): void {
    this.reported.view = '';
    this.applyView(this.detail);
  }

  private get version(): string {
    return this.loop.status?.version;
  }

  private trackPost(posting: Promise<void>): Promise<void> {
    this.pendingPosts++;
    return posting.finally(() => this.pendingPosts--);
  }

  private exchangeNow(call: ServerCall, isStoring: boolean, wasRunning: boolean): Promise<void> {
    return this.exchanges.run(async () => {
      // A run that has just been paused may have one more frame on its way.
      await this.local.run(() => this.loop.syncStatus().then(() => this.report(isStoring)));
      await this.flushOutbox();
      const { version } = this;
      this.localChanges = { wasRunning };
      try {
        const detail = await call();
        if (detail) await this.applyDetail(detail, version);
      } catch (error) {
        if (isStoring && error instanceof ServerUnavailable) this.outbox.markOffline();
        throw error;
      } finally {
        this.localChanges = undefined;
        await this.local.run(() => this.loop.isRunning || this.report());
      }
    });
  }

  private async postNow(path: string, fields: PostFields, wasRunning: boolean): Promise<void> {
    try {
      await this.exchangeNow(() => post(path, { ...fields, base: this.version }), true, wasRunning);
    } catch (error) {
      // Otherwise a tab that is behind would be refused every time.
      if (error instanceof ServerRefused && error.status === 409)
        await this.exchangeNow(getDetail, false, wasRunning);
      throw error;
    }
  }

  private async flushOutbox(): Promise<void> {
    await this.outbox.flush();
    if (this.outbox.isOffline) throw new ServerUnavailable();
  }

  private async record(changes: Change[]): Promise<Change | undefined> {
    const [{ outbox, reported }, last] = [this, changes.at(-1)];
    if (!last) return undefined;
    // Pending reports refer to the previous version.
    outbox.cancelReport('/generation');
    if (outbox.cancelReport('/view')) reported.view = '';
    for (const { post, label } of changes) outbox.addEdit(post, label);
    reported.generation = last.generation;
    await this.loop.syncStatus();
    this.report(true);
    this.edited.emit(last);
    return last;
  }

  /** After a refusal, or another tab's edits, the server's game differs from this tab's. */
  private async compareWith(response: GameDetail | undefined): Promise<void> {
    const isOwn = await this.local.run(() => response?.version === this.version);
    if (response && isOwn) {
      if (await this.worker.trim(response)) await this.loop.syncStatus();
      this.saved.emit(response);
    } else if (this.outbox.isEmpty) await this.refresh();
  }

  /** Applies the server's state. `version` is this tab's version when `detail` was requested. */
  private async applyDetail(detail: GameDetail, version: string): Promise<void> {
    const isOther = detail.version !== version;
    let hasMoved = BigInt(detail.generation) !== this.reported.generation;
    const isRenamed = detail.descriptionId !== this.loop.status?.descriptionId;
    const json = (isOther || hasMoved || isRenamed) && (await getJson<GameJson>('/history'));
    const board = json && (await getBoard(gameFromJson(json).now));
    const isApplied = await this.local.run(async () => {
      if (this.version !== version) return false;
      if (json && board) {
        // A local step takes precedence over a generation that another tab reported earlier.
        hasMoved &&= !this.localChanges?.hasMoved;
        // Pause after a jump, so that the player sees its result.
        if (!isOther && hasMoved && this.localChanges?.wasRunning) this.loop.setRunning(false);
        const stayAt = isOther || hasMoved ? undefined : this.loop.generation;
        await this.worker.open(json, board, stayAt);
        this.reported.generation = BigInt(json.generation);
        await this.loop.syncStatus();
      }
      return true;
    });
    if (!isApplied) {
      // The player has edited meanwhile, so the response is out of date.
      await this.flushOutbox();
      const latest = this.version;
      return this.applyDetail(await getDetail(), latest);
    }
    this.applyView(detail);
    if (isOther || hasMoved) this.opened.emit(isOther);
    this.loop.restyle({ ...detail.look, ...this.localChanges?.look });
    this.detail = detail;
    this.detailArrived.emit(detail);
  }

  private applyView(detail: GameDetail): void {
    const { camera, reported } = this;
    if (viewKey(detail.view) === reported.view) return;
    // The view must not move during a stroke. This tab's view is then reported instead.
    if (!camera.isPointerDown) showServerView(camera, detail);
    reported.view = viewKey(detail.view);
    reported.camera = camera.isPointerDown ? '' : viewKey(camera.view);
  }
}
