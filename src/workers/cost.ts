import type { Snapshot } from '../game/Snapshot';

/** Light work is done inline, and heavy work waits for a slow thread. The rest gets a short try first. */
export type Cost = 'light' | 'unknown' | 'heavy';

/** Up to this many bytes, unpacking and walking a snapshot takes less time than posting it to a thread. */
const LIGHT_BYTES = 32 * 1024;
/** Past these, a task that cannot be interrupted would hold up the quick threads. */
const HEAVY_BYTES = 4 * 2 ** 20;
export const HEAVY_CELLS = 2048n * 2048n;
export const LIGHT_CELLS = 256n * 256n;
const LIGHT_POPULATION = 5000;

export const isLight = ({ bytes }: Snapshot): boolean => bytes.length <= LIGHT_BYTES;

/** A small file can stand for a vast pattern, so work that follows the cells looks at their number too. */
export const isSmall = (snapshot: Snapshot): boolean =>
  isLight(snapshot) && Number(snapshot.summary.population) <= LIGHT_POPULATION;

/** The cost of work on a snapshot or a file, which goes by its size unless it is known to be light. */
export function costOn({ bytes }: { readonly bytes: Uint8Array }, isKnownLight: boolean = false): Cost {
  return isKnownLight ? 'light' : bytes.length > HEAVY_BYTES ? 'heavy' : 'unknown';
}
