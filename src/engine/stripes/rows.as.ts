// Work on some rows of tiles, from `first` up to `stop`, as `isAmong` counts them.
import { fingerprintOf, liveCells, wakeEdited } from '../tiles/cells.as';
import { isAmong } from '../tiles/grid.as';
import { CELLS_BYTES, SCRATCH } from '../tiles/layout';
import { flip, parity } from '../tiles/step.as';
import { cellsOf, end, flagsFor, rowOf, tileAt } from '../tiles/store.as';

export function isAwake(tile: u32): bool {
  return load<u8>(flagsFor(parity) + tile) !== 0;
}

/** The first tile after this one that lies in the rows and holds cells, or 0. */
export function nextLiveTile(after: u32, first: i32, stop: i32): u32 {
  for (let tile = after + 1; tile < end; tile++) {
    if (isAmong(rowOf(tile), first, stop) && liveCells(tile)) return tile;
  }
  return 0;
}

/** Flips the cells that the scratch area marks. */
function edit(tile: u32): void {
  flip(cellsOf(tile, parity), SCRATCH);
  wakeEdited(tile, SCRATCH);
}

/** Puts the cells in the scratch area into an empty tile. */
export function addTile(column: i32, row: i32): void {
  const tile = tileAt(column, row);
  if (tile) edit(tile);
}

export function eraseRows(first: i32, stop: i32): void {
  for (let tile = nextLiveTile(0, first, stop); tile; tile = nextLiveTile(tile, first, stop)) {
    memory.copy(SCRATCH, liveCells(tile), CELLS_BYTES);
    edit(tile);
  }
}

export function fingerprintRows(first: i32, stop: i32): u64 {
  let sum: u64 = 0;
  for (let tile: u32 = 1; tile < end; tile++)
    if (isAmong(rowOf(tile), first, stop)) sum += fingerprintOf(tile);
  return sum;
}
