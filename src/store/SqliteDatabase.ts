import Sqlite from 'libsql';
import { StoreUnavailable, type Database, type Statement, type Value } from './Database';
import { migrationFrom } from './migrations';

const BUSY_TIMEOUT_MS = 5000;
const KEPT_LOG_BYTES = 16 * 2 ** 20;

export class SqliteDatabase implements Database {
  private readonly connection: Sqlite.Database;
  private readonly prepared = new Map<string, Sqlite.Statement>();
  private isClosed = false;

  /** Opens or creates the file, and migrates it. */
  constructor(path: string) {
    this.connection = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    try {
      // Read first, so that a newer release's file is refused before anything is written to it.
      const isBehind = this.pendingMigration() !== '';
      this.useWriteAheadLog();
      if (isBehind) this.atomically(() => this.migrate());
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  async query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.guarded(() => this.prepare(sql).all(values) as Row[]);
  }

  async transact(_owner: string, statements: Statement[]): Promise<boolean> {
    return this.guarded(() =>
      this.atomically(() =>
        statements.every(({ sql, values, isGuard }) => this.prepare(sql).run(values).changes > 0 || !isGuard),
      ),
    );
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    try {
      // The binding keeps the file open until its statements are collected, so it would not do this itself.
      this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the log stays, and the next start reads it.
    }
    this.isClosed = true;
    this.connection.close();
  }

  /** SQLite does not wait its turn for this switch, so servers that start together must try again. */
  private useWriteAheadLog(): void {
    const deadline = Date.now() + BUSY_TIMEOUT_MS;
    for (;;) {
      try {
        this.connection.exec('PRAGMA journal_mode = WAL');
        break;
      } catch (error) {
        if ((error as { code?: string }).code !== 'SQLITE_BUSY' || Date.now() > deadline) throw error;
      }
    }
    this.connection.exec(`PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = ${KEPT_LOG_BYTES}`);
  }

  /** Looks again, since another server may have migrated while this one waited for the lock. */
  private migrate(): boolean {
    const migration = this.pendingMigration();
    if (migration) this.connection.exec(migration);
    return true;
  }

  private pendingMigration(): string {
    const isNew =
      this.connection.prepare("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").all().length === 0;
    const rows = isNew ? [] : this.connection.prepare('SELECT version FROM schema_version').all();
    return migrationFrom((rows as { version: number }[])[0]?.version ?? 0, { bytes: 'BLOB' });
  }

  private atomically(work: () => boolean): boolean {
    this.connection.exec('BEGIN IMMEDIATE');
    try {
      const succeeded = work();
      if (succeeded) this.connection.exec('COMMIT');
      return succeeded;
    } finally {
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
    }
  }

  private prepare(sql: string): Sqlite.Statement {
    let statement = this.prepared.get(sql);
    if (!statement) this.prepared.set(sql, (statement = this.connection.prepare(sql)));
    return statement;
  }

  private guarded<T>(work: () => T): T {
    try {
      if (this.isClosed) throw new Error('it has been closed');
      return work();
    } catch (error) {
      // A statement that failed may be left part-way through, so each is prepared afresh.
      this.prepared.clear();
      throw new StoreUnavailable(error);
    }
  }
}
