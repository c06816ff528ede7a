// A hash table of the rule's `next`, which is called once for each distinct neighbourhood.
// An entry is the rows above and below and the phase (u64), then the middle row and the next state (u32). An unused entry is
// all zeros, which is also the right one for empty space.
import { own } from '../threads/areas.as';
import { callNext } from './host.as';
import { CACHE_BITS, CACHE_ENTRY_BYTES, CACHE, CACHE_COUNT, CACHE_END } from './layout';

const MIX_A: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const MIX_B: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const ROW: u32 = 0xffffff;

/** The bytes of each row that are in the rule's neighbourhood. */
let maskAbove: u32 = ROW;
let maskBelow: u32 = ROW;
/** The bits of a phase that matter to the rule. */
let maskPhase: u32 = 0;

export function setMasks(above: u32, below: u32, phase: u32): void {
  maskPhase = phase;
  maskAbove = above;
  maskBelow = below;
}

function firstProbe(outer: u64, middle: u32): usize {
  return usize((outer * MIX_A + u64(middle) * MIX_B) >> (64 - CACHE_BITS)) * CACHE_ENTRY_BYTES;
}

function search(outer: u64, middle: u32): u32 {
  if (load<u32>(own(), CACHE_COUNT) === 1 << (CACHE_BITS - 1))
    memory.fill(own() + CACHE_COUNT, 0, CACHE_END - CACHE_COUNT);
  for (let probe = firstProbe(outer, middle); ; probe = (probe + CACHE_ENTRY_BYTES) % (CACHE_END - CACHE)) {
    const at = own() + probe;
    const known = load<u64>(at, CACHE);
    const entry = load<u32>(at, CACHE + 8);
    if (known === outer && (entry & ROW) === middle) return entry >> 24;
    if (known || entry) continue;
    const next = callNext(u32(outer) & ROW, middle, u32(outer >> 32), u32(outer) >> 24);
    store<u64>(at, outer, CACHE);
    store<u32>(at, middle | (next << 24), CACHE + 8);
    store<u32>(own(), load<u32>(own(), CACHE_COUNT) + 1, CACHE_COUNT);
    return next;
  }
}

/** Each row has its three cells in its lowest bytes, and anything above them. */
export function nextState(above: u32, row: u32, below: u32, phase: u32): u32 {
  const outer = u64((above & maskAbove) | ((phase & maskPhase) << 24)) | (u64(below & maskBelow) << 32);
  const middle = row & ROW;
  const at = own() + firstProbe(outer, middle);
  const entry = load<u32>(at, CACHE + 8);
  const differs = (load<u64>(at, CACHE) ^ outer) | u64((entry & ROW) ^ middle);
  return differs ? search(outer, middle) : entry >> 24;
}
