// The entry of the script that the game page loads once a stamp is in hand, or paths are asked for.
import { wrap } from 'comlink';
import type { App } from '../App';
import { Advice, type Say } from './Advice';
import type { Adviser } from './Adviser';
import { Questions } from './Questions';

/** On a short phone, a challenge's bars start below the fold. */
function revealStampBar({ editor }: App): void {
  let wasInHand = false;
  function reveal(): void {
    const isInHand = !!editor.stamp;
    if (isInHand && !wasInHand)
      document.querySelector('.with-tools + .board-area .above')?.scrollIntoView({ block: 'nearest' });
    wasInHand = isInHand;
  }
  editor.changed.listen(reveal);
  reveal();
}

/** Rejects if the worker does not load. */
export async function startAdvice(app: App, script: string, say: Say): Promise<Advice> {
  revealStampBar(app);
  const worker = new Worker(script);
  const adviser = wrap<Adviser>(worker);
  await new Promise((resolve, reject) => {
    worker.onerror = reject;
    adviser.setNames({}).then(resolve, reject);
  });
  // Until the names come, or if they never do, a preview says "a still life".
  void fetch('/search/names.json')
    .then(async (response) => response.ok && adviser.setNames(await response.json()))
    .catch(() => {});
  return new Advice(app, new Questions(app, adviser), say);
}
