// What `life search --queue` does.
import { InputError } from '../../../InputError';
import type { Plan } from '../../../search/plan';
import type { SearchResult } from '../../../search/Tally';
import { StoreUnavailable } from '../../../store/Database';
import { onThreads, type Threads } from '../onThreads';
import { causeOf, Connection } from './Connection';
import { isFinished, Machine } from './Machine';
import { SearchQueue } from './SearchQueue';

/** How long Ctrl-C waits for a database that does not answer. */
const STOP_MS = 3000;

/** Takes a share of the search, and gives what all machines have counted. */
export async function shareSearch(url: string, plan: Plan, threads: number): Promise<SearchResult> {
  try {
    const connection = new Connection(url);
    const queue = new SearchQueue(connection, plan);
    await queue.createTables();
    const tally = await queue.read();
    const work = (on: Threads): Promise<SearchResult> => {
      on.signal.addEventListener('abort', () => setTimeout(() => connection.destroy(), STOP_MS).unref());
      return new Machine(queue, plan, on, tally).run();
    };
    const result =
      tally && isFinished(tally, plan)
        ? tally.result()
        : await onThreads(Math.min(threads, plan.soups), work);
    await connection.close();
    return result;
  } catch (error) {
    if (error instanceof StoreUnavailable) throw new InputError(`Cannot use the queue: ${causeOf(error)}.`);
    throw error;
  }
}
