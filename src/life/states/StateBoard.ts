import { parityOf, type Parity } from '../pattern/traits';
import type { Topology } from '../Topology';
import type { ManyStateRule } from './ManyStateRule';

/** A rectangle of states, `cells[row][column]`. It is to many states what `Board` is to two. */
export class StateBoard {
  constructor(
    readonly cells: number[][],
    readonly rule: ManyStateRule,
    readonly topology: Topology,
    readonly generation: bigint = 0n,
    /** Of the top-left cell. */
    readonly corner: Parity = parityOf(BigInt(topology.left), BigInt(topology.top)),
  ) {}

  tick(): StateBoard {
    const { rule, topology, generation, corner } = this;
    const next = this.cells.map((cells, row) =>
      cells.map((_, column) =>
        rule.next(
          (dx, dy) => this.stateAt(row + dy, column + dx),
          generation,
          corner ^ ((column % 2) + 2 * (row % 2)),
        ),
      ),
    );
    return new StateBoard(next, rule, topology, generation + 1n, corner);
  }

  private stateAt(row: number, column: number): number {
    const { cells } = this;
    const isOnBoard = row >= 0 && row < cells.length && column >= 0 && column < cells[row].length;
    if (isOnBoard) return cells[row][column];
    const place = this.topology.locate(row, column);
    return (place && cells[place.row]?.[place.column]) ?? 0;
  }
}
