// Tiles as a Pattern or as dots, counted from the engine's own origin.
import type { Pattern } from '../../life/pattern/Pattern';
import { PatternBuilder } from '../../life/pattern/PatternBuilder';
import { LEAF_LEVEL, LEAF_SIZE } from '../../life/pattern/quadtree';
import { raster, type Window } from '../../life/pattern/raster';
import { TILE_LEVEL, TILE_SIDE, TILE_VECTORS } from './layout';
import type { Tiles } from './program';

const LEAVES_ACROSS = TILE_SIDE / LEAF_SIZE;
/** In 16-bit words, from one row to the next. */
const ROW_STRIDE = 8;

function copyTile(
  builder: PatternBuilder,
  words: Uint16Array,
  at: number,
  column: number,
  row: number,
): void {
  for (let top = 0; top < TILE_SIDE; top += LEAF_SIZE) {
    const rowStart = at + (top % TILE_VECTORS) * ROW_STRIDE + (top < TILE_VECTORS ? 0 : LEAVES_ACROSS);
    for (let across = 0; across < LEAVES_ACROSS; across++) {
      for (let y = 0; y < LEAF_SIZE; y++) {
        const bits = words[rowStart + across + y * ROW_STRIDE];
        if (bits !== 0) builder.addWord(column * LEAVES_ACROSS + across, row * TILE_SIDE + top + y, bits);
      }
    }
  }
}

/** How much of the tile at a position is wanted. */
type Detail = (column: number, row: number) => 'cells' | 'presence' | 'nothing';

export function readPattern(tiles: Tiles, detail: Detail = () => 'cells'): Pattern {
  const builder = new PatternBuilder();
  const words = new Uint16Array(tiles.memory.buffer);
  for (let tile = 1, end = tiles.end.value; tile < end; tile++) {
    const [column, row] = [tiles.columnOf(tile), tiles.rowOf(tile)];
    const wanted = detail(column, row);
    const address = wanted === 'nothing' ? 0 : tiles.liveCells(tile);
    if (address === 0) continue;
    if (wanted === 'cells') copyTile(builder, words, address / 2, column, row);
    else builder.add(column * TILE_SIDE, row * TILE_SIDE);
  }
  return builder.build();
}

/** Paints straight from the tiles, for a window whose dots are smaller than leaves. */
function paint(tiles: Tiles, { x, y, columns, rows, scale }: Window): Uint8Array {
  const dots = new Uint8Array(columns * rows);
  const [width, height] = [columns << scale, rows << scale];
  const words = new Int32Array(tiles.memory.buffer);

  /** Paints 32 columns of a tile. */
  function paintHalf(at: number, left: number, top: number): void {
    if (left <= -32 || left >= width) return;
    const visible = (-1 << Math.max(0, -left)) & (-1 >>> Math.max(0, left + 32 - width));
    for (let row = Math.max(0, -top); row < TILE_SIDE && top + row < height; row++) {
      const start = ((top + row) >> scale) * columns;
      const bits = words[at + 4 * (row % TILE_VECTORS) + (row < TILE_VECTORS ? 0 : 2)];
      for (let live = bits & visible; live !== 0; live ^= live & -live) {
        dots[start + ((left + 31 - Math.clz32(live & -live)) >> scale)] = 1;
      }
    }
  }

  const [windowLeft, windowTop] = [Number(x), Number(y)];
  for (let tile = 1, end = tiles.end.value; tile < end; tile++) {
    const left = tiles.columnOf(tile) * TILE_SIDE - windowLeft;
    const top = tiles.rowOf(tile) * TILE_SIDE - windowTop;
    const isSeen = left > -TILE_SIDE && left < width && top > -TILE_SIDE && top < height;
    const address = isSeen ? tiles.liveCells(tile) : 0;
    if (address === 0) continue;
    paintHalf(address >> 2, left | 0, top | 0);
    paintHalf((address >> 2) + 1, (left | 0) + 32, top | 0);
  }
  return dots;
}

/** Reads only the tiles in the window, or only whether each holds cells if dots are as large as tiles. */
export function readRaster(tiles: Tiles, window: Window): Uint8Array {
  const { x, y, columns, rows, scale } = window;
  if (scale < LEAF_LEVEL) return paint(tiles, window);
  const reaches = (start: bigint, dots: number): ((tile: number) => boolean) => {
    const first = Number(start >> BigInt(TILE_LEVEL));
    const last = first + 1 + Math.ceil((dots * 2 ** scale) / TILE_SIDE);
    return (tile) => tile >= first && tile <= last;
  };
  const [hasColumn, hasRow] = [reaches(x, columns), reaches(y, rows)];
  const part = readPattern(tiles, (column, row) => {
    if (scale >= TILE_LEVEL) return 'presence';
    return hasColumn(column) && hasRow(row) ? 'cells' : 'nothing';
  });
  // A root that fits in a dot lights the one under its corner, and a small part's corner is not the whole's.
  const isMisplaced = part.root && scale > LEAF_LEVEL && part.root.level <= Math.min(scale, TILE_LEVEL) + 1;
  return raster(isMisplaced ? readPattern(tiles) : part, window);
}
