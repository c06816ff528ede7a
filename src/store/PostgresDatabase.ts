import { hash } from 'node:crypto';
import { DatabaseError, Pool, type PoolClient, type PoolConfig } from 'pg';
import { StoreUnavailable, type Database, type Statement, type Value } from './Database';
import { migrationFrom, NewerFormat } from './migrations';

const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 20_000;
/** PostgreSQL's code for a connection that its pg_hba.conf does not allow. */
const NOT_ALLOWED = '28000';

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll('?', () => `$${++count}`);
}

/** Starts a transaction in its owner's turn. The timeout frees the lock of a server that has frozen. */
const begin = (owner: string): string =>
  `BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
   SELECT pg_advisory_xact_lock(${parseInt(hash('sha1', owner).slice(0, 12), 16)})`;

async function run(client: PoolClient, { sql, values, isGuard }: Statement): Promise<boolean> {
  const { rowCount } = await client.query(numbered(sql), values);
  return !!rowCount || !isGuard;
}

const causeOf = (error: unknown): unknown => (error instanceof StoreUnavailable ? error.cause : error);

const lacksTls = (cause: unknown): boolean =>
  cause instanceof Error && cause.message === 'The server does not support SSL connections';

const isNotAllowed = (cause: unknown): boolean =>
  cause instanceof DatabaseError && cause.code === NOT_ALLOWED;

export class PostgresDatabase implements Database {
  private readonly pool: Pool;

  private constructor(url: string, ssl: PoolConfig['ssl']) {
    this.pool = new Pool({
      connectionString: url,
      ssl,
      max: CONNECTIONS,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: QUERY_TIMEOUT_MS,
      keepAlive: true,
      fallback_application_name: 'life',
    });
    // A lost connection fails its query and leaves the pool. Unheard, its event would end the process too.
    this.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  /**
   * Like psql, it tries unverified TLS, and goes without if the server will not take that. A mode in PGSSLMODE
   * or in the URL is obeyed instead: pg lets the URL override `ssl`.
   */
  static async open(url: string): Promise<PostgresDatabase> {
    if (process.env.PGSSLMODE) return PostgresDatabase.connect(url);
    try {
      return await PostgresDatabase.connect(url, { rejectUnauthorized: false });
    } catch (error) {
      if (lacksTls(causeOf(error))) return PostgresDatabase.connect(url);
      if (!isNotAllowed(causeOf(error))) throw error;
      // If it is turned away both times, the first reason is the one that does not blame the lack of TLS.
      return PostgresDatabase.connect(url).catch((second) => {
        throw isNotAllowed(causeOf(second)) ? error : second;
      });
    }
  }

  /** Connects and migrates. Of servers that start together, the first migrates and the rest find it done. */
  private static async connect(url: string, ssl?: PoolConfig['ssl']): Promise<PostgresDatabase> {
    const database = new PostgresDatabase(url, ssl);
    try {
      await database.migrate();
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.connected(async (client) => (await client.query(numbered(sql), values)).rows);
  }

  transact(owner: string, statements: Statement[]): Promise<boolean> {
    if (statements.length === 1) return this.connected((client) => run(client, statements[0]));
    return this.atomically(owner, async (client) => {
      for (const statement of statements) if (!(await run(client, statement))) return false;
      return true;
    });
  }

  async close(): Promise<void> {
    if (!this.pool.ending) await this.pool.end();
  }

  private migrate(): Promise<boolean> {
    return this.atomically('migration', async (client) => {
      const [{ found }] = (await client.query("SELECT to_regclass('schema_version') AS found")).rows;
      const version = found ? (await client.query('SELECT version FROM schema_version')).rows[0].version : 0;
      const migration = migrationFrom(version, { bytes: 'BYTEA' });
      if (migration) await client.query(migration);
      return true;
    });
  }

  private atomically(owner: string, work: (client: PoolClient) => Promise<boolean>): Promise<boolean> {
    return this.connected(async (client) => {
      await client.query(begin(owner));
      const succeeded = await work(client);
      await client.query(succeeded ? 'COMMIT' : 'ROLLBACK');
      return succeeded;
    });
  }

  private async connected<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    let client: PoolClient | undefined;
    try {
      client = await this.pool.connect();
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection rolls its transaction back, whatever state that was left in.
      client?.release(true);
      throw error instanceof NewerFormat ? error : new StoreUnavailable(error);
    }
  }
}
