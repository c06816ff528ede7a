import { InputError, LimitError, quoted } from '../InputError';
import type { Window } from '../life/pattern/raster';

export const PICTURE_TYPES = { png: 'image/png', svg: 'image/svg+xml', gif: 'image/gif' } as const;
export type PictureFormat = keyof typeof PICTURE_TYPES;

export const isPictureFormat = (name: string): name is PictureFormat => Object.hasOwn(PICTURE_TYPES, name);

export interface PictureOptions {
  /** What to show. Without it the picture shows the whole pattern, or the whole of a bounded grid. */
  readonly window?: Window;
  /** Pixels a cell: a whole number, or 2^−n for 2^n cells a pixel. */
  readonly cellSize?: number;
  /** The pixels that the picture must fit within. */
  readonly width?: number;
  readonly height?: number;
  readonly live?: string;
  /** Null is transparent. */
  readonly dead?: string | null;
  readonly gridLines?: boolean;
  readonly frames?: number;
  /** Generations a frame. */
  readonly step?: number;
  /** Milliseconds a frame. */
  readonly delay?: number;
}

export const MAX_PICTURE_SIDE = 4096;
export const MAX_CELL_SIZE = 128;
export const MAX_FRAMES = 1000;
export const MAX_STEP = 2 ** 40;
/** In all the frames together. */
export const MAX_GIF_PIXELS = 2 ** 27;
export const MAX_SVG_RUNS = 500_000;
/** Browsers slow a GIF down if it asks for less. */
export const MIN_DELAY = 20;
export const MAX_DELAY = 60_000;

function checkWhole(
  value: number | undefined,
  what: string,
  field: string,
  least: number,
  most: number,
): void {
  if (value === undefined) return;
  const message = `${what} must be a whole number from ${least} to ${most}.`;
  if (value > most) throw new LimitError(message, field);
  if (!Number.isInteger(value) || value < least) throw new InputError(message, field);
}

function checkColour(colour: string | null | undefined, field: string): void {
  if (typeof colour !== 'string' || /^#[0-9a-f]{6}$/i.test(colour)) return;
  throw new InputError(`${quoted(colour)} is not a colour such as #0f766e.`, field);
}

export function checkOptions(options: PictureOptions): void {
  const { cellSize, width, height, live, dead, frames, step, delay } = options;
  const isZoomedOut = cellSize !== undefined && cellSize < 1 && Number.isInteger(Math.log2(cellSize));
  if (!isZoomedOut) checkWhole(cellSize, 'The cell size', 'cellSize', 1, MAX_CELL_SIZE);
  checkWhole(width, 'The width', 'width', 1, MAX_PICTURE_SIDE);
  checkWhole(height, 'The height', 'height', 1, MAX_PICTURE_SIDE);
  checkWhole(frames, 'The number of frames', 'frames', 1, MAX_FRAMES);
  checkWhole(step, 'The step', 'step', 1, MAX_STEP);
  checkWhole(delay, 'The delay in milliseconds', 'delay', MIN_DELAY, MAX_DELAY);
  checkColour(live, 'live');
  checkColour(dead, 'dead');
}
