// The formats that `life run` writes, and which of them a file's name asks for.
import { extname } from 'node:path';
import { WRITABLE_FORMATS } from '../../formats/write';
import { InputError, quoted } from '../../InputError';
import { PICTURE_TYPES } from '../../pictures/options';
import { GZIPPED } from './destination';

export const OUTPUTS = [...WRITABLE_FORMATS.map(({ name }) => name), ...Object.keys(PICTURE_TYPES)];

/** Formats that the table of media types lacks. */
const UNREGISTERED = ['mcl', 'rule', 'table', 'tree', 'snapshot', 'tgz', 'zst'];
/** Media types that any file may have, as a.txt and a.bin do. */
const GENERIC = ['text/plain', 'application/octet-stream'];

export function extensionOf(format: string): string {
  return WRITABLE_FORMATS.find(({ name }) => name === format)?.extension ?? format;
}

async function namesAFormat(extension: string): Promise<boolean> {
  // A number counts a series of files, although .123 is registered.
  if (!/\D/.test(extension)) return false;
  // Loaded only now, so that the usual runs start without its table.
  const type = (await import('mime-types')).lookup(extension);
  return type ? !GENERIC.includes(type) : UNREGISTERED.includes(extension);
}

/** RLE if the name implies no format. Throws if it implies one that cannot be written. */
export async function formatNamedBy(path = ''): Promise<string> {
  const extension = extname(path.replace(GZIPPED, '')).slice(1).toLowerCase();
  const format = OUTPUTS.find((name) => extension === name || extension === extensionOf(name));
  if (format || !(await namesAFormat(extension))) return format ?? 'rle';
  const choices = OUTPUTS.map((name) => `.${extensionOf(name)}`).join(', ');
  throw new InputError(
    `Cannot write the format ${quoted(`.${extension}`)}. End the name in one of ${choices}, or choose the format with --to.`,
  );
}
