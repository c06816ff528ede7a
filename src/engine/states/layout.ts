// Addresses that the AssemblyScript and TypeScript both read. They are for the two engines that keep a byte for each cell.

/** A box or a leaf, passed to or from JavaScript. */
export const IO_BUFFER = 0;
/** A byte for each column of a tile, which is not 0 if the column has changed. */
export const COLUMNS = 1024;
/** Larger than Life works through a window in pieces that fit the L1 cache: their counts, and which cells live. */
export const PIECE_BYTES = 4096;
export const COUNTS = 4096;
export const LIVES = COUNTS + PIECE_BYTES;

/** Above HashLife's frames, so that it lies at one address in both engines. */
export const CACHE = 0x30000;
/** How many entries it has. */
export const CACHE_COUNT = CACHE - 16;
export const CACHE_BITS = 16;
export const CACHE_ENTRY_BYTES = 16;
/** Where each engine's own memory starts. */
export const CACHE_END = CACHE + (CACHE_ENTRY_BYTES << CACHE_BITS);

/** A cell's phase is its Parity, plus these: in an odd generation, and if empty space comes alive. */
export const ODD_GENERATION = 4;
export const FILLS_GRID = 8;

/** HashLife's leaves are 4×4 cells here, so a block is 8×8. */
export const STATE_BLOCK_LEVEL = 3;
