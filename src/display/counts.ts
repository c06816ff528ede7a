import { CellScanner } from '../life/CellScanner';
import type { Cell } from '../life/Rule';
import { Topology } from '../life/Topology';
import { DYING, LIVE } from './dots';

export interface Count {
  readonly column: number;
  readonly row: number;
  readonly isAlive: boolean;
  readonly neighbours: number;
}

/**
 * The numbers to write on a raster of the infinite plane: on each live cell, and each cell beside one. The
 * outermost cells get none, since some of their neighbours are out of sight.
 */
export function neighbourCounts(dots: Uint8Array, columns: number): Count[] {
  const cells = Array.from({ length: dots.length / columns }, (_, row) =>
    Array.from(dots.subarray(row * columns, (row + 1) * columns), (dot): Cell =>
      dot === LIVE || dot === DYING ? 1 : 0,
    ),
  );
  const [scanner, counts] = [new CellScanner(cells, Topology.PLANE), [] as Count[]];
  for (let row = 1; row < cells.length - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const [isAlive, neighbours] = [!!cells[row][column], scanner.liveNeighbours(row, column)];
      if (isAlive || neighbours > 0) counts.push({ column, row, isAlive, neighbours });
    }
  }
  return counts;
}
