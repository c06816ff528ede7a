import { LimitError } from '../InputError';
import { formatRuleAndGrid } from '../life/notation/gridNotation';
import { box, contains, type Box } from '../life/pattern/Box';
import { Leaf, LEAF_LEVEL, quadrants, sideOf, type Quad } from '../life/pattern/quadtree';
import type { About, World } from '../life/pattern/World';
import { MAX_MACROCELL_LEVEL, MAX_MACROCELL_NODES } from './limits';
import { HASH_LABELS, Output } from './Output';

const tooLarge = (): LimitError => new LimitError('The pattern is too large even for macrocell.');

/** A row of a drawn leaf, for each value of its eight bits. */
const ROWS = Array.from({ length: 256 }, (_, bits) =>
  bits
    ? `${[...bits.toString(2)]
        .map((bit) => '.*'[+bit])
        .reverse()
        .join('')}$`
    : '$',
);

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

function writeNodes(root: Quad, output: Output): void {
  // Equal squares have equal lines, so numbering by line merges them, shared in memory or not.
  const byLine = new Map<string, number>([['', 0]]);
  const bySquare = new Map<Quad, number>([[null, 0]]);

  function numberLine(line: string): number {
    let number = byLine.get(line);
    if (number === undefined) {
      if (byLine.size >= MAX_MACROCELL_NODES) throw tooLarge();
      byLine.set(line, (number = byLine.size));
      output.ascii(`${line}\n`);
    }
    return number;
  }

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

export function writeMacrocell(world: World, about: About): string {
  const { pattern, generation } = world;
  const output = new Output(tooLarge);
  output.ascii(`[M2] (game-of-life)\n#R ${formatRuleAndGrid(world)}\n`);
  if (generation) output.ascii(`#G ${generation}\n`);
  output.about(about, HASH_LABELS);
  if (pattern.bounds) {
    let level = LEAF_LEVEL;
    while (!contains(rootBox(level), pattern.bounds)) if (++level > MAX_MACROCELL_LEVEL) throw tooLarge();
    const { x, y } = rootBox(level);
    writeNodes(pattern.squareAt(x, y, level), output);
  }
  return output.toString();
}
