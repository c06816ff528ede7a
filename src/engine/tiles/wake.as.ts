import { own } from '../threads/areas.as';
import { defer, isInRound, roundFlags } from './deferred.as';
import { ALL_BANDS, CHANGED, CHANGED_FIRST, CHANGED_LAST } from './layout';
import { flagsFor, linksOf, makeNeighbour, neighbour } from './store.as';

const TOP_BAND: u32 = 1;
const BOTTOM_BAND: u32 = 8;

/** The western and eastern ends of a row as bits 0 and 2, and whether it holds anything as bit 1. */
function reach(row: u64): u32 {
  return u32(row & 1) | (u32(row !== 0) << 1) | (u32(row >> 63) << 2);
}

/** Without a branch, which could not be predicted: no bands may be given, and tile 0 takes stray writes. */
function wakeBands(flag: usize, bands: u32): void {
  store<u8>(flag, load<u8>(flag) | bands);
}

/** Wakes `band` in those of three neighbours in a row, from direction `first`, that `reached` names. */
function wakeRow(tile: u32, flags: usize, first: u32, reached: u32, band: u32): void {
  wakeBands(flags + neighbour(tile, first), (reached & 1) * band);
  wakeBands(flags + neighbour(tile, first + 1), ((reached >> 1) & 1) * band);
  wakeBands(flags + neighbour(tile, first + 2), (reached >> 2) * band);
}

function flagsToWake(parity: u32): usize {
  return isInRound() ? roundFlags : flagsFor(parity);
}

function wakeAround(tile: u32, parity: u32, bands: u32, west: u32, east: u32, top: u64, bottom: u64): void {
  // In a sparse pattern most changes touch no edge.
  if (!(u64(west | east) | top | bottom)) return wakeBands(inline.always(flagsToWake(parity)) + tile, bands);
  const north = reach(top);
  const south = reach(bottom);
  const directions = north | (u32(west !== 0) << 3) | (u32(east !== 0) << 4) | (south << 5);
  let absent = directions & ~linksOf(tile);
  if (absent && isInRound()) defer(tile, 0, absent);
  else for (; absent; absent &= absent - 1) makeNeighbour(tile, ctz(absent));
  const flags = inline.always(flagsToWake(parity));
  wakeBands(flags + tile, bands);
  wakeBands(flags + neighbour(tile, 3), west);
  wakeBands(flags + neighbour(tile, 4), east);
  inline.always(wakeRow(tile, flags, 0, north, BOTTOM_BAND));
  inline.always(wakeRow(tile, flags, 5, south, TOP_BAND));
}

/**
 * Wakes a tile that changed, and the neighbours that touch the change, which is given
 * as the columns that changed in any row, in the top row and in the bottom row.
 */
export function wake(tile: u32, parity: u32, any: u64, top: u64, bottom: u64): void {
  wakeAround(tile, parity, ALL_BANDS, u32(any & 1) * ALL_BANDS, u32(any >> 63) * ALL_BANDS, top, bottom);
}

/** The columns that changed in a band or in the vectors on either side of it. */
function changesNear(band: u32, above: v128, below: v128): v128 {
  return v128.or(v128.load(own() + 16 * band, CHANGED), v128.or(above, below));
}

/** Each vector's two lanes merged into one. */
function merged(a: v128, b: v128): v128 {
  return v128.or(v128.shuffle<u64>(a, b, 0, 2), v128.shuffle<u64>(a, b, 1, 3));
}

function topBits(low: v128, high: v128): u32 {
  return i64x2.bitmask(low) | (i64x2.bitmask(high) << 2);
}

/** Wakes only the bands that touch what the kernel has just changed. */
export function wakeAfterStep(tile: u32, parity: u32): void {
  // Rows 31 and 32 touch, though one is in the last vector and the other in the first.
  const row31 = v128.load64_zero(own(), CHANGED_LAST + 48);
  const row32 = v128.load64_zero(own(), CHANGED_FIRST + 8);
  const low = merged(
    changesNear(0, row31, v128.load(own(), CHANGED_FIRST + 16)),
    changesNear(1, v128.load(own(), CHANGED_LAST), v128.load(own(), CHANGED_FIRST + 32)),
  );
  const high = merged(
    changesNear(2, v128.load(own(), CHANGED_LAST + 16), v128.load(own(), CHANGED_FIRST + 48)),
    changesNear(3, v128.load(own(), CHANGED_LAST + 32), row32),
  );
  const none = i64x2.splat(0);
  const bands = topBits(i64x2.eq(low, none), i64x2.eq(high, none)) ^ ALL_BANDS;
  const west = topBits(i64x2.shl(low, 63), i64x2.shl(high, 63));
  const top = load<u64>(own(), CHANGED_FIRST);
  const bottom = load<u64>(own(), CHANGED_LAST + 56);
  inline.always(wakeAround(tile, parity, bands, west, topBits(low, high), top, bottom));
}
