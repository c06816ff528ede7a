// Where a tile with planes of states does more. Plain tiles have none, so the compiler drops these.
import { cellsOf } from './store.as';

export const HAS_PLANES = false;

/** Given the kernel's output in SCRATCH, which it may correct. It says whether the planes changed. */
export declare function stepPlanes(tile: u32, parity: u32): bool;

/** What is read of a tile, given its live cells. */
export declare function layerToRead(tile: u32, parity: u32, live: usize): usize;

export function layerToWrite(tile: u32, parity: u32): usize {
  return cellsOf(tile, parity);
}
