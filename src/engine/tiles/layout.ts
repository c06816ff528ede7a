// Sizes and addresses that the AssemblyScript, the kernel and TypeScript all read.
//
// A tile is 64×64 cells in 32 vectors. Bit x of a lane is the cell in column x:
//
//     vector 0    row 0    row 32
//     vector 1    row 1    row 33
//     ...
//     vector 31   row 31   row 63
//
// Each eight vectors are a band, which wakes and sleeps by itself. A set of bands is four bits.

export const TILE_LEVEL = 6;
export const TILE_SIDE = 64;
export const TILE_VECTORS = 32;
export const BAND_VECTORS = 8;
export const ALL_BANDS = 15;
export const CELLS_BYTES = 512;
/** A header, then the cells of the latest even generation and of the latest odd one. */
export const SLOT_BYTES = 1088;
/** With its share of the index and of the wake flags. */
export const TILE_BYTES = 1098;

/** The vectors before the first and after the last, for the western tile, this one and the eastern. */
export const ABOVE = 0;
export const BELOW = 48;
/** For each band, where the kernel's output differs from what it replaced: in any vector, the first and the last. */
export const CHANGED = 256;
export const CHANGED_FIRST = 320;
export const CHANGED_LAST = 384;
/** A leaf's sixteen rows from JavaScript, or a box's four numbers for it. */
export const IO_BUFFER = 160;
export const SCRATCH = 512;
export const SEAMS = 1024;
export const SLOTS = 2048;

// On a shared memory each thread has those areas, then the ones for planes, and then these.
/** How many tiles it stepped in the latest round, and how many bytes it put in DEFERRED. */
export const STEPPED = 8192;
export const DEFERRED_LENGTH = 8196;
export const DEFERRED = 8256;
/** A helper's wake flags for the next generation: a byte for each tile that the budget allows. */
export const HELPER_FLAGS = 0x10000;
