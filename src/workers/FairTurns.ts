import { KeyedSemaphore } from './KeyedSemaphore';

/** Gives out turns. There is one more in all than a key may take, so that no key shuts out the rest. */
export class FairTurns {
  readonly width: number;
  private readonly byKey: KeyedSemaphore;
  private readonly all: KeyedSemaphore;

  constructor(perKey: number) {
    this.width = perKey + 1;
    this.byKey = new KeyedSemaphore(perKey);
    this.all = new KeyedSemaphore(this.width);
  }

  /** How many have a turn under the key or wait for one. */
  count(key: string): number {
    return this.byKey.count(key);
  }

  /** Waits for a turn, unless `signal` gives up first. Gives the function that ends the turn. */
  async acquire(key: string, signal: AbortSignal): Promise<() => void> {
    const releaseKey = await this.byKey.acquire(key, signal);
    const releaseAll = await this.all.acquire('all', signal).catch((error) => {
      releaseKey();
      throw error;
    });
    return () => {
      releaseAll();
      releaseKey();
    };
  }
}
