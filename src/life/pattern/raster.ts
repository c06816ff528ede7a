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

/**
 * One byte a dot, row by row: 1 where the dot holds a live cell. The cost follows the window,
 * because a square no larger than a dot is not opened: it lights the dot under its top-left corner.
 */
export function raster(pattern: Pattern, { x, y, columns, rows, scale }: Window): Uint8Array {
  const dots = new Uint8Array(columns * rows);
  // Distances are in cells while dots are smaller than leaves, and in dots from there on.
  const unit = scale < LEAF_LEVEL ? 0 : scale;
  const shift = scale - unit;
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

  // At most four squares of this depth meet the window, and below them plain numbers suffice.
  const depth = Math.max(LEAF_LEVEL, 32 - Math.clz32(Math.max(width, height)));
  const [dx, dy] = [-((pattern.x - x) >> BigInt(unit)), -((pattern.y - y) >> BigInt(unit))];
  const side = 1 << depth;
  for (const down of [0, 1]) {
    for (const across of [0, 1]) {
      const column = (dx >> BigInt(depth)) + BigInt(across);
      const row = (dy >> BigInt(depth)) + BigInt(down);
      const left = across * side - Number(BigInt.asUintN(depth, dx));
      const top = down * side - Number(BigInt.asUintN(depth, dy));
      paint(quadAt(pattern.root, depth + unit, column, row), left, top, side);
    }
  }
  return dots;
}
