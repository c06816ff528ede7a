import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../InputError';
import { MAX_TEXT_BYTES, tooMuchText } from '../limits';

/** How much of the start of a file is looked at to tell what kind of file it is. */
export const SAMPLE_BYTES = 65_536;

const SIGNATURES = {
  '\x1f\x8b': 'The file is compressed with gzip. Unzip it first.',
  'PK\x03\x04': 'The file is a zip archive or a word-processor document. Unzip it, or upload it to the app.',
  '%PDF': 'The file is a PDF document, not a pattern.',
  '{\\rtf': 'The file is rich text (RTF). Save it as plain text.',
};

const utf8 = new TextDecoder();

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Bytes that are not UTF-8 become U+FFFD. */
export const decode = (bytes: Uint8Array): string => utf8.decode(bytes);

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));
}

const isBinary = (byte: number): boolean => byte < 9 || (byte > 13 && byte < 26);

/** The input as UTF-8 with no byte-order mark. Input without a mark is not copied. */
export function textBytes(input: Uint8Array | string): Uint8Array {
  if (input.length > MAX_TEXT_BYTES) throw tooMuchText();
  let bytes = typeof input === 'string' ? encode(input) : input;
  for (const [signature, message] of Object.entries(SIGNATURES)) {
    if (startsWith(bytes, signature)) throw new InputError(message);
  }
  const marked = getBOMEncoding(bytes);
  if (marked) bytes = encode(new TextDecoder(marked).decode(bytes));

  // DOS ended files with Ctrl-Z, and some tools pad them with zeros.
  let end = bytes.length;
  while (end > 1 && (bytes[end - 1] === 26 || bytes[end - 1] === 0)) end--;
  // A plain view even of a Node Buffer, so that the scanning loops stay monomorphic.
  const text = new Uint8Array(bytes.buffer, bytes.byteOffset, end);
  if (text.subarray(0, 1024).some(isBinary))
    throw new InputError('The file is binary data, not a pattern. If it is text, save it as UTF-8.');
  return text;
}
