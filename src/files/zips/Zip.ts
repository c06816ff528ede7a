import { crc32, inflateRawSync } from 'node:zlib';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { MAX_TEXT_BYTES, MEGABYTE } from '../../formats/limits';
import { InputError, LimitError } from '../../InputError';
import { grouped } from '../../life/notation/numbers';
import { decodeName, inQuotes, tidyName } from './names';

export const MAX_ZIP_FILES = 50_000;

/** Starts each file's record in the directory at a zip's end. */
const RECORD = 'PK\x01\x02';
const [FLAGS_AT, METHOD_AT, CHECKSUM_AT, RECORD_BYTES] = [8, 10, 16, 46];
const ENCRYPTED = 1;

const [STORED, DEFLATED] = [0, 8];
const OTHER_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export interface ZipFile {
  /** With its folders. */
  readonly name: string;
  /** Unpacked, as the zip states it. No more than this is ever kept. */
  readonly size: number;
  /** Its place in the directory. */
  readonly index: number;
}

const damaged = (what: string): InputError =>
  new InputError(`${what} is damaged or cut short.`, { advice: 'Download it again.' });

function inflated(packed: Uint8Array, size: number): Uint8Array | undefined {
  try {
    return inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: Math.max(64, size + 1) });
  } catch {
    return undefined;
  }
}

/** A zip in memory. A file is unpacked only when it is read. */
export class Zip {
  /** Without folders. Of two with one name, the later counts. */
  readonly files: readonly ZipFile[];
  private readonly directory: (UnzipFileInfo & { isEncrypted: boolean; checksum: number })[];
  /** A copy that calls every file stored. fflate would inflate far past the stated size, and zlib stops there. */
  private readonly bytes: Buffer;

  constructor(bytes: Uint8Array) {
    const buffer = (this.bytes = Buffer.from(bytes));
    const listed: UnzipFileInfo[] = [];
    this.unzip('The zip', (info) => {
      if (listed.push(info) <= MAX_ZIP_FILES) return false;
      throw new LimitError(`The zip holds more than the limit of ${grouped(MAX_ZIP_FILES)} files.`);
    });
    // fflate gives neither flags nor checksums, and would take encrypted or damaged data for good.
    let at = buffer.length;
    this.directory = listed
      .toReversed()
      .map((info) => {
        at = at < RECORD_BYTES ? -1 : buffer.lastIndexOf(RECORD, at - RECORD_BYTES, 'latin1');
        if (at < 0) throw damaged('The zip');
        buffer.writeUInt16LE(STORED, at + METHOD_AT);
        const isEncrypted = (buffer[at + FLAGS_AT] & ENCRYPTED) > 0;
        return { ...info, isEncrypted, checksum: buffer.readUInt32LE(at + CHECKSUM_AT) };
      })
      .reverse();
    const files = listed.map(({ name, originalSize: size }, index) => ({
      name: tidyName(name),
      size,
      index,
    }));
    const byName = new Map(files.map((file) => [file.name, file]));
    this.files = [...byName.values()].filter(({ name }) => name && !name.endsWith('/'));
  }

  read({ name, size, index }: ZipFile, mostBytes: number = MAX_TEXT_BYTES): Uint8Array {
    const { compression, isEncrypted, checksum } = this.directory[index];
    const what = `The zip's file ${inQuotes(name)}`;
    if (isEncrypted)
      throw new InputError(`${what} is encrypted.`, { advice: 'Unzip it with its password first.' });
    if (compression !== STORED && compression !== DEFLATED) {
      const method = OTHER_METHODS[compression] ?? `method ${compression}`;
      throw new InputError(`${what} is packed with ${method}, which cannot be read.`, {
        advice: 'Unzip it first.',
      });
    }
    if (size > mostBytes)
      throw new LimitError(`${what} unzips to more than the limit of ${mostBytes / MEGABYTE} MB.`);
    let next = 0;
    const [packed] = this.unzip(what, (info) => next++ === index && info.compression === STORED);
    const content = packed && compression === DEFLATED ? inflated(packed, size) : packed;
    if (content?.length !== size || crc32(content) !== checksum) throw damaged(what);
    return content;
  }

  private unzip(what: string, filter: (info: UnzipFileInfo) => boolean): Uint8Array[] {
    try {
      return Object.values(unzipSync(this.bytes, { filter, filenameDecoder: decodeName }));
    } catch (error) {
      throw error instanceof InputError ? error : damaged(what);
    }
  }
}
