// Offsets in the stepper's own part of the heap.

/** By state: an i32 to multiply a weight by, or a byte for the state that is counted. */
export const BY_STATE = 0;
/** The sums of sixteen cells, by the weights of even columns and then of odd ones. */
export const SUMS = 1024;
export const SUMS_BYTES = 64;
/** The states that sixteen cells count. */
export const WANTED = SUMS + 2 * SUMS_BYTES;
/** For each phase, the addresses at which its terms start and end. */
export const LISTS = WANTED + 16;
/** A term is three i32: dx, dy and a weight. */
export const TERM_BYTES = 12;
/** A cache of the rule's table. An entry is a u64: the sum, the state, the generation's parity and the next state. */
export const RESULTS = 2048;
export const RESULT_COUNT = 1 << 16;
export const OWN_BYTES = RESULTS + 8 * RESULT_COUNT;
