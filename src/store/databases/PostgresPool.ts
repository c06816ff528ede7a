import { constants } from 'node:os';
import { DatabaseError, Pool, type PoolClient, type PoolConfig } from 'pg';
import type { ConnectionAttempt } from './postgresTls';

const CONNECT_TIMEOUT_MS = 10_000;
export const QUERY_TIMEOUT_MS = 20_000;
/** PostgreSQL's class of codes for a connection that it does not authorize. */
const NOT_AUTHORIZED = '28';

/** pg gives this error no code. */
const lacksTls = ({ message }: Error): boolean => message === 'The server does not support SSL connections';

/** The server was reached, and TLS or authorization failed. An outage must not lead to a connection without TLS. */
function isRefusal(error: NodeJS.ErrnoException): boolean {
  if (error instanceof DatabaseError) return !!error.code?.startsWith(NOT_AUTHORIZED);
  return error.code ? !error.syscall && !(error.code in constants.errno) : lacksTls(error);
}

function inOne(errors: Error[]): Error {
  const causes = errors.filter((error) => errors.length === 1 || !lacksTls(error));
  const messages = new Set(causes.map(({ message }) => message));
  return messages.size === 1 ? causes[0] : new AggregateError(causes, [...messages].join('; then '));
}

/** Connections to one database, made in whichever way its sslmode allows. */
export class PostgresPool {
  private readonly pools: Pool[];

  constructor(attempts: ConnectionAttempt[], config: PoolConfig, onConnect?: (isEncrypted: boolean) => void) {
    const limits = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: QUERY_TIMEOUT_MS };
    this.pools = attempts.map((attempt) =>
      // A lost connection fails its query and leaves the pool. Without a listener, its event would end the process too.
      new Pool({ ...attempt, ...limits, keepAlive: true, ...config })
        .on('error', () => {})
        .on('connect', (client) => {
          client.on('error', () => {});
          onConnect?.(!!attempt.ssl);
        }),
    );
  }

  async withClient<T>(work: (client: PoolClient) => Promise<T>): Promise<T> {
    const client = await this.connect();
    try {
      const result = await work(client);
      client.release();
      return result;
    } catch (error) {
      // Dropping the connection rolls its transaction back, whatever state that was left in.
      client.release(true);
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.map((pool) => pool.ending || pool.end()));
  }

  /** A pool that has connections goes first, so that a refused attempt is not repeated for every query. */
  private async connect(): Promise<PoolClient> {
    const errors: Error[] = [];
    for (const pool of this.pools.toSorted((a, b) => b.totalCount - a.totalCount)) {
      try {
        return await pool.connect();
      } catch (error) {
        errors.push(error as Error);
        if (!isRefusal(error as Error)) break;
      }
    }
    throw inOne(errors);
  }
}
