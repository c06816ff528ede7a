// Recognises a file by its content, wherever in a message the pattern starts.
import { InputError, quoted } from '../InputError';
import { Draft } from './Draft';
import { textBytes } from './encoding';
import { readLifeText } from './lifeText';
import { Lines } from './Lines';
import { readMacrocell } from './macrocell';
import { readMcell } from './mcell';
import type { PatternFile } from './PatternFile';
import { readPicture } from './picture';
import { readRle } from './rle';
import * as signs from './signs';
import { unwrap } from './unwrap';

/** How many lines, other than comments, may come before a pattern. */
const MAX_SEARCHED_LINES = 5000;

/** A line near the start of the text. `from` is its offset, with its indentation. */
interface Line {
  readonly text: string;
  readonly from: number;
  readonly start: number;
  readonly isComment: boolean;
}

/** Where a pattern starts, and how to read it from there. */
interface Find {
  readonly from: number;
  read(draft: Draft): PatternFile;
}

const HEADED_READERS = [
  [signs.LIFE_HEADER, readLifeText],
  [signs.MCELL_HEADER, readMcell],
  [signs.MACROCELL_HEADER, readMacrocell],
] as const;

/** Reads a pattern in any format, or throws an InputError that says why not. */
export function readPattern(input: Uint8Array | string): PatternFile {
  const { bytes, isWebPage } = unwrap(textBytes(input));
  const seen: Line[] = [];
  const headed = findHeader(bytes, seen);
  // A header is the surest sign, so only a pattern in an earlier code block comes before it.
  const fence = seen.findLastIndex(({ text }) => text.startsWith(signs.FENCE));
  const found = findHeaderless(bytes, headed ? seen.slice(0, fence + 1) : seen) ?? headed;
  if (!found) throw nothingIn(bytes, seen, isWebPage);

  const draft = new Draft();
  const skipped = seen.find(({ from, text }) => from < found.from && !text.startsWith(signs.FENCE));
  if (skipped) draft.skipText(Lines.around(bytes, skipped.start));
  return found.read(draft);
}

/** Looks for a line that names its format, and leaves the lines on the way in `seen`. */
function findHeader(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const lines = new Lines(bytes);
  const comments = new Draft();
  for (let others = 0; others < MAX_SEARCHED_LINES && lines.next();) {
    const text = lines.text();
    const line = {
      text,
      from: lines.start - lines.indent,
      start: lines.start,
      isComment: signs.isComment(text),
    };
    const reader = HEADED_READERS.find(([header]) => header.test(text))?.[1];
    if (reader) return { from: line.from, read: (draft) => reader(bytes, line.from, draft) };
    seen.push(line);
    if (line.isComment) {
      // Stops a file of endless comments at the limit.
      comments.take(lines);
      continue;
    }
    const column = signs.rleHeaderIn(text);
    if (column >= 0 || (others === 0 && /^x\s*=/i.test(text))) {
      return plaintextIn(bytes, seen) ?? rleAt(bytes, seen, seen.length - 1, Math.max(0, column));
    }
    others++;
  }
  return undefined;
}

function findHeaderless(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const block = seen.findIndex(
    ({ text }, at) => /^#P\s/i.test(text) && /^[.*]+$/.test(seen[at + 1]?.text ?? ''),
  );
  if (block >= 0) {
    const { from } = seen[commentsBefore(seen, block)];
    return { from, read: (draft) => readLifeText(bytes, from, draft) };
  }
  return (
    plaintextIn(bytes, seen) ?? cellListIn(bytes, seen) ?? bareRleIn(bytes, seen) ?? pictureIn(bytes, seen)
  );
}

/** The index of the first of the comments that lead up to a line. */
function commentsBefore(seen: Line[], index: number): number {
  return seen.findLastIndex((line, at) => at < index && !line.isComment) + 1;
}

function rleAt(bytes: Uint8Array, seen: Line[], index: number, column: number): Find {
  const { text, start } = seen[index];
  // What precedes the pattern on its line may be in any encoding, so its length in bytes is searched for.
  const opening = [...text.slice(column, column + 8)].map((character) => character.charCodeAt(0));
  let offset = start + column;
  while (
    column > 0 &&
    offset < bytes.length &&
    !opening.every((byte, at) => byte > 127 || bytes[offset + at] === byte)
  )
    offset++;
  const fence = seen.findLastIndex((line, at) => at < index && line.text.startsWith(signs.FENCE));
  const { from } = seen[fence + 1];
  return { from, read: (draft) => readRle(bytes, from, offset, draft) };
}

function bareRleIn(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const isData = (line?: Line): boolean => /^[\dbo$\s]+(!|$)|^[\dBO]*\$[\dBO$]*(!|$)/.test(line?.text ?? '');
  const first = seen.findIndex((line) => !line.isComment);
  for (let at = Math.max(0, first); at < seen.length; at++) {
    if (seen[at].isComment) continue;
    let end = at;
    while (isData(seen[end])) if (seen[end++].text.includes('!')) break;
    const joined = seen
      .slice(at, end)
      .map(({ text }) => text)
      .join('');
    const data = joined.slice(0, joined.indexOf('!') + 1 || undefined);
    const isAlone = at === first && (end === seen.length || data.endsWith('!'));
    const hasRuns = /\d\s*[bo$]|!|b.*\$/i.test(data.slice(0, 1024)) && /[bo]/i.test(data);
    if (hasRuns && (isAlone || /o.?\$|\$.?o|\do!/i.test(data))) return rleAt(bytes, seen, at, 0);
    const column = signs.bareRleIn(seen[at].text);
    if (column >= 0) return rleAt(bytes, seen, at, column);
    at = Math.max(at, end - 1);
  }
  return undefined;
}

function plaintextIn(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const first = seen.findIndex(({ text }) => text.startsWith('!'));
  if (first < 0) return undefined;
  const row = seen.findIndex((line, at) => at > first && !line.isComment);
  const hasRows = row < 0 ? first === 0 : /^[\d.O*o\s]+$/.test(seen[row].text);
  if (!hasRows) return undefined;
  const { from } = seen[first];
  return { from, read: (draft) => readPicture(bytes, from, 'plaintext', draft) };
}

function cellListIn(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const cells = seen.filter((line) => !line.isComment);
  if (cells.length < 2 || !cells.every(({ text }) => /^-?\d+\s+-?\d+$/.test(text))) return undefined;
  const read = (draft: Draft): PatternFile => {
    draft.notice(
      'list',
      () => 'The pairs of numbers were read as the x and y of live cells, as in Life 1.06.',
    );
    return readLifeText(bytes, 0, draft);
  };
  return { from: 0, read };
}

function pictureIn(bytes: Uint8Array, seen: Line[]): Find | undefined {
  const rows = seen.filter((line) => !line.isComment).map((line) => line.text);
  const isBare = rows.length > 0 && rows.every(signs.isRow) && signs.hasFewMarks(rows.join(''));
  // One short line such as "404" is more likely a word than a row.
  const isDrawn = rows.length > 1 || /[.*oxOX#]/.test(rows[0]);
  if (isBare && isDrawn) return { from: 0, read: (draft) => readPicture(bytes, 0, 'bare', draft) };

  // Among words it takes two rows in the usual marks to be a picture.
  const isRow = (line?: Line): boolean => !!line && !line.isComment && signs.PLAIN_ROW.test(line.text);
  const first = seen.findIndex((line, at) => isRow(line) && isRow(seen[at + 1]));
  const end = seen.findIndex((line, at) => at > first && !isRow(line));
  const block = seen.slice(first, end < 0 ? seen.length : end);
  if (first < 0 || block.every(({ text }) => /^[.\s]+$/.test(text))) return undefined;
  const { from } = seen[commentsBefore(seen, first)];
  return { from, read: (draft) => readPicture(bytes, from, 'quoted', draft) };
}

function nothingIn(bytes: Uint8Array, seen: Line[], isWebPage: boolean): InputError {
  if (isWebPage) return new InputError('This is a web page (HTML) with no pattern in it.');
  const written = seen.filter(({ text }) => !text.startsWith(signs.FENCE));
  if (written.length === 0) return new InputError('The file is empty.');
  const line = written.find(({ isComment }) => !isComment);
  if (!line) return new InputError('The file has comments but no cells.');
  const formats = 'RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell';
  return Lines.around(bytes, line.start).fault(
    `No pattern was found: ${quoted(line.text)} is not ${formats}`,
  );
}
