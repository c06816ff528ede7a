import { CellScanner } from './CellScanner';
import { Rule } from './Rule';
import { Topology } from './Topology';

export type Cell = 0 | 1;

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
    const rule = this.rule.shownAt(this.generation);
    const { byCount } = rule;
    const next = this.cells.map((cells, row) =>
      cells.map((cell, column) =>
        byCount
          ? byCount[cell][scanner.liveNeighbours(row, column)]
          : rule.next(scanner.neighbourhood(row, column)),
      ),
    );
    return new Board(next, this.rule, this.topology, this.generation + 1n);
  }
}
