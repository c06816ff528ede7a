import { boardWithKey, type BoardRef } from './boardKeys';
import { checksumOf } from './checksum';
import type { Database, Statement, Value } from './Database';
import { deletingBoards, OWNER_OF_PUPIL } from './owners';

/** For one owner. A challenge's board is not counted. */
export const BOARD_LIMITS = { count: 100, deleted: 20 };

/** The `opened` of a board that must not become the current one. */
export const NEVER_OPENED = 0;

/** What a list says about a board. Its game is read and written by GameTable. */
export interface BoardRecord extends BoardRef {
  /** The owner's name for it, or its challenge's title. */
  readonly title?: string;
  /** The slug of the challenge that it answers. */
  readonly challenge?: string;
  /** Rises each time that the owner opens a board, so the current board has the highest. */
  readonly opened?: number;
  /** JSON that a list can show without reading the game. */
  readonly summary?: string;
  /** Changes whenever the game does. A board that is not stored yet has none. */
  readonly stamp?: string;
  readonly changedAt?: number;
  /**
   * For a game from before format 6, what to do with the challenges in its history: split them off, or drop
   * them, because the pupil who was seated at it has them in a copy.
   */
  readonly upgrade?: 'split' | 'drop';
  readonly isDeleted?: boolean;
  readonly isCurrent?: boolean;
  /** The owner has another board, so a page must say which one it shows. */
  readonly hasOthers?: boolean;
}

interface BoardRow {
  id: string;
  owner: string;
  title: string | null;
  challenge: string | null;
  opened: number;
  summary: string | null;
  revision: number;
  changed_at: number;
  deleted_at: number | null;
  upgrade: 'split' | 'drop' | null;
}

/** What a new row holds of its game. */
export interface GameRow {
  readonly state: string;
  readonly summary?: string;
}

const COLUMNS = 'id, owner, title, challenge, opened, summary, revision, changed_at, deleted_at, upgrade';
const OWN = 'owner = ? AND challenge IS NULL AND deleted_at IS NULL';
/** Boards that were never opened tie, so the id decides. This is the order of an index. */
const LATEST = 'ORDER BY opened DESC, id DESC LIMIT 1';
const NEXT_OPENED = '(SELECT COALESCE(MAX(opened), 0) + 1 FROM boards WHERE owner = ?)';

/** With an offset of 1, it is the one before the current board. */
const currentKeyOf = (owner: string, offset: number = 0): string =>
  `(SELECT id FROM boards mine WHERE mine.owner = ${owner} AND deleted_at IS NULL ${LATEST} OFFSET ${offset})`;

const toBoard = (row: BoardRow): BoardRecord => ({
  title: row.title ?? undefined,
  ...boardWithKey(row.owner, row.id),
  challenge: row.challenge ?? undefined,
  opened: Number(row.opened),
  summary: row.summary ?? undefined,
  stamp: `${row.revision}@${row.changed_at}`,
  changedAt: Number(row.changed_at),
  upgrade: row.upgrade ?? undefined,
  isDeleted: row.deleted_at !== null,
});

/** Rolls the transaction back unless the board is there and `condition` holds. */
export const providedBoard = ({ key }: BoardRef, condition: string, ...values: Value[]): Statement => ({
  sql: `UPDATE boards SET title = title WHERE id = ? AND ${condition}`,
  values: [key, ...values],
  isGuard: true,
});

const withinLimit = (board: BoardRef, most: number): Statement =>
  providedBoard(
    board,
    `(challenge IS NOT NULL OR (SELECT COUNT(*) FROM boards WHERE ${OWN}) <= ?)`,
    board.owner,
    most,
  );

/** Fails if the board is there, or its challenge has one, or the owner has `most`. Without `opened`, it is current. */
export function addingBoard(
  board: BoardRecord,
  { state, summary }: GameRow,
  most: number = BOARD_LIMITS.count,
): Statement[] {
  const { key, owner, title = null, challenge = null, opened = null } = board;
  const sql = `INSERT INTO boards (id, owner, title, challenge, created_at, changed_at, state, checksum, summary, revision, opened)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1, COALESCE(?, ${NEXT_OPENED})) ON CONFLICT DO NOTHING`;
  const game = [Date.now(), Date.now(), state, checksumOf(state), summary ?? null];
  return [
    { sql, values: [key, owner, title, challenge, ...game, opened, owner], isGuard: true },
    withinLimit(board, most),
  ];
}

export const opening = ({ owner, key }: BoardRef): Statement => ({
  sql: `UPDATE boards SET opened = ${NEXT_OPENED} WHERE id = ?`,
  values: [owner, key],
});

export const markingUpgraded = ({ key }: BoardRef): Statement => ({
  sql: 'UPDATE boards SET upgrade = NULL WHERE id = ?',
  values: [key],
});

/** Makes ordinary boards of those whose challenges are about to be deleted. `slugs` is a query. */
export const freeingBoards = (slugs: string, ...values: Value[]): Statement => ({
  sql: `UPDATE boards SET challenge = NULL WHERE challenge IN (${slugs})`,
  values,
});

/** Which boards an owner has. An owner with any has one that is neither deleted nor a challenge's. */
export class BoardTable {
  constructor(private readonly database: Database) {}

  /** Also if it is deleted. */
  withKey(key: string): Promise<BoardRecord | undefined> {
    return this.selectOne('id = ?', key);
  }

  current(owner: string): Promise<BoardRecord | undefined> {
    return this.selectOne(`id = ${currentKeyOf('?')}`, owner);
  }

  /** The latest that is not a challenge's. */
  own(owner: string): Promise<BoardRecord | undefined> {
    return this.selectOne(`id = (SELECT id FROM boards WHERE ${OWN} ${LATEST})`, owner);
  }

  forChallenge(owner: string, slug: string): Promise<BoardRecord | undefined> {
    return this.selectOne('challenge = ? AND owner = ?', slug, owner);
  }

  /** Oldest first, and then the deleted ones in the order of their deletion. */
  async list(owner: string): Promise<BoardRecord[]> {
    const sql = `SELECT ${COLUMNS} FROM boards WHERE owner = ? ORDER BY COALESCE(deleted_at, 0), created_at, id`;
    return (await this.database.query<BoardRow>(sql, owner)).map(toBoard);
  }

  /** The current board of each seated pupil of a class who has one. */
  async currentInClass(classId: string): Promise<BoardRecord[]> {
    const keys = `SELECT ${currentKeyOf(OWNER_OF_PUPIL)} FROM pupils WHERE class = ? AND device IS NOT NULL`;
    return (
      await this.database.query<BoardRow>(`SELECT ${COLUMNS} FROM boards WHERE id IN (${keys})`, classId)
    ).map(toBoard);
  }

  /** Not counting those of challenges. */
  async hasSeveral(owner: string): Promise<boolean> {
    // Without the order, PostgreSQL may look for them by scanning the table.
    const sql = `SELECT 1 FROM boards WHERE ${OWN} ${LATEST} OFFSET 1`;
    return (await this.database.query(sql, owner)).length > 0;
  }

  async open(board: BoardRef): Promise<void> {
    await this.database.transact(board.owner, [opening(board)]);
  }

  async markUpgraded(board: BoardRef): Promise<void> {
    await this.database.transact(board.owner, [markingUpgraded(board)]);
  }

  async rename({ owner, key }: BoardRef, title: string): Promise<void> {
    await this.database.transact(owner, [
      { sql: 'UPDATE boards SET title = ? WHERE id = ?', values: [title, key] },
    ]);
  }

  /** Keeps it among the latest deletions. Returns false if it is the owner's last board. */
  delete(board: BoardRef): Promise<boolean> {
    const { owner, key } = board;
    const deleted = 'owner = ? AND deleted_at IS NOT NULL';
    const kept = `SELECT id FROM boards WHERE ${deleted} ORDER BY deleted_at DESC, id LIMIT ?`;
    // Once it is restored, it is an ordinary board: its challenge may have another by then.
    const sql = 'UPDATE boards SET deleted_at = ?, challenge = NULL WHERE id = ?';
    return this.database.transact(owner, [
      { sql, values: [Date.now(), key] },
      providedBoard(board, `EXISTS (SELECT 1 FROM boards WHERE ${OWN})`, owner),
      ...deletingBoards(`${deleted} AND id NOT IN (${kept})`, owner, owner, BOARD_LIMITS.deleted),
    ]);
  }

  /** Returns false if the owner has no room. */
  restore(board: BoardRef): Promise<boolean> {
    return this.database.transact(board.owner, [
      { sql: 'UPDATE boards SET deleted_at = NULL WHERE id = ?', values: [board.key] },
      withinLimit(board, BOARD_LIMITS.count),
    ]);
  }

  /** Removes a deleted board for good. */
  async purge({ owner, key }: BoardRef): Promise<void> {
    await this.database.transact(owner, deletingBoards('id = ? AND deleted_at IS NOT NULL', key));
  }

  private async selectOne(condition: string, ...values: Value[]): Promise<BoardRecord | undefined> {
    const [row] = await this.database.query<BoardRow & Record<'latest' | 'earlier', string | null>>(
      `SELECT ${COLUMNS}, ${currentKeyOf('boards.owner')} AS latest, ${currentKeyOf('boards.owner', 1)} AS earlier
       FROM boards WHERE ${condition}`,
      ...values,
    );
    if (!row) return undefined;
    const isCurrent = row.latest === row.id;
    return { isCurrent, hasOthers: !isCurrent || row.earlier !== null, ...toBoard(row) };
  }
}
