import type { Box } from '../../life/pattern/Box';
import type { Place, Topology } from '../../life/Topology';

/** A row or column of places: which one it is, and where along it the seam starts. */
type EdgeLine = [isColumn: number, across: number, start: number];

/** Ghost `i` of its line copies cell `first + step × i`, wrapped to `length`, of the line of cells. */
export type Seam = [...cells: EdgeLine, ...ghosts: EdgeLine, length: number, first: number, step: number];

/** How a topology fills the ring around `grid`: its four sides and four corners, where they are joined. */
export function seamsOf(topology: Topology, grid: Box): Seam[] {
  const [left, top, width, height] = [grid.x, grid.y, grid.width, grid.height].map(Number);
  const line = ({ row, column }: Place, isColumn: boolean): EdgeLine =>
    isColumn ? [1, left + column, top + row] : [0, top + row, left + column];

  function seam(ghost: Place, isColumn: boolean, length: number): Seam[] {
    const cell = topology.locate(ghost.row, ghost.column);
    if (!cell) return [];
    if (length === 1) return [[...line(cell, false), ...line(ghost, false), 1, 0, 1]];
    const next = topology.locate(ghost.row + Number(isColumn), ghost.column + Number(!isColumn))!;
    const along = next.column === cell.column ? 'row' : 'column';
    const step = next[along] === (cell[along] + 1) % length ? 1 : -1;
    const cells = line({ ...cell, [along]: 0 }, along === 'row');
    return [[...cells, ...line(ghost, isColumn), length, cell[along], step]];
  }

  const rows = topology.height ? [-1, height] : [];
  const columns = topology.width ? [-1, width] : [];
  return [
    ...rows.flatMap((row) => seam({ row, column: 0 }, false, width)),
    ...columns.flatMap((column) => seam({ row: 0, column }, true, height)),
    ...rows.flatMap((row) => columns.flatMap((column) => seam({ row, column }, false, 1))),
  ];
}
