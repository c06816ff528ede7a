import type { Cell } from './Board';
import { countNeighbours, type Neighbourhood } from './Rule';
import type { Topology } from './Topology';

/** Looks around a cell, and asks the topology about neighbours that lie past an edge. */
export class CellScanner {
  constructor(
    private readonly cells: Cell[][],
    private readonly topology: Topology,
  ) {}

  liveNeighbours(row: number, column: number): number {
    return countNeighbours(this.neighbourhood(row, column));
  }

  /** The cell and its eight neighbours as nine bits, for rules that care where the neighbours are. */
  neighbourhood(row: number, column: number): Neighbourhood {
    let bits = 0;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        bits = (bits << 1) | this.cellAt(row + down, column + across);
      }
    }
    return bits;
  }

  private cellAt(row: number, column: number): Cell {
    if (this.isOnBoard(row, column)) return this.cells[row][column];
    const joined = this.topology.locate(row, column);
    return joined && this.isOnBoard(joined.row, joined.column) ? this.cells[joined.row][joined.column] : 0;
  }

  private isOnBoard(row: number, column: number): boolean {
    return row >= 0 && row < this.cells.length && column >= 0 && column < this.cells[row].length;
  }
}
