import { box, type Box } from '../../life/pattern/Box';
import type { Topology } from '../../life/Topology';
import { SEAMS } from './layout';
import type { Tiles } from './program';
import { seamsOf, type Seam } from './seams';

const ENDLESS = box(-(2 ** 40), -(2 ** 40), 2 ** 41, 2 ** 41);

/** A topology as tiles need it. It is plain data, so it can be posted to another thread. */
export interface Shape {
  readonly grid: Box;
  readonly seams: readonly Seam[];
}

export function shapeOf(topology: Topology): Shape {
  const grid = topology.across(ENDLESS);
  return { grid, seams: seamsOf(topology, grid) };
}

/** Makes a new instance ready for its cells. */
export function setUp(tiles: Tiles, { grid, seams }: Shape, generation: bigint, memoryBytes: number): void {
  new BigInt64Array(tiles.memory.buffer, SEAMS).set(seams.flat().map(BigInt));
  tiles.setSeamCount(seams.length);
  tiles.setGrid(Number(grid.x), Number(grid.y), Number(grid.width), Number(grid.height));
  tiles.setParity(Number(generation & 1n));
  tiles.setMemoryLimit(memoryBytes);
}
