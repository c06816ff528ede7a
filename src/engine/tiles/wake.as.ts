import { flagsFor, linksOf, makeNeighbour, neighbour } from './store.as';

/** The western and eastern ends of a row as bits 0 and 2, and whether it holds anything as bit 1. */
function reach(row: u64): u32 {
  return u32(row & 1) | (u32(row !== 0) << 1) | (u32(row >> 63) << 2);
}

function wakeToward(tile: u32, directions: u32, direction: u32, flags: usize): void {
  // Without a branch, which could not be predicted: the flag of tile 0 takes the unwanted writes.
  store<u8>(flags + (neighbour(tile, direction) & -((directions >> direction) & 1)), 1);
}

/**
 * Wakes a tile that changed, and the neighbours that touch the change, which is given
 * as the columns that changed in any row, in the top row and in the bottom row.
 */
export function wake(tile: u32, parity: u32, any: u64, top: u64, bottom: u64): void {
  const directions = reach(top) | (u32(any & 1) << 3) | (u32(any >> 63) << 4) | (reach(bottom) << 5);
  for (let absent = directions & ~linksOf(tile); absent; absent &= absent - 1) {
    makeNeighbour(tile, ctz(absent));
  }
  const flags = flagsFor(parity);
  store<u8>(flags + (tile & -u32(any !== 0)), 1);
  wakeToward(tile, directions, 0, flags);
  wakeToward(tile, directions, 1, flags);
  wakeToward(tile, directions, 2, flags);
  wakeToward(tile, directions, 3, flags);
  wakeToward(tile, directions, 4, flags);
  wakeToward(tile, directions, 5, flags);
  wakeToward(tile, directions, 6, flags);
  wakeToward(tile, directions, 7, flags);
}
