import { cellAt } from '../game/placement';
import type { Position } from '../life/pattern/Box';
import type { Topology } from '../life/Topology';
import { coordinate, required, whole, type Values } from './fields';

/**
 * One cell, by row and column. The grid's form gives its top-left cell there, and each button
 * adds only its own number, `cell`, among rows of `columns`. That keeps the page small.
 */
export const CELL_FIELDS = {
  row: required(coordinate('The row'), 'Type a row.'),
  column: required(coordinate('The column'), 'Type a column.'),
  cell: whole('The cell', 0, 1e6),
  columns: whole('The number of columns', 1, 1e6),
};

export function chosenCell(topology: Topology, form: Values<typeof CELL_FIELDS>): Position {
  const { row, column, cell = 0, columns = 1 } = form;
  return cellAt(topology, row + BigInt(Math.floor(cell / columns)), column + BigInt(cell % columns));
}
