import type { Pattern } from '../life/pattern/Pattern';
import type { About, World } from '../life/pattern/World';
import type { FileHeader } from './FileHeader';
import type { Output } from './Output';

/** A line near the start of a text, which is not blank. */
export interface TextLine {
  readonly text: string;
  /** The offsets of its indentation, and of its first character. */
  readonly from: number;
  readonly start: number;
  readonly isComment: boolean;
}

/** Where in a text a pattern starts, with the comments that lead up to it. */
export interface Start {
  readonly from: number;
}

export type Loss = 'rule' | 'grid' | 'position' | 'generation' | 'description' | 'states';

/** A file format. Adding one is a file that exports one of these, and its place in FORMATS. */
export interface Format<S extends Start = Start> {
  /** As `--to` takes it. */
  readonly name: string;
  readonly label: string;
  /** Whether a line is this format's header. */
  isHeader?(line: string, isFirst: boolean): boolean;
  /** A format with no header of its own, which is read instead if it starts before this one's header. */
  readonly yieldsTo?: Format;
  /** Whether the text after its last cell is comments. */
  readonly endsWithComments?: boolean;
  /** Looks for a pattern in a text's first lines. If they end with a header, it is this format's. */
  recognise(lines: TextLine[], bytes: Uint8Array): S | undefined;
  /** Gives the cells, and stores the rule, comments and notices in `header`. */
  read(bytes: Uint8Array, start: S, header: FileHeader): Pattern;
}

/** How a format is written. It is apart from its Format, so that a browser's script holds only those that it uses. */
export interface Writer {
  readonly format: Pick<Format, 'name' | 'label'>;
  readonly extension: string;
  /** What it has no room for. */
  readonly loses: readonly Loss[];
  /** Whether it writes coordinates or gaps as numbers, which Golly reads into 32 bits. */
  readonly hasCoordinates?: boolean;
  /** Throws a LimitError if the pattern is too large. */
  write(output: Output, world: World, about: About): void;
}

/** The start of a pattern whose header is the last of the lines. */
export function startAtHeader(lines: TextLine[], header: RegExp): Start | undefined {
  return lines.slice(-1).find(({ text }) => header.test(text));
}

/** The start of the comments that lead up to a line. */
export function startOfComments(lines: TextLine[], index: number): Start {
  return lines[lines.findLastIndex((line, at) => at < index && !line.isComment) + 1];
}
