// Rows of 0 and 1: plain, spaced, or as a spreadsheet saves or pastes them.
import type { Pattern } from '../life/pattern/Pattern';
import type { World } from '../life/pattern/World';
import { cellAt, cellOf, noticeTwoColumns, ONE, ZERO } from './cellValue';
import type { FileHeader } from './FileHeader';
import { startOfComments, type TextLine, type Start, type Format, type Writer } from './Format';
import { code, LINE_PREFIX_BYTES, isLineBreak, Lines } from './text/Lines';
import type { Output } from './Output';
import { forEachRow } from './rle/runs';
import { RunWriter } from './rle/RunWriter';
import { FENCE, isComment, isRow, PLAIN_ROW } from './text/signatures';

/** In the order that they are tried. With the last, each character is a cell. */
const SEPARATORS = [',', ';', '|', '\t', ' ', ''];
/** Such as #DIV/0! or #N/A, which is no comment. */
const SPREADSHEET_ERROR = /^#(?:[A-Z/0]+[!?]|N\/A)/;
const SAMPLED_ROWS = 200;
const [TAB, COMMA, NEWLINE] = [...'\t,\n'].map(code);

interface CsvStart extends Start {
  readonly separator: string;
  /** Where 0 stands for dead, an empty line is not a row. */
  readonly hasZeros: boolean;
  /** Whether the rows could also be the x and y of cells. */
  readonly hasPairs: boolean;
}

function valuesIn(text: string, separator: string): string[] {
  const values = text.split(separator === ' ' ? /\s+/ : separator);
  // Only the start of a long line is decoded, and its last value may be cut.
  return text.length < LINE_PREFIX_BYTES ? values : values.slice(0, -1);
}

function isRowOfCells(text: string, separator: string): boolean {
  if (!separator) return /^[01]+$/.test(text);
  // Among spaces, an x is a picture's mark.
  if (separator === ' ' && /x/i.test(text)) return false;
  const values = /^[01,;|"'tfnx]/i.test(text) ? valuesIn(text, separator) : [];
  return values.length > 0 && values.every((value) => cellOf(value) !== undefined);
}

/** Whether a line is a row with a wrong value in it, and not a title or the columns' names or numbers. */
function isDamagedRow(text: string, separator: string): boolean {
  const values = valuesIn(text, separator).filter((value) => value.trim());
  const numbers = values.filter((value) => /^["'\s]*-?[\d.,]+["'\s]*$/.test(value));
  const counts = values.length > 2 && values.every((value, at) => +value === +values[0] + at);
  return !counts && 2 * numbers.length > values.length;
}

/** Lines in a row that each hold only cells, from `first` up to `end`. */
interface Block {
  readonly first: number;
  readonly end: number;
  readonly separator: string;
}

/** Takes a block for CSV, unless it is more likely prose or part of a picture. */
function startOf(
  { first, end, separator }: Block,
  lines: TextLine[],
  bytes: Uint8Array,
): CsvStart | undefined {
  const rows = lines.slice(first, Math.min(end, first + SAMPLED_ROWS));
  const isSeparated = ({ text, from }: TextLine): boolean =>
    text.includes(separator) || (separator === '\t' && bytes[from] === TAB);
  if (!rows.some(isSeparated)) return undefined;

  const values = rows.map(({ text }) => valuesIn(text, separator));
  const width = values[0].length;
  const written = values.flat().filter((value) => /\w/.test(value));
  const [hasZeros, hasOnes] = [0, 1].map((cell) => written.some((value) => cellOf(value) === cell));
  const adjacent = [lines[first - 1], lines[end]].filter(
    (line) => line && !line.isComment && !line.text.startsWith(FENCE),
  );
  // A row with a wrong value must be refused, and not skipped as a title or read as a picture.
  const isDamaged = (line?: TextLine): boolean =>
    !!line && valuesIn(line.text, separator).length === width && isDamagedRow(line.text, separator);

  const isProse = rows.length === 1 ? written.length < 3 || !hasOnes || !hasZeros : written.length === 0;
  if (isProse && adjacent.length > 0 && !(separator && adjacent.some(isDamaged))) return undefined;
  if (!hasZeros || !hasOnes) {
    // One digit alone may be a picture's mark for a live cell.
    const indentOf = ({ start, from }: TextLine): number => start - from;
    const isRagged = rows.some(
      (row, at) => values[at].length !== width || indentOf(row) !== indentOf(rows[0]),
    );
    if (adjacent.some((line) => isRow(line.text) && !(separator && isDamaged(line)))) return undefined;
    if (isRagged && (separator === '' || separator === ' ')) return undefined;
  }

  let top = first;
  while (isDamaged(lines[top - 1])) top--;
  let { from } = startOfComments(lines, top);
  // Lines of tabs above it are empty rows.
  while (from > 0 && bytes[from - 1] <= 32) from--;
  const hasPairs = /\s/.test(separator) && rows.length > 1 && values.every((row) => row.length === 2);
  return { from, separator, hasZeros, hasPairs };
}

function findCsv(lines: TextLine[], bytes: Uint8Array): CsvStart | undefined {
  // Beside a picture, one row of numbers is more likely prose.
  const leastRows = lines.some(({ text }) => text.includes('.') && PLAIN_ROW.test(text)) ? 2 : 1;
  for (const separator of SEPARATORS) {
    for (let first = 0, end = 0; first < lines.length; first = ++end) {
      while (end < lines.length && isRowOfCells(lines[end].text, separator)) end++;
      const start = end - first >= leastRows && startOf({ first, end, separator }, lines, bytes);
      if (start) return start;
    }
  }
  return undefined;
}

/** How many lines of nothing but white space lie between two offsets with a tab in them. */
function linesOfTabs(bytes: Uint8Array, from: number, to: number): number {
  let count = 0;
  // The rest of the line before is no line of its own.
  for (let at = from, isOwnLine = from === 0, hasTab = false; at < to; at++) {
    hasTab ||= isOwnLine && bytes[at] === TAB;
    if (!isLineBreak(bytes[at])) continue;
    if (hasTab) count++;
    [isOwnLine, hasTab] = [true, false];
  }
  return count;
}

/** Most rows are only digits and separators, and need no decoding to be known. */
function isPlainRow({ bytes, start, end }: Lines, separator: string): boolean {
  const mark = code(separator);
  for (let at = start; at < end; at++) {
    if (bytes[at] !== ZERO && bytes[at] !== ONE && bytes[at] !== mark) return false;
  }
  return true;
}

function drawRow({ bytes, start, end, indent }: Lines, separator: string, writer: RunWriter): void {
  const mark = code(separator);
  if (mark === TAB) for (let at = start - indent; at < start; at++) writer.skip(bytes[at] === TAB ? 1 : 0);
  const isSpaced = separator === ' ';
  for (let at = start; at < end;) {
    let next = separator ? at : at + 1;
    if (separator) while (next < end && (isSpaced ? bytes[next] > 32 : bytes[next] !== mark)) next++;
    if (cellAt(bytes, at, next)) writer.fill(1);
    else if (next > at || !isSpaced) writer.skip(1);
    at = next + separator.length;
  }
  writer.down(1);
}

function draw(lines: Lines, { separator, hasZeros }: CsvStart, writer: RunWriter, header: FileHeader): void {
  for (let from = lines.end, hasRows = false; lines.next(); from = lines.end) {
    if (!isPlainRow(lines, separator) && !isRowOfCells(lines.text(), separator)) {
      const text = lines.text();
      if (isComment(text) && !SPREADSHEET_ERROR.test(text)) {
        header.comment(header.take(lines));
        continue;
      }
      const isAmidRows =
        lines.blanks === 0 && isRowOfCells(lines.peek(), separator) && !text.startsWith(FENCE);
      if (!isAmidRows && !isDamagedRow(text, separator)) break;
    }
    const tabbed = separator === '\t' ? linesOfTabs(lines.bytes, from, lines.start) : 0;
    if (hasRows && hasZeros && lines.blanks > tabbed) {
      header.notice('blank', () => `Empty lines were skipped, the first before line ${lines.number}.`);
    }
    writer.down(hasRows && !hasZeros ? lines.blanks : tabbed);
    drawRow(lines, separator, writer);
    hasRows = true;
  }
  header.patternEnd = lines.start;
}

function readCsv(bytes: Uint8Array, start: CsvStart, header: FileHeader): Pattern {
  if (start.hasPairs) noticeTwoColumns(header);
  return RunWriter.drawing((writer) => draw(new Lines(bytes, start.from), start, writer, header));
}

function writeCsv(output: Output, { pattern }: World): void {
  forEachRow(pattern, 'CSV', 2, (cells) => {
    for (let x = 0; x < cells.length; x++) {
      output.byte(ZERO + cells[x]);
      output.byte(x + 1 < cells.length ? COMMA : NEWLINE);
    }
  });
}

export const CSV: Format<CsvStart> = {
  name: 'csv',
  label: 'CSV',
  recognise: findCsv,
  read: readCsv,
};

export const CSV_WRITER: Writer = {
  format: CSV,
  extension: 'csv',
  write: writeCsv,
  loses: ['rule', 'grid', 'position', 'generation', 'description', 'states'],
};
