import { imageKindOf, isReadable } from '../formats/imageKinds';
import type { PatternFile } from '../formats/PatternFile';
import { InputError } from '../InputError';
import type { RuleFinder } from '../life/states/parse';
import { openImage } from './images/openImage';
import type { ImageOptions } from './images/options';
import { checkLength, openPattern } from './openPattern';
import { isZip } from './zips/isZip';
import type { Unpacked } from './zips/unpack';

export interface FileOptions extends ImageOptions {
  /** Which file of a zip to open. */
  readonly entry?: string;
}

export type OpenedFile = PatternFile & Partial<Unpacked>;

/** Reads a file that a user gives as a source: a pattern, a zip or a picture. */
export async function openFile(
  bytes: Uint8Array,
  find?: RuleFinder,
  options: FileOptions = {},
  memoryBytes?: number,
): Promise<OpenedFile> {
  checkLength(bytes);
  // Loaded only now, for a quick start.
  if (isZip(bytes)) return (await import('./zips/unpack')).openZip(bytes, options.entry, find);
  const kind = imageKindOf(bytes);
  if (!kind) return openPattern(bytes, find);
  if (!isReadable(kind))
    throw new InputError(`${kind} pictures cannot be opened.`, { advice: 'Save it as a PNG or a JPEG.' });
  return openImage(bytes, kind, options, memoryBytes);
}
