import type { Tiling } from '../../display/rare/Tiling';
import type { Point } from '../../life/pattern/Pattern';
import type { Frame } from '../worker/messages';

/**
 * Fills an image with a frame's cells, a row of pixels at a time. Edges are not smoothed, but a screen of small cells
 * takes a fraction of the time that their paths do. `corner` is where the frame's cell coordinates start.
 */
export function fillScanlines(
  { data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>,
  frame: Pick<Frame, 'pixels' | 'window'>,
  tiling: Tiling,
  { corner, dotPixels, ground }: { corner: Point; dotPixels: number; ground: number },
): void {
  const [image, cells] = [new Uint32Array(data.buffer).fill(ground), new Uint32Array(frame.pixels)];
  const { columns, rows } = frame.window;
  const firstParity = Number((frame.window.x + frame.window.y) & 1n);
  const step = tiling.across * dotPixels;

  /** Draws the part of a row of cells that lies on one line, `down` rows below their middles. */
  function fillLine(line: number, row: number, down: number): void {
    const reaches = [0, 1].map((column) => tiling.halfWidth(down, (firstParity + row + column) & 1) * step);
    if (Math.max(...reaches) <= 0) return;
    const first = corner[0] + tiling.toScreen(0.5, row + 0.5)[0] * dotPixels;
    const end = Math.min(columns, (width - first) / step + 1);
    for (let column = Math.max(0, Math.floor(-first / step)); column < end; column++) {
      const pixel = cells[row * columns + column];
      if (pixel === ground) continue;
      const middle = first + column * step + 0.5;
      const to = Math.min(width, Math.floor(middle + reaches[column & 1]));
      for (let x = Math.max(0, Math.floor(middle - reaches[column & 1])); x < to; x++)
        image[line * width + x] = pixel;
    }
  }

  for (let line = 0; line < height; line++) {
    const y = (line + 0.5 - corner[1]) / (tiling.down * dotPixels) - 0.5;
    for (const row of [Math.floor(y), Math.floor(y) + 1]) {
      if (row >= 0 && row < rows) fillLine(line, row, y - row);
    }
  }
}
