// The queue's way to PostgreSQL: connecting, transactions, and which failures may pass.
import { Socket } from 'node:net';
import { DatabaseError } from 'pg';
import type { Db } from 'pg-boss';
import { InputError } from '../../../InputError';
import { StoreUnavailable } from '../../../store/Database';
import { PostgresPool } from '../../../store/databases/PostgresPool';
import { connectionAttempts, type ConnectionAttempt } from '../../../store/databases/postgresTls';

/** Frees the locks of a machine that is suspended in the middle of a transaction. */
const BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '10s'";
/** PostgreSQL's codes for a lost connection, a failover, a deadlock, a shortage, a busy lock and a restart. */
const TRANSIENT = /^(08|25|40|53|55P03|57)/;

/** Whether trying again later may work. */
export const isTransient = (error: unknown): boolean =>
  error instanceof StoreUnavailable &&
  (!(error.cause instanceof DatabaseError) || TRANSIENT.test(`${error.cause.code}`));

/** Only the driver's message is shown, since the URL may hold a password. */
export function causeOf(error: unknown): string {
  const { message, code } = (
    error instanceof StoreUnavailable ? error.cause : error
  ) as NodeJS.ErrnoException;
  if (/client password must be/.test(message)) return 'it wants a password, in the URL or in PGPASSWORD';
  return (message || `${code}`).split('\n')[0];
}

function unavailable(error: unknown): never {
  throw new StoreUnavailable(error);
}

function attemptsFor(url: string): ConnectionAttempt[] {
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new InputError('--queue must be a URL such as postgres://user:password@host/database.');
  // Part of such a password would be taken for the port or the database, and be shown in an error.
  if (/^\w+:\/\/[^/#?]*([/#][^?]*|\?[^=]*)@/.test(url))
    throw new InputError('In the password of --queue, write / as %2F, # as %23 and ? as %3F.');
  try {
    return connectionAttempts(url, process.env);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.message.replace('DATABASE_URL', '--queue'));
    return unavailable(error);
  }
}

/** Any method may throw StoreUnavailable. */
export class Connection implements Db {
  private readonly pool: PostgresPool;
  private readonly sockets = new Set<Socket>();

  constructor(url: string) {
    const config = { max: 2, stream: () => this.createSocket(), fallback_application_name: 'life search' };
    this.pool = new PostgresPool(attemptsFor(url), config);
  }

  executeSql(text: string, values: unknown[] = []): ReturnType<Db['executeSql']> {
    return this.pool.withClient((client) => client.query(text, values)).catch(unavailable);
  }

  transaction<T>(work: (db: Db) => Promise<T>): Promise<T> {
    let isConnected = false;
    return this.pool
      .withClient(async (client) => {
        isConnected = true;
        let failure: unknown;
        const db: Db = {
          executeSql: (text, values) =>
            client.query(text, values).catch((error) => unavailable((failure ??= error))),
        };
        await db.executeSql(BEGIN, []);
        const result = await work(db);
        // pg-boss's fetch hides a failed query, and gives no job.
        if (failure) unavailable(failure);
        await db.executeSql('COMMIT', []);
        return result;
      })
      .catch((error) => (isConnected ? Promise.reject(error) : unavailable(error)));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  /** Fails whatever is still waiting for the server, where `close` would wait too. */
  destroy(): void {
    void this.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private createSocket(): Socket {
    const socket = new Socket();
    this.sockets.add(socket);
    return socket.on('close', () => this.sockets.delete(socket));
  }
}
