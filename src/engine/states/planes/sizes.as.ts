// Stands in for ../../tiles/sizes.as.ts.
import {
  CELLS_BYTES,
  SLOT_BYTES as PLAIN_SLOT_BYTES,
  TILE_BYTES as PLAIN_TILE_BYTES,
} from '../../tiles/layout';
import { PLANE_SLOTS } from './layout';

export const SLOTS = PLANE_SLOTS;
export let SLOT_BYTES: u32 = 0;
export let TILE_BYTES: u32 = 0;
export let planeCount: u32 = 0;
/** Under Generations. It is 0 under History. */
export let stateCount: u32 = 0;

/** Called before anything else. */
export function setPlanes(planes: u32, states: u32): void {
  planeCount = planes;
  stateCount = states;
  SLOT_BYTES = PLAIN_SLOT_BYTES + 2 * planes * CELLS_BYTES;
  TILE_BYTES = PLAIN_TILE_BYTES + 2 * planes * CELLS_BYTES;
}
