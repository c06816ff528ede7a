// A Board's cells as an array of rows, in JSON or as JavaScript and Python write it.
import type { Pattern } from '../life/pattern/Pattern';
import type { World } from '../life/pattern/World';
import { cellAt, noticeTwoColumns, ZERO } from './cellValue';
import { decode, SAMPLE_BYTES } from './text/encoding';
import type { FileHeader } from './FileHeader';
import type { TextLine, Start, Format, Writer } from './Format';
import { code, LINE_PREFIX_BYTES, isLineBreak, Lines } from './text/Lines';
import type { Output } from './Output';
import { forEachRow } from './rle/runs';
import { RunWriter } from './rle/RunWriter';

const [OPEN, CLOSE, COMMA, SLASH, STAR, HASH] = [...'[],/*#'].map(code);
const COMMENT = String.raw`(?:(?:\/\/|#).{0,200}[\r\n]\s*|\/\*[^*]{0,200}\*\/\s*)`;
const ARRAY = new RegExp(
  String.raw`\[\s*${COMMENT}?\[\s*(?:["']?(?:[01]\b|-?\d+,|[^\s,\]]{1,20},\s*[01]\b|true|false|null)|\])`,
  'i',
);
/** Rows that were copied without the brackets around them all. */
const BARE_ROWS = /\[[01][01, ]*\],?\s*\[[01]/;
/** More than two rows of two, which is how a list of coordinates looks too. */
const PAIRS = /(?:\[\s*\d\s*,\s*\d\s*\][\s,]*){3}/;

interface JsonStart extends Start {
  readonly isBare: boolean;
}

function findJson(lines: TextLine[], bytes: Uint8Array): JsonStart | undefined {
  const first = lines.find((line) => !line.isComment);
  if (!first) return undefined;
  // One character a byte, so that offsets carry over.
  const end = Math.min(first.start + SAMPLE_BYTES, Lines.around(bytes, lines.at(-1)!.start).end);
  const text = new TextDecoder('latin1').decode(bytes.subarray(first.start, end));
  const array = ARRAY.exec(text);
  const found = array ?? BARE_ROWS.exec(text);
  if (!found) return undefined;
  const start = first.start + found.index;
  // Indentation is not text before the pattern.
  return { from: lines.find((line) => line.start === start)?.from ?? start, isBare: !array };
}

/** The offset of the next thing that is not white space, a comma or a comment. */
function nextToken(bytes: Uint8Array, at: number): number {
  for (; at < bytes.length; at++) {
    if (bytes[at] === SLASH && bytes[at + 1] === STAR) {
      for (at += 3; at < bytes.length && !(bytes[at] === SLASH && bytes[at - 1] === STAR);) at++;
    } else if (bytes[at] === HASH || (bytes[at] === SLASH && bytes[at + 1] === SLASH)) {
      while (at < bytes.length && !isLineBreak(bytes[at])) at++;
    } else if (bytes[at] > 32 && bytes[at] !== COMMA) break;
  }
  return at;
}

const endsValue = (byte: number): boolean => byte <= 32 || byte === COMMA || byte === CLOSE || byte === SLASH;

/** Draws the row that opens at an offset, and gives the offset past its end. */
function drawRow(bytes: Uint8Array, at: number, writer: RunWriter): number {
  for (at = nextToken(bytes, at + 1); at < bytes.length && bytes[at] !== CLOSE; at = nextToken(bytes, at)) {
    const start = at++;
    while (at < bytes.length && !endsValue(bytes[at])) at++;
    if (cellAt(bytes, start, at)) writer.fill(1);
    else writer.skip(1);
  }
  writer.down(1);
  return at + 1;
}

function readJson(bytes: Uint8Array, { from, isBare }: JsonStart, header: FileHeader): Pattern {
  let at = from;
  const pattern = RunWriter.drawing((writer) => {
    at = nextToken(bytes, nextToken(bytes, from) + (isBare ? 0 : 1));
    while (bytes[at] === OPEN) at = nextToken(bytes, drawRow(bytes, at, writer));
  });
  if (isBare ? at > bytes.length : bytes[at++] !== CLOSE) {
    const line = Lines.around(bytes, Math.min(at, bytes.length) - 1);
    throw line.fault('The array is cut short, or holds something other than rows');
  }
  while (at < bytes.length && /[;)}\s]/.test(String.fromCharCode(bytes[at]))) at++;
  header.patternEnd = at;
  if (PAIRS.test(decode(bytes.subarray(from, Math.min(at, from + LINE_PREFIX_BYTES)))))
    noticeTwoColumns(header);
  return pattern;
}

function writeJson(output: Output, { pattern }: World): void {
  forEachRow(pattern, 'JSON', 2, (cells, y) => {
    output.ascii(y === 0 ? '[\n' : ',\n');
    for (let x = 0; x < cells.length; x++) {
      output.byte(x === 0 ? OPEN : COMMA);
      output.byte(ZERO + cells[x]);
    }
    output.byte(CLOSE);
  });
  output.ascii('\n]\n');
}

export const JSON_ARRAY: Format<JsonStart> = {
  name: 'json',
  label: 'JSON',
  recognise: findJson,
  read: readJson,
};

export const JSON_ARRAY_WRITER: Writer = {
  format: JSON_ARRAY,
  extension: 'json',
  write: writeJson,
  loses: ['rule', 'grid', 'position', 'generation', 'description', 'states'],
};
