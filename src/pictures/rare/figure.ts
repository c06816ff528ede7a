import { forEachRun, TILINGS, type Tiling } from '../../display/rare/Tiling';
import { tilingNameOf } from '../../display/tilingName';
import type { Point } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { AnyRule } from '../../life/pattern/World';
import { cornerOf, type Layout } from './layout';
import { tracer } from './svg';

/** Past this many cells a side, shapes would only lengthen the page. */
const MOST_SHAPED = 64;

/** A whole window of hexagons or triangles as SVG paths for a page. The unit is a square dot's side. */
export class Figure {
  readonly width: number;
  readonly height: number;
  private readonly layout: Layout;
  private readonly trace: ReturnType<typeof tracer>;
  /** The first column's number, which gives each triangle its parity. */
  private readonly left: number;

  /** Undefined if the rule's cells are squares. */
  static of(window: Window, rule: AnyRule): Figure | undefined {
    const name = tilingNameOf(rule);
    return name && new Figure(window, TILINGS[name]);
  }

  private constructor(
    private readonly window: Window,
    private readonly tiling: Tiling,
  ) {
    const { x, y, columns, rows, scale } = window;
    const left = (this.left = Number((x + y) & 1n));
    const [across, down] = tiling.extent(columns, rows);
    const [width, height] = ([this.width, this.height] = [Math.ceil(across + 1), Math.ceil(down + 1)]);
    this.layout = {
      tiling,
      width,
      height,
      middle: [left + columns / 2, rows / 2],
      shown: [left, 0, columns, rows],
      hasShapes: scale === 0 && Math.max(columns, rows) <= MOST_SHAPED,
    };
    this.trace = tracer(this.layout, 1);
  }

  /** Around the dots that have a value. */
  outlineOf(dots: Uint8Array, value: number): string {
    let path = '';
    forEachRun(dots, this.window.columns, (dot, x, y, length) => {
      if (dot === value) path += this.trace(this.left + x, y, length, 1);
    });
    return path;
  }

  /** Every edge is on the outline of a column, or of a row. */
  get lines(): string {
    const { columns, rows } = this.window;
    const down = Array.from({ length: columns }, (_, x) => this.trace(this.left + x, 0, 1, rows));
    const across = Array.from({ length: rows }, (_, y) => this.trace(this.left, y, columns, 1));
    return [...down, ...across].join('');
  }

  /** Where a point is that lies so many dots from the window's corner. */
  spotOf(column: number, row: number): Point {
    const [[left, top], [x, y]] = [cornerOf(this.layout, 1), this.tiling.toScreen(this.left + column, row)];
    return [left + x, top + y];
  }
}
