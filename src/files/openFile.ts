import { imageKindOf, isReadable } from '../formats/imageKinds';
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { InputError } from '../InputError';
import type { RuleFinder } from '../life/states/parse';
import { openImage } from './images/openImage';
import type { ImageOptions } from './images/options';
import { checkLength, withoutGzip } from './openPattern';
import { isZip } from './zips/isZip';
import type { Unpacked } from './zips/unpack';

export interface FileOptions extends ImageOptions {
  /** Which file of a zip to open. */
  readonly entry?: string;
}

export type OpenedFile = PatternFile & Partial<Unpacked>;

/** Reads a file that a user gives as a source: a pattern, a picture, or a zip of those. */
export async function openFile(
  bytes: Uint8Array,
  find?: RuleFinder,
  options: FileOptions = {},
  memoryBytes?: number,
): Promise<OpenedFile> {
  async function openOne(content: Uint8Array, rules?: RuleFinder): Promise<PatternFile> {
    if (isZip(content))
      throw new InputError('It is a zip inside a zip.', { advice: 'Unzip the outer one first.' });
    const kind = imageKindOf(content);
    if (!kind) return readPattern(withoutGzip(content), rules);
    if (!isReadable(kind))
      throw new InputError(`${kind} pictures cannot be opened.`, { advice: 'Save it as a PNG or a JPEG.' });
    checkLength(content);
    return openImage(content, kind, options, memoryBytes);
  }
  checkLength(bytes);
  if (!isZip(bytes)) return openOne(bytes, find);
  // Loaded only now, for a quick start.
  const { openZip } = await import('./zips/unpack');
  return openZip(bytes, options.entry, find, openOne);
}
