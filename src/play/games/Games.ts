import type { Game } from '../../game/Game';
import type { BoardRecord } from '../../store/BoardTable';
import type { GameRecord, GameTable } from '../../store/GameTable';
import { isBusy } from '../../store/JobTable';
import { KeyedSemaphore } from '../../workers/KeyedSemaphore';
import type { Workers } from '../../workers/Workers';
import { stopRefresh, type RefreshStep } from './autoRefresh';
import { isFormat1, upgraded } from './format1';
import { busy, Job, type Jobs, type Outcome } from '../jobs/Jobs';
import { OpenGame, type StoredGame } from './OpenGame';
import type { DefaultGame } from './defaultGame';
import { decodeState, encodeState } from './PlayerState';
import { decodeProfile, encodeProfile, PROFILE_FIELDS, profileIn } from './Profile';
import { Conflict, editedElsewhere, NoSuchBoard } from '../refusals';
import type { Repairs } from './Repairs';
import { Snapshots, SnapshotUnreadable } from './Snapshots';
import { toStored } from './storedForm';
import { summaryOf } from './summary';

/** Each conflict means that another request committed, so only a flood of them uses these up. */
const MAX_ATTEMPTS = 1000;
/** Several tabs may be sending the same edits, and a request that hung may arrive late. */
const KEPT_REQUESTS = 32;
const AGAIN = Symbol('again');

export type Action = (game: OpenGame) => Promise<void> | void;

/** A request's preconditions. */
export interface Conditions {
  /** The version that the client last saw. If the game has another, nothing is done. */
  readonly base?: string;
  /** The page that sent the form. Its own edits do not outdate its `base`, since without script it never learns of them. */
  readonly page?: string;
  /** An idempotency key. */
  readonly request?: string;
  /** The last step of an auto-refresh that reached the browser. */
  readonly seen?: RefreshStep;
}

function checkBase(
  { history: { version }, state: { lastPage } }: OpenGame,
  { base, page }: Conditions,
): void {
  const isOwnEdit = !!page && lastPage?.id === page && lastPage.version === version;
  if (base && base !== version && !isOwnEdit) throw editedElsewhere();
}

const isSamePosition = (a: Game, b: Game): boolean =>
  a.version === b.version && a.generation === b.generation;

/** Reads boards' games from the store, and commits changes to them. Any server may do so at any time. */
export class Games {
  private readonly snapshots: Snapshots;
  /** Serialises one board's changes on this server, which avoids most conflicts. */
  private readonly locks = new KeyedSemaphore();

  constructor(
    private readonly table: GameTable,
    private readonly workers: Workers,
    private readonly jobs: Jobs,
    private readonly defaultGame: DefaultGame,
    private readonly repairs: Repairs,
  ) {
    this.snapshots = new Snapshots(table);
  }

  /** Gives a board's game to `reader`, and retries if a snapshot is deleted meanwhile. `row` saves a query. */
  read<T>(board: BoardRecord, reader: (game: OpenGame) => Promise<T> | T, row?: GameRecord): Promise<T> {
    const unused = [row];
    return this.retrying(board, async () => reader(await this.open(board, unused.pop())));
  }

  /** The same, one at a time, for work that the first of several requests can do for them all. */
  readInTurn<T>(board: BoardRecord, reader: (game: OpenGame) => Promise<T>): Promise<T> {
    return this.locks.hold(board.key, () => this.read(board, reader));
  }

  get(board: BoardRecord): Promise<OpenGame> {
    return this.read(board, (game) => game);
  }

  /** A quick change, such as to the view. It is allowed during a job, and is retried on a conflict. */
  adjust(board: BoardRecord, action: Action, conditions: Conditions = {}): Promise<OpenGame> {
    return this.locks.hold(board.key, () => this.change(board, action, conditions));
  }

  /** The same without the lock. An action on one board uses it to change another, so that two cannot wait for each other. */
  change(board: BoardRecord, action: Action, conditions: Conditions = {}): Promise<OpenGame> {
    return this.retrying(board, async () => {
      const game = await this.open(board);
      checkBase(game, conditions);
      await action(game);
      return (await this.commit(game)) ? game : AGAIN;
    });
  }

  /** Stores a new board as `action` leaves `start`, with nothing to undo. Returns false if the store refuses it. */
  async create(board: BoardRecord, start: DefaultGame, action?: Action): Promise<boolean> {
    const stored = await this.readRow(board);
    if (stored.revision > 0) return false;
    const game = new OpenGame(this.snapshots, this.workers, board, new Map(start.snapshots));
    await game.rebase({ ...stored, state: { ...start.state, ...profileIn(stored.state) } });
    await action?.(game);
    game.updateGame((history) => history.keepingLast(1));
    while (!(await this.commit(game))) {
      // The owner's profile may have changed on another board.
      const { revision, state, profileRevision } = await this.readRow(board);
      if (revision > 0 || profileRevision === game.stored.profileRevision) return false;
      await game.rebase({ ...stored, state: { ...start.state, ...profileIn(state) }, profileRevision });
    }
    return true;
  }

  /**
   * A change that may take long, and after a second goes on as the board's one job. Its result is
   * committed over whatever else has changed. Only if another server has edited the game, or moved it to
   * another generation, is the work done again.
   */
  async act(job: Job, action: Action, conditions: Conditions = {}): Promise<Outcome<OpenGame>> {
    const { board } = job;
    const release = await this.locks.acquire(board.key);
    job.attemptedAt = performance.now();
    const work = this.retrying(board, async () => {
      const game = await this.open(board);
      const { request, page, seen } = conditions;
      if (isBusy(game.stored.job) && game.stored.job.id !== job.id) throw busy();
      if (request && game.state.recentRequests.includes(request)) return game;
      checkBase(game, conditions);
      job.attemptedAt = performance.now();
      game.control = job;
      // Stored first, since its frames would otherwise move the game during the work.
      await stopRefresh(game, seen);
      if (!(await this.commit(game))) return AGAIN;

      if (request)
        game.update(({ recentRequests }) => ({
          recentRequests: [...recentRequests, request].slice(-KEPT_REQUESTS),
        }));
      const before = game.history.version;
      await action(game);
      const { version } = game.history;
      if (page && version !== before) game.update({ lastPage: { id: page, version } });
      while (!(await this.commit(game))) {
        const latest = await this.readStored(board);
        if (!isSamePosition(latest.state.game, game.stored.state.game)) return AGAIN;
        await game.rebase(latest);
      }
      return game;
    });
    return this.jobs.follow(job, work).finally(release);
  }

  private async retrying<T>(board: BoardRecord, attempt: () => Promise<T | typeof AGAIN>): Promise<T> {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      try {
        const result = await attempt();
        if (result !== AGAIN) return result;
      } catch (error) {
        if (!(error instanceof SnapshotUnreadable)) throw error;
        await this.repairIfUnreadable(board, error.snapshot);
      }
    }
    throw new Conflict('The game is changing too fast for this request. Try again.');
  }

  /** The row is read first, so the repair fails to commit if another request deleted the snapshot on purpose. */
  private async repairIfUnreadable(board: BoardRecord, name: string): Promise<void> {
    const stored = await this.readRow(board);
    await this.snapshots.stored(board, name).catch((error) => {
      if (!(error instanceof SnapshotUnreadable)) throw error;
      return this.repairs.dropSnapshot(board, stored, name, error);
    });
  }

  private async readRow(board: BoardRecord, row?: GameRecord): Promise<StoredGame> {
    const { revision, state: json, failsChecksum, job, profile } = row ?? (await this.table.read(board));
    let stored: StoredGame;
    try {
      const state = Object.assign(
        json === null ? { ...this.defaultGame.state } : decodeState(json),
        profile ? decodeProfile(profile.state) : profileIn(this.defaultGame.state),
      );
      stored = { revision, job, state, profileRevision: profile?.revision ?? 0 };
    } catch (error) {
      await this.repairs.replaceState(board, revision, json!, error);
      return this.readRow(board);
    }
    if (failsChecksum) {
      await this.repairs.reportState(board, stored, json!);
      return this.readRow(board);
    }
    // A running job writes its report again by itself.
    if (job?.damagedReport === undefined || isBusy(job)) return stored;
    await this.repairs.dropJobReport(board, stored);
    return this.readRow(board);
  }

  private async readStored(board: BoardRecord, row?: GameRecord): Promise<StoredGame> {
    const stored = await this.readRow(board, row);
    const { revision, state } = stored;
    if (!isFormat1(state.game)) return stored;
    const { game, add } = await upgraded(state.game, (name) => this.snapshots.stored(board, name));
    await this.table.commit(board, { revision, state: encodeState({ ...state, game }), add, remove: [] });
    return this.readStored(board);
  }

  private async open(board: BoardRecord, row?: GameRecord): Promise<OpenGame> {
    const stored = await this.readStored(board, row);
    const unstored = new Map(stored.revision === 0 ? this.defaultGame.snapshots : []);
    return new OpenGame(this.snapshots, this.workers, board, unstored).rebase(stored);
  }

  /** Returns false, and stores nothing, if another request has committed since the game was read. */
  private async commit(game: OpenGame): Promise<boolean> {
    const { board, stored, state, unstored } = game;
    if (state === stored.state) return true;
    // It has been removed since the request found it, and must not come back as a new game.
    if (board.stamp && stored.revision === 0) throw new NoSuchBoard(false);
    const before = stored.revision > 0 ? stored.state.game : undefined;
    const had = before?.storedNames ?? new Set<string>();
    const needed = state.game.storedNames;
    const added = [...needed].filter((name) => !had.has(name));
    const remove = [...had].filter((name) => !needed.has(name));
    const hasNewProfile = PROFILE_FIELDS.some((field) => state[field] !== stored.state[field]);
    const isStored = await this.table.commit(board, {
      revision: stored.revision,
      state: encodeState(state),
      summary: JSON.stringify(summaryOf(game)),
      profile: hasNewProfile ? { revision: stored.profileRevision, state: encodeProfile(state) } : undefined,
      add: new Map(added.map((name) => [name, toStored(unstored.get(name)!)])),
      remove,
      storedRuleFiles: before?.keyframes.flatMap(({ ruleFile }) => ruleFile?.digest ?? []),
      isDuringJob: isBusy(stored.job) && !(game.control instanceof Job),
    });
    if (!isStored) return false;
    game.markStored(hasNewProfile);
    for (const name of added) this.snapshots.remember(board, name, unstored.get(name)!);
    for (const name of remove) this.snapshots.forget(board, name);
    return true;
  }
}
