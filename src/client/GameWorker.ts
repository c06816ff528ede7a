import { wrap, type Remote } from 'comlink';
import { needsStates } from '../viewer/needsStates';
import { Signal } from '../viewer/Signal';
import type { LocalGame } from './LocalGame';
import { ServerAway } from './sync/server';

type Calls = Record<string, (...values: unknown[]) => Promise<unknown>>;

interface Thread {
  readonly worker: Worker;
  readonly game: Remote<LocalGame>;
}

/** The worker that runs the game. It knows only plain rules, until it meets another and a larger script takes over. */
export class GameWorker {
  readonly crashed = new Signal();
  /** Its calls go to whichever worker is in use. */
  readonly game = new Proxy({} as Remote<LocalGame>, {
    get: (_, name: string) =>
      name === 'then' ? undefined : (...values: unknown[]) => this.call(name, values),
  });

  private thread: Promise<Thread>;
  private replacing?: Promise<void>;
  /** What the stamp was made from. */
  private held?: Parameters<LocalGame['hold']>[0];

  constructor(
    plainScript: string,
    private readonly statesScript: string,
  ) {
    this.thread = this.start(plainScript);
  }

  private async start(script: string): Promise<Thread> {
    const worker = new Worker(script);
    const game = wrap<LocalGame>(worker);
    await new Promise((resolve, reject) => {
      worker.onerror = () => reject(new ServerAway());
      game.check().then(resolve, reject);
    });
    worker.onerror = () => this.crashed.emit();
    return { worker, game };
  }

  private async call(name: string, values: unknown[]): Promise<unknown> {
    const send = async (): Promise<unknown> =>
      ((await this.thread).game as unknown as Calls)[name](...values);
    const result = await send().catch(async (error) => {
      if (!needsStates(error)) throw error;
      await (this.replacing ??= this.replace().finally(() => (this.replacing = undefined)));
      return send();
    });
    if (name === 'hold') this.held = values[0] as string;
    return result;
  }

  /** The old worker plays on while the script loads. Calls then wait for the handover. */
  private async replace(): Promise<void> {
    const next = await this.start(this.statesScript);
    this.thread = this.thread.then(async ({ worker, game }) => {
      const standing = await game.standing();
      worker.terminate();
      if (standing) await next.game.open(...standing);
      if (this.held) await next.game.hold(this.held).catch(() => {});
      return next;
    });
  }
}
