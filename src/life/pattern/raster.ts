import type { Pattern } from './Pattern';
import { Leaf, LEAF_LEVEL, LEAF_SIZE, quadAt, type Quad } from './quadtree';

/** A window of `columns` × `rows` dots with its top-left cell at (x, y). A dot is 2^scale cells wide. */
export interface Window {
  readonly x: bigint;
  readonly y: bigint;
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
}

/** A square of a pattern's tree, and where it lies in a window. */
interface PlacedSquare {
  readonly level: number;
  readonly column: bigint;
  readonly row: bigint;
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/**
 * The four squares that cover a window, below which plain numbers suffice. Distances are in cells while
 * dots are smaller than leaves, and in dots from there on.
 */
export function squaresUnder(pattern: Pattern, { x, y, columns, rows, scale }: Window): PlacedSquare[] {
  const unit = scale < LEAF_LEVEL ? 0 : scale;
  const depth = Math.max(LEAF_LEVEL, 32 - Math.clz32(Math.max(columns, rows) << (scale - unit)));
  const [dx, dy] = [-((pattern.x - x) >> BigInt(unit)), -((pattern.y - y) >> BigInt(unit))];
  const side = 1 << depth;
  return [0, 1, 2, 3].map((at) => ({
    level: depth + unit,
    column: (dx >> BigInt(depth)) + BigInt(at & 1),
    row: (dy >> BigInt(depth)) + BigInt(at >> 1),
    left: (at & 1) * side - Number(BigInt.asUintN(depth, dx)),
    top: (at >> 1) * side - Number(BigInt.asUintN(depth, dy)),
    side,
  }));
}

/**
 * One byte a dot, row by row: 1 where the dot holds a live cell. The cost follows the window,
 * because a square no larger than a dot is not opened: it lights the dot under its top-left corner.
 */
export function raster(pattern: Pattern, window: Window): Uint8Array {
  const { columns, rows, scale } = window;
  const dots = new Uint8Array(columns * rows);
  const shift = scale < LEAF_LEVEL ? scale : 0;
  const [width, height] = [columns << shift, rows << shift];

  function paintLeaf(bits: Uint16Array, left: number, top: number): void {
    const visible = (0xffff << Math.max(0, -left)) & (0xffff >> Math.max(0, left + LEAF_SIZE - width));
    for (let row = Math.max(0, -top); row < LEAF_SIZE && top + row < height; row++) {
      const start = ((top + row) >> shift) * columns;
      for (let live = bits[row] & visible; live !== 0; live &= live - 1) {
        dots[start + ((left + 31 - Math.clz32(live & -live)) >> shift)] = 1;
      }
    }
  }

  function paint(quad: Quad, left: number, top: number, side: number): void {
    if (!quad || left >= width || top >= height || left + side <= 0 || top + side <= 0) return;
    if (side === 1) dots[top * columns + left] = 1;
    else if (quad instanceof Leaf) paintLeaf(quad.rows, left, top);
    else {
      const half = side >> 1;
      paint(quad.nw, left, top, half);
      paint(quad.ne, left + half, top, half);
      paint(quad.sw, left, top + half, half);
      paint(quad.se, left + half, top + half, half);
    }
  }

  for (const { level, column, row, left, top, side } of squaresUnder(pattern, window))
    paint(quadAt(pattern.root, level, column, row), left, top, side);
  return dots;
}
