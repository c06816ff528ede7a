import { wrap, type Remote } from 'comlink';
import { Signal } from '../viewer/Signal';
import { withRareRules } from '../viewer/worker/rareRules';
import type { LocalGame } from './LocalGame';
import { getBytes, ServerRefused } from './sync/server';

export interface Started {
  readonly game: Remote<LocalGame>;
  readonly crashed: Signal;
  /** Whether the full worker is being fetched. */
  readonly fetching: Signal<boolean>;
}

async function start(script: string, crashed: Signal): Promise<{ game: Remote<LocalGame>; worker: Worker }> {
  const worker = new Worker(script);
  const game = wrap<LocalGame>(worker);
  await new Promise((resolve, reject) => {
    worker.onerror = reject;
    game.check().then(resolve, reject);
  });
  worker.onerror = () => crashed.emit();
  return { game, worker };
}

/** Starts the worker that runs the game. Rejects if its script does not load or the browser cannot run the engines. */
export async function startWorker(smallScript: string, fullScript: string): Promise<Started> {
  const [crashed, fetching] = [new Signal(), new Signal<boolean>()];
  const small = await start(smallScript, crashed);
  const game = withRareRules(small.game, {
    async start() {
      fetching.emit(true);
      try {
        // A worker that fetched its own script would wait for ever on a server that has hung.
        const script = new Blob([(await getBytes(fullScript)) as BlobPart], { type: 'text/javascript' });
        return (await start(URL.createObjectURL(script), crashed)).game;
      } catch (error) {
        // The app is of another release, and says what to do.
        if (error instanceof ServerRefused && error.status === 410) throw error;
        throw new Error('Rare rules need a script which did not load. Check the connection, and try again.', {
          cause: error,
        });
      } finally {
        fetching.emit(false);
      }
    },
    handOver: async (full) => full.takeOver(await small.game.handOver()),
    retire: () => small.worker.terminate(),
  });
  return { game, crashed, fetching };
}
