// Loading and reading cells.
import { layerToRead, layerToWrite } from '../states/planes/planes.as';
import { differOnGrid, FREE, INSIDE } from './grid.as';
import { ALL_BANDS, CELLS_BYTES, IO_BUFFER, SCRATCH, TILE_LEVEL, TILE_SIDE } from './layout';
import { propagate, parity } from './step.as';
import { cellsOf, columnOf, end, flagsFor, isBlank, kindOf, rowOf, rowOffset, tileAt } from './store.as';

const MIXER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

/** Adds rows `first` up to `last` of the buffer to one tile, shifted right by `x` and down by `y`. */
function addRows(column: i32, row: i32, first: i32, last: i32, x: i32, y: i32): void {
  const tile = tileAt(column, row);
  if (!tile) return;
  for (let at = first; at < last; at++) {
    const bits = u64(load<u16>(2 * at, IO_BUFFER));
    const target = (HAS_STATES ? layerToWrite(tile, parity) : cellsOf(tile, parity)) + rowOffset(at + y);
    store<u64>(target, load<u64>(target) | (x < 0 ? bits >> -x : bits << x));
  }
}

/** Adds the 16×16 cells in the buffer, with their top-left corner at any place. */
export function addLeaf(left: f64, top: f64): void {
  const column = i32(i64(left) >> TILE_LEVEL);
  const row = i32(i64(top) >> TILE_LEVEL);
  for (let y = i32(i64(top) & (TILE_SIDE - 1)), down = 0; y > -16; y -= TILE_SIDE, down++) {
    for (let x = i32(i64(left) & (TILE_SIDE - 1)), across = 0; x > -16; x -= TILE_SIDE, across++) {
      addRows(column + across, row + down, max(0, -y), min(16, TILE_SIDE - y), x, y);
    }
  }
}

/** The address of a tile's current cells without ghosts, or 0 if it has none. The next call may reuse it. */
export function liveCells(tile: u32): usize {
  if (kindOf(tile) === FREE) return 0;
  let cells = cellsOf(tile, parity);
  if (kindOf(tile) !== INSIDE) {
    differOnGrid(columnOf(tile), rowOf(tile), cells, cellsOf(0, 0), SCRATCH);
    cells = SCRATCH;
  }
  if (HAS_STATES) cells = layerToRead(tile, parity, cells);
  return isBlank(cells, CELLS_BYTES) ? 0 : cells;
}

/** Changes that no step made do not follow from the generation before, so they must be stepped twice. */
function wakeEdited(tile: u32, changes: usize): void {
  propagate(tile, changes, parity);
  store<u8>(flagsFor(parity ^ 1) + tile, ALL_BANDS);
}

/** The added cells count as a change from empty space. */
export function wakeAdded(): void {
  for (let tile: u32 = 1; tile < end; tile++) {
    const cells = liveCells(tile);
    if (cells) wakeEdited(tile, cells);
  }
}

export function population(): f64 {
  let count: u64 = 0;
  for (let tile: u32 = 1; tile < end; tile++) {
    const cells = liveCells(tile);
    if (cells) for (let at = 0; at < CELLS_BYTES; at += 8) count += popcnt(load<u64>(cells + at));
  }
  return f64(count);
}

/** Leaves the first and last live column and row in the buffer as left, top, right and bottom. */
export function findBounds(): bool {
  let left = i64.MAX_VALUE;
  let top = i64.MAX_VALUE;
  let right = i64.MIN_VALUE;
  let bottom = i64.MIN_VALUE;
  for (let tile: u32 = 1; tile < end; tile++) {
    const x = i64(columnOf(tile)) * TILE_SIDE;
    const y = i64(rowOf(tile)) * TILE_SIDE;
    const isWithin = x >= left && y >= top && x + TILE_SIDE - 1 <= right && y + TILE_SIDE - 1 <= bottom;
    const cells: usize = isWithin ? 0 : liveCells(tile);
    if (!cells) continue;
    let columns: u64 = 0;
    let rows: u64 = 0;
    for (let row = 0; row < TILE_SIDE; row++) {
      const bits = load<u64>(cells + rowOffset(row));
      columns |= bits;
      rows |= u64(bits !== 0) << row;
    }
    left = min(left, x + i64(ctz(columns)));
    top = min(top, y + i64(ctz(rows)));
    right = max(right, x + 63 - i64(clz(columns)));
    bottom = max(bottom, y + 63 - i64(clz(rows)));
  }
  v128.store(IO_BUFFER, i64x2(left, top));
  v128.store(IO_BUFFER + 16, i64x2(right, bottom));
  return left <= right;
}

function fingerprintOf(tile: u32): u64 {
  const cells = liveCells(tile);
  if (!cells) return 0;
  let hash = ((u64(columnOf(tile)) << 32) + u64(rowOf(tile)) + 1) * MIXER;
  for (let at = 0; at < CELLS_BYTES; at += 8) hash = (rotl(hash, 29) ^ load<u64>(cells + at)) * MIXER;
  return hash;
}

/** A number that is the same whenever the cells are, and seldom otherwise. */
export function fingerprint(): u64 {
  let sum: u64 = 0;
  for (let tile: u32 = 1; tile < end; tile++) sum += fingerprintOf(tile);
  return sum;
}
