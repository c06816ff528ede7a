import { releaseProxy, wrap, type Remote } from 'comlink';
import { withRareRules } from '../worker/rareRules';
import { download } from './download';
import { refusal, wasBlocked, withTrustedTypes } from './policy';
import type { ViewerGame } from './ViewerGame';

/** A page's viewers share these, since fifty workers would take hundreds of megabytes. */
const MOST_WORKERS = Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1));

type Started = { Game: Remote<typeof ViewerGame>; failed: Promise<never> };
type NewGame = () => Promise<Remote<ViewerGame>>;

function startWorker(script: BlobPart): Started {
  // A page may start a worker only from its own origin, which a blob has.
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = withTrustedTypes((policy) => new Worker(policy.createScriptURL(url)));
  return {
    Game: wrap(worker),
    failed: new Promise(
      (_, fail) => (worker.onerror = () => fail(refusal('start its worker', 'worker-src blob:'))),
    ),
  };
}

function poolOf(script: BlobPart): NewGame {
  const workers: Started[] = [];
  let games = 0;
  return () => {
    const { Game, failed } = (workers[games++ % MOST_WORKERS] ??= startWorker(script));
    return Promise.race([new Game(), failed]);
  };
}

const newOwnGame = poolOf(WORKER_SCRIPT);
let fullPool: Promise<NewGame> | undefined;

async function fetchFullPool(url: URL): Promise<NewGame> {
  try {
    return poolOf((await download(url)) as BlobPart);
  } catch (error) {
    fullPool = undefined;
    // The app is of another release, and says what to do.
    if ((error as Error).cause === 410) throw error;
    throw (await wasBlocked(url))
      ? refusal('fetch rare rules', `connect-src ${url.origin}`)
      : new Error('Rare rules come from the app, which did not answer.');
  }
}

/** `fullScript` is the address of the worker that has the rare rules, if there is an app to give it. */
export async function newGame(fullScript?: string): Promise<Remote<ViewerGame>> {
  const own = await newOwnGame();
  return withRareRules(own, {
    async start() {
      if (!fullScript)
        throw new Error('For rare rules, use the full viewer: save /viewer.js?full from the app.');
      return (await (fullPool ??= fetchFullPool(new URL(fullScript, document.baseURI))))();
    },
    retire: () => own[releaseProxy](),
  });
}
