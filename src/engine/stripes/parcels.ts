import { CELLS_BYTES, SCRATCH } from '../tiles/layout';
import type { Rows } from './cuts';
import type { StripeTiles } from './program';

/** Tiles on their way between threads: the column, the row and the cells of each. */
export type Parcel = Int32Array;

const CELLS_WORDS = CELLS_BYTES / 4;
const TILE_WORDS = 2 + CELLS_WORDS;

export function pack(tiles: StripeTiles, [first, stop]: Rows): Parcel {
  const live: number[] = [];
  for (let tile = 0; (tile = tiles.nextLiveTile(tile, first, stop));) live.push(tile);
  const parcel = new Int32Array(live.length * TILE_WORDS);
  const { buffer } = tiles.memory;
  live.forEach((tile, index) => {
    const at = index * TILE_WORDS;
    parcel[at] = tiles.columnOf(tile);
    parcel[at + 1] = tiles.rowOf(tile);
    parcel.set(new Int32Array(buffer, tiles.liveCells(tile), CELLS_WORDS), at + 2);
  });
  return parcel;
}

/** The tiles that it fills must be empty. */
export function unpack(tiles: StripeTiles, parcel: Parcel): void {
  let scratch = new Int32Array(0);
  for (let at = 0; at < parcel.length; at += TILE_WORDS) {
    // Growing the memory empties every view of it.
    if (scratch.length === 0) scratch = new Int32Array(tiles.memory.buffer, SCRATCH, CELLS_WORDS);
    scratch.set(parcel.subarray(at + 2, at + TILE_WORDS));
    tiles.addTile(parcel[at], parcel[at + 1]);
  }
}
