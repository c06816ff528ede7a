// ../states/planes/ stands in for this file and planes.as.ts, to give each tile planes of states.
export { SLOT_BYTES, SLOTS, TILE_BYTES } from './layout';
