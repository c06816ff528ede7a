// Runs a world through a GIF's frames, as far as its budget allows.
import { OutOfMemory, type Engine, type Supervision } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { InputError } from '../InputError';
import { dotsOf } from '../life/pattern/dotsOf';
import type { World } from '../life/pattern/World';

/** What a GIF's engine may use on the server, and elsewhere unless its length is stated. */
export const GIF_MEMORY_BYTES = 128 * 2 ** 20;

export interface FrameBudget extends Supervision {
  /** For running and reading the cells, and not for encoding them. */
  readonly milliseconds?: number;
}

export type Frame = Pick<Engine, 'bounds' | 'raster' | 'pattern'>;

/** Advances, or throws if the watcher says to stop: half a picture is no use. */
export function advanceWhole(engine: Engine, generations: bigint, { watcher }: Supervision): void {
  const target = engine.generation + generations;
  engine.advance(generations, watcher);
  if (engine.generation < target || watcher?.(target) === false)
    throw new InputError('The picture was stopped before it was finished.');
}

/** What `read` finds in each of `count` frames, `step` generations apart. It ends early if time or memory runs out, but gives the first. */
export function* framesOf<T>(
  world: World,
  { count, step }: { count: number; step: number },
  { milliseconds = Infinity, ...supervision }: FrameBudget,
  read: (frame: Frame, at: number) => T,
): Generator<T> {
  const { pattern } = world;
  yield read(
    { bounds: () => pattern.bounds, raster: (window) => dotsOf(pattern, window), pattern: () => pattern },
    0,
  );

  let engine: Engine | undefined;
  for (let at = 1, left = milliseconds; at < count; at++) {
    const deadline = Date.now() + left;
    let isLate = false;
    const watcher = (generation: bigint): boolean =>
      !(isLate = Date.now() > deadline) && (supervision.watcher?.(generation) ?? true);
    try {
      advanceWhole((engine ??= simulate(world, supervision)), BigInt(step), { watcher });
    } catch (error) {
      if (isLate || error instanceof OutOfMemory) return;
      throw error;
    }
    const found = read(engine, at);
    left = deadline - Date.now();
    yield found;
  }
}
