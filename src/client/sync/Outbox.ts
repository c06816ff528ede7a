import type { GameDetail } from '../../protocol/detail';
import { Signal } from '../Signal';
import { recall, remember } from '../storage';
import type { QueuedRequest } from './requests';
import { getDetail, getJson, isWorking, post, Refusal, ServerAway } from './server';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A closing page sends its position itself. The copy is for a reload, whose page may have been made first. */
const FRESH_MS = 30_000;

/** Letters that will not be sent, and why. */
export interface Returned {
  readonly edits: readonly QueuedRequest[];
  readonly reason: string;
  readonly isConflict: boolean;
  /** The game in this tab no longer follows from the server's. */
  readonly isAstray: boolean;
}

const requestId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Posts letters one at a time and in order, and keeps them through a reload and the server's absence. */
export class Outbox {
  readonly changed = new Signal();
  /** Everything has been sent, and this is how the server's game now stands. */
  readonly emptied = new Signal<GameDetail>();
  readonly returned = new Signal<Returned>();
  /** The version of the game that the first letter follows from. */
  base: string;
  isAway = false;
  /** False if the browser would not store the letters. */
  isKept = true;
  private letters: QueuedRequest[];
  private sending?: Promise<void>;
  private retryMs = FIRST_RETRY_MS;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(version: string) {
    const kept = recall<{ base: string; letters: QueuedRequest[]; staleAt?: number }>('outbox');
    const left = Date.now() > (kept?.staleAt ?? Infinity) ? undefined : kept;
    this.base = left?.base ?? version;
    this.letters = left?.letters ?? [];
  }

  get isEmpty(): boolean {
    return this.letters.length === 0;
  }

  get hasEdits(): boolean {
    return this.letters.some(({ label }) => label);
  }

  add(letter: QueuedRequest): void {
    const isReplaced = (old: QueuedRequest, at: number): boolean =>
      at > 0 && !old.label && old.path === letter.path;
    const earlier = this.letters.find(isReplaced)?.fields;
    // The id lets the server tell a second copy of an edit from a second edit.
    const fields = { ...earlier, ...letter.fields, ...(letter.label && { request: requestId() }) };
    this.letters = [...this.letters.filter((old, at) => !isReplaced(old, at)), { ...letter, fields }];
    this.keep();
    if (!this.isAway) this.flush();
  }

  /** Resolves once there is nothing left to send, or sending has failed for now. */
  flush(): Promise<void> {
    if (!this.isEmpty) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  /** For a page that is closing, and cannot wait for one answer before it sends the next letter. */
  sendAtOnce(): void {
    if (this.hasEdits) return;
    const latest = new Map(this.letters.slice(1).map(({ path, fields }) => [path, fields]));
    for (const [path, fields] of latest) post(path, { ...fields, base: this.base }).catch(() => {});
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
    const [{ path, fields, label }] = this.letters;
    try {
      const detail = await post(path, { ...fields, base: this.base });
      this.base = detail.version;
      this.letters.shift();
      return detail;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isConflict = error.status === 409 && (await getDetail()).version !== this.base;
      if (error.status === 409 && !isConflict && isWorking(await getJson('/job'))) throw new ServerAway();
      // Whatever follows a refused edit was made on top of it.
      const isAstray = isConflict || !!label;
      const edits = this.letters.splice(0, isAstray ? Infinity : 1).filter((letter) => letter.label);
      this.returned.emit({ edits, reason: error.message, isConflict, isAstray });
      return undefined;
    }
  }

  private keep(): void {
    const { base, letters } = this;
    const staleAt = this.hasEdits || this.isAway ? undefined : Date.now() + FRESH_MS;
    this.isKept = remember('outbox', this.isEmpty ? undefined : { base, letters, staleAt });
    this.changed.emit();
  }
}
