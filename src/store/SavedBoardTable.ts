import type { Database, Value } from './Database';

export const SAVED_BOARD_LIMITS = { count: 500, bytes: 128 * 2 ** 20 };

/** A snapshot that a player chose to keep: a save or a share. */
export interface SavedBoardRecord {
  readonly id: string;
  readonly player: string;
  readonly name: string;
  /** JSON that a list can show without reading the snapshot. */
  readonly details: string;
  readonly createdAt: number;
}

const COLUMNS = 'id, player, name, details, CAST(created_at AS DOUBLE PRECISION) AS "createdAt"';

/** Saves and shares lie in one table, `keepsakes`, whose `shelf` column tells them apart. */
export class SavedBoardTable {
  constructor(
    private readonly database: Database,
    private readonly kind: 'saves' | 'shares',
  ) {}

  /** Answers false if the player has no room for it. */
  add({ id, player, name, details, createdAt }: SavedBoardRecord, bytes: Uint8Array): Promise<boolean> {
    const values: Value[] = [id, this.kind, player, name, details, createdAt, bytes.length, bytes];
    return this.database.transact(player, [
      { sql: 'INSERT INTO keepsakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)', values },
      {
        sql: `UPDATE keepsakes SET name = name WHERE id = ? AND
              (SELECT COUNT(*) <= ? AND SUM(size) <= ? FROM keepsakes WHERE player = ? AND shelf = ?)`,
        values: [id, SAVED_BOARD_LIMITS.count, SAVED_BOARD_LIMITS.bytes, player, this.kind],
        isGuard: true,
      },
    ]);
  }

  /** Newest first. */
  async list(player: string): Promise<SavedBoardRecord[]> {
    const sql = `SELECT ${COLUMNS} FROM keepsakes WHERE player = ? AND shelf = ? ORDER BY created_at DESC, id`;
    return this.database.query(sql, player, this.kind);
  }

  async find(id: string): Promise<(SavedBoardRecord & { bytes: Uint8Array }) | undefined> {
    const sql = `SELECT ${COLUMNS}, bytes FROM keepsakes WHERE id = ? AND shelf = ?`;
    const [row] = await this.database.query<SavedBoardRecord & { bytes: ArrayBuffer }>(sql, id, this.kind);
    return row && { ...row, bytes: new Uint8Array(row.bytes) };
  }

  rename(player: string, id: string, name: string): Promise<boolean> {
    return this.changeOwn('UPDATE keepsakes SET name = ?', [name], player, id);
  }

  delete(player: string, id: string): Promise<boolean> {
    return this.changeOwn('DELETE FROM keepsakes', [], player, id);
  }

  /** Answers false if the player has no such board. */
  private changeOwn(change: string, values: Value[], player: string, id: string): Promise<boolean> {
    const sql = `${change} WHERE id = ? AND player = ? AND shelf = ?`;
    return this.database.transact(player, [
      { sql, values: [...values, id, player, this.kind], isGuard: true },
    ]);
  }
}
