import { CellScanner } from './CellScanner';
import { Rule, type Cell } from './Rule';
import { Topology } from './Topology';

/** A rectangle of cells, `cells[row][column]`. This is the definition that every faster engine must match. */
export class Board {
  constructor(
    readonly cells: Cell[][],
    readonly rule: Rule = Rule.LIFE,
    readonly topology: Topology = Topology.PLANE,
    readonly generation: bigint = 0n,
  ) {}

  /** The next generation. Every cell changes at once, so this board is only read. */
  tick(): Board {
    const scanner = new CellScanner(this.cells, this.topology);
    const next = this.cells.map((cells, row) =>
      cells.map((cell, column) => {
        const neighbours = scanner.liveNeighbours(row, column);
        return this.rule.lives(cell, neighbours, scanner.neighbourhood(row, column)) ? 1 : 0;
      }),
    );
    return new Board(next, this.rule, this.topology, this.generation + 1n);
  }
}
