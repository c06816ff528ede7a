import type { Framing } from './framing';
import type { PictureOptions } from './options';
import { rgbOf, type Picture } from './Picture';

const LIVE = '#0f766e';
const DEAD = '#ffffff';
const SMALLEST_LINED_CELL = 6;
const LINE_STRENGTH = 0.12;

/** The dead colour with a little of the live one, so that it is faint in any scheme. */
function lineColour(live: string, dead: string | null): string {
  const ink = rgbOf(live);
  const mixed = rgbOf(dead).map((paper, at) => Math.round(paper + (ink[at] - paper) * LINE_STRENGTH));
  return `#${mixed.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** Colours the dots of a raster. */
export function paint(dots: Uint8Array, { window, dotSize }: Framing, options: PictureOptions): Picture {
  const { live = LIVE, dead = DEAD } = options;
  const { gridLines = dotSize >= SMALLEST_LINED_CELL && window.scale === 0 && dead !== null } = options;
  const gridColour = gridLines && dotSize > 1 ? lineColour(live, dead) : undefined;
  return { columns: window.columns, rows: window.rows, dots, palette: [dead, live], dotSize, gridColour };
}
