import { isApgcode } from '../analysis/objects/apgcode';
import { imageKindOf } from '../formats/imageKinds';
import type { PatternFile } from '../formats/PatternFile';
import { readPattern } from '../formats/read';
import { startsWith } from '../formats/text/encoding';
import { underRule } from '../game/underRule';
import { InputError, quoted } from '../InputError';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { isObjectSource } from '../library/objectSource';
import { isGliderSource } from '../library/recipes/sources';
import { machineCalled, resolvePattern } from '../library/resolve';
import { wrongArgument } from '../life/pattern/arguments';
import type { World } from '../life/pattern/World';
import { isSoupSource } from '../search/soup';
import { checkOptionTypes } from './checks';

const NAME = /^[\p{L}\d][\p{L}\d '’_-]{0,79}$/u;
const PATH = /^.{1,300}\.[a-z][a-z\d]+$/i;

export const library = new Library();
export const names = new Names(library);

/** A name wins over text that could be read as cells, such as "bob", but a row such as "101" is cells. */
function openText(text: string, rule?: string): PatternFile {
  const line = text.trim();
  const couldBeName = line.length <= 80 && !/\n|^[01]+$/.test(line);
  const isListed = couldBeName && (library.find(line) || machineCalled(library, line));
  if (isApgcode(line) || isObjectSource(line) || isSoupSource(line) || isGliderSource(line) || isListed)
    return resolvePattern(library, line, rule);
  try {
    return readPattern(text);
  } catch (error) {
    // This fails too, but suggests names.
    if (NAME.test(line)) return resolvePattern(library, line);
    if (!PATH.test(line)) throw error;
    throw new InputError(`${quoted(line)} looks like a path or a link. Give open() the file's content.`);
  }
}

function openBytes(bytes: Uint8Array): PatternFile {
  if (startsWith(bytes, 'PK\x03\x04'))
    throw new InputError('open() does not read zip archives or word-processor documents.', {
      advice: 'Give it a file from inside, followed by its .rule file if it has one. "life run" reads zips.',
    });
  const kind = imageKindOf(bytes);
  if (!kind) return readPattern(bytes);
  throw new InputError(`open() does not read ${kind} pictures.`, {
    advice: 'The command "life run" turns a PNG or a JPEG into RLE.',
  });
}

export interface OpenOptions {
  /** In place of the source's own, such as `B36/S23`, `HighLife` or `B3/S23:T64,40`. */
  readonly rule?: string;
  /** Called with whatever was dropped or guessed. */
  readonly onNotice?: (notice: string) => void;
}

/** The world of a pattern's text or bytes, a library name or an apgcode. */
export function open(source: string | Uint8Array): World;
export function open(source: string | Uint8Array, options?: OpenOptions): World;
export function open(source: string | Uint8Array, options: OpenOptions = {}): World {
  // `sources.map(open)` passes an index.
  if (typeof options === 'number') return open(source);
  if (typeof source !== 'string' && !(source instanceof Uint8Array))
    throw wrongArgument('source', 'a string or a Uint8Array', source);
  checkOptionTypes(options, { rule: 'string', onNotice: 'function' });
  const file = typeof source === 'string' ? openText(source, options.rule) : openBytes(source);
  const { world, notices } = underRule(file, options.rule);
  for (const notice of notices) options.onNotice?.(notice);
  return world;
}
