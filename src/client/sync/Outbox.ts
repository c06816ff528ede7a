import type { GameDetail } from '../../protocol/detail';
import type { Post } from '../../protocol/editFields';
import { randomId } from '../../protocol/ids';
import { Signal } from '../Signal';
import { recall, remember } from '../storage';
import { getDetail, getJson, isWorking, post, Refusal, ServerAway } from './server';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A closing page sends its position itself. The copy is for a reload, whose page may have been made first. */
const FRESH_MS = 30_000;

export interface QueuedRequest extends Post {
  /** Only an edit has one. Any other request is replaced by a later one to the same path. */
  readonly label?: string;
}

/** Requests that will not be sent, and why. */
export interface Rejection {
  readonly edits: readonly QueuedRequest[];
  readonly reason: string;
  readonly isConflict: boolean;
  /** The game in this tab no longer follows from the server's. */
  readonly hasDiverged: boolean;
}

/** Posts requests one at a time and in order, and keeps them through a reload and the server's absence. */
export class Outbox {
  readonly changed = new Signal();
  /** Everything has been sent, and this is how the server's game now stands. */
  readonly emptied = new Signal<GameDetail>();
  readonly rejected = new Signal<Rejection>();
  isAway = false;
  /** False if the browser would not store the requests. */
  isKept = true;
  private requests: QueuedRequest[];
  private sending?: Promise<void>;
  private retryMs = FIRST_RETRY_MS;
  private retry?: ReturnType<typeof setTimeout>;

  constructor() {
    const kept = recall<{ requests: QueuedRequest[]; staleAt?: number }>('outbox');
    const left = Date.now() > (kept?.staleAt ?? Infinity) ? undefined : kept;
    this.requests = left?.requests ?? [];
  }

  get isEmpty(): boolean {
    return this.requests.length === 0;
  }

  get hasEdits(): boolean {
    return this.requests.some(({ label }) => label);
  }

  add(request: QueuedRequest): void {
    const isReplaced = (old: QueuedRequest, at: number): boolean =>
      at > 0 && !old.label && old.path === request.path;
    const earlier = this.requests.find(isReplaced)?.fields;
    // The id lets the server tell a second copy of an edit from a second edit.
    const fields = { ...earlier, ...request.fields, ...(request.label && { request: randomId(12) }) };
    this.requests = [...this.requests.filter((old, at) => !isReplaced(old, at)), { ...request, fields }];
    this.keep();
    if (!this.isAway) this.flush();
  }

  /** Resolves once there is nothing left to send, or sending has failed for now. */
  flush(): Promise<void> {
    if (!this.isEmpty) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  /** For a page that is closing, and cannot wait for one answer before it sends the next request. */
  sendAtOnce(): void {
    if (this.hasEdits) return;
    const latest = new Map(this.requests.slice(1).map(({ path, fields }) => [path, fields]));
    for (const [path, fields] of latest) post(path, fields).catch(() => {});
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    let detail: GameDetail | undefined;
    try {
      while (!this.isEmpty) {
        detail = await this.sendFirst();
        this.isAway = false;
        this.retryMs = FIRST_RETRY_MS;
        this.keep();
      }
    } catch {
      this.isAway = true;
      this.retry = setTimeout(() => this.flush(), this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
      this.keep();
    }
    this.sending = undefined;
    if (detail && this.isEmpty) this.emptied.emit(detail);
  }

  private async sendFirst(): Promise<GameDetail | undefined> {
    const [{ path, fields, label }] = this.requests;
    try {
      const detail = await post(path, fields);
      this.requests.shift();
      return detail;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isConflict = error.status === 409 && (await getDetail()).version !== fields.base;
      if (error.status === 409 && !isConflict && isWorking(await getJson('/job'))) throw new ServerAway();
      // Whatever follows a refused edit was made on top of it.
      const hasDiverged = isConflict || !!label;
      const edits = this.requests.splice(0, hasDiverged ? Infinity : 1).filter((request) => request.label);
      this.rejected.emit({ edits, reason: error.message, isConflict, hasDiverged });
      return undefined;
    }
  }

  private keep(): void {
    const { requests } = this;
    const staleAt = this.hasEdits || this.isAway ? undefined : Date.now() + FRESH_MS;
    this.isKept = remember('outbox', this.isEmpty ? undefined : { requests, staleAt });
    this.changed.emit();
  }
}
