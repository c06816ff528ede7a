// Golly's quadtree format. Lines are checked into flat arrays first, and only then become squares.
import { LimitError, quoted } from '../InputError';
import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { box, contains, type Box } from '../life/pattern/Box';
import { Pattern } from '../life/pattern/Pattern';
import { MAX_LEAVES, tooDetailed } from '../life/pattern/quadAlgebra';
import {
  join,
  leaf,
  Leaf,
  LEAF_LEVEL,
  LEAF_SIZE,
  quadrants,
  sideOf,
  type Quad,
} from '../life/pattern/quadtree';
import { traitsOf } from '../life/pattern/traits';
import type { About, World } from '../life/pattern/World';
import type { FileHeader } from './FileHeader';
import { startAtHeader, type Start, type Format, type Writer } from './Format';
import { MAX_MACROCELL_LEVEL, MAX_MACROCELL_NODES } from './limits';
import { code, isDigit, isLineBreak, Lines } from './text/Lines';
import { HASH_LABELS, tooLargeForMacrocell, type Output } from './Output';
import { writeStateNodes } from './states/nodes';

const MACROCELL_HEADER = /^\[M2\]/i;
const [HASH, DOT, STAR, ROW] = [...'#.*$'].map(code);
const DRAWN_LEVEL = 3;
const DRAWN_SIZE = 8;
/** In the first of a node's four parts, marks a drawn 8×8 leaf. The next two then hold four rows each. */
const DRAWN = -1;

const opensDrawing = (byte: number): boolean => byte === DOT || byte === STAR || byte === ROW;

/** The nodes of a file, numbered from 1. */
class Nodes {
  count = 0;
  private leafCount = 0;
  highestState = 0;
  private readonly levels: Uint16Array;
  private readonly parts: Int32Array;
  private readonly numbers = new Float64Array(5);

  constructor(
    capacity: number,
    private readonly header: FileHeader,
  ) {
    this.levels = new Uint16Array(capacity + 1);
    this.parts = new Int32Array(4 * (capacity + 1));
  }

  /** False if the line is not a node at all. */
  add(line: Lines): boolean {
    if (opensDrawing(line.first)) this.addDrawing(line);
    else if (isDigit(line.first) && line.readIntegers(this.numbers)) this.addBranch(line);
    else return false;
    return true;
  }

  /** The last node is the root. Its south-east quarter starts at (0, 1). */
  build(): Pattern {
    if (this.count === 0) return Pattern.EMPTY;
    const planes = Array.from({ length: 32 - Math.clz32(Math.max(0, this.highestState - 1)) }, (_, plane) =>
      this.tree(plane),
    );
    const half = sideOf(this.levels[this.count] - 1);
    return new Pattern(this.tree(), -half, 1n - half, planes);
  }

  /** Of the cells, or of one plane of their states. */
  private tree(plane?: number): Quad {
    const built = new Array<Quad | undefined>(this.count + 1);
    built[0] = null;
    const square = (node: number): Quad => {
      if (built[node] !== undefined) return built[node];
      if (this.levels[node] > LEAF_LEVEL) {
        const part = (quadrant: number): Quad => square(this.parts[4 * node + quadrant]);
        return (built[node] = join(part(0), part(1), part(2), part(3)));
      }
      const rows = new Uint16Array(LEAF_SIZE);
      this.paint(node, rows, 0, 0, plane);
      return (built[node] = leaf(rows));
    };
    return square(this.count);
  }

  private addDrawing(line: Lines): void {
    const node = ++this.count;
    this.levels[node] = DRAWN_LEVEL;
    this.parts[4 * node] = DRAWN;
    for (let at = line.start, x = 0, y = 0; at < line.end; at++) {
      const byte = line.bytes[at];
      if (byte === STAR) {
        if (x >= DRAWN_SIZE || y >= DRAWN_SIZE) throw line.fault('A leaf is larger than 8×8');
        this.parts[4 * node + 1 + (y >> 2)] |= 1 << (DRAWN_SIZE * (y & 3) + x++);
      } else if (byte === DOT) x++;
      else if (byte === ROW) {
        x = 0;
        y++;
      } else throw line.fault('A leaf has a character other than ., * and $');
    }
  }

  private addBranch(line: Lines): void {
    const level = this.numbers[0];
    const node = ++this.count;
    if (level < 1) throw line.fault('A node has a level below 1');
    if (level > MAX_MACROCELL_LEVEL) {
      throw line.fault(`The tree is deeper than the limit of ${MAX_MACROCELL_LEVEL} levels`, LimitError);
    }
    if (level === LEAF_LEVEL && ++this.leafCount > MAX_LEAVES) throw tooDetailed();
    this.levels[node] = level;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const part = this.numbers[quadrant + 1];
      this.parts[4 * node + quadrant] = level === 1 ? this.cell(part, line) : this.child(part, level, line);
    }
  }

  private cell(state: number, line: Lines): number {
    if (state < 0 || state >= this.header.states) throw this.header.badState(state, line);
    this.highestState = Math.max(this.highestState, state);
    return state;
  }

  private child(node: number, level: number, line: Lines): number {
    if (node < 0 || node >= this.count)
      throw line.fault(`A node points to node ${node}, which is not above it`);
    if (node !== 0 && this.levels[node] !== level - 1) {
      throw line.fault(`A node of level ${level} points to one of level ${this.levels[node]}`);
    }
    return node;
  }

  private paint(node: number, rows: Uint16Array, x: number, y: number, plane?: number): void {
    if (this.parts[4 * node] === DRAWN) {
      for (let row = 0; plane === undefined && row < DRAWN_SIZE; row++) {
        rows[y + row] |= ((this.parts[4 * node + 1 + (row >> 2)] >>> (DRAWN_SIZE * (row & 3))) & 255) << x;
      }
      return;
    }
    const half = 1 << (this.levels[node] - 1);
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const part = this.parts[4 * node + quadrant];
      const left = x + half * (quadrant & 1);
      const top = y + half * (quadrant >> 1);
      if (part === 0) continue;
      if (half > 1) this.paint(part, rows, left, top, plane);
      else rows[top] |= (plane === undefined ? 1 : ((part - 1) >> plane) & 1) << left;
    }
  }
}

function countLines(bytes: Uint8Array): number {
  let count = 1;
  for (let at = 1; at < bytes.length; at++) {
    if (isLineBreak(bytes[at - 1]) && !isLineBreak(bytes[at]) && ++count > MAX_MACROCELL_NODES) {
      throw new LimitError(`The macrocell file has more than the limit of ${MAX_MACROCELL_NODES} lines.`);
    }
  }
  return count;
}

function readDirective(lines: Lines, header: FileHeader): void {
  const text = header.take(lines);
  if (/^#R(\s|$)/i.test(text)) header.setRule(text.slice(2), lines);
  else if (/^#G(\s|$)/i.test(text)) header.setGeneration(text.slice(2).trim(), lines);
  else if (/^#FRAMES?\s/.test(text)) header.notice('frames', () => 'The file’s timeline was ignored.');
  else header.comment(text);
}

function readMacrocell(bytes: Uint8Array, { from }: Start, header: FileHeader): Pattern {
  const nodes = new Nodes(countLines(bytes), header);
  const lines = new Lines(bytes, from);
  lines.next();
  while (lines.next()) {
    if (lines.first === HASH) readDirective(lines, header);
    else if (!nodes.add(lines)) {
      const text = lines.text();
      const isProse = /^`|^--$|^\[M2|^\D*\p{L}{2}/u.test(text);
      const isAmidNodes = nodes.count > 0 && !/^[`[]/.test(text) && /^[\d .*$]+$/.test(lines.peek());
      if (!isProse || isAmidNodes) throw lines.fault(`${quoted(text)} is not a macrocell node`);
      if (nodes.count > 0) break;
      header.comment(header.take(lines));
    }
  }
  // A later #R may have brought a rule with fewer states.
  if (nodes.highestState >= header.states) throw header.badState(nodes.highestState, lines);
  header.patternEnd = lines.start;
  return nodes.build();
}

/** A row of a drawn leaf, for each value of its eight bits. */
const ROWS = Array.from({ length: 256 }, (_, bits) => drawRow(bits));

function drawRow(bits: number): string {
  return bits ? '.*'[bits & 1] + drawRow(bits >> 1) : '$';
}

/** Where a root of a level lies: its south-east quarter starts at (0, 1). */
function rootBox(level: number): Box {
  const half = sideOf(level - 1);
  return box(-half, 1n - half, 2n * half, 2n * half);
}

function drawQuarter({ rows }: Leaf, quadrant: number): string {
  const drawn: string[] = [];
  for (let y = 0; y < 8; y++) drawn.push(ROWS[(rows[y + 4 * (quadrant & 2)] >> (8 * (quadrant & 1))) & 255]);
  while (drawn.at(-1) === '$') drawn.pop();
  return drawn.join('');
}

/** Writes a node unless it has been written, and gives its number. Equal squares have equal lines, so they merge. */
function lineNumberer(output: Output): (line: string) => number {
  const byLine = new Map<string, number>([['', 0]]);
  return (line) => {
    let number = byLine.get(line);
    if (number === undefined) {
      if (byLine.size >= MAX_MACROCELL_NODES) throw tooLargeForMacrocell();
      byLine.set(line, (number = byLine.size));
      output.ascii(`${line}\n`);
    }
    return number;
  };
}

function writeNodes(root: Quad, numberLine: (line: string) => number): void {
  const bySquare = new Map<Quad, number>([[null, 0]]);
  function numberSquare(quad: Quad): number {
    let number = bySquare.get(quad);
    if (number === undefined) {
      const parts =
        quad instanceof Leaf
          ? [0, 1, 2, 3].map((quadrant) => numberLine(drawQuarter(quad, quadrant)))
          : quadrants(quad).map(numberSquare);
      bySquare.set(quad, (number = numberLine([quad!.level, ...parts].join(' '))));
    }
    return number;
  }
  numberSquare(root);
}

function writeMacrocell(output: Output, world: World, about: About): void {
  const { pattern, generation } = world;
  output.ascii(`[M2] (game-of-life)\n#R ${formatRuleAndGrid(world)}\n`);
  if (generation) output.ascii(`#G ${generation}\n`);
  output.about(about, HASH_LABELS);
  if (pattern.bounds) {
    let level = LEAF_LEVEL;
    while (!contains(rootBox(level), pattern.bounds))
      if (++level > MAX_MACROCELL_LEVEL) throw tooLargeForMacrocell();
    const { x, y } = rootBox(level);
    if (!traitsOf(world.rule).numbersStates) writeNodes(pattern.squareAt(x, y, level), lineNumberer(output));
    else writeStateNodes(pattern, { x, y }, level, lineNumberer(output));
  }
}

export const MACROCELL: Format = {
  name: 'mc',
  label: 'Macrocell',
  isHeader: (line) => MACROCELL_HEADER.test(line),
  recognise: (lines) => startAtHeader(lines, MACROCELL_HEADER),
  read: readMacrocell,
};

export const MACROCELL_WRITER: Writer = {
  format: MACROCELL,
  extension: 'mc',
  write: writeMacrocell,
  loses: [],
};
