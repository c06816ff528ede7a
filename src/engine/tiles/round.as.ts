// One generation on several threads. A step writes only its own tile's cells, so any thread may take any tile.
// Each wakes tiles in flags of its own, and defers the rest. The engine's thread then gathers both.
import { own } from '../threads/areas.as';
import { areaBytes, closeRound, openRound } from '../threads/host.as';
import { canDefer, RECORD_BITS, RECORD_BYTES, RECORD_SEAM, setRoundFlags } from './deferred.as';
import { ALL_BANDS, DEFERRED, DEFERRED_LENGTH, HELPER_FLAGS, STEPPED } from './layout';
import { carryOver } from './seams.as';
import { parity, setParity, stepTile } from './step.as';
import { end, flagsFor, makeNeighbour, neighbour } from './store.as';

/** With fewer tiles awake for each thread, a round costs more than it saves. */
const AWAKE_PER_THREAD: u32 = HAS_STATES ? 16 : 48;

/**
 * Takes eight tiles at a time, by clearing their flags. Threads start in pairs and work toward each other,
 * so that each finds much the same tiles in its core's cache as it left there.
 */
function stepShare(thread: u32, threads: u32, tiles: u32, flags: usize, nextFlags: usize): void {
  const groups = (tiles + 7) >> 3;
  const isBackward = thread & 1;
  const stride = isBackward ? groups - 1 : 1;
  let group = (groups * (thread + isBackward)) / threads - isBackward;
  let stepped: u32 = 0;
  setRoundFlags(nextFlags);
  for (let left = groups; left > 0 && canDefer(); left--) {
    const at = flags + 8 * group;
    let woken = load<u64>(at) ? atomic.xchg<u64>(at, 0) : 0;
    for (let tile = 8 * group; woken; tile++, woken >>= 8) {
      if (!u8(woken)) continue;
      inline.always(stepTile(tile, u8(woken)));
      stepped++;
    }
    group += stride;
    if (group >= groups) group -= groups;
  }
  setRoundFlags(0);
  store<u32>(own(), stepped, STEPPED);
}

/** A helper's part in a round. */
export function help(thread: u32, threads: u32, tiles: u32, flags: usize, now: u32): void {
  setParity(now);
  stepShare(thread, threads, tiles, flags, own() + HELPER_FLAGS);
}

function gatherFlags(area: usize): void {
  const flags = flagsFor(parity ^ 1);
  for (let first: u32 = 0; first < end; first += 16) {
    const woken = v128.load(area + first, HELPER_FLAGS);
    if (!v128.any_true(woken)) continue;
    v128.store(flags + first, v128.or(v128.load(flags + first), woken));
    v128.store(area + first, i8x16.splat(0), HELPER_FLAGS);
  }
}

function wakeMissing(tile: u32, directions: u32): void {
  for (; directions; directions &= directions - 1) {
    const other = neighbour(tile, ctz(directions)) || makeNeighbour(tile, ctz(directions));
    store<u8>(flagsFor(parity ^ 1) + other, ALL_BANDS);
  }
}

function doDeferred(area: usize): void {
  const last = area + DEFERRED + load<u32>(area, DEFERRED_LENGTH);
  for (let record = area + DEFERRED; record < last; record += RECORD_BYTES) {
    const seam = load<u32>(record, RECORD_SEAM);
    const bits = load<u64>(record, RECORD_BITS);
    if (seam) carryOver(seam, load<u32>(record), bits, parity ^ 1);
    else wakeMissing(load<u32>(record), u32(bits));
  }
  store<u32>(area, 0, DEFERRED_LENGTH);
}

/** Gives how many tiles it stepped. It may leave some, or all, for the engine's thread to step alone. */
export function stepInRound(awake: u32): u32 {
  if (awake < 2 * AWAKE_PER_THREAD || end < 2 * AWAKE_PER_THREAD) return 0;
  const threads = openRound(awake / AWAKE_PER_THREAD, end, flagsFor(parity), parity, 0, 0, 0, 0, 0);
  if (threads === 1) return 0;
  stepShare(0, threads, end, flagsFor(parity), flagsFor(parity ^ 1));
  closeRound();
  let stepped: u32 = 0;
  for (let area: usize = 0; area < threads * areaBytes; area += areaBytes) {
    if (!load<u32>(area, STEPPED)) continue;
    stepped += load<u32>(area, STEPPED);
    store<u32>(area, 0, STEPPED);
    if (area) gatherFlags(area);
    doDeferred(area);
  }
  return stepped;
}
