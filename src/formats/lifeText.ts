// Life 1.05 (blocks of rows) and Life 1.06 (a list of cells). Like Golly, one reader takes both.
import { quoted } from '../InputError';
import type { Draft } from './Draft';
import { code, Lines } from './Lines';
import type { PatternFile } from './PatternFile';
import { Pen } from './Pen';
import { LIFE_HEADER } from './signs';

const [HASH, DOT, STAR, BIG_O, SMALL_O, BIG_P, SMALL_P] = [...'#.*OoPp'].map(code);
const isLive = (byte: number): boolean => byte === STAR || byte === BIG_O || byte === SMALL_O;
const pair = new Float64Array(2);

export function readLifeText(bytes: Uint8Array, from: number, draft: Draft): PatternFile {
  return draft.finish(Pen.drawing((pen) => draw(new Lines(bytes, from), pen, draft)));
}

function draw(lines: Lines, pen: Pen, draft: Draft): void {
  let isPlaced = false;
  let hasCells = false;
  while (lines.next()) {
    if (lines.first === HASH) {
      if (opensBlock(lines, pen)) isPlaced = true;
      else if (hasCells && LIFE_HEADER.test(lines.text())) break;
      else readDirective(lines, draft);
    } else if (placeAtPair(lines, 0, pen)) {
      pen.fill(1);
      hasCells = isPlaced = true;
    } else if (isRow(lines)) {
      if (!isPlaced) pen.place(0, 0);
      drawRow(lines, pen);
      hasCells = isPlaced = true;
    } else if (endsPattern(lines, hasCells, draft)) break;
  }
  draft.stopAt(lines.bytes, lines.start);
}

/** Words before the cells are a wrapped comment, and words after them are not ours. Among them they are a fault. */
function endsPattern(lines: Lines, hasCells: boolean, draft: Draft): boolean {
  const text = lines.text();
  const isWords = /^`|^--$/.test(text) || (/\p{L}{2}/u.test(text) && !/^[.*]{2}|^[+-]?\d+\s+\S+$/.test(text));
  const isAmidCells = hasCells && !text.startsWith('`') && /^([.*]+|#P .*|-?\d+\s+-?\d+)$/.test(lines.peek());
  if (!isWords || isAmidCells) throw lines.fault(`${quoted(text)} is neither "x y" nor a row of . and *`);
  if (!hasCells) draft.comment(draft.take(lines));
  return hasCells;
}

function opensBlock(lines: Lines, pen: Pen): boolean {
  const letter = lines.bytes[lines.start + 1];
  if (letter !== BIG_P && letter !== SMALL_P) return false;
  if (lines.end === lines.start + 2) pen.place(0, 0);
  else if (!placeAtPair(lines, 2, pen)) {
    if (/^#P[a-z]/i.test(lines.text())) return false;
    throw lines.fault('#P needs two whole numbers, x and y');
  }
  return true;
}

function placeAtPair(lines: Lines, skip: number, pen: Pen): boolean {
  if (!lines.readIntegers(pair, skip)) return false;
  if (Number.isSafeInteger(pair[0]) && Number.isSafeInteger(pair[1])) pen.place(pair[0], pair[1]);
  else {
    const [x, y = ''] = lines.text().match(/-?\d+/g) ?? [''];
    pen.place(lines.bigint(x, 'position'), lines.bigint(y, 'position'));
  }
  return true;
}

function readDirective(lines: Lines, draft: Draft): void {
  const text = draft.take(lines);
  if (/^#N$/i.test(text)) draft.setRule('B3/S23', lines);
  else if (/^#R(\s|\d|$)/i.test(text)) draft.setRule(text.slice(2), lines);
  else if (!LIFE_HEADER.test(text)) draft.comment(text);
}

function isRow({ bytes, start, end }: Lines): boolean {
  for (let at = start; at < end; at++) if (bytes[at] !== DOT && !isLive(bytes[at])) return false;
  return true;
}

function drawRow({ bytes, start, end }: Lines, pen: Pen): void {
  for (let at = start; at < end; at++) {
    if (bytes[at] === DOT) pen.skip(1);
    else pen.fill(1);
  }
  pen.down(1);
}
