import { rgbOf } from '../display/look';
import type { Framing } from './framing';
import type { PictureOptions } from './options';

/** Coloured squares in rows, ready to be written in any format. */
export interface Picture {
  readonly columns: number;
  readonly rows: number;
  /** Indexes into the palette, row by row. */
  readonly dots: Uint8Array;
  /** Each is '#rrggbb', or null for transparent. */
  readonly palette: (string | null)[];
  /** The side of a dot, in pixels. */
  readonly dotSize: number;
  /** Fills the last row and column of each dot's pixels. */
  readonly gridColour?: string;
}

/** The colours that a picture's pixels index: each only once, and transparent first if it is there at all. */
export function coloursOf({ palette, gridColour }: Picture): (string | null)[] {
  const transparent = palette.includes(null) ? [null] : [];
  return [...new Set([...transparent, ...palette, ...(gridColour ? [gridColour] : [])])];
}

/** Indexes into `coloursOf(picture)`, of `depth` bits each. Every row of pixels starts on a new byte. */
export function pixelsOf(picture: Picture, depth: number): Uint8Array {
  const { columns, rows, dots, palette, dotSize, gridColour } = picture;
  const colours = coloursOf(picture);
  const indexes = Uint8Array.from(palette, (colour) => colours.indexOf(colour));
  const grid = gridColour && dotSize > 1 ? colours.indexOf(gridColour) : -1;
  const inner = grid < 0 ? dotSize : dotSize - 1;
  const stride = Math.ceil((columns * dotSize * depth) / 8);
  const pixels = new Uint8Array(stride * rows * dotSize);
  const gridByte = grid * (255 / (2 ** depth - 1));

  for (let row = 0; row < rows; row++) {
    const start = row * dotSize * stride;
    for (let column = 0, bit = 0; column < columns; column++) {
      const index = indexes[dots[row * columns + column]];
      for (let x = 0; x < dotSize; x++, bit += depth) {
        pixels[start + (bit >> 3)] |= (x < inner ? index : grid) << (8 - depth - (bit & 7));
      }
    }
    for (let y = 1; y < inner; y++) pixels.copyWithin(start + y * stride, start, start + stride);
    pixels.fill(gridByte, start + inner * stride, start + dotSize * stride);
  }
  return pixels;
}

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
