// Rectangles of cells. Each is the address of its top-left cell, and a stride from one row to the next.
// Up to fifteen bytes past the end of a row may be read, and written back as they were.
import { own } from '../../threads/areas.as';
import { COLUMNS, IO_BUFFER } from '../layout';

const MIXER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** What a step reads, and where it writes the next states. Both have the same stride. */
export let window: usize = 0;
export let out: usize = 0;

export function setAreas(windowAt: usize, outAt: usize): void {
  window = windowAt;
  out = outAt;
}

export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}

function firstLanes(count: i32): v128 {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return i8x16.lt_s(lanes, i8x16.splat(i8(min(16, count))));
}

export function copy(from: usize, fromStride: u32, to: usize, toStride: u32, width: u32, height: u32): void {
  const end = from + height * fromStride;
  if (width === 1) {
    for (; from < end; from += fromStride, to += toStride) store<u8>(to, load<u8>(from));
    return;
  }
  const whole = (width - 1) & ~15;
  const tail = firstLanes(width - whole);
  for (; from < end; from += fromStride, to += toStride) {
    for (let x: u32 = 0; x < whole; x += 16) v128.store(to + x, v128.load(from + x));
    v128.store(to + whole, v128.bitselect(v128.load(from + whole), v128.load(to + whole), tail));
  }
}

function overwriteVector(from: usize, to: usize, x: i32, inside: v128): v128 {
  const old = v128.load(to + x);
  const changes = v128.and(v128.xor(old, v128.load(from + x)), inside);
  v128.store(to + x, v128.xor(old, changes));
  v128.store(own() + x, v128.or(v128.load(own() + x, COLUMNS), changes), COLUMNS);
  return changes;
}

/** Overwrites one rectangle with another, and says whether that changed it. The box of the changes is left at IO_BUFFER. */
export function overwrite(
  from: usize,
  fromStride: u32,
  to: usize,
  toStride: u32,
  width: i32,
  height: i32,
): bool {
  const whole = (width - 1) & ~15;
  const tail = firstLanes(width - whole);
  let top = height;
  let bottom = 0;
  memory.fill(own() + COLUMNS, 0, whole + 16);
  for (let y = 0; y < height; y++, from += fromStride, to += toStride) {
    let changes = inline.always(overwriteVector(from, to, whole, tail));
    for (let x = 0; x < whole; x += 16)
      changes = v128.or(changes, inline.always(overwriteVector(from, to, x, i8x16.splat(-1))));
    if (!v128.any_true(changes)) continue;
    top = min(top, y);
    bottom = y + 1;
  }
  let left = 0;
  let right = width;
  while (bottom && !load<u8>(own() + left, COLUMNS)) left++;
  while (bottom && !load<u8>(own() + right - 1, COLUMNS)) right--;
  v128.store(own(), i32x4(left, top, right, bottom), IO_BUFFER);
  return bottom > 0;
}

/** How many cells have any of the bits of `mask`. */
export function count(start: usize, bytes: usize, mask: i32): u32 {
  let cells = u32(bytes);
  for (let at = start; at < start + bytes; at += 16) {
    const masked = v128.and(v128.load(at), i8x16.splat(i8(mask)));
    cells -= popcnt(i8x16.bitmask(i8x16.eq(masked, i8x16.splat(0))));
  }
  return cells;
}

export function hasCells(start: usize, bytes: usize): bool {
  for (let at = start; at < start + bytes; at += 16) if (v128.any_true(v128.load(at))) return true;
  return false;
}

export function fingerprint(start: usize, bytes: usize, column: i32, row: i32): u64 {
  let hash = ((u64(column) << 32) + u64(row) + 1) * MIXER;
  for (let at = start; at < start + bytes; at += 8) hash = (rotl(hash, 29) ^ load<u64>(at)) * MIXER;
  return hash;
}

/** Of sixteen rows of sixteen cells, writes the bits of one layer of a Pattern: the root for −1, or else a plane. */
export function packLeaf(cells: usize, stride: u32, plane: i32, target: usize): bool {
  let any = 0;
  for (let y: u32 = 0; y < 16; y++) {
    const states = v128.load(cells + y * stride);
    const lessOne = i8x16.sub_sat_u(states, i8x16.splat(1));
    const bits = i8x16.bitmask(plane < 0 ? i8x16.ne(states, i8x16.splat(0)) : i8x16.shl(lessOne, 7 - plane));
    store<u16>(target + 2 * y, bits);
    any |= bits;
  }
  return any !== 0;
}

/** A byte for each of sixteen bits: all ones where the bit is set. */
export function spread(bits: i32): v128 {
  const halves = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const places = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(v128.swizzle(i32x4.splat(bits), halves), places), places);
}

/** The other way from `packLeaf`: adds `value` to each cell whose bit is set. */
export function addLeaf(rows: usize, value: i32, cells: usize, stride: u32): void {
  for (let y: u32 = 0; y < 16; y++, cells += stride) {
    const added = v128.and(spread(load<u16>(rows + 2 * y)), i8x16.splat(i8(value)));
    v128.store(cells, i8x16.add(v128.load(cells), added));
  }
}
