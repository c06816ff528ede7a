// Takes the envelope apart by flood fill. The WORK squares hold the cells that no piece has taken yet.
import {
  CELLS,
  ENVELOPE,
  COLUMN,
  MARGIN,
  MAX_PIECE_CELLS,
  PIECE_CELLS,
  PIECE_CORNER,
  PIECE_HASH,
  ROW,
  SLOT_BYTES,
  SLOTS,
  START,
  TILE_SIDE,
  TILE_VECTORS,
  WAS_ALIVE,
  WORK,
  Y_SHIFT,
} from './layout';
import { bitOf, end, placeOf, rowOffsetOf } from './store.as';

const X_BITS: u32 = (1 << Y_SHIFT) - 1;

/** Every tile before this one is used up. */
let current: usize = SLOTS;
let count: i32 = 0;
/** How many more live cells the piece has now than when the trace began. */
let gain: i32 = 0;

export function startPieces(): void {
  for (let tile: usize = SLOTS; tile < end; tile += SLOT_BYTES) {
    for (let at = tile; at < tile + 16 * TILE_VECTORS; at += 16)
      v128.store(at, v128.load(at, ENVELOPE), WORK);
  }
  current = SLOTS;
}

/** Adds a cell to the piece, if it is there to be taken. */
function take(x: u32, y: u32): void {
  const row = load<usize>(inline.always(placeOf(x, y))) + inline.always(rowOffsetOf(y));
  const bit = inline.always(bitOf(x));
  if (!(load<u32>(row, WORK) & bit) || count === MAX_PIECE_CELLS) return;
  store<u32>(row, load<u32>(row, WORK) ^ bit, WORK);
  const wasAlive = i32((load<u32>(row, START) & bit) !== 0);
  gain += i32((load<u32>(row, CELLS) & bit) !== 0) - wasAlive;
  store<u32>(4 * count++, x | (y << Y_SHIFT) | (wasAlive * WAS_ALIVE), PIECE_CELLS);
}

function takeFirst(): void {
  for (; current < end; current += SLOT_BYTES) {
    for (let vector = 0; vector < TILE_VECTORS; vector++) {
      if (!v128.any_true(v128.load(current + 16 * vector, WORK))) continue;
      let lane = 0;
      while (!load<u32>(current + 16 * vector + 4 * lane, WORK)) lane++;
      const column = ctz(load<u32>(current + 16 * vector + 4 * lane, WORK));
      const x = load<u32>(current, COLUMN) * TILE_SIDE + column - MARGIN;
      return take(x, load<u32>(current, ROW) * TILE_SIDE + lane * TILE_VECTORS + vector - MARGIN);
    }
  }
}

/** The finisher of SplitMix64. */
function scramble(value: u64): u64 {
  value = (value ^ (value >> 30)) * ((u64(0xbf58476d) << 32) | 0x1ce4e5b9);
  value = (value ^ (value >> 27)) * ((u64(0x94d049bb) << 32) | 0x133111eb);
  return value ^ (value >> 31);
}

/** Moves the listed cells to the corner of their box, and hashes them in a way that ignores their order. */
function describe(left: u32, top: u32, salt: u32): void {
  let hash: u64 = 0;
  for (let at = 0; at < 4 * count; at += 4) {
    const cell = load<u32>(at, PIECE_CELLS) - (left | (top << Y_SHIFT));
    store<u32>(at, cell, PIECE_CELLS);
    hash += scramble((u64(salt) << 32) | cell);
  }
  store<u64>(PIECE_HASH, hash);
  store<u32>(PIECE_CORNER, left);
  store<u32>(PIECE_CORNER + 4, top);
}

/**
 * Lists the next piece, whose cells are each within `reach` of another, and gives their number.
 * That is 0 if none is left, and −1 if the piece is too large or its population has changed.
 */
export function nextPiece(reach: u32, salt: u32): i32 {
  count = gain = 0;
  takeFirst();
  let left = X_BITS;
  let top = X_BITS;
  for (let at = 0; at < count; at++) {
    const x = load<u32>(4 * at, PIECE_CELLS) & X_BITS;
    const y = (load<u32>(4 * at, PIECE_CELLS) >> Y_SHIFT) & X_BITS;
    left = min(left, x);
    top = min(top, y);
    for (let row = y - reach; row <= y + reach; row++) {
      for (let column = x - reach; column <= x + reach; column++) inline.always(take(column, row));
    }
  }
  describe(left, top, salt);
  return gain !== 0 || count === MAX_PIECE_CELLS ? -1 : count;
}
