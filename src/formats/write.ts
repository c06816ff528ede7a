// Writes a pattern in any format, by its name.
import type { About, World } from '../life/pattern/World';
import { CSV_WRITER } from './csv';
import type { Writer } from './Format';
import { JSON_ARRAY_WRITER } from './json';
import { LIFE_105_WRITER, LIFE_106_WRITER } from './lifeText';
import { MACROCELL_WRITER } from './macrocell';
import type { Sink } from './Output';
import { PLAINTEXT_WRITER } from './picture';
import { RLE_WRITER } from './rle/rle';
import { streamWith, writeWith } from './writing';

export type WritableFormat = Writer & Writer['format'];

/** Those that lose least come first. */
export const WRITABLE_FORMATS: readonly WritableFormat[] = [
  RLE_WRITER,
  MACROCELL_WRITER,
  LIFE_105_WRITER,
  PLAINTEXT_WRITER,
  LIFE_106_WRITER,
  JSON_ARRAY_WRITER,
  CSV_WRITER,
].map((writer) => ({ ...writer, name: writer.format.name, label: writer.format.label }));

const writerCalled = (name: string): Writer => WRITABLE_FORMATS.find((known) => known.name === name)!;

export const streamPattern = (name: string, world: World, about: About, sink: Sink): string[] =>
  streamWith(writerCalled(name), world, about, sink);

export const writePattern = (
  name: string,
  world: World,
  about?: About,
): { text: string; notices: string[] } => writeWith(writerCalled(name), world, about);
