// Sizes and addresses that the AssemblyScript and TypeScript both read.
//
// A tile is 32×32 bits in eight vectors. Bit x of a lane is column x:
//
//     vector 0    row 0    row 8     row 16    row 24
//     ...
//     vector 7    row 7    row 15    row 23    row 31
//
// Only the middle 28×28 are its own cells. The margin is kept empty, and is filled from the
// neighbours just before a step, which can then go two generations without looking outside.

export const MARGIN = 2;
export const TILE_SIDE = 28;
export const TILE_VECTORS = 8;
/** How many tiles the arena is wide and high. An odd number keeps a column out of one cache line's set. */
export const ARENA_TILES = 1025;
/** Where the origin lies, in cells from the arena's corner. A 16×16 soup starts in the middle of a tile. */
export const ORIGIN = 512 * TILE_SIDE + 6;
export const MAX_TILES = 65_536;
export const MAX_PIECE_CELLS = 262_144;

/** A slot holds four such squares of bits, then a header. */
export const CELLS = 0;
export const WORK = 128;
export const START = 256;
export const ENVELOPE = 384;
export const PLACE = 512;
export const WOKEN_FOR = 516;
export const POPULATION = 520;
export const IS_STALE = 524;
export const COLUMN = 528;
export const ROW = 532;
export const SLOT_BYTES = 576;

/** A listed cell is x + (y << Y_SHIFT), with a flag if it was alive when the trace began. */
export const Y_SHIFT = 15;
export const WAS_ALIVE = 1 << 30;

// Address 0 is an empty tile, which is used for every tile that does not exist.
export const ODD_CELLS = 1024;
/** The latest piece's hash, and its box's left and top. */
export const PIECE_HASH = 1152;
export const PIECE_CORNER = 1160;
export const PIECE_CELLS = 2048;
/** Lists of tiles, each with room for one too many. */
const LIST_BYTES = 4 * MAX_TILES + 64;
export const AWAKE = PIECE_CELLS + 4 * MAX_PIECE_CELLS;
export const WOKEN = AWAKE + LIST_BYTES;
export const STALE = WOKEN + LIST_BYTES;
/** The places to wake, of which each tile may list nine. */
export const PLACES = STALE + LIST_BYTES;
export const SLOTS = PLACES + 9 * LIST_BYTES;
/** The address of the tile at each place, row by row. */
export const DIRECTORY = SLOTS + MAX_TILES * SLOT_BYTES;
export const MEMORY_BYTES = DIRECTORY + 4 * ARENA_TILES * ARENA_TILES;
