// Where hexagonal and triangular cells lie. In cell coordinates, cell (x, y) has its middle at (x + ½, y + ½). On the
// screen the unit is a square cell's side, and no column or row is narrower than that, so none is lost when zoomed out.
import type { Box, Position } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { TilingName } from '../tilingName';

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** In cells, more than any cell reaches past its square of cell coordinates. */
const OVERHANG = 1;

export abstract class Tiling {
  abstract readonly name: TilingName;
  /** From one column to the next on the screen, and from one row to the next. */
  abstract readonly across: number;
  abstract readonly down: number;
  /** In columns, how far each row lies to the left of the one above. */
  abstract readonly slant: number;

  /** For a quarter turn and each mirror, the nearest moves of rows and columns that keep cells' neighbours. */
  abstract readonly symmetries: Record<'1' | 'h' | 'v', ('1' | '2' | 'h' | 'v')[]>;

  /** The cell at a point in cell coordinates. */
  abstract cellAt(x: number, y: number): Point;

  /** In columns, half a cell's width so many rows below its middle: 0 or less past its ends. `parity` is of x + y. */
  abstract halfWidth(down: number, parity: number): number;

  /** The corners of a box of whole cells, clockwise, in cell coordinates. */
  abstract outline(...cells: Rectangle): Point[];

  /** The outline, or just four corners where cells are too small to show their shape. */
  border([x, y, width, height]: Rectangle, hasShapes: boolean): Point[] {
    if (hasShapes) return this.outline(x, y, width, height);
    return [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
  }

  /** The screen repeats every two columns and two rows. These are the cells on one such tile, drawn at a size. */
  repeatedOutlines(width: number, height: number): Point[][] {
    return Array.from({ length: 20 }, (_, at) =>
      this.outline((at % 5) - 1, Math.floor(at / 5) - 1, 1, 1).map(([x, y]) => [
        ((x - this.slant * y) * width) / 2,
        (y * height) / 2,
      ]),
    );
  }

  toScreen(x: number, y: number): Point {
    return [(x - this.slant * y) * this.across, y * this.down];
  }

  toCells(right: number, down: number): Point {
    const y = down / this.down;
    return [right / this.across + this.slant * y, y];
  }

  /** The cell at a point that lies so far into the square of `cell`, which may be any distance away. */
  cellNear(cell: Position, right: number, down: number): Position {
    const [x, y] = this.cellAt(Number(cell.x & 1n) + right, Number(cell.y & 1n) + down);
    return { x: (cell.x & -2n) + BigInt(x), y: (cell.y & -2n) + BigInt(y) };
  }

  /** The size on the screen of a box of cells, but for the corners that stick out. */
  extent(columns: number, rows: number): Point {
    return [(columns + this.slant * rows) * this.across, rows * this.down];
  }

  /** The same with those corners, in whole units from (0, 0), for a box of any size. */
  extentOf({ width, height }: Box): Box {
    const times = (cells: bigint, factor: number): bigint =>
      (cells * BigInt(Math.ceil(factor * 2 ** 20))) >> 20n;
    const slanted = width + times(height, this.slant);
    return { x: 0n, y: 0n, width: times(slanted, this.across) + 2n, height: times(height, this.down) + 2n };
  }

  /** The columns and rows of a large box whose extent just fits a screen. */
  private within(width: number, height: number): Point {
    const columns = width / this.across;
    const rows = Math.min(height / this.down, columns / (2 * this.slant));
    return [columns - this.slant * rows, rows];
  }

  /** That box in cell coordinates, for a screen that is measured from the square about cell (0, 0)'s middle. */
  cellsWithin(...[left, top, width, height]: Rectangle): Rectangle {
    const [x, y] = this.toCells(left + width / 2 - 0.5, top + height / 2 - 0.5);
    const [columns, rows] = this.within(width, height);
    return [x + 0.5 - columns / 2, y + 0.5 - rows / 2, columns, rows];
  }

  /** The cells wholly on a screen of so many dots, whose middle is within a dot of `middle`. */
  areaWithin(middle: Position, width: number, height: number, scale: number): Box {
    const [across, down] = this.within(width, height).map(
      (dots) => BigInt(Math.max(1, Math.floor(dots) - 3 * OVERHANG)) << BigInt(scale),
    );
    return { x: middle.x - across / 2n, y: middle.y - down / 2n, width: across, height: down };
  }

  /** The dots that cover such a screen. They start at an even column and row, so a triangle's parity is its own. */
  windowAround(middle: Position, width: number, height: number, scale: number): Window {
    const [columns, rows] = this.toCells(width, height).map(
      (dots) => 2 * (Math.ceil(dots / 2) + OVERHANG + 2),
    );
    const first = (at: bigint, dots: number): bigint =>
      (((at >> BigInt(scale)) - BigInt(dots / 2 - 1)) & -2n) << BigInt(scale);
    return { x: first(middle.x, columns), y: first(middle.y, rows), columns, rows, scale };
  }
}

/** Golly's: a cell's neighbours are the eight without the north-east and the south-west. */
class Hexagons extends Tiling {
  readonly name = 'hexagonal';
  readonly across = 2 / Math.sqrt(3);
  readonly down = 1;
  readonly slant = 0.5;
  readonly symmetries: Tiling['symmetries'] = { 1: ['2'], h: ['v', '1'], v: ['h', '1'] };

  cellAt(x: number, y: number): Point {
    // The nearer middle, of the nearest in the row above the point and the nearest in the row below.
    const row = Math.floor(y - 0.5);
    const below = y - 0.5 - row;
    const upperX = x - below / 2;
    const upper = Math.floor(upperX);
    const lower = Math.floor(upperX + 0.5);
    const [toUpper, toLower] = [upperX - upper - 0.5, upperX - lower];
    const isUpper = toUpper * toUpper + 1.5 * below < toLower * toLower + 0.75;
    return [isUpper ? upper : lower, isUpper ? row : row + 1];
  }

  halfWidth(down: number): number {
    return Math.min(0.5, 1 - 1.5 * Math.abs(down));
  }

  outline(...[left, top, width, height]: Rectangle): Point[] {
    const [right, bottom] = [left + width - 1, top + height - 1];
    const corners: Point[] = [];
    const add = (x: number, y: number, thirdsRight: number, thirdsDown: number): number =>
      corners.push([x + 0.5 + thirdsRight / 3, y + 0.5 + thirdsDown / 3]);
    for (let x = left; x <= right; x++) {
      add(x, top, -2, -1);
      add(x, top, -1, -2);
    }
    for (let y = top; y <= bottom; y++) {
      add(right, y, 1, -1);
      if (y < bottom) add(right, y, 2, 1);
    }
    for (let x = right; x >= left; x--) {
      add(x, bottom, 2, 1);
      add(x, bottom, 1, 2);
    }
    for (let y = bottom; y >= top; y--) {
      add(left, y, -1, 1);
      if (y > top) add(left, y, -2, -1);
    }
    return corners;
  }
}

/** A triangle whose x + y is even points down. */
class Triangles extends Tiling {
  readonly name = 'triangular';
  readonly across = 1;
  readonly down = Math.sqrt(3);
  readonly slant = 0;
  readonly symmetries: Tiling['symmetries'] = { 1: ['2'], h: ['h'], v: ['v'] };

  cellAt(x: number, y: number): Point {
    // One edge crosses the row between the middles of the two nearest cells.
    const [column, row] = [Math.floor(x - 0.5), Math.floor(y)];
    const edge = (column + row) & 1 ? y - row : 1 - (y - row);
    return [x - 0.5 - column < edge ? column : column + 1, row];
  }

  halfWidth(down: number, parity: number): number {
    return down < -0.5 || down >= 0.5 ? 0 : 0.5 + (parity ? down : -down);
  }

  outline(...[left, top, width, height]: Rectangle): Point[] {
    const side = (x: number): Point[] =>
      Array.from({ length: height + 1 }, (_, at) => [x + ((x + top + at) & 1) - 0.5, top + at]);
    const corners = [...side(left + width), ...side(left).reverse()];
    // The two sides of a single triangle meet at its point.
    return corners.filter(([x, y], at) => x !== corners.at(at - 1)![0] || y !== corners.at(at - 1)![1]);
  }
}

export const TILINGS: Record<TilingName, Tiling> = { hexagonal: new Hexagons(), triangular: new Triangles() };

/** Calls `visit` with each unbroken run of equal dots along a row. */
export function forEachRun(
  dots: ArrayLike<number>,
  columns: number,
  visit: (dot: number, x: number, y: number, length: number) => void,
): void {
  for (let y = 0, at = 0; at < dots.length; y++) {
    for (let x = 0; x < columns;) {
      const [start, dot] = [x, dots[at]];
      for (; x < columns && dots[at] === dot; at++) x++;
      visit(dot, start, y, x - start);
    }
  }
}
