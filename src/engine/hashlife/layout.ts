// Sizes and addresses that the AssemblyScript, the kernel and TypeScript all read.
//
// A node is the address of 32 bytes. Node 0 is the empty square of every level.
//
//     leaf      sixteen rows of sixteen bits, as in a Pattern
//     branch    nw | ne | sw | se | result | population | short result | its tag

export const NODE_BYTES = 32;
/** The level of a square of four leaves, which the kernel steps directly. */
export const BLOCK_LEVEL = 5;
export const MIN_ROOT_LEVEL = 6;
export const MAX_LEVEL = 2047;

/** A leaf's sixteen rows from JavaScript. */
export const IO_BUFFER = 32;
/** 32×32 cells in eight vectors. Vector i holds rows i, i + 8, i + 16 and i + 24. */
export const BLOCK = 128;
export const BLOCK_VECTORS = 8;
/** Takes the result of a load that is made only to warm the cache. */
export const SINK = 256;
/** How many slots for nodes, and parts of a rehash, threads have taken. They all count here, so it is a cache line apart. */
export const HANDED_OUT = 384;
export const PARTS_TAKEN = 388;
/** For each level, the thirteen nodes that it is working on, and its part of the plan. */
export const FRAMES = 512;
export const FRAME_BYTES = 64;
export const FRAMES_END = FRAMES + (MAX_LEVEL + 1) * FRAME_BYTES;
