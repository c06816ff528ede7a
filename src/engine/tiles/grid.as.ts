// Which cells lie on the grid. An infinite side has its edges further out than any tile.
import { TILE_SIDE, TILE_VECTORS } from './layout';

export const FREE: u8 = 0;
export const INSIDE: u8 = 1;
/** Holds cells along an edge of the grid, and perhaps places past it. */
export const BORDER: u8 = 2;
const OUTSIDE: u8 = 3;

let left: i64 = 0;
let top: i64 = 0;
let right: i64 = 0;
let bottom: i64 = 0;

export function setGrid(x: f64, y: f64, width: f64, height: f64): void {
  left = i64(x);
  top = i64(y);
  right = i64(x + width);
  bottom = i64(y + height);
}

function bitsBelow(end: i64): u64 {
  return end <= 0 ? 0 : end >= TILE_SIDE ? ~u64(0) : (u64(1) << end) - 1;
}

/** Of the 64 places in a column or row of tiles, those from `start` up to `end`. */
export function span(tile: i32, start: i64, end: i64): u64 {
  const first = i64(tile) * TILE_SIDE;
  return bitsBelow(end - first) & ~bitsBelow(start - first);
}

export function kindAt(column: i32, row: i32): u8 {
  if (!span(column, left, right) || !span(row, top, bottom)) return OUTSIDE;
  return ~(span(column, left + 1, right - 1) & span(row, top + 1, bottom - 1)) ? BORDER : INSIDE;
}

/** Writes to `target` where two sets of a tile's cells differ on the grid. */
export function differOnGrid(column: i32, row: i32, a: usize, b: usize, target: usize): void {
  const columns = i64x2.splat(span(column, left, right));
  const halves = i64x2.splat(span(row, top, bottom));
  // Each lane's top bit says whether the row at hand is on the grid.
  let rows = v128.shuffle<u32>(halves, halves, 0, 0, 1, 1);
  for (let at = 16 * (TILE_VECTORS - 1); at >= 0; at -= 16) {
    const mask = v128.and(columns, i32x4.shr_s(rows, 31));
    v128.store(target + at, v128.and(mask, v128.xor(v128.load(a + at), v128.load(b + at))));
    rows = i32x4.add(rows, rows);
  }
}
