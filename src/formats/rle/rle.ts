import { InputError, quoted } from '../../InputError';
import { formatRuleAndGrid } from '../../life/notation/gridNotation';
import { box, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import { fitsOn, ruleFileOf, stateCountOf, type About, type World } from '../../life/pattern/World';
import type { Topology } from '../../life/Topology';
import { encode } from '../text/encoding';
import type { FileHeader } from '../FileHeader';
import type { Format, Writer } from '../Format';
import { code, Lines } from '../text/Lines';
import { HASH_LABELS, type Output } from '../Output';
import { PLAINTEXT } from '../picture';
import { ProseFound, readRleComment, RleData } from './data';
import { readRleHeader } from './header';
import { findRle, isRleHeader, type RleStart } from './start';
import { forEachRun } from './runs';
import { RunWriter } from './RunWriter';
import { FENCE, isComment, RLE_HEADER } from '../text/signatures';
import { forEachStateRun } from '../states/runs';

type Corner = [x: bigint, y: bigint];

const [HASH, NEWLINE] = [...'#\n'].map(code);
/** A rule on a line of its own, or in a header that has y first. */
const LOOSE_RULE = /^(?:[xy]\s*=\s*\d+[\s,]*){0,2}rule\s*=(.*)/i;

function readRle(bytes: Uint8Array, { from, start }: RleStart, header: FileHeader): Pattern {
  const position = readComments(new Lines(bytes.subarray(0, start), from), header);
  const { width, height, end } = readRleHeader(bytes, start, header);
  // A rule just below the header may bound the grid, which decides where the cells go.
  for (const lines = new Lines(bytes, end); lines.next() && lines.first === HASH;) {
    readRleComment(header.take(lines), lines, header);
  }
  const { states } = header;
  const corner =
    position ?? keepingParity(defaultCorner(header.topology, width, height), width, height, header);
  const pattern = readData(bytes, end, corner, header);
  if (header.states !== states)
    throw new InputError('A #r line among the cells changes the number of states.');
  return dropOverflow(pattern, corner, header);
}

/** Gives the position, if the file states one. */
function readComments(lines: Lines, header: FileHeader): Corner | undefined {
  let position: Corner | undefined;
  let isOpening = true;
  while (lines.next()) {
    const prefix = lines.text();
    if (!prefix.startsWith('#') && !isComment(prefix)) {
      const rule = LOOSE_RULE.exec(prefix);
      if (rule) header.setRule(rule[1], lines);
      else if (!prefix.startsWith(FENCE)) header.skipText(lines);
      continue;
    }
    const text = header.take(lines);
    const isExtension = /^#CXRLE\b/i.test(text);
    isOpening &&= isExtension;
    if (isOpening) position = readExtension(text, lines, header) ?? position;
    else if (isExtension) {
      header.notice(
        'late',
        () => `#CXRLE on line ${lines.number} was ignored: it counts only as the first line.`,
      );
    } else readRleComment(text, lines, header);
  }
  return position;
}

function readExtension(text: string, line: Lines, header: FileHeader): Corner | undefined {
  const generation = /\bGen\s*=\s*(\S*)/i.exec(text);
  if (generation) header.setGeneration(generation[1], line);
  const position = /\bPos\s*=\s*([^\s,]*)[\s,]*([^\s,]*)/i.exec(text);
  return position ? [line.bigint(position[1], 'position'), line.bigint(position[2], 'position')] : undefined;
}

/** On a bounded grid a pattern is centred if its stated size fits, and otherwise starts at the top left. */
function defaultCorner(grid: Topology, width: number, height: number): Corner {
  const fits = (size: number, side: number): boolean => size > 0 && size <= (side || Number.MAX_SAFE_INTEGER);
  if (!grid.isInfinitePlane && fits(width, grid.width) && fits(height, grid.height)) {
    return [-BigInt(width) / 2n, -BigInt(height) / 2n];
  }
  return [BigInt(grid.left), BigInt(grid.top)];
}

/** A file with no position starts on an even cell, as in LifeViewer, if that matters and the grid has room. */
function keepingParity([x, y]: Corner, width: number, height: number, header: FileHeader): Corner {
  const traits = traitsOf(header.rule);
  const places = [1n, 0n].map((more) => traits.originNear({ x: x + more, y: y + more }, header.generation));
  const place =
    traits.parity && places.find((near) => fitsOn(header.topology, box(near.x, near.y, width, height)));
  return place ? [place.x, place.y] : [x, y];
}

function readData(bytes: Uint8Array, start: number, corner: Corner, header: FileHeader): Pattern {
  let stop = -1;
  const drawUpTo = (end: number): Pattern =>
    RunWriter.drawing((writer) => {
      writer.place(...corner);
      stop = new RleData(bytes.subarray(0, end), start, writer, header).draw();
    });

  let pattern: Pattern;
  let end = bytes.length;
  try {
    pattern = drawUpTo(end);
  } catch (error) {
    if (!(error instanceof ProseFound)) throw error;
    pattern = drawUpTo((end = error.offset));
    const line = new Lines(bytes, end);
    line.next();
    const isAmidData = line.text().includes('$') || /^[\dbo$]*[$!]/.test(line.peek());
    if (pattern.isEmpty || (isAmidData && !RLE_HEADER.test(line.text()))) {
      throw line.fault(`${quoted(line.text())} is not RLE data`);
    }
  }
  if (stop < 0) header.notice('open', () => 'The pattern has no closing "!", so it may have been cut short.');
  header.patternEnd = stop < 0 ? end : stop;
  return pattern;
}

/** Golly reads no more columns or rows than the grid has. */
function dropOverflow(pattern: Pattern, [x, y]: Corner, header: FileHeader): Pattern {
  const { width, height, isInfinitePlane } = header.topology;
  if (isInfinitePlane || !pattern.bounds) return pattern;
  const { bounds } = pattern;
  const kept = pattern.crop(
    box(x, y, width || bounds.x + bounds.width - x, height || bounds.y + bounds.height - y),
  );
  const dropped = pattern.population - kept.population;
  if (dropped)
    header.notice('overflow', () => `The pattern is larger than its grid. Live cells dropped: ${dropped}.`);
  return kept;
}

const LINE_WIDTH = 70;

/** LifeViewer ignores the position's parity. So where that matters, the box takes in an empty row or column. */
function boxToWrite({ pattern: { bounds }, rule, topology, generation }: World): Box {
  if (!bounds) return box(0, 0, 0, 0);
  const { x, y } = traitsOf(rule).originNear(bounds, generation);
  const padded = box(x, y, bounds.x + bounds.width - x, bounds.y + bounds.height - y);
  return fitsOn(topology, padded) ? padded : bounds;
}

function writeRle(output: Output, world: World, about: About): void {
  const { pattern, rule, generation, topology } = world;
  const { x, y, width, height } = boxToWrite(world);
  if (x || y || generation || !topology.isInfinitePlane) {
    output.ascii(`#CXRLE Pos=${x},${y}${generation ? ` Gen=${generation}` : ''}\n`);
  }
  output.about(about, HASH_LABELS);
  output.ascii(`x = ${width}, y = ${height}, rule = ${formatRuleAndGrid(world)}\n`);

  let lineStart = output.length;
  function put(count: number, symbol: string): void {
    if (count === 0) return;
    const digits = count === 1 ? '' : `${count}`;
    if (output.length - lineStart + digits.length + symbol.length > LINE_WIDTH) {
      output.byte(NEWLINE);
      lineStart = output.length;
    }
    output.ascii(digits);
    output.ascii(symbol);
  }

  const hasStates = stateCountOf(rule) > 2;
  // Runs are counted from the corner of the pattern's own box.
  const [margin, marginAbove] = pattern.bounds
    ? [Number(pattern.bounds.x - x), Number(pattern.bounds.y - y)]
    : [0, 0];
  let column = -margin;
  let row = -marginAbove;
  function putRun(left: number, top: number, length: number, symbol: string = 'o'): void {
    put(top - row, '$');
    put(top === row ? left - column : left + margin, hasStates ? '.' : 'b');
    put(length, symbol);
    column = left + length;
    row = top;
  }
  if (hasStates) forEachStateRun(pattern, putRun);
  else forEachRun(pattern, 'RLE', putRun);
  put(1, '!');
  output.byte(NEWLINE);
  // Where forum posts have it. Golly ignores it.
  const ruleFile = ruleFileOf(rule);
  if (ruleFile) for (const byte of encode(`\n${ruleFile}`)) output.byte(byte);
}

export const RLE: Format<RleStart> = {
  name: 'rle',
  label: 'RLE',
  isHeader: isRleHeader,
  yieldsTo: PLAINTEXT,
  endsWithComments: true,
  recognise: findRle,
  read: readRle,
};

export const RLE_WRITER: Writer = {
  format: RLE,
  extension: 'rle',
  write: writeRle,
  loses: [],
  hasCoordinates: true,
};
