import type { Database, Value } from './Database';

export const SHELF_LIMITS = { count: 500, bytes: 128 * 2 ** 20 };

/** A snapshot that a player chose to keep: a save or a share. */
export interface Keepsake {
  readonly id: string;
  readonly player: string;
  readonly name: string;
  /** JSON that a list can show without reading the snapshot. */
  readonly details: string;
  readonly createdAt: number;
}

type Row = Omit<Keepsake, 'createdAt'> & { created_at: number };

const COLUMNS = 'id, player, name, details, created_at';

const toKeepsake = ({ id, player, name, details, created_at }: Row): Keepsake => ({
  id,
  player,
  name,
  details,
  createdAt: Number(created_at),
});

export class Shelf {
  constructor(
    private readonly database: Database,
    private readonly shelf: 'saves' | 'shares',
  ) {}

  /** Answers false if the player's shelf has no room. */
  add({ id, player, name, details, createdAt }: Keepsake, bytes: Uint8Array): Promise<boolean> {
    const values: Value[] = [id, this.shelf, player, name, details, createdAt, bytes.length, bytes];
    return this.database.transact(player, [
      { sql: 'INSERT INTO keepsakes VALUES (?, ?, ?, ?, ?, ?, ?, ?)', values },
      {
        sql: `UPDATE keepsakes SET name = name WHERE id = ? AND
              (SELECT COUNT(*) <= ? AND SUM(size) <= ? FROM keepsakes WHERE player = ? AND shelf = ?)`,
        values: [id, SHELF_LIMITS.count, SHELF_LIMITS.bytes, player, this.shelf],
        isGuard: true,
      },
    ]);
  }

  /** Newest first. */
  async list(player: string): Promise<Keepsake[]> {
    const sql = `SELECT ${COLUMNS} FROM keepsakes WHERE player = ? AND shelf = ? ORDER BY created_at DESC, id`;
    return (await this.database.query<Row>(sql, player, this.shelf)).map(toKeepsake);
  }

  async find(id: string): Promise<(Keepsake & { bytes: Uint8Array }) | undefined> {
    const sql = `SELECT ${COLUMNS}, bytes FROM keepsakes WHERE id = ? AND shelf = ?`;
    const [row] = await this.database.query<Row & { bytes: ArrayBuffer }>(sql, id, this.shelf);
    return row && { ...toKeepsake(row), bytes: new Uint8Array(row.bytes) };
  }

  rename(player: string, id: string, name: string): Promise<boolean> {
    return this.changeOwn('UPDATE keepsakes SET name = ?', [name], player, id);
  }

  delete(player: string, id: string): Promise<boolean> {
    return this.changeOwn('DELETE FROM keepsakes', [], player, id);
  }

  /** Answers false if the player has no such keepsake. */
  private changeOwn(change: string, values: Value[], player: string, id: string): Promise<boolean> {
    const sql = `${change} WHERE id = ? AND player = ? AND shelf = ?`;
    return this.database.transact(player, [
      { sql, values: [...values, id, player, this.shelf], isGuard: true },
    ]);
  }
}
