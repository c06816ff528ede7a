// Rectangles of cells. Each is the address of its top-left cell, and a stride from one row to the next.
// Up to fifteen bytes past the end of a row may be read, and written back as they were.
import { FOUND } from '../layout';

const MIXER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}

export function copy(from: usize, fromStride: u32, to: usize, toStride: u32, width: u32, height: u32): void {
  for (let y: u32 = 0; y < height; y++, from += fromStride, to += toStride) {
    if (width < 16) for (let x: u32 = 0; x < width; x++) store<u8>(to + x, load<u8>(from + x));
    else {
      for (let x: u32 = 0; x < width - 16; x += 16) v128.store(to + x, v128.load(from + x));
      v128.store(to + width - 16, v128.load(from + width - 16));
    }
  }
}

/** Overwrites one rectangle with another, and says whether that changed it. The box of the changes is left at FOUND. */
export function overwrite(from: usize, to: usize, stride: u32, width: i32, height: i32): bool {
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let x = 0; x < width; x += 16) {
    const inside = i8x16.lt_s(lanes, i8x16.splat(i8(min(16, width - x))));
    let columns = i8x16.splat(0);
    for (let y = 0, at = x; y < height; y++, at += stride) {
      const old = v128.load(to + at);
      const changes = v128.and(v128.xor(old, v128.load(from + at)), inside);
      v128.store(to + at, v128.xor(old, changes));
      columns = v128.or(columns, changes);
      const isChanged = v128.any_true(changes);
      top = min(top, select(y, height, isChanged));
      bottom = max(bottom, select(y + 1, 0, isChanged));
    }
    const changed = i8x16.bitmask(i8x16.ne(columns, i8x16.splat(0)));
    if (!changed) continue;
    left = min(left, x + ctz(changed));
    right = x + 32 - clz(changed);
  }
  v128.store(FOUND, i32x4(left, top, right, bottom));
  return right > 0;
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

export function hasStatesFrom(start: usize, bytes: usize, least: i32): bool {
  let highest = i8x16.splat(0);
  for (let at = start; at < start + bytes; at += 16) highest = i8x16.max_u(highest, v128.load(at));
  return v128.any_true(i8x16.ge_u(highest, i8x16.splat(i8(least))));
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

/** The other way: adds `worth` to each cell whose bit is set. */
export function addLeaf(rows: usize, worth: i32, cells: usize, stride: u32): void {
  const halves = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let y: u32 = 0; y < 16; y++, cells += stride) {
    const isSet = i8x16.eq(v128.and(v128.swizzle(v128.load16_splat(rows + 2 * y), halves), bits), bits);
    v128.store(cells, i8x16.add(v128.load(cells), v128.and(isSet, i8x16.splat(i8(worth)))));
  }
}
