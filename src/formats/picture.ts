// Plaintext (.cells), dblife and ASCII pictures: one character a cell.
import { quoted } from '../InputError';
import type { Pattern } from '../life/pattern/Pattern';
import type { About, World } from '../life/pattern/World';
import type { FileHeader } from './FileHeader';
import { startOfComments, type Format, type TextLine, type Start, type Writer } from './Format';
import { code, isDigit, Lines } from './text/Lines';
import { tooLargeFor, type Output } from './Output';
import { forEachRow } from './rle/runs';
import { RunWriter } from './rle/RunWriter';
import { hasFewMarks, isComment, isRow, PLAIN_ROW } from './text/signatures';

const [DOT, COMMA, DOLLAR, BANG, HASH, LIVE, NEWLINE] = [...'.,$!#O\n'].map(code);
const SAMPLED_ROWS = 200;
/** dblife moves its editor's cursor before the rows, as in "19k47h@!". */
const CURSOR_LINE = /^(?:(?:-?\d*[hjkl]\s*)+@!?|@!)$/i;

/** Plaintext opens with "!". A bare picture is the whole text, and a quoted one has prose around it. */
type PictureKind = 'plaintext' | 'bare' | 'quoted';

interface PictureStart extends Start {
  readonly kind: PictureKind;
}

const isRowOf: Record<PictureKind, (line: string) => boolean> = {
  plaintext: (line) => PLAIN_ROW.test(line) || /^[\d.O*o]+$/.test(line),
  bare: isRow,
  quoted: (line) => PLAIN_ROW.test(line),
};

/** Where a picture has dots for dead cells, spaces may be only indentation or padding. */
function layoutOf(lines: Lines, kind: PictureKind): { indent: number; isSpaced: boolean } {
  const rows: string[] = [];
  let indent = Infinity;
  let isTitled = false;
  while (rows.length < SAMPLED_ROWS && lines.next()) {
    const text = lines.text();
    if (CURSOR_LINE.test(text)) continue;
    if (!isComment(text) && !isRowOf[kind](text)) break;
    isTitled ||= isComment(text);
    indent = Math.min(indent, lines.indent);
    if (!isComment(text)) rows.push(text);
  }
  const hasDots = rows.some((row) => row.includes('.'));
  const isSpaced = hasDots && rows.every((row) => /^\S(\s\S?)+$/.test(row));
  return { indent: hasDots || isTitled ? indent : 0, isSpaced };
}

class PictureReader {
  /** The bytes seen so far in rows. A line of only these needs no decoding. */
  private readonly known = new Uint8Array(256);
  private readonly marks = new Set<string>();
  private readonly layout;

  constructor(
    private readonly lines: Lines,
    private readonly kind: PictureKind,
    private readonly header: FileHeader,
  ) {
    this.layout = layoutOf(new Lines(lines.bytes, lines.end), kind);
  }

  draw(writer: RunWriter): void {
    const { lines, header } = this;
    let hasRows = false;
    for (let isFirst = true; lines.next(); isFirst = false) {
      const isPlain = this.isKnown();
      if (!isPlain && (lines.first === BANG || lines.first === HASH) && isComment(lines.text())) {
        if (hasRows && /^!Name:/i.test(lines.text())) break;
        if (!isFirst) writer.down(lines.blanks);
        header.comment(header.take(lines));
        continue;
      }
      if (!hasRows && CURSOR_LINE.test(lines.text())) continue;
      if (!isPlain && !this.checkRow(hasRows)) break;
      if (!isFirst) writer.down(lines.blanks);
      this.drawRow(writer);
      hasRows = true;
    }
    header.patternEnd = lines.start;
    if (this.layout.isSpaced)
      header.notice('spaced', () => 'The spaces between cells were taken as padding.');
    if (this.marks.size > 1) {
      header.notice('marks', () => `Each of ${quoted([...this.marks].join(' '))} was read as a live cell.`);
    }
  }

  private isKnown(): boolean {
    const { bytes, start, end } = this.lines;
    for (let at = start; at < end; at++) if (!this.known[bytes[at]]) return false;
    return bytes[start] !== BANG;
  }

  /** Records the marks of a row. False if the line is prose, which ends the picture. */
  private checkRow(hasRows: boolean): boolean {
    const { lines, kind } = this;
    const text = lines.text();
    if (!isRowOf[kind](text)) {
      const isDamagedRow = text.includes('.') && 2 * text.replace(/[^.O*\d]/g, '').length >= text.length;
      const isAmidRows = lines.blanks === 0 && /^(\d*[.O*])+$/.test(lines.peek()) && !text.startsWith('`');
      if (hasRows && !isDamagedRow && !isAmidRows) return false;
      throw lines.fault(`${quoted(text)} is not a row of cells`);
    }
    for (let at = lines.start; at < lines.end; at++) {
      const byte = lines.bytes[at];
      if (this.known[byte]) continue;
      if (byte > 126) throw lines.fault(`The row ${quoted(text)} has a character that is not ASCII`);
      this.known[byte] = 1;
      if (this.isLive(byte)) this.marks.add(String.fromCharCode(byte));
    }
    return true;
  }

  private isLive(byte: number): boolean {
    return byte > 32 && byte !== DOT && byte !== COMMA && byte !== DOLLAR && !this.isCount(byte);
  }

  private isCount(byte: number): boolean {
    return isDigit(byte) && this.kind === 'plaintext';
  }

  private drawRow(writer: RunWriter): void {
    const { bytes, start, end, indent } = this.lines;
    writer.skip(Math.max(0, indent - this.layout.indent));
    for (let at = start, count = 0; at < end; at++) {
      const byte = bytes[at];
      if (this.isCount(byte)) count = count * 10 + (byte - 48);
      else {
        if (this.isLive(byte)) writer.fill(count || 1);
        else if (byte > 32 || !this.layout.isSpaced) writer.skip(byte === DOLLAR ? 10 : count || 1);
        count = 0;
      }
    }
    if (this.isCount(bytes[end - 1])) {
      this.header.notice('count', () => `The count that ends line ${this.lines.number} was ignored.`);
    }
    writer.down(1);
  }
}

function readPicture(bytes: Uint8Array, { from, kind }: PictureStart, header: FileHeader): Pattern {
  return RunWriter.drawing((writer) => new PictureReader(new Lines(bytes, from), kind, header).draw(writer));
}

/** Golly breaks a longer line into two rows. */
const MAX_WIDTH = 19_999n;

function writeCells(output: Output, { pattern }: World, about: About): void {
  if (pattern.bounds && pattern.bounds.width > MAX_WIDTH) throw tooLargeFor('plaintext');
  // The opening "!" is what marks the format.
  if (!about.name.trim()) output.ascii('!Name:\n');
  output.about(about, ['!Name: ', '!Author: ', '! ']);
  forEachRow(pattern, 'plaintext', 1, (cells) => {
    for (let x = 0; x < cells.length; x++) output.byte(cells[x] ? LIVE : DOT);
    output.byte(NEWLINE);
  });
}

export const PLAINTEXT: Format<PictureStart> = {
  name: 'cells',
  label: 'Plaintext',
  recognise(lines) {
    const cursor = lines.findIndex(({ text }) => CURSOR_LINE.test(text));
    if (cursor >= 0) return { from: startOfComments(lines, cursor).from, kind: 'plaintext' };
    const first = lines.findIndex(({ text }) => text.startsWith('!'));
    if (first < 0) return undefined;
    const row = lines.find((line, at) => at > first && !line.isComment);
    const hasRows = row ? /^[\d.O*o\s]+$/.test(row.text) && /[.O*o]/.test(row.text) : first === 0;
    return hasRows ? { from: lines[first].from, kind: 'plaintext' } : undefined;
  },
  read: readPicture,
};

export const PLAINTEXT_WRITER: Writer = {
  format: PLAINTEXT,
  extension: 'cells',
  write: writeCells,
  loses: ['rule', 'grid', 'position', 'generation', 'states'],
};

export const PICTURE: Format<PictureStart> = {
  name: 'picture',
  label: 'ASCII picture',
  recognise(lines) {
    const rows = lines.filter((line) => !line.isComment).map((line) => line.text);
    const isBare = rows.length > 0 && rows.every(isRow) && hasFewMarks(rows.join(''));
    // One short line such as "404" is more likely a word than a row.
    if (isBare && (rows.length > 1 || /[.*oxOX#]/.test(rows[0]))) return { from: 0, kind: 'bare' };

    // Among prose it takes two rows in the usual marks to be a picture.
    const isPlainRow = (line?: TextLine): boolean => !!line && !line.isComment && PLAIN_ROW.test(line.text);
    const first = lines.findIndex((line, at) => isPlainRow(line) && isPlainRow(lines[at + 1]));
    const end = lines.findIndex((line, at) => at > first && !isPlainRow(line));
    const block = lines.slice(first, end < 0 ? lines.length : end);
    if (first < 0 || block.every(({ text }) => /^[.\s]+$/.test(text))) return undefined;
    return { from: startOfComments(lines, first).from, kind: 'quoted' };
  },
  read: readPicture,
};
