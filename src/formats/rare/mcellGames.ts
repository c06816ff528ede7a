// MCell's files of the families that Golly does not open. They are placed as MCell's web edition places them.
import { box, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import { OneDimensional } from '../../life/rare/mcell/OneDimensional';
import { widenedTable } from '../../life/rare/mcell/RulesTable';
import { MAX_STATES } from '../../life/states/ManyStateRule';
import { countStates, withStatesChanged } from '../../life/states/stacks';
import { Topology } from '../../life/Topology';
import type { FileHeader } from '../FileHeader';
import { RunWriter } from '../rle/RunWriter';
import type { Lines } from '../text/Lines';

/** What a file says. */
export interface McellFile {
  readonly game: string;
  /** Its #RULE lines, joined. */
  readonly rule: string;
  readonly board: Topology;
  /** In the states that the file gives them, from (0, 0). */
  readonly cells: Pattern;
  /** The line that an error in the rule names. */
  readonly line: Lines;
}

export interface McellGame {
  readonly name: RegExp;
  /** Sets the rule and the grid, and gives the cells. */
  open(file: McellFile, header: FileHeader): Pattern;
}

const highestState = (cells: Pattern): number => Math.max(1, ...countStates(cells).keys());

/** MCell may colour cells by their age. Its rules take any state that they lack as their last one. */
function withinStates(cells: Pattern, last: number, header: FileHeader): Pattern {
  if (highestState(cells) <= last) return cells;
  header.notice(
    'states',
    () => `Cells in states above ${last} were read as ${last > 1 ? `state ${last}` : 'alive'}.`,
  );
  return withStatesChanged(
    cells,
    Array.from({ length: MAX_STATES + 1 }, (_, state) => Math.min(state, last)),
  );
}

/** Empty rows and columns count as part of the pattern if they come before its cells. */
function centred(
  cells: Pattern,
  grid: Box | null,
  header: FileHeader,
  bounds: Box | null = cells.bounds,
): Pattern {
  if (!grid || !bounds) return cells;
  const { x, y, width, height } = bounds;
  const placed = cells
    .translate(grid.x + ((grid.width - x - width) >> 1n), grid.y + ((grid.height - y - height) >> 1n))
    .crop(grid);
  if (placed.population < cells.population)
    header.notice('outside', () => 'Cells past the edge of the board were dropped, as in MCell.');
  return placed;
}

function open({ game, rule, board, cells, line }: McellFile, header: FileHeader): Pattern {
  header.setRule(`${game}/${rule}`, line);
  header.topology = board;
  return centred(withinStates(cells, header.states - 1, header), board.box, header);
}

/** Here a dead edge is empty cells. That is not so in MCell under a rule for which it would matter. */
const openWithEdges: McellGame['open'] = (file, header) => {
  if (file.board.box && file.board.surface === 'plane' && !/GH/i.test(file.rule))
    header.notice(
      'edges',
      () => 'Cells past the edge count as empty here, so those at the edge may differ from MCell’s.',
    );
  return open(file, header);
};

/** A cell in a state that the table does not list lasts for one generation, and may fire in it. */
const openTable: McellGame['open'] = (file, header) =>
  open({ ...file, rule: file.rule && widenedTable(file.rule, highestState(file.cells) + 1) }, header);

/** MCell's blocks start at the board's corner, and ours at even places. */
const openMargolus: McellGame['open'] = (file, header) => {
  const { left, top, width, height, surface, box: grid } = file.board;
  const cells = open(file, header).translate(left & 1, top & 1);
  if (!grid || surface !== 'torus') return cells;
  // That may have pushed the last column or row over the edge.
  const across = cells.union(cells.translate(-width, 0));
  return across.union(across.translate(0, -height)).crop(grid);
};

/** The first row is the board's top one. With no bottom edge, none has to be written over. */
const openRow: McellGame['open'] = ({ game, rule, board, cells, line }, header) => {
  header.setRule(`${game}/${rule}`, line);
  const traits = traitsOf(header.rule);
  const marker = traits instanceof OneDimensional ? traits.marker : undefined;
  const { x = 0n, width = 0n } = cells.bounds ?? {};
  const firstRow = box(0, 0, x + width, 1);
  const top = cells.crop(firstRow);
  if (top.population < cells.population)
    header.notice('rows', () => 'Only the top row was read, since MCell writes over the others.');
  const row = withinStates(top, (marker ?? header.states) - 1, header);
  if (!board.box) {
    if (marker) throw line.fault('The rule brings empty space to life, so it needs a #BOARD');
    return row;
  }

  header.topology = new Topology(board.surface, board.width, 0);
  header.notice(
    'bottom',
    () => `The rows go on downward here. MCell goes back to the top after ${board.height}.`,
  );
  const placed = centred(row, { ...board.box, height: 1n }, header, firstRow);
  if (!marker) return placed;
  header.notice(
    'marker',
    () => `A line of cells in state ${marker} was added, to mark the row that is written next.`,
  );
  const markers = RunWriter.drawing((writer) => writer.put(marker, board.width));
  return placed.union(markers.translate(board.left, board.top + 1));
};

export const MCELL_GAMES: readonly McellGame[] = [
  { name: /^(vote( for life)?|weighted (life|generations)|general binary)$/i, open },
  { name: /^(cyclic( ca)?|neumann binary)$/i, open: openWithEdges },
  { name: /^rules table$/i, open: openTable },
  { name: /^margolus$/i, open: openMargolus },
  { name: /^1-d (binary|totalistic)$/i, open: openRow },
];
