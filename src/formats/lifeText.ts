// Life 1.05 (blocks of rows) and Life 1.06 (a list of cells). Like Golly, one reader takes both.
// It takes Xlife too, from which they came.
import { quoted } from '../InputError';
import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { box } from '../life/pattern/Box';
import type { Pattern } from '../life/pattern/Pattern';
import type { About, World } from '../life/pattern/World';
import { Rule } from '../life/Rule';
import type { FileHeader } from './FileHeader';
import {
  startAtHeader,
  startOfComments,
  type TextLine,
  type Start,
  type Format,
  type Writer,
} from './Format';
import { MAX_SPAN, MAX_TEXT_BYTES } from './limits';
import { code, Lines } from './text/Lines';
import { tooLargeFor, type Output } from './Output';
import { forEachRun } from './rle/runs';
import { RunWriter } from './rle/RunWriter';

const LIFE_HEADER = /^#\s*life\s*1[.,]0[56]\b|^#life$/i;
const PAIR = /^-?\d+\s+-?\d+$/;
/** In Xlife, this opens a list of cells that count from the given place, or from the origin. */
const LIST_OPENING = /^#[RA](?:\s*([+-]?\d{1,15})[\s,]+([+-]?\d{1,15}))?$/i;
const PLACED_BLOCK = /^#P\s*[+-]?\d+[\s,;+-]+\d+$/i;
const INCLUDE = /^#I\s+\S+(?:\s+[+-]?\d|$)|^#B\s+\S+$/;
const NO_OFFSET = [0, 0];
const [HASH, DOT, STAR, BIG_O, SMALL_O, BIG_P, SMALL_P] = [...'#.*OoPp'].map(code);
const isLive = (byte: number): boolean => byte === STAR || byte === BIG_O || byte === SMALL_O;
const pair = new Float64Array(2);

function readLifeText(bytes: Uint8Array, { from }: Start, header: FileHeader): Pattern {
  return RunWriter.drawing((writer) => draw(new Lines(bytes, from), writer, header));
}

function draw(lines: Lines, writer: RunWriter, header: FileHeader): void {
  let isPlaced = false;
  let hasCells = false;
  let offset = NO_OFFSET;
  while (lines.next()) {
    if (lines.first === HASH && opensBlock(lines, writer)) [isPlaced, offset] = [true, NO_OFFSET];
    else if (lines.first === HASH) {
      const list = LIST_OPENING.exec(lines.text());
      if (list) offset = [Number(list[1] ?? 0), Number(list[2] ?? 0)];
      else if (hasCells && LIFE_HEADER.test(lines.text())) break;
      else readDirective(lines, header);
    } else if (placeAtPair(lines, 0, writer, offset)) {
      writer.fill(1);
      hasCells = isPlaced = true;
    } else if (isRow(lines)) {
      if (!isPlaced) writer.place(0, 0);
      drawRow(lines, writer);
      hasCells = isPlaced = true;
    } else if (endsPattern(lines, hasCells, header)) break;
  }
  header.patternEnd = lines.start;
}

/** Prose before the cells is a wrapped comment, and after them it ends the pattern. Among them it is an error. */
function endsPattern(lines: Lines, hasCells: boolean, header: FileHeader): boolean {
  const text = lines.text();
  const isProse = /^`|^--$/.test(text) || (/\p{L}{2}/u.test(text) && !/^[.*]{2}|^[+-]?\d+\s+\S+$/.test(text));
  const isAmidCells = hasCells && !text.startsWith('`') && /^([.*]+|#P .*|-?\d+\s+-?\d+)$/.test(lines.peek());
  if (!isProse || isAmidCells) throw lines.fault(`${quoted(text)} is neither "x y" nor a row of . and *`);
  if (!hasCells) header.comment(header.take(lines));
  return hasCells;
}

function opensBlock(lines: Lines, writer: RunWriter): boolean {
  const letter = lines.bytes[lines.start + 1];
  if (letter !== BIG_P && letter !== SMALL_P) return false;
  if (lines.end === lines.start + 2) writer.place(0, 0);
  else if (!placeAtPair(lines, 2, writer)) {
    if (/^#P[a-z]/i.test(lines.text())) return false;
    throw lines.fault('#P needs two whole numbers, x and y');
  }
  return true;
}

function placeAtPair(lines: Lines, skip: number, writer: RunWriter, offset = NO_OFFSET): boolean {
  if (!lines.readIntegers(pair, skip)) return false;
  if (Math.abs(pair[0]) < MAX_SPAN && Math.abs(pair[1]) < MAX_SPAN)
    writer.place(pair[0] + offset[0], pair[1] + offset[1]);
  else {
    const [x, y = ''] = lines.text().match(/-?\d+/g) ?? [''];
    const [left, top] = offset.map(BigInt);
    writer.place(lines.bigint(x, 'position') + left, lines.bigint(y, 'position') + top);
  }
  return true;
}

function readDirective(lines: Lines, header: FileHeader): void {
  const text = header.take(lines);
  if (INCLUDE.test(text)) {
    throw lines.fault(
      `Xlife's blocks and includes, such as ${quoted(text)}, are not read. Save the whole pattern as RLE`,
    );
  }
  if (/^#N$/i.test(text)) header.setRule('B3/S23', lines);
  else if (/^#R(\s|\d|$)/i.test(text)) header.setRule(text.slice(2), lines);
  else if (!LIFE_HEADER.test(text)) header.comment(text);
}

function isRow({ bytes, start, end }: Lines): boolean {
  for (let at = start; at < end; at++) if (bytes[at] !== DOT && !isLive(bytes[at])) return false;
  return true;
}

function drawRow({ bytes, start, end }: Lines, writer: RunWriter): void {
  for (let at = start; at < end; at++) {
    if (bytes[at] === DOT) writer.skip(1);
    else writer.fill(1);
  }
  writer.down(1);
}

/** Life 1.05 allows no line longer than this. */
const BLOCK_SIZE = 80;

/** Plain rules go survival first, as the programs that made this format expect. */
function ruleLine(world: World): string {
  const rule = formatRuleAndGrid(world);
  return rule === Rule.LIFE.name ? '#N' : `#R ${rule.replace(/^B(\d*)\/S(\d*)$/, '$2/$1')}`;
}

function writeLife105(output: Output, world: World, about: About): void {
  const { pattern } = world;
  if (pattern.population > MAX_TEXT_BYTES / 2) throw tooLargeFor('Life 1.05');
  const { x, y } = pattern.bounds ?? box(0, 0, 0, 0);
  output.ascii('#Life 1.05\n');
  output.about(about, ['#D Name: ', '#D Author: ', '#D ']);
  output.ascii(`${ruleLine(world)}\n`);

  // The blocks that are still open, by their left edge. All of them end within BLOCK_SIZE rows of bandTop.
  const blocks = new Map<number, { top: number; rows: string[] }>();
  let bandTop = 0;
  function closeBlocks(): void {
    for (const [left, { top, rows }] of blocks) {
      output.ascii(`#P ${x + BigInt(left)} ${y + BigInt(top)}\n`);
      for (const row of rows) output.ascii(`${row ?? '.'}\n`);
    }
    blocks.clear();
  }
  forEachRun(pattern, 'Life 1.05', (start, top, length) => {
    if (top >= bandTop + BLOCK_SIZE) {
      closeBlocks();
      bandTop = top;
    }
    for (let left = start - (start % BLOCK_SIZE); left < start + length; left += BLOCK_SIZE) {
      const block = blocks.get(left) ?? { top, rows: [] };
      blocks.set(left, block);
      const row = (block.rows[top - block.top] ?? '').padEnd(start - left, '.');
      block.rows[top - block.top] = row.padEnd(Math.min(start + length - left, BLOCK_SIZE), '*');
    }
  });
  closeBlocks();
}

function writeLife106(output: Output, { pattern }: World): void {
  const { x, y, width, height } = pattern.bounds ?? box(0, 0, 0, 0);
  const digits = (from: bigint, size: bigint): number => Math.max(`${from}`.length, `${from + size}`.length);
  const longestLine = BigInt(digits(x, width) + digits(y, height) + 2);
  if (pattern.population * longestLine > MAX_TEXT_BYTES) throw tooLargeFor('Life 1.06');
  output.ascii('#Life 1.06\n');
  forEachRun(pattern, 'Life 1.06', (left, top, length) => {
    const ending = ` ${y + BigInt(top)}\n`;
    for (let column = left; column < left + length; column++) {
      output.ascii(`${x + BigInt(column)}`);
      output.ascii(ending);
    }
  });
}

/** Whether a line opens a block of rows or a list of cells, or includes one. */
function opensCells({ text }: TextLine, next = ''): boolean {
  if (PLACED_BLOCK.test(text)) return /^[.*Oo]+$/.test(next);
  if (/^#P(\s|$)/i.test(text)) return /^[.*]+$/.test(next);
  return LIST_OPENING.test(text) ? PAIR.test(next) : INCLUDE.test(text);
}

export const LIFE_105: Format = {
  name: 'life105',
  label: 'Life 1.05',
  isHeader: (line) => LIFE_HEADER.test(line),
  recognise(lines) {
    let next: string | undefined;
    // A comment may lie between an opening and its cells.
    const following = lines.toReversed().map(({ text }) => (/^#[CD]/i.test(text) ? next : (next = text)));
    let block = lines.findIndex((line, at) => opensCells(line, following[lines.length - 2 - at]));
    while (block > 0 && PAIR.test(lines[block - 1].text)) block--;
    return startAtHeader(lines, LIFE_HEADER) ?? (block >= 0 ? startOfComments(lines, block) : undefined);
  },
  read: readLifeText,
};

export const LIFE_105_WRITER: Writer = {
  format: LIFE_105,
  extension: 'life',
  write: writeLife105,
  loses: ['generation', 'states'],
  hasCoordinates: true,
};

/** With its header, a file in this format is taken for Life 1.05, and read just the same. */
export const LIFE_106: Format = {
  name: 'life106',
  label: 'Life 1.06',
  recognise(lines) {
    const cells = lines.filter((line) => !line.isComment).map(({ text }) => text);
    // No list names a cell twice, so 0s and 1s that do are rows of cells.
    const isRows = cells.every((text) => /^[01]\s+[01]$/.test(text)) && new Set(cells).size < cells.length;
    return cells.length >= 2 && cells.every((text) => PAIR.test(text)) && !isRows ? { from: 0 } : undefined;
  },
  read(bytes, start, header) {
    header.notice(
      'list',
      () => 'The pairs of numbers were read as the x and y of live cells, as in Life 1.06.',
    );
    return readLifeText(bytes, start, header);
  },
};

export const LIFE_106_WRITER: Writer = {
  format: LIFE_106,
  extension: 'lif',
  write: writeLife106,
  loses: ['rule', 'grid', 'generation', 'description', 'states'],
  hasCoordinates: true,
};
