import { wrap, type Remote } from 'comlink';
import type { ViewerGame } from './ViewerGame';

/** A page's viewers share these, since fifty workers would take hundreds of megabytes. */
const MOST_WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));
const FORBIDDEN = 'This page does not let the viewer start its worker. Its policy needs worker-src blob:.';
const STATES_FILE = 'viewer-states.js';

type Started = { Game: Remote<typeof ViewerGame>; failed: Promise<never> };
type NewGame = () => Promise<Remote<ViewerGame>>;

function startWorker(script: string): Started {
  // A page may start a worker only from its own origin, which a blob has.
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  return {
    Game: wrap(worker),
    failed: new Promise((_, fail) => (worker.onerror = () => fail(new Error(FORBIDDEN)))),
  };
}

function gamesOn(script: string): NewGame {
  const workers: Started[] = [];
  let games = 0;
  return () => {
    const { Game, failed } = (workers[games++ % MOST_WORKERS] ??= startWorker(script));
    return Promise.race([new Game(), failed]);
  };
}

export const newGame = gamesOn(WORKER_SCRIPT);

const { src: ownAddress } = (document.currentScript ?? {}) as { src?: string };
let withStates: Promise<NewGame> | undefined;

/** By a script tag, since a page on disk can load the files beside it in no other way. */
function loadStates(src: string): Promise<NewGame> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src, onerror: reject });
    script.onload = () => resolve(gamesOn(script.dataset.worker!));
    document.head.append(script);
  });
}

/** A game that knows every rule. Its script is sought beside viewer.js, and then at the app. */
export async function newGameWithStates(app?: string): Promise<Remote<ViewerGame>> {
  withStates ??= loadStates((ownAddress ?? '').replace(/[^/?]*(?=\?|$)/, STATES_FILE))
    .catch((error) => (app ? loadStates(`${app}/${STATES_FILE}`) : Promise.reject(error)))
    .catch(() => {
      withStates = undefined;
      throw new Error(
        `This pattern's rule needs ${STATES_FILE}, which could not be loaded from beside viewer.js.`,
      );
    });
  return (await withStates)();
}
