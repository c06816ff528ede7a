// Joined edges. The ring of places around a bounded grid holds ghost cells: copies of the cells that
// the topology puts there. The kernel reads them like any cell, and each change along an edge flips its ghost.
import { defer, isInRound } from './deferred.as';
import { span } from './grid.as';
import { SEAMS, TILE_LEVEL, TILE_SIDE, TILE_VECTORS } from './layout';
import { cellsOf, columnOf, rowOf, rowOffset, tileAt } from './store.as';
import { wake } from './wake.as';

/** The fields of a Seam in seams.ts, in order, as 64-bit integers. */
const CELLS_LINE = 0;
const GHOSTS_LINE = 24;
const LENGTH = 48;
const FIRST = 56;
const STEP = 64;
const SEAM_BYTES = 72;
const IS_COLUMN = 0;
const ACROSS = 8;
const START = 16;

let seamsEnd: usize = SEAMS;

export function setSeamCount(count: u32): void {
  seamsEnd = SEAMS + count * SEAM_BYTES;
}

function columnBits(cells: usize, x: i32): u64 {
  const one = i64x2.splat(1);
  let bits = i64x2.splat(0);
  for (let at = 16 * (TILE_VECTORS - 1); at >= 0; at -= 16) {
    bits = v128.or(i64x2.add(bits, bits), v128.and(i64x2.shr_u(v128.load(cells + at), x), one));
  }
  return i64x2.extract_lane(bits, 0) | (i64x2.extract_lane(bits, 1) << TILE_VECTORS);
}

/** Flips the ghosts that `bits` marks in one tile's stretch of a line. */
function flipGhosts(line: usize, stretch: i32, bits: u64, parity: u32): void {
  const isColumn = load<i64>(line, IS_COLUMN) !== 0;
  const across = i32(load<i64>(line, ACROSS) >> TILE_LEVEL);
  const within = u32(load<i64>(line, ACROSS)) % TILE_SIDE;
  const tile = isColumn ? tileAt(across, stretch) : tileAt(stretch, across);
  if (!tile) return;
  const cells = cellsOf(tile, parity);
  if (isColumn) {
    const bit = u64(1) << within;
    for (let rest = bits; rest; rest &= rest - 1) {
      const row = cells + rowOffset(u32(ctz(rest)));
      store<u64>(row, load<u64>(row) ^ bit);
    }
    wake(tile, parity, bit, bit * (bits & 1), bit * (bits >> 63));
  } else {
    const row = cells + rowOffset(within);
    store<u64>(row, load<u64>(row) ^ bits);
    wake(tile, parity, bits, within === 0 ? bits : 0, within === TILE_SIDE - 1 ? bits : 0);
  }
}

function stretchOf(seam: usize, tile: u32): i32 {
  return load<i64>(seam, CELLS_LINE + IS_COLUMN) ? rowOf(tile) : columnOf(tile);
}

/** Which of a tile's cells along a seam `changes` marks. */
function changesAlong(seam: usize, tile: u32, changes: usize): u64 {
  const isColumn = load<i64>(seam, CELLS_LINE + IS_COLUMN) !== 0;
  const across = load<i64>(seam, CELLS_LINE + ACROSS);
  if (i32(across >> TILE_LEVEL) !== (isColumn ? columnOf(tile) : rowOf(tile))) return 0;
  const start = load<i64>(seam, CELLS_LINE + START);
  const onSeam = span(stretchOf(seam, tile), start, start + load<i64>(seam, LENGTH));
  if (!onSeam) return 0;
  const within = u32(across) % TILE_SIDE;
  return onSeam & (isColumn ? columnBits(changes, within) : load<u64>(changes + rowOffset(within)));
}

export function carryOver(seam: usize, tile: u32, changed: u64, parity: u32): void {
  const first = i64(stretchOf(seam, tile)) * TILE_SIDE - load<i64>(seam, CELLS_LINE + START);
  const length = load<i64>(seam, LENGTH);
  let ghostStretch = 0;
  let ghosts: u64 = 0;
  for (; changed; changed &= changed - 1) {
    const turned = (first + ctz(changed) - load<i64>(seam, FIRST)) * load<i64>(seam, STEP);
    const ghost = load<i64>(seam, GHOSTS_LINE + START) + (turned < 0 ? turned + length : turned);
    if (ghosts && i32(ghost >> TILE_LEVEL) !== ghostStretch) {
      flipGhosts(seam + GHOSTS_LINE, ghostStretch, ghosts, parity);
      ghosts = 0;
    }
    ghostStretch = i32(ghost >> TILE_LEVEL);
    ghosts |= u64(1) << (ghost & (TILE_SIDE - 1));
  }
  if (ghosts) flipGhosts(seam + GHOSTS_LINE, ghostStretch, ghosts, parity);
}

/** Flips the ghost of each of a tile's cells that `changes` marks. */
export function carryOverSeams(tile: u32, changes: usize, parity: u32): void {
  for (let seam: usize = SEAMS; seam < seamsEnd; seam += SEAM_BYTES) {
    const changed = changesAlong(seam, tile, changes);
    if (changed && isInRound()) defer(tile, seam, changed);
    else if (changed) carryOver(seam, tile, changed, parity);
  }
}
