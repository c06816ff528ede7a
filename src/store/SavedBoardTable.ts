import { inBatches } from './batches';
import type { Database, Statement, Value } from './Database';
import {
  addingRuleFiles,
  copyingRuleFiles,
  deletingUnusedRuleFiles,
  snapshotColumns,
  toStoredSnapshot,
  type SnapshotRow,
} from './ruleFiles';
import { ruleDigestIn, type StoredSnapshot } from './storedSnapshot';

export const SAVED_BOARD_LIMITS = { count: 500, bytes: 128 * 2 ** 20, deleted: 20 };

/** A snapshot that an owner chose to keep: a save or a share. */
export interface SavedBoardRecord {
  readonly id: string;
  readonly owner: string;
  readonly name: string;
  /** JSON that a list can show without reading the snapshot. */
  readonly details: string;
  readonly createdAt: number;
}

const COLUMNS = 'id, owner, name, details, CAST(created_at AS DOUBLE PRECISION) AS "createdAt"';
const INSERT = 'INSERT INTO saved_boards VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)';
/** A rule file counts once toward the saves, and once toward the shares. */
const RULE_FILE_BYTES = `SELECT COALESCE(SUM(LENGTH(text)), 0) FROM rule_files WHERE holder = ? AND digest IN
  (SELECT rule_digest FROM saved_boards WHERE owner = ? AND rule_digest IS NOT NULL AND kind IN (?, ?))`;
const HAS_ROOM = `(SELECT COUNT(*) <= ? AND SUM(size) + (${RULE_FILE_BYTES}) <= ? FROM saved_boards
  WHERE owner = ? AND kind = ?)`;
const DUPLICATES = `SELECT id FROM saved_boards
  WHERE id <> ? AND kind = ? AND owner = ? AND name = ? AND created_at >= ? AND bytes = ?`;

interface AddOptions {
  readonly uniqueSince?: number;
  /** The earlier board that a share grew from. It counts in the share's size, and is deleted with it. */
  readonly drawing?: StoredSnapshot;
}

const drawingIdOf = (id: string): string => `${id}/drawing`;

/** The kind of a save that can still be restored. */
const DELETED = 'deleted';

/** Rolls the transaction back unless the row is there and `condition` holds. */
const provided = (id: string, owner: string, condition: string, ...values: Value[]): Statement => ({
  sql: `UPDATE saved_boards SET name = name WHERE id = ? AND owner = ? AND ${condition}`,
  values: [id, owner, ...values],
  isGuard: true,
});

const changingKind = (id: string, owner: string, from: string, to: string): Statement => ({
  sql: 'UPDATE saved_boards SET kind = ?, deleted_at = ? WHERE id = ? AND owner = ? AND kind = ?',
  values: [to, to === DELETED ? Date.now() : null, id, owner, from],
  isGuard: true,
});

/**
 * Saves, shares and their drawings lie in one table, whose `kind` column tells them apart.
 * A copy for another owner keeps its id, so a share can have a row for each of several owners.
 */
export class SavedBoardTable {
  constructor(
    private readonly database: Database,
    private readonly kind: 'saves' | 'shares',
  ) {}

  /** Returns false if the owner has no room for it, or has a duplicate of it from `uniqueSince` or later. */
  add(
    record: SavedBoardRecord,
    snapshot: StoredSnapshot,
    { uniqueSince, drawing }: AddOptions = {},
  ): Promise<boolean> {
    const { id, owner, name, details, createdAt } = record;
    const { bytes } = snapshot;
    const size = bytes.length + (drawing?.bytes.length ?? 0);
    const inserting = ({ bytes }: StoredSnapshot, ...columns: Value[]): Statement => ({
      sql: INSERT,
      values: [...columns, ruleDigestIn(bytes), bytes],
    });
    const statements = [inserting(snapshot, id, this.kind, owner, name, details, createdAt, size)];
    if (drawing)
      statements.push(inserting(drawing, drawingIdOf(id), 'drawings', owner, '', '', createdAt, 0));
    statements.push(
      ...addingRuleFiles(owner, drawing ? [snapshot, drawing] : [snapshot]),
      this.withinLimits(id, owner),
    );
    if (uniqueSince !== undefined) {
      const alike = [id, this.kind, owner, name, uniqueSince, bytes];
      statements.push(provided(id, owner, `NOT EXISTS (${DUPLICATES})`, ...alike));
    }
    return this.database.transact(owner, statements);
  }

  /** The id of another of the owner's boards with the same name and bytes, from `since` or later. */
  async duplicateOf(record: SavedBoardRecord, bytes: Uint8Array, since: number): Promise<string | undefined> {
    const values = [record.id, this.kind, record.owner, record.name, since, bytes];
    return (await this.database.query<{ id: string }>(DUPLICATES, ...values))[0]?.id;
  }

  /** Newest first. */
  async list(owner: string): Promise<SavedBoardRecord[]> {
    const sql = `SELECT ${COLUMNS} FROM saved_boards WHERE owner = ? AND kind = ? ORDER BY created_at DESC, id`;
    return this.database.query(sql, owner, this.kind);
  }

  /** The latest deletion first. */
  listDeleted(owner: string): Promise<SavedBoardRecord[]> {
    const sql = `SELECT ${COLUMNS} FROM saved_boards WHERE owner = ? AND kind = ? ORDER BY deleted_at DESC, id`;
    return this.database.query(sql, owner, DELETED);
  }

  /** The row of `owner`, if they have one. */
  async describe(id: string, owner: string = ''): Promise<SavedBoardRecord | undefined> {
    const sql = `SELECT ${COLUMNS} FROM saved_boards WHERE id = ? AND kind = ? ORDER BY owner = ? DESC LIMIT 1`;
    return (await this.database.query<SavedBoardRecord>(sql, id, this.kind, owner))[0];
  }

  async find(id: string, owner: string): Promise<(SavedBoardRecord & StoredSnapshot) | undefined> {
    const sql = `SELECT ${COLUMNS}, ${snapshotColumns('owner')} FROM saved_boards WHERE id = ? AND owner = ? AND kind = ?`;
    const [row] = await this.database.query<SavedBoardRecord & SnapshotRow>(sql, id, owner, this.kind);
    return row && toStoredSnapshot(row);
  }

  async drawing(id: string): Promise<StoredSnapshot | undefined> {
    const [row] = await this.database.query<SnapshotRow>(
      `SELECT ${snapshotColumns('owner')} FROM saved_boards WHERE id = ? LIMIT 1`,
      drawingIdOf(id),
    );
    return row && toStoredSnapshot(row);
  }

  /** Like the changes below, it returns false if the owner has no such board. */
  rename(owner: string, id: string, name: string): Promise<boolean> {
    const sql = 'UPDATE saved_boards SET name = ? WHERE id = ? AND owner = ? AND kind = ?';
    return this.database.transact(owner, [{ sql, values: [name, id, owner, this.kind], isGuard: true }]);
  }

  /** Replaces the bytes that were saved at the time `before`. False if others have since, or there is no room. */
  revise(
    { id, owner, name, createdAt }: Omit<SavedBoardRecord, 'details'>,
    bytes: Uint8Array,
    before: number,
  ): Promise<boolean> {
    const sql = `UPDATE saved_boards SET name = ?, created_at = ?, size = ?, bytes = ?
      WHERE id = ? AND owner = ? AND kind = ? AND created_at = ?`;
    const values = [name, createdAt, bytes.length, bytes, id, owner, this.kind, before];
    return this.database.transact(owner, [{ sql, values, isGuard: true }, this.withinLimits(id, owner)]);
  }

  /** A save is kept among the latest deletions. A share goes for good, and for all of its owners. */
  async delete(owner: string, id: string): Promise<boolean> {
    if (this.kind === 'shares') return this.deleteShare(owner, id);
    const kept =
      'SELECT id FROM saved_boards WHERE owner = ? AND kind = ? ORDER BY deleted_at DESC, id LIMIT ?';
    const sql = `DELETE FROM saved_boards WHERE owner = ? AND kind = ? AND id NOT IN (${kept})`;
    return this.database.transact(owner, [
      changingKind(id, owner, this.kind, DELETED),
      { sql, values: [owner, DELETED, owner, DELETED, SAVED_BOARD_LIMITS.deleted] },
      deletingUnusedRuleFiles(owner),
    ]);
  }

  /** It also returns false if the owner has no room. */
  restore(owner: string, id: string): Promise<boolean> {
    return this.database.transact(owner, [
      changingKind(id, owner, DELETED, this.kind),
      this.withinLimits(id, owner),
    ]);
  }

  /** Removes a deleted save for good. */
  async purge(owner: string, id: string): Promise<void> {
    await this.database.transact(owner, [
      {
        sql: 'DELETE FROM saved_boards WHERE id = ? AND owner = ? AND kind = ?',
        values: [id, owner, DELETED],
      },
      deletingUnusedRuleFiles(owner),
    ]);
  }

  /** How many there would be, and of how many bytes, if one owner also had another's. */
  async sizeTogether(one: string, other: string): Promise<{ count: number; bytes: number }> {
    const sql = 'SELECT DISTINCT id, size FROM saved_boards WHERE owner IN (?, ?) AND kind = ?';
    const rows = await this.database.query<{ size: number }>(sql, one, other, this.kind);
    return { count: rows.length, bytes: rows.reduce((sum, { size }) => sum + Number(size), 0) };
  }

  /** Gives another owner each one that they lack or have an earlier revision of, whatever the limits. */
  async copyAll(from: string, to: string): Promise<void> {
    const rows = await this.database.query<{ id: string; size: number }>(
      'SELECT id, size FROM saved_boards WHERE owner = ? AND kind = ?',
      from,
      this.kind,
    );
    if (rows.length === 0) return;
    const sql = `INSERT INTO saved_boards SELECT id, kind, ?, name, details, created_at, size, NULL, rule_digest, bytes
      FROM saved_boards WHERE id IN (?, ?) AND owner = ? ON CONFLICT (id, owner) DO UPDATE SET
      name = excluded.name, created_at = excluded.created_at, size = excluded.size, bytes = excluded.bytes
      WHERE excluded.created_at > saved_boards.created_at`;
    const copies = rows.map(({ id, size }) => ({
      sql,
      values: [to, id, drawingIdOf(id), from],
      bytes: Number(size),
    }));
    for (const batch of inBatches(copies))
      await this.database.transact(to, [...batch, copyingRuleFiles(from, to)]);
  }

  private async deleteShare(owner: string, id: string): Promise<boolean> {
    const rows = await this.database.query<{ owner: string }>(
      'SELECT owner FROM saved_boards WHERE id = ? AND kind = ?',
      id,
      this.kind,
    );
    if (!rows.some((row) => row.owner === owner)) return false;
    const sql = 'DELETE FROM saved_boards WHERE id IN (?, ?) AND owner = ?';
    // The asker's row goes last, so that they can try again after a failure.
    for (const each of [...rows.map((row) => row.owner).filter((other) => other !== owner), owner])
      await this.database.transact(each, [
        { sql, values: [id, drawingIdOf(id), each] },
        deletingUnusedRuleFiles(each),
      ]);
    return true;
  }

  private withinLimits(id: string, owner: string): Statement {
    const kinds = [this.kind, this.kind === 'shares' ? 'drawings' : this.kind];
    const { count, bytes } = SAVED_BOARD_LIMITS;
    return provided(id, owner, HAS_ROOM, count, owner, owner, ...kinds, bytes, owner, this.kind);
  }
}
