import { startsWith } from '../../formats/text/encoding';

/** A zip starts with a file, with its end if it is empty, or with the mark of one that may be split. */
export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].some((signature) => startsWith(bytes, signature));
