import type { Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { LEAF_SIZE } from '../../life/pattern/quadtree';
import { parityOf } from '../../life/pattern/traits';
import type { StateWorld } from '../../life/pattern/World';
import { stateRaster } from '../../life/states/raster';
import { stackOfStates } from '../../life/states/stacks';
import { StateBoard } from '../../life/states/StateBoard';
import { areaOf, boardKind } from '../BoardEngine';
import { hasTable, type EngineKind } from '../Engine';
import { patternOfSquares, type Square } from './bytes/reading';

function toPattern(cells: number[][], area: Box): Pattern {
  // On the leaf grid, so that zoomed-out views do not jitter.
  const [left, top] = [Number(area.x & 15n), Number(area.y & 15n)];
  const [columns, rows] = [left + Number(area.width), top + cells.length].map((side) =>
    Math.ceil(side / LEAF_SIZE),
  );
  const stride = columns * LEAF_SIZE;
  const states = new Uint8Array(stride * rows * LEAF_SIZE);
  cells.forEach((row, y) => states.set(row, (top + y) * stride + left));
  const squares = Array.from({ length: columns * rows }, (_, at): Square => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return { column, row, stack: stackOfStates(states, LEAF_SIZE * (row * stride + column), stride) };
  });
  return patternOfSquares(squares, BigInt(LEAF_SIZE)).translate(area.x & ~15n, area.y & ~15n);
}

function tick(world: StateWorld): Pattern {
  const { pattern, rule, topology, generation } = world;
  const area = areaOf(world, BigInt(rule.reach));
  const [columns, rows] = [Number(area.width), Number(area.height)];
  const dots = stateRaster(pattern, { x: area.x, y: area.y, columns, rows, scale: 0 });
  const cells = Array.from({ length: rows }, (_, row) => [
    ...dots.subarray(row * columns, (row + 1) * columns),
  ]);
  return toPattern(
    new StateBoard(cells, rule, topology, generation, parityOf(area.x, area.y)).tick().cells,
    area,
  );
}

export const STATE_BOARD_ENGINE: EngineKind<StateWorld> = {
  name: 'state-board',
  runs: (world) => !hasTable(world),
  ...boardKind(tick),
};
