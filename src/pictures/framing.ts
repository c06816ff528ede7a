// Which cells a picture shows, and how large.
import { LimitError } from '../InputError';
import { box, grow, max, type Box } from '../life/pattern/Box';
import type { Window } from '../life/pattern/raster';
import type { Topology } from '../life/Topology';
import { MAX_PICTURE_SIDE, type PictureOptions } from './options';

export interface Framing {
  readonly window: Window;
  readonly dotSize: number;
}

const USUAL_CELL = 16;
/** So that a block in a large frame does not fill it. */
const LARGEST_FITTED_CELL = 24;

/** The whole grid if it is bounded, or else the cells with a margin. */
export function areaAround(bounds: Box | null, topology: Topology): Box {
  return topology.across(grow(bounds ?? box(-2, -2, 4, 4), 1n));
}

/** Dots lie at multiples of their size, as the squares of a pattern do. */
export function windowOver({ x, y, width, height }: Box, scale: number): Window {
  const shift = BigInt(scale);
  const dots = (start: bigint, cells: bigint): number =>
    Number(((start + cells - 1n) >> shift) - (start >> shift)) + 1;
  return {
    x: (x >> shift) << shift,
    y: (y >> shift) << shift,
    columns: dots(x, width),
    rows: dots(y, height),
    scale,
  };
}

function closestWindow(area: Box, width: number, height: number): Window {
  const ratio = max(area.width / BigInt(width), area.height / BigInt(height));
  for (let scale = ratio.toString(2).length - 1; ; scale++) {
    const window = windowOver(area, scale);
    const [columns, rows] = [Math.min(window.columns, width), Math.min(window.rows, height)];
    // An area across the origin meets two dots at every scale, so a single pixel must crop it.
    const fits = window.columns <= Math.max(2, width) && window.rows <= Math.max(2, height);
    if (fits) return { ...window, columns, rows };
  }
}

/** Widens the window evenly to fill the frame, along the sides on which the grid has no end. */
function filled({ window, dotSize }: Framing, topology: Topology, width: number, height: number): Framing {
  const columns = topology.width ? window.columns : Math.floor(width / dotSize);
  const rows = topology.height ? window.rows : Math.floor(height / dotSize);
  const back = (added: number): bigint => BigInt(added >> 1) << BigInt(window.scale);
  const [x, y] = [window.x - back(columns - window.columns), window.y - back(rows - window.rows)];
  return { window: { ...window, x, y, columns, rows }, dotSize };
}

function choose(area: Box, topology: Topology, options: PictureOptions, usualSide: number): Framing {
  const { window: given, cellSize } = options;
  if (cellSize) {
    const scale = Math.max(0, -Math.log2(cellSize));
    return { window: given ?? windowOver(area, scale), dotSize: Math.max(1, cellSize) };
  }
  const isSized = !!(options.width ?? options.height);
  const spare = isSized ? MAX_PICTURE_SIDE : usualSide;
  const { width = spare, height = spare } = options;
  const window = given ?? closestWindow(area, width, height);
  const largest = isSized ? LARGEST_FITTED_CELL : USUAL_CELL;
  const dotSize = Math.max(1, Math.floor(Math.min(largest, width / window.columns, height / window.rows)));
  const framing = { window, dotSize };
  return options.width && options.height && !given ? filled(framing, topology, width, height) : framing;
}

/** Shows `area` as the options ask, or if they do not say, within `usualSide` pixels each way. */
export function frame(area: Box, topology: Topology, options: PictureOptions, usualSide: number): Framing {
  const framing = choose(area, topology, options, usualSide);
  const [width, height] = [framing.window.columns * framing.dotSize, framing.window.rows * framing.dotSize];
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    const limit = `the limit is ${MAX_PICTURE_SIDE} each way`;
    throw new LimitError(`The picture would be ${width}×${height} pixels, and ${limit}.`, 'cellSize');
  }
  return framing;
}
