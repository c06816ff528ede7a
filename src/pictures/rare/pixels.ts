import { coloursOf, type Picture } from '../Picture';
import { cornerOf, type Layout } from './layout';

const OFF_GRID = -1;

/** A picture of hexagons or triangles, as one whose dots are single pixels. */
export function inPixels(picture: Picture, layout: Layout): Picture {
  const { columns, dots, dotSize, gridColour } = picture;
  const { tiling, width, height, hasShapes } = layout;
  const [left, top, across, down] = layout.shown;
  const [cornerX, cornerY] = cornerOf(layout, dotSize);
  const step = 1 / (dotSize * tiling.across);

  /** The dot under each pixel of a row, and one more. */
  function dotsAlong(row: number, found: Int32Array): Int32Array {
    const [start, y] = tiling.toCells((0.5 - cornerX) / dotSize, (row + 0.5 - cornerY) / dotSize);
    for (let at = 0; at <= width; at++) {
      const x = start + at * step;
      const cell = hasShapes ? tiling.cellAt(x, y) : [Math.floor(x), Math.floor(y)];
      const isShown = cell[0] >= left && cell[0] < left + across && cell[1] >= top && cell[1] < top + down;
      found[at] = isShown ? cell[1] * columns + cell[0] : OFF_GRID;
    }
    return found;
  }

  const palette = coloursOf(picture);
  const indexes = Uint8Array.from(picture.palette, (colour) => palette.indexOf(colour));
  const line = gridColour && hasShapes ? palette.indexOf(gridColour) : -1;
  const pixels = new Uint8Array(width * height);
  let [here, below] = [dotsAlong(0, new Int32Array(width + 1)), new Int32Array(width + 1) as Int32Array];
  for (let y = 0; y < height; y++, [here, below] = [below, here]) {
    dotsAlong(y + 1, below);
    for (let x = 0; x < width; x++) {
      const dot = here[x];
      const isLine = line >= 0 && (dot !== here[x + 1] || dot !== below[x]);
      pixels[y * width + x] = isLine ? line : indexes[dot === OFF_GRID ? 0 : dots[dot]];
    }
  }
  return { columns: width, rows: height, dots: pixels, palette, dotSize: 1 };
}
