import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { KeyedSemaphore } from './KeyedSemaphore';
import type { Answer, Order } from './messages';

export const THREADS = Math.max(2, Math.min(4, availableParallelism() - 1));

const IDLE_MS = 20_000;
/** How long after its time a task that has not looked up loses its thread. */
const OVERTIME_MS = 5000;
/** Enough for a thread's own code, however small the budget. */
const LEAST_HEAP_MEGABYTES = 256;
const THREAD = 'thread';

interface PoolOptions {
  readonly script: string;
  readonly megabytes: number;
  /** How many tasks may wait for a thread. */
  readonly queue: number;
  /** An urgent pool keeps a thread ready. The threads of any other give way to the rest of the server. */
  readonly isUrgent: boolean;
}

/** Some threads, and the line for them. The line is kept here so that a task's clock starts with its turn. */
export class ThreadPool {
  private readonly semaphore = new KeyedSemaphore(THREADS);
  private pool?: Piscina;
  private isClosed = false;

  constructor(private readonly options: PoolOptions) {}

  get isFull(): boolean {
    return this.semaphore.count(THREAD) >= THREADS + this.options.queue;
  }

  /** Aborting ends the thread, so it works even on a task that never looks up. */
  async run(order: Order, signal?: AbortSignal): Promise<Answer> {
    const leave = await this.semaphore.acquire(THREAD, signal);
    const aborter = new AbortController();
    const abort = (): void => aborter.abort();
    const overtime = setTimeout(abort, order.milliseconds + OVERTIME_MS);
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      const transferList = (order.progress ? [order.progress] : []) as never;
      return await this.threads().run(order, { signal: aborter.signal, transferList });
    } catch (error) {
      if (aborter.signal.aborted && !signal?.aborted) return { ranOutOf: 'time' };
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return { ranOutOf: 'memory' };
      throw error;
    } finally {
      clearTimeout(overtime);
      signal?.removeEventListener('abort', abort);
      leave();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  private threads(): Piscina {
    if (this.isClosed) throw new Error('The workers have been stopped.');
    const { script, megabytes, isUrgent } = this.options;
    // A thread that dies while idle is reported as an event; the pool has already replaced it.
    return (this.pool ??= new Piscina({
      filename: script,
      minThreads: isUrgent ? 1 : 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: Math.max(LEAST_HEAP_MEGABYTES, megabytes) },
      // Only on Linux does a thread have a priority of its own.
      niceIncrement: !isUrgent && process.platform === 'linux' ? 15 : 0,
      recordTiming: false,
    }).on('error', () => {}));
  }
}
