interface Queue {
  inside: number;
  /** A Set keeps the order of arrival, and lets anyone leave from the middle. */
  readonly waiting: Set<() => void>;
}

/** Who goes next, of those who wait. */
type TurnOrder = 'oldest' | 'newest';

/** Lets `width` holders of a key through at a time. */
export class KeyedSemaphore {
  private readonly queues = new Map<string, Queue>();

  constructor(
    private readonly width: number = 1,
    private readonly order: TurnOrder = 'oldest',
  ) {}

  /** How many hold the key or wait for it. */
  count(key: string): number {
    const queue = this.queues.get(key);
    return queue ? queue.inside + queue.waiting.size : 0;
  }

  /** Does `work` in its turn. */
  async hold<T>(key: string, work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const release = await this.acquire(key, signal);
    return work().finally(release);
  }

  /** Waits for a turn, unless `signal` gives up first. Gives the function that ends the turn. */
  async acquire(key: string, signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();
    const queue = this.queues.get(key) ?? { inside: 0, waiting: new Set() };
    this.queues.set(key, queue);
    if (queue.inside < this.width) queue.inside++;
    else await waitIn(queue, signal);

    let isReleased = false;
    return () => {
      if (isReleased) return;
      isReleased = true;
      const [letNextIn] = this.order === 'oldest' ? queue.waiting : [...queue.waiting].reverse();
      if (letNextIn) letNextIn();
      else if (--queue.inside === 0) this.queues.delete(key);
    };
  }
}

function waitIn({ waiting }: Queue, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    function stopWaiting(): void {
      waiting.delete(stopWaiting);
      signal?.removeEventListener('abort', stopWaiting);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    }
    waiting.add(stopWaiting);
    signal?.addEventListener('abort', stopWaiting);
  });
}
