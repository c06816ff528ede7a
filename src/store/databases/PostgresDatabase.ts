import { hash } from 'node:crypto';
import type { PoolClient, QueryConfig } from 'pg';
import { StoreUnavailable, type Database, type Statement, type Value } from '../Database';
import { migrationFrom, NewerFormat } from '../migrations';
import { PostgresPool, QUERY_TIMEOUT_MS } from './PostgresPool';
import { connectionAttempts, type ConnectionAttempt } from './postgresTls';

const CONNECTIONS = 10;

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll('?', () => `$${++count}`);
}

/** Starts a transaction that holds its owner's lock. The timeout frees the lock of a server that has frozen. */
const begin = (owner: string, settings: string = ''): string =>
  `BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}; ${settings}
   SELECT pg_advisory_xact_lock(${parseInt(hash('sha1', owner).slice(0, 12), 16)})`;

async function run(client: PoolClient, { sql, values, isGuard }: Statement): Promise<boolean> {
  const { rowCount } = await client.query(numbered(sql), values);
  return !!rowCount || !isGuard;
}

/** A query with no time limit. pg takes 0 to mean the pool's limit, so this is the longest that a timer allows. */
const untimed = (text: string): QueryConfig => ({ text, query_timeout: 2 ** 31 - 1 }) as QueryConfig;

async function pendingMigration(client: PoolClient): Promise<string> {
  // to_regclass would answer from a cache, which waiting for another server's migration does not refresh.
  const sql = "SELECT 1 FROM pg_class WHERE relname = 'schema_version' AND pg_table_is_visible(oid)";
  const found = (await client.query(sql)).rowCount;
  const version = found ? (await client.query('SELECT version FROM schema_version')).rows[0].version : 0;
  return migrationFrom(version, { bytes: 'BYTEA' });
}

export interface PostgresOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** Called for the first connection without TLS, and again if one follows a connection with it. */
  readonly onUnencrypted?: () => void;
}

export class PostgresDatabase implements Database {
  private readonly pool: PostgresPool;
  private wasEncrypted = true;

  private constructor(attempts: ConnectionAttempt[], onUnencrypted: () => void) {
    this.pool = new PostgresPool(
      attempts,
      { max: CONNECTIONS, fallback_application_name: 'life' },
      (isEncrypted) => {
        if (this.wasEncrypted && !isEncrypted) onUnencrypted();
        this.wasEncrypted = isEncrypted;
      },
    );
  }

  /** Connects and migrates. Of servers that start together, the first migrates and the rest find it done. */
  static async open(
    url: string,
    { env = process.env, onUnencrypted }: PostgresOptions = {},
  ): Promise<PostgresDatabase> {
    let isOpen = false;
    const database = new PostgresDatabase(connectionAttempts(url, env), () => isOpen && onUnencrypted?.());
    try {
      await database.migrate();
    } catch (error) {
      await database.close();
      throw error;
    }
    // A start that fails says only why it failed.
    isOpen = true;
    if (!database.wasEncrypted) onUnencrypted?.();
    return database;
  }

  query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.connected(async (client) => (await client.query(numbered(sql), values)).rows);
  }

  transact(owner: string, statements: Statement[]): Promise<boolean> {
    return this.atomically({ text: begin(owner) }, async (client) => {
      for (const statement of statements) if (!(await run(client, statement))) return false;
      return true;
    });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** A large database takes longer than any query may, both to migrate and to wait for. */
  private async migrate(): Promise<void> {
    if (!(await this.connected(pendingMigration))) return;
    const start = begin('migration', 'SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;');
    await this.atomically(untimed(start), async (client) => {
      const migration = await pendingMigration(client);
      if (migration) await client.query(untimed(migration));
      return true;
    });
  }

  private atomically(start: QueryConfig, work: (client: PoolClient) => Promise<boolean>): Promise<boolean> {
    return this.connected(async (client) => {
      await client.query(start);
      const succeeded = await work(client);
      await client.query(succeeded ? 'COMMIT' : 'ROLLBACK');
      return succeeded;
    });
  }

  private connected<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    return this.pool.withClient(work).catch((error) => {
      throw error instanceof NewerFormat ? error : new StoreUnavailable(error);
    });
  }
}
