// Each worker is built twice: small, and full, with the folders named rare/. A page starts with the small one.

/** Comlink passes on an error's name, but not its class or its code. */
const MAY_BE_RARE = 'MayBeRare';

export const mayBeRare = (message: string): Error => Object.assign(new Error(message), { name: MAY_BE_RARE });

export const isMayBeRare = (error: unknown): error is Error => (error as Error).name === MAY_BE_RARE;

interface Change<Game> {
  /** Fetches and starts the full worker's game. Its error says what to do. */
  start(): Promise<Game>;
  /** Gives it what the small one has. */
  handOver?(full: Game): Promise<void>;
  /** The small one will get no more calls. */
  retire(): void;
}

type Methods = Record<string | symbol, (...args: unknown[]) => Promise<unknown>>;

/**
 * Stands in for `small`. A call whose rule it refuses is made again on the full worker, which gets all later calls if
 * that succeeds. The small one goes on answering while the full one is fetched.
 */
export function withRareRules<Game extends object>(small: Game, change: Change<Game>): Game {
  /** Calls wait for it in order, so none is made between the handover and the change. */
  let current = Promise.resolve(small);
  let starting: Promise<Game> | undefined;

  async function askFull(ask: (game: Game) => Promise<unknown>, refusal: Error): Promise<unknown> {
    const full = await (starting ??= change.start()).catch(({ message }) => {
      starting = undefined;
      throw new Error(`${refusal.message} ${message}`);
    });
    const before = current;
    const answer = before.then(async (game) => {
      if (game === full) return ask(full);
      await change.handOver?.(full);
      const result = await ask(full);
      change.retire();
      return result;
    });
    current = answer.then(
      () => full,
      () => before,
    );
    return answer;
  }

  function call(name: string | symbol, args: unknown[]): Promise<unknown> {
    const ask = (game: Game): Promise<unknown> => (game as Methods)[name](...args);
    return current
      .then(ask)
      .catch((error) => (isMayBeRare(error) ? askFull(ask, error) : Promise.reject(error)));
  }

  return new Proxy({} as Game, {
    // With a `then`, it would pass for a promise.
    get: (_, name) => (name === 'then' ? undefined : (...args: unknown[]) => call(name, args)),
  });
}
