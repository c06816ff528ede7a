// A camera's view as an area that need not be whole cells, so that it can move smoothly.
import { CELL_SIZES } from '../../display/view';
import type { Area } from '../../tours/Tour';
import type { Camera } from '../board/Camera';

/** Device pixels a cell. */
export const cellPixelsOf = ({ dotPixels, scale }: Camera): number => dotPixels / 2 ** scale;

export function areaShownBy(camera: Camera): Area {
  const [cell, { x, y }] = [cellPixelsOf(camera), camera.spotOf({ x: 0n, y: 0n })];
  const screen: Area = [-x / cell, -y / cell, camera.width / cell, camera.height / cell];
  return camera.tiling?.cellsWithin(...screen) ?? screen;
}

/** With the largest cells that leave all of it in view. */
export function showArea(camera: Camera, [left, top, width, height]: Area): void {
  const [across, down] = camera.tiling?.extent(width, height) ?? [width, height];
  const size = Math.min(camera.width / across, camera.height / down) / camera.density + 1e-6;
  const cellSize = size >= 1 ? Math.min(Math.floor(size), CELL_SIZES[0]) : 2 ** Math.floor(Math.log2(size));
  const [x, y] = [left + width / 2, top + height / 2];
  camera.show({ x: BigInt(Math.round(x)), y: BigInt(Math.round(y)), cellSize });
  const cell = cellPixelsOf(camera);
  camera.pan(...camera.toScreen((Math.round(x) - x) * cell, (Math.round(y) - y) * cell));
}
