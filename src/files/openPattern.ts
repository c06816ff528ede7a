import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { startsWith } from '../formats/text/encoding';
import { MAX_TEXT_BYTES, MEGABYTE } from '../formats/limits';
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { InputError, LimitError } from '../InputError';
import type { RuleFinder } from '../life/states/parse';

export const MAX_SENT_BYTES = 32 * MEGABYTE;

const GZIP = '\x1f\x8b';
const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder, not a pattern file',
  EACCES: 'may not be read: permission denied',
};

const tooLarge = (): LimitError =>
  new LimitError(`The file is larger than the limit of ${MAX_SENT_BYTES / MEGABYTE} MB.`);

const unzipsTooLarge = (doubt = ''): LimitError =>
  new LimitError(`The file unzips to more than the limit of ${MAX_TEXT_BYTES / MEGABYTE} MB${doubt}.`);

export function checkLength(bytes: Uint8Array): void {
  if (bytes.length > MAX_SENT_BYTES) throw tooLarge();
}

/** Reads a file's bytes, gzipped or not. */
export function openPattern(bytes: Uint8Array, find?: RuleFinder): PatternFile {
  checkLength(bytes);
  return readPattern(withoutGzip(bytes), find);
}

export const withoutGzip = (bytes: Uint8Array): Uint8Array =>
  startsWith(bytes, GZIP) ? gunzip(bytes) : bytes;

export function openPatternAt(path: string, find?: RuleFinder): PatternFile {
  return openPattern(readFile(path), find);
}

function gunzip(bytes: Uint8Array): Uint8Array {
  // A gzip file ends with its unzipped size. In a file that was cut short those bytes are anything,
  // and in a forged one they are too low, so the output is capped as well.
  const stated = bytes.length < 18 ? 0 : Buffer.from(bytes.subarray(-4)).readUInt32LE();
  const isPlausible = stated <= 1032 * bytes.length;
  if (stated > MAX_TEXT_BYTES && isPlausible) throw unzipsTooLarge(', or was cut short');
  try {
    const chunkSize = Math.max(2 ** 16, isPlausible ? stated + 1 : 0);
    return gunzipSync(bytes, { maxOutputLength: MAX_TEXT_BYTES, chunkSize });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw unzipsTooLarge();
    throw new InputError(`The gzip file is damaged or cut short: ${(error as Error).message}.`);
  }
}

/** Errors call the file by `name`. */
export function readFile(path: string, name: string = path): Uint8Array {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    if (size > MAX_SENT_BYTES) throw tooLarge();
    // A pipe has no size, so it is read up to one byte past the limit.
    const bytes = Buffer.allocUnsafe(size || MAX_SENT_BYTES + 1);
    let length = 0;
    for (let got = 1; got > 0 && length < bytes.length; length += got) {
      got = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code || error instanceof InputError) throw error;
    throw new InputError(`${JSON.stringify(name)} ${CAUSES[code] ?? `could not be read (${code})`}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
