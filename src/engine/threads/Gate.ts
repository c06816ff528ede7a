// How helpers join in an engine's work. The engine's thread opens a round, works, and closes it, which waits for
// the helpers inside. It never waits for one to arrive, so a helper that is slow to start or has no core costs nothing.

/** The round's number, whether it is open, and how many helpers are inside. */
const STATE = 0;
const [ROUND, OPEN, INSIDE] = [256, 128, 127];
/** How many threads may take part, with the engine's own. */
const THREADS = 1;
const READY = 2;
const HAS_FAILED = 3;
const HAS_ENDED = 4;
const ARGUMENTS = 8;
const WORDS = 16;

/** Waking a thread takes longer than a generation of tiles, so it watches for about 0.1 ms before it sleeps. */
const SPINS = 20_000;
/** A blocked thread gets no exit event, so a helper that stays inside for this long counts as lost. */
const SILENT_SECONDS = 60;
const IDLE_MS = 20;

/** Thrown through the WebAssembly by a helper that gives up its part of a round. */
export const LEAVE = Symbol('leave');

export class Gate {
  /** Post `words` to give another thread the same gate. */
  constructor(readonly words: Int32Array = new Int32Array(new SharedArrayBuffer(4 * WORDS))) {}

  get hasHelpers(): boolean {
    return Atomics.load(this.words, READY) > 0;
  }

  /** If the round is open already, only the number of threads changes. */
  open(threads: number, numbers: readonly number[]): void {
    const { words } = this;
    const state = Atomics.load(words, STATE);
    words[THREADS] = threads;
    if (state & OPEN) return;
    words.set(numbers, ARGUMENTS);
    Atomics.store(words, STATE, state + ROUND + OPEN);
    Atomics.notify(words, STATE);
  }

  close(): void {
    const { words } = this;
    Atomics.and(words, STATE, ~OPEN);
    // A second at a time, so that a process can be suspended for longer and then go on.
    for (let state, seconds = 0; (state = Atomics.load(words, STATE)) & INSIDE;)
      if (!this.waitForChange(state, 1000) && ++seconds === SILENT_SECONDS)
        throw new Error('A helper thread stopped answering.');
    if (words[HAS_FAILED]) throw new Error('A helper thread failed.');
  }

  /** Lets the helpers go. */
  end(): void {
    Atomics.store(this.words, HAS_ENDED, 1);
    Atomics.add(this.words, STATE, ROUND);
    Atomics.notify(this.words, STATE);
  }

  /** Whether a helper may go on with its part. */
  admits(thread: number): boolean {
    return (Atomics.load(this.words, STATE) & OPEN) !== 0 && thread < this.words[THREADS];
  }

  /** A helper's loop. It calls `help` with its own number, the number of threads, and the round's numbers. */
  serve(thread: number, help: (...numbers: number[]) => void): void {
    const { words } = this;
    Atomics.add(words, READY, 1);
    for (let finished = 0; ;) {
      const state = Atomics.load(words, STATE);
      if (Atomics.load(words, HAS_ENDED)) return;
      const threads = words[THREADS];
      if (threads > 0 && thread >= threads) Atomics.wait(words, THREADS, threads, IDLE_MS);
      else if (!(state & OPEN) || (state & ~INSIDE) === finished) this.waitForChange(state, Infinity);
      else if (
        Atomics.compareExchange(words, STATE, state, state + 1) === state &&
        this.takePart(thread, help)
      )
        finished = state & ~INSIDE;
    }
  }

  /** False if it left early. */
  private takePart(thread: number, help: (...numbers: number[]) => void): boolean {
    const { words } = this;
    try {
      // Read again, now that the round cannot change.
      const threads = words[THREADS];
      if (thread < threads) help(thread, threads, ...words.subarray(ARGUMENTS));
      return true;
    } catch (error) {
      if (error === LEAVE) return false;
      words[HAS_FAILED] = 1;
      throw error;
    } finally {
      Atomics.sub(words, STATE, 1);
      Atomics.notify(words, STATE);
    }
  }

  private waitForChange(state: number, milliseconds: number): boolean {
    for (let spins = 0; spins < SPINS; spins++) if (Atomics.load(this.words, STATE) !== state) return true;
    return Atomics.wait(this.words, STATE, state, milliseconds) !== 'timed-out';
  }
}
