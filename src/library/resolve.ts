import { decodeApgcode, isApgcode } from '../analysis/apgcode';
import type { PatternFile } from '../formats/PatternFile';
import { ANONYMOUS, worldOf } from '../life/pattern/World';
import type { Library } from './Library';

/** The pattern that a library name or an apgcode stands for. */
export function resolvePattern(library: Library, text: string): PatternFile {
  const name = text.trim();
  if (!isApgcode(name)) return library.get(name).open();
  const world = worldOf({ pattern: decodeApgcode(name) });
  return { world, about: { ...ANONYMOUS, name: name.toLowerCase() }, notices: [], namesRule: false };
}
