import { Piscina } from 'piscina';
import { packagePath } from '../../paths';
import type { Searcher } from '../../search/search';
import { StatusLine } from '../output';
import { abortOnSignals } from '../signals';

export interface Threads {
  readonly threads: number;
  /** Fails once the signal is aborted. */
  readonly searcher: Searcher;
  readonly signal: AbortSignal;
  readonly status: StatusLine;
}

/** Gives a search its threads. The main thread runs no soups, so that it always handles Ctrl-C. */
export async function onThreads<T>(threads: number, search: (on: Threads) => Promise<T>): Promise<T> {
  const pool = new Piscina({
    filename: packagePath('dist', 'searcher.js'),
    name: 'searchBatch',
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
  const signal = abortOnSignals();
  signal.addEventListener('abort', () => void pool.destroy());

  const status = new StatusLine();
  try {
    return await search({ threads, searcher: (batch) => pool.run(batch), signal, status });
  } finally {
    status.wipe();
    if (!signal.aborted) await pool.destroy();
  }
}
