import type { Cell, Neighbourhood } from './Rule';
import type { Topology } from './Topology';

/** Counts a cell's live neighbours. The topology says what lies past an edge. */
export class CellScanner {
  /** The board inside a border, one cell wide, of what lies past its edges. So every cell has eight neighbours. */
  private readonly bordered: Cell[][] = [];

  constructor(cells: Cell[][], topology: Topology) {
    const width = cells[0]?.length ?? 0;
    const pastEdge = (row: number, column: number): Cell => {
      const place = topology.locate(row, column);
      return (place && cells[place.row]?.[place.column]) ?? 0;
    };
    for (let row = -1; row <= cells.length; row++) {
      const middle = cells[row] ?? Array.from({ length: width }, (_, column) => pastEdge(row, column));
      this.bordered.push([pastEdge(row, -1), ...middle, pastEdge(row, width)]);
    }
  }

  liveNeighbours(row: number, column: number): number {
    const three = (cells: Cell[]): number => cells[column] + cells[column + 1] + cells[column + 2];
    const { bordered } = this;
    return (
      three(bordered[row]) +
      three(bordered[row + 1]) +
      three(bordered[row + 2]) -
      bordered[row + 1][column + 1]
    );
  }

  /** The cell and its eight neighbours as nine bits, for rules that care where the neighbours are. */
  neighbourhood(row: number, column: number): Neighbourhood {
    const three = (cells: Cell[]): number =>
      (cells[column] << 2) | (cells[column + 1] << 1) | cells[column + 2];
    return (
      (three(this.bordered[row]) << 6) | (three(this.bordered[row + 1]) << 3) | three(this.bordered[row + 2])
    );
  }
}
