// Addresses that the AssemblyScript and TypeScript both read. They are for the two engines that keep a byte for each cell.

/** A box or a leaf, on its way in or out. */
export const FOUND = 0;
/** A byte for each column of a tile, which is not 0 if the column has changed. */
export const COLUMNS = 1024;
/** Larger than Life works through a window in pieces that fit the nearest cache: their counts, and who lives. */
export const PIECE_BYTES = 4096;
export const COUNTS = 4096;
export const LIVES = COUNTS + PIECE_BYTES;

/** Above HashLife's frames, so that it lies at one address in both engines. */
export const ANSWERS = 0x30000;
export const ANSWER_BITS = 16;
export const ANSWER_BYTES = 16;
/** Where each engine's own memory starts. */
export const ANSWERS_END = ANSWERS + (ANSWER_BYTES << ANSWER_BITS);

/** HashLife's leaves are 4×4 cells here, so a block is 8×8. */
export const STATE_BLOCK_LEVEL = 3;
