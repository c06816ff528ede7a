// Where hexagons or triangles lie in a picture.
import { TILINGS, type Rectangle, type Tiling } from '../../display/rare/Tiling';
import { tilingNameOf } from '../../display/tilingName';
import { areaOf, centreOf } from '../../display/view';
import { intersect, type Box } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { RuleAndGrid } from '../../life/pattern/World';
import { Topology } from '../../life/Topology';
import { frame, windowOver, type Framing } from '../framing';
import type { PictureOptions } from '../options';

/** In pixels, the smallest dot that can show its shape. */
const SHAPES_FROM = 3;

/** Places are in dots from the window's corner. */
export interface Layout {
  readonly tiling: Tiling;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** What lies in the middle of the picture. */
  readonly middle: Point;
  /** The dots that are drawn: those on the grid, and in the window that was asked for. */
  readonly shown: Rectangle;
  /** Otherwise a dot is only slanted and stretched. */
  readonly hasShapes: boolean;
}

export interface LaidOut extends Framing {
  /** Undefined for squares. */
  readonly layout?: Layout;
}

function dotsIn({ x, y, width, height }: Box, window: Window): Rectangle {
  const shift = BigInt(window.scale);
  const [left, top] = [(x - window.x) >> shift, (y - window.y) >> shift].map(Number);
  const [right, bottom] = [(x + width - 1n - window.x) >> shift, (y + height - 1n - window.y) >> shift];
  return [left, top, Number(right) + 1 - left, Number(bottom) + 1 - top];
}

/** The size and scale of a picture that holds all of an area. Its window's place means nothing. */
function screenFor(area: Box, tiling: Tiling, options: PictureOptions, usualSide: number): Framing {
  const framed = (cells: Box): Framing => frame(tiling.extentOf(cells), Topology.PLANE, options, usualSide);
  // Zoomed out, the dots at the edges reach past the area. Room for them may take the next scale, which has its own.
  const inWholeDots = ({ window }: Framing): Framing => framed(areaOf(windowOver(area, window.scale)));
  const first = framed(area);
  const second = inWholeDots(first);
  return second.window.scale === first.window.scale ? second : inWholeDots(second);
}

/** As `frame`, with the cells in the shape that the rule gives them. */
export function layOut(
  around: Box,
  { rule, topology }: RuleAndGrid,
  options: PictureOptions,
  usualSide: number,
): LaidOut {
  const name = tilingNameOf(rule);
  if (!name) return frame(around, topology, options, usualSide);
  const [tiling, asked] = [TILINGS[name], options.window && areaOf(options.window)];
  const area = asked ?? around;
  const screen = screenFor(area, tiling, { ...options, window: undefined }, usualSide);
  const { dotSize } = screen;
  const { columns, rows, scale } = screen.window;
  const window = tiling.windowAround(centreOf(area), columns, rows, scale);
  const [left, top, width, height] = dotsIn(area, window);
  const all = areaOf(window);
  const shown = intersect(asked ?? topology.across(all), all)!;
  const layout: Layout = {
    tiling,
    width: columns * dotSize,
    height: rows * dotSize,
    middle: [left + width / 2, top + height / 2],
    shown: dotsIn(shown, window),
    hasShapes: scale === 0 && dotSize >= SHAPES_FROM,
  };
  return { window, dotSize, layout };
}

/** The same picture of a place so many dots away. The window moves by even steps, which keep a triangle's parity. */
export function movedBy(
  { window, dotSize, layout }: Required<LaidOut>,
  [right, down]: Point,
): Required<LaidOut> {
  const [dx, dy] = [right, down].map((dots) => 2 * Math.round(dots / 2));
  const shift = BigInt(window.scale);
  return {
    window: { ...window, x: window.x + (BigInt(dx) << shift), y: window.y + (BigInt(dy) << shift) },
    dotSize,
    layout: { ...layout, middle: [layout.middle[0] + right - dx, layout.middle[1] + down - dy] },
  };
}

/** Where the window's corner is, in pixels. */
export function cornerOf({ tiling, width, height, middle }: Layout, dotSize: number): Point {
  const [right, down] = tiling.toScreen(...middle);
  return [width / 2 - right * dotSize, height / 2 - down * dotSize];
}
