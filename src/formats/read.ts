// Recognises a file by its content, wherever in a message the pattern starts.
import { InputError, quoted } from '../InputError';
import { textBytes } from './encoding';
import { FileHeader } from './FileHeader';
import type { Format, Line, Start } from './Format';
import { formatHeadedBy, FORMATS } from './formats';
import { Lines } from './Lines';
import type { PatternFile } from './PatternFile';
import { readRest } from './rest';
import { FENCE, isComment } from './signatures';
import { unwrap } from './unwrap';

/** How many lines, other than comments, may come before a pattern. */
const MAX_LINES_BEFORE = 5000;
const NAME = /^(?=.*\p{L})[\p{L}\d '_.-]{1,80}$/u;

/** Reads a pattern in any format, or throws an InputError that says why not. */
export function readPattern(input: Uint8Array | string): PatternFile {
  const { bytes, isWebPage } = unwrap(textBytes(input));
  const { lines, headed } = linesUpToHeader(bytes);
  const found = headed ? recogniseHeaded(headed, lines, bytes) : recognise(FORMATS, lines, bytes);
  if (!found) throw nothingIn(bytes, lines, isWebPage);

  const [format, start] = found;
  const header = new FileHeader();
  const skipped = lines.find(({ from, text }) => from < start.from && !text.startsWith(FENCE));
  if (skipped) header.skipText(Lines.around(bytes, skipped.start));
  const pattern = format.read(bytes, start, header);
  readRest(bytes, format, header);
  return header.finish(pattern);
}

function linesUpToHeader(bytes: Uint8Array): { lines: Line[]; headed?: Format } {
  const [cursor, comments] = [new Lines(bytes), new FileHeader()];
  const lines: Line[] = [];
  for (let others = 0; others < MAX_LINES_BEFORE && cursor.next();) {
    const { start, indent } = cursor;
    const text = cursor.text();
    const headed = formatHeadedBy(text, others === 0);
    const line = { text, from: start - indent, start, isComment: !headed && isComment(text) };
    lines.push(line);
    if (headed) return { lines, headed };
    // Taking each comment stops a file of endless ones at the limit.
    if (line.isComment) comments.take(cursor);
    else others++;
  }
  return { lines };
}

function recognise(
  formats: readonly Format[],
  lines: Line[],
  bytes: Uint8Array,
): [Format, Start] | undefined {
  for (const format of formats) {
    const start = format.recognise(lines, bytes);
    if (start) return [format, start];
  }
  return undefined;
}

/** A header is the surest sign, but a pattern in an earlier code block comes before it. */
function recogniseHeaded(format: Format, lines: Line[], bytes: Uint8Array): [Format, Start] | undefined {
  const fence = lines.findLastIndex(({ text }) => text.startsWith(FENCE));
  const formats = format.yieldsTo ? [format.yieldsTo, format] : [format];
  return recognise(FORMATS, lines.slice(0, fence + 1), bytes) ?? recognise(formats, lines, bytes);
}

function nothingIn(bytes: Uint8Array, lines: Line[], isWebPage: boolean): InputError {
  if (isWebPage) return new InputError('This is a web page (HTML) with no pattern in it.');
  const written = lines.filter(({ text }) => !text.startsWith(FENCE));
  if (written.length === 0) return new InputError('The file is empty.');
  const line = written.find(({ isComment }) => !isComment);
  if (!line) return new InputError('The file has comments but no cells.');
  const formats = FORMATS.map(({ label }) => label).join(', ');
  const cause =
    written.length === 1 && NAME.test(line.text)
      ? "is not a pattern's cells. If it is a name or an apgcode, look it up in the library"
      : `is in none of the formats (${formats})`;
  return Lines.around(bytes, line.start).fault(`No pattern was found: ${quoted(line.text)} ${cause}`);
}
