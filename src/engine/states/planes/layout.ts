// Plain tiles, with more in each slot and a few more fixed areas:
//
//     slot    header | live cells, even and odd | the even generation's planes | the odd one's
//
// The planes are a Pattern's own: each bit of (state − 1).

/** Beside the planes, counted from 0, these are the layers that can be read. Only the first is kept. */
export const LIVE_LAYER = -2;
export const ROOT_LAYER = -1;

/** One tile's cells each. */
export const SPARE = 2048;
export const DYING = 2560;
/** A u64 for each state. */
export const COUNTS = 3072;
export const PLANE_SLOTS = 5120;
