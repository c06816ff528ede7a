// Addresses that the AssemblyScript and TypeScript both read. Both engines keep one byte for each cell.

/** For each byte of `(above << 3) | below`, one bit for each middle row: whether the cell will be alive. */
export const LIVES = 0;
export const LIVES_BYTES = 64;
/** Under History, the next state of each of the first sixteen: if the cell will be dead, and if alive. */
export const IF_DEAD = 128;
export const IF_ALIVE = 144;
/** Left, top, right and bottom, on their way out. */
export const FOUND = 160;

/** Above HashLife's frames, so that it lies at one address in both engines. */
export const ANSWERS = 0x30000;
export const ANSWER_BITS = 16;
export const ANSWER_BYTES = 16;
/** Where each engine's own memory starts. */
export const ANSWERS_END = ANSWERS + (ANSWER_BYTES << ANSWER_BITS);

/** HashLife's leaves are 4×4 cells here, so a block is 8×8. */
export const STATE_BLOCK_LEVEL = 3;
