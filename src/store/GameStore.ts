import type { Database, Statement } from './Database';
import { JobTable, toJob, type JobRecord, type JobRow } from './JobTable';
import { Shelf } from './Shelf';

export interface PlayerRecord {
  /** Counts the commits. It is 0, and the state null, for a player who has changed nothing. */
  readonly revision: number;
  readonly state: string | null;
  readonly job: JobRecord | undefined;
}

export interface Commit {
  /** The revision that the change was made from. */
  readonly revision: number;
  readonly state: string;
  readonly add: Map<string, Uint8Array>;
  readonly remove: string[];
}

/** Everything that outlives a request, in SQL that SQLite and PostgreSQL share. */
export class GameStore {
  readonly saves: Shelf;
  readonly shares: Shelf;
  readonly jobs: JobTable;

  constructor(private readonly database: Database) {
    this.saves = new Shelf(database, 'saves');
    this.shares = new Shelf(database, 'shares');
    this.jobs = new JobTable(database);
  }

  async player(id: string): Promise<PlayerRecord> {
    const [row] = await this.database.query<JobRow & { revision: number | null; state: string | null }>(
      `SELECT revision, state, jobs.id, status, report, seen_at FROM (SELECT CAST(? AS TEXT) AS player) AS wanted
       LEFT JOIN players ON players.id = wanted.player LEFT JOIN jobs ON jobs.player = wanted.player`,
      id,
    );
    return { revision: Number(row.revision ?? 0), state: row.state, job: toJob(row) };
  }

  async snapshot(player: string, name: string): Promise<Uint8Array | undefined> {
    const sql = 'SELECT bytes FROM snapshots WHERE player = ? AND name = ?';
    const [row] = await this.database.query<{ bytes: ArrayBuffer }>(sql, player, name);
    return row && new Uint8Array(row.bytes);
  }

  /** Stores a change whole. It answers false, and stores nothing, if another change got there first. */
  commit(player: string, { revision, state, add, remove }: Commit): Promise<boolean> {
    const statements: Statement[] = [
      {
        sql: `INSERT INTO players VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
              SET revision = excluded.revision, state = excluded.state, changed_at = excluded.changed_at
              WHERE players.revision = excluded.revision - 1`,
        values: [player, revision + 1, state, Date.now()],
        isGuard: true,
      },
    ];
    for (const name of remove) {
      statements.push({ sql: 'DELETE FROM snapshots WHERE player = ? AND name = ?', values: [player, name] });
    }
    for (const [name, bytes] of add) {
      statements.push({ sql: 'INSERT INTO snapshots VALUES (?, ?, ?)', values: [player, name, bytes] });
    }
    return this.database.transact(player, statements);
  }

  /** Throws unless the database can be written to: one on a full disk still answers reads. */
  async check(): Promise<void> {
    const sql =
      'INSERT INTO health VALUES (1, ?) ON CONFLICT (id) DO UPDATE SET checked_at = excluded.checked_at';
    await this.database.transact('health', [{ sql, values: [Date.now()] }]);
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
