import { box } from '../../life/pattern/Box';
import type { Topology } from '../../life/Topology';
import { SEAMS } from './layout';
import type { Tiles } from './program';
import { seamsOf } from './seams';

const ENDLESS = box(-(2 ** 40), -(2 ** 40), 2 ** 41, 2 ** 41);

/** Tells a new instance which places are on the grid, and how its edges are joined. */
export function setShape(tiles: Tiles, topology: Topology): void {
  const grid = topology.across(ENDLESS);
  const seams = seamsOf(topology, grid);
  new BigInt64Array(tiles.memory.buffer, SEAMS).set(seams.flat().map(BigInt));
  tiles.setSeamCount(seams.length);
  tiles.setGrid(Number(grid.x), Number(grid.y), Number(grid.width), Number(grid.height));
}
