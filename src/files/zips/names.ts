// The names of a zip's files. They are only ever shown and compared, and never used as paths.
import { isUtf8 } from 'node:buffer';
import { decode } from '../../formats/text/encoding';

export const MAX_ENTRY_LENGTH = 400;

/** The upper half of code page 437, which is the format's own encoding. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** For a name that is not marked as UTF-8. On a Mac or Linux it usually is all the same. */
export const decodeName = (bytes: Uint8Array): string =>
  isUtf8(bytes)
    ? decode(bytes)
    : Array.from(bytes, (byte) => CP437[byte - 128] ?? String.fromCharCode(byte)).join('');

/** One short line that comes back from a form unchanged. Macs split accents off, and Windows may use backslashes. */
export const tidyName = (name: string): string =>
  name
    .normalize()
    .slice(-MAX_ENTRY_LENGTH)
    .replace(/[\p{Cs}\p{Bidi_Control}]/gu, '')
    .replaceAll('\\', '/')
    .replace(/^(\.{0,2}\/)+/, '')
    .replace(/\p{Cc}+/gu, ' ')
    .trim();

/** With its last slash, or empty at the top. */
export const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

export const baseOf = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

/** For a message. Unlike `quoted` it is whole, since names often differ only at their ends. */
export const inQuotes = (name: string): string => `"${name}"`;

const comparable = (text: string): string => tidyName(text).toLowerCase();

/** Those whose names hold every word. */
export function searchNames<File extends { name: string }>(files: readonly File[], words: string): File[] {
  const wanted = comparable(words).split(/\s+/);
  return files.filter(({ name }) => wanted.every((word) => name.toLowerCase().includes(word)));
}
