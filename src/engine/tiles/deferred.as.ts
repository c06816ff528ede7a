// What must wait until a round has ended, since it would change tiles that other threads may be using.
// A record is a tile, a seam, and the cells that changed along that. With no seam it has the directions of missing neighbours.
import { own } from '../threads/areas.as';
import { DEFERRED, DEFERRED_LENGTH, HELPER_FLAGS } from './layout';

export const RECORD_BYTES = 16;
export const RECORD_SEAM = 4;
export const RECORD_BITS = 8;
/** More than eight tiles can defer. */
const SPARE_BYTES = 128 * RECORD_BYTES;

/** While this thread steps tiles beside others: where it writes the next generation's wake flags. */
export let roundFlags: usize = 0;

export function setRoundFlags(flags: usize): void {
  roundFlags = flags;
}

export function isInRound(): bool {
  return IS_SHARED && roundFlags !== 0;
}

export function defer(tile: u32, seam: usize, bits: u64): void {
  const length = load<u32>(own(), DEFERRED_LENGTH);
  const record = own() + DEFERRED + length;
  store<u32>(record, tile);
  store<u32>(record, seam, RECORD_SEAM);
  store<u64>(record, bits, RECORD_BITS);
  store<u32>(own(), length + RECORD_BYTES, DEFERRED_LENGTH);
}

export function canDefer(): bool {
  return load<u32>(own(), DEFERRED_LENGTH) < u32(HELPER_FLAGS - DEFERRED - SPARE_BYTES);
}
