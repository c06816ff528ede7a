interface Line {
  inside: number;
  /** A Set keeps the order of arrival, and lets anyone leave from the middle. */
  readonly waiting: Set<() => void>;
}

/** Lets `width` holders of a key through at a time, in the order they came. */
export class KeyedSemaphore {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly width: number = 1) {}

  /** How many hold the key or wait for it. */
  count(key: string): number {
    const line = this.lines.get(key);
    return line ? line.inside + line.waiting.size : 0;
  }

  /** Waits for a turn, unless `signal` gives up first. Gives the function that ends the turn. */
  async acquire(key: string, signal?: AbortSignal): Promise<() => void> {
    signal?.throwIfAborted();
    const line = this.lines.get(key) ?? { inside: 0, waiting: new Set() };
    this.lines.set(key, line);
    if (line.inside < this.width) line.inside++;
    else await waitIn(line, signal);

    let hasLeft = false;
    return () => {
      if (hasLeft) return;
      hasLeft = true;
      const [letNextIn] = line.waiting;
      if (letNextIn) letNextIn();
      else if (--line.inside === 0) this.lines.delete(key);
    };
  }
}

function waitIn({ waiting }: Line, signal?: AbortSignal): Promise<void> {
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
