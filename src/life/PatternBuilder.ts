import { Pattern, type Point } from './Pattern';
import { MAX_LEAVES, tooDetailed } from './quadAlgebra';
import { join, leaf, LEAF_LEVEL, LEAF_SIZE, type Quad } from './quadtree';

/** Things by row and then by column, each counted in squares from the origin. */
type Layer<T> = Map<number, Map<number, T>>;

function rowOf<T>(layer: Layer<T>, row: number): Map<number, T> {
  let found = layer.get(row);
  if (!found) layer.set(row, (found = new Map()));
  return found;
}

function joinLayer(layer: Layer<Quad>): Layer<Quad> {
  const parents: Layer<Quad> = new Map();
  for (const [row, quads] of layer) {
    const top = Math.floor(row / 2);
    const joined = rowOf(parents, top);
    const [north, south] = [layer.get(2 * top), layer.get(2 * top + 1)];
    for (const column of quads.keys()) {
      const left = Math.floor(column / 2);
      if (!joined.has(left)) joined.set(left, joinBlock(north, south, 2 * left));
    }
  }
  return parents;
}

function joinBlock(north: Map<number, Quad> | undefined, south: typeof north, left: number): Quad {
  return join(
    north?.get(left) ?? null,
    north?.get(left + 1) ?? null,
    south?.get(left) ?? null,
    south?.get(left + 1) ?? null,
  );
}

/** Collects cells in any order, at safe-integer coordinates, and makes a Pattern of them once. */
export class PatternBuilder {
  private readonly leaves: Layer<Uint16Array> = new Map();
  private leafCount = 0;
  // Cells mostly arrive next to each other, so the last leaf is kept at hand.
  private lastColumn = NaN;
  private lastRow = NaN;
  private lastLeaf: Uint16Array = new Uint16Array(0);

  add(x: number, y: number): void {
    this.leafAt(Math.floor(x / LEAF_SIZE), Math.floor(y / LEAF_SIZE))[y & 15] |= 1 << (x & 15);
  }

  /** Adds `length` cells from (x, y) rightward. */
  addRun(x: number, y: number, length: number): void {
    if (length > MAX_LEAVES * LEAF_SIZE) throw tooDetailed();
    const row = Math.floor(y / LEAF_SIZE);
    for (const end = x + length; x < end;) {
      const count = Math.min(end - x, LEAF_SIZE - (x & 15));
      this.leafAt(Math.floor(x / LEAF_SIZE), row)[y & 15] |= ((1 << count) - 1) << (x & 15);
      x += count;
    }
  }

  /** The sixteen writable rows of the leaf whose top-left cell is (16 × column, 16 × row). */
  leafAt(column: number, row: number): Uint16Array {
    if (column === this.lastColumn && row === this.lastRow) return this.lastLeaf;
    const leaves = rowOf(this.leaves, row);
    let rows = leaves.get(column);
    if (!rows) {
      if (++this.leafCount > MAX_LEAVES) throw tooDetailed();
      leaves.set(column, (rows = new Uint16Array(LEAF_SIZE)));
    }
    this.lastColumn = column;
    this.lastRow = row;
    return (this.lastLeaf = rows);
  }

  /** Every square below the root lies at a multiple of its side, so zoomed-out views hold still. */
  build(): Pattern {
    let layer: Layer<Quad> = new Map();
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [row, leaves] of this.leaves) {
      const quads = rowOf(layer, row);
      for (const [column, rows] of leaves) {
        quads.set(column, leaf(rows));
        left = Math.min(left, column);
        right = Math.max(right, column);
      }
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
    if (layer.size === 0) return Pattern.EMPTY;

    let level = BigInt(LEAF_LEVEL);
    for (; right - left > 1 || bottom - top > 1; level++) {
      layer = joinLayer(layer);
      [left, top, right, bottom] = [left, top, right, bottom].map((at) => Math.floor(at / 2));
    }
    const root = joinBlock(layer.get(top), layer.get(top + 1), left);
    return new Pattern(root, BigInt(left) << level, BigInt(top) << level);
  }
}

export function patternOf(cells: Iterable<Point>): Pattern {
  const builder = new PatternBuilder();
  for (const [x, y] of cells) builder.add(x, y);
  return builder.build();
}
