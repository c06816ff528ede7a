// Tiles are made as cells come near them, and all go at once when the arena is cleared.
import {
  ARENA_TILES,
  CELLS,
  COLUMN,
  DIRECTORY,
  IS_STALE,
  MARGIN,
  MAX_TILES,
  MEMORY_BYTES,
  PLACE,
  POPULATION,
  ROW,
  SLOT_BYTES,
  SLOTS,
  STALE,
  TILE_SIDE,
  TILE_VECTORS,
  WOKEN_FOR,
} from './layout';

/** From a place in the directory to the one below it. */
export const DOWN: i32 = 4 * ARENA_TILES;

/** The address after the last tile. */
export let end: usize = SLOTS;
/** A tile was needed that there is no room for, so the cells are no longer right. */
export let hasOverflowed = false;
let staleEnd: usize = STALE;
let population: i32 = 0;

export function reserveMemory(): void {
  memory.grow((MEMORY_BYTES >> 16) + 1 - memory.size());
}

export function clear(): void {
  for (let tile: usize = SLOTS; tile < end; tile += SLOT_BYTES) store<u32>(load<u32>(tile, PLACE), 0);
  end = SLOTS;
  staleEnd = STALE;
  population = 0;
  hasOverflowed = false;
}

/** Makes the tile at a place. The outermost places stay empty, so that every tile has eight around it. */
export function makeTile(place: usize): usize {
  const column = u32((place - DIRECTORY) >> 2) % ARENA_TILES;
  const row = u32((place - DIRECTORY) >> 2) / ARENA_TILES;
  if (
    min(column, row) === 0 ||
    max(column, row) === ARENA_TILES - 1 ||
    end === SLOTS + MAX_TILES * SLOT_BYTES
  ) {
    hasOverflowed = true;
    return SLOTS;
  }
  const tile = end;
  end += SLOT_BYTES;
  for (let at = tile; at < end; at += 16) v128.store(at, i32x4.splat(0));
  store<u32>(tile, place, PLACE);
  store<u32>(tile, column, COLUMN);
  store<u32>(tile, row, ROW);
  store<i32>(tile, -1, WOKEN_FOR);
  store<u32>(place, tile);
  return tile;
}

export function placeOf(x: u32, y: u32): usize {
  return DIRECTORY + 4 * (x / TILE_SIDE) + DOWN * (y / TILE_SIDE);
}

/** Where a cell's row lies within each of its tile's squares. */
export function rowOffsetOf(y: u32): usize {
  const row = (y % TILE_SIDE) + MARGIN;
  return 16 * (row % TILE_VECTORS) + 4 * (row / TILE_VECTORS);
}

export function bitOf(x: u32): u32 {
  return 1 << ((x % TILE_SIDE) + MARGIN);
}

export function addCell(x: u32, y: u32): void {
  const place = placeOf(x, y);
  const tile: usize = load<usize>(place) || makeTile(place);
  const row = tile + rowOffsetOf(y);
  store<u32>(row, load<u32>(row, CELLS) | bitOf(x), CELLS);
  markStale(tile);
}

/** Lists a tile to be counted again. It has no branch, which could not be predicted. */
export function markStale(tile: usize): void {
  store<u32>(staleEnd, tile);
  staleEnd += 4 - 4 * load<u32>(tile, IS_STALE);
  store<u32>(tile, 1, IS_STALE);
}

/** The population, for which only the tiles that have changed are counted. */
export function recount(): i32 {
  for (; staleEnd !== STALE; staleEnd -= 4) {
    const tile = load<u32>(staleEnd - 4);
    let count: i32 = 0;
    for (let at = 0; at < 16 * TILE_VECTORS; at += 8) count += i32(popcnt(load<u64>(tile + at, CELLS)));
    population += count - load<i32>(tile, POPULATION);
    store<i32>(tile, count, POPULATION);
    store<u32>(tile, 0, IS_STALE);
  }
  return population;
}
