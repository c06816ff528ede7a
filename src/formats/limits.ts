// The limits that docs/formats.md states.
import { LimitError } from '../InputError';

export const MEGABYTE = 2 ** 20;
/** Of a file's text, read or written. */
export const MAX_TEXT_BYTES = 128 * MEGABYTE;
/** Of text that must first be taken out of mail quoting or HTML. */
export const MAX_WRAPPED_BYTES = 16 * MEGABYTE;
export const MAX_COMMENT_BYTES = 8 * MEGABYTE;
export const MAX_COMMENT_LINES = 100_000;
/** How far apart cells may lie in a format that lists them, as a power of two. */
export const MAX_SPAN_LEVEL = 50;
export const MAX_SPAN = 2 ** MAX_SPAN_LEVEL;
/** A jump over empty rows counts as one. */
export const MAX_ROWS = 2 ** 23;
/** Of a position or a generation. */
export const MAX_DIGITS = 320;
export const MAX_MACROCELL_LEVEL = 1000;
export const MAX_MACROCELL_NODES = 2 ** 23;

/** RLE and MCell spell a state as A to X, after a prefix that counts in these. */
export const STATES_PER_PREFIX = 24;

export function tooMuchText(): LimitError {
  return new LimitError(`The file holds more than the limit of ${MAX_TEXT_BYTES / MEGABYTE} MB of text.`);
}
