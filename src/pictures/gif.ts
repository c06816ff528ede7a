import { GIFEncoder } from 'gifenc';
import { rgbOf } from '../display/look';
import type { Supervision } from '../engine/Engine';
import { InputError, LimitError } from '../InputError';
import { counted } from '../life/notation/numbers';
import type { AnyRule, World } from '../life/pattern/World';
import type { Framing } from './framing';
import { framesOf, GIF_MEMORY_BYTES, type Frame } from './gifFrames';
import { panAt, planGif } from './gifPlan';
import { MAX_GIF_PIXELS, type PictureOptions } from './options';
import { coloursOf, paint, pixelsOf, type Drawing, type Picture } from './Picture';
import { layOut, movedBy } from './rare/layout';
import { inPixels } from './rare/pixels';

const USUAL_SIDE = 720;
/** Enough for dead cells, live cells and grid lines. */
const FEWEST_COLOUR_BITS = 2;

/** Short loops are slowed, so that a blinker does not flicker. */
const usualDelay = (frames: number): number => Math.min(400, Math.max(70, 10 * Math.round(80 / frames)));

/** The framed dots and one more row and column, with the window moved by whole dots. */
function captureFrame(
  cells: Frame,
  { window, dotSize }: Framing,
  moved: number[],
  options: PictureOptions,
  rule: AnyRule,
): Picture {
  const [dx, dy] = moved.map((dots) => BigInt(dots) << BigInt(window.scale));
  const wider = {
    ...window,
    x: window.x + dx,
    y: window.y + dy,
    columns: window.columns + 1,
    rows: window.rows + 1,
  };
  return paint(cells.raster(wider), { window: wider, dotSize }, options, rule);
}

/** A picture's pixels without one dot's worth each way, starting `left` and `top` pixels in. */
function trimmed(picture: Picture, [left, top]: number[]): Uint8Array {
  const { columns, rows, dotSize } = picture;
  const [width, height] = [(columns - 1) * dotSize, (rows - 1) * dotSize];
  const all = pixelsOf(picture, 8);
  const kept = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * columns * dotSize + left;
    kept.set(all.subarray(start, start + width), y * width);
  }
  return kept;
}

function checkStatedLength({ frames: stated }: PictureOptions, frames: number): void {
  if (!stated || frames === stated) return;
  const most = `${counted(frames, 'frame')}, not ${stated}`;
  throw new InputError(`A GIF of this pattern has the memory for ${most}.`, {
    code: 'memory',
    field: 'frames',
    advice: 'Ask for fewer.',
  });
}

/** A looping GIF with a step of generations from each frame to the next. Unless its length is stated, it ends with its budget. */
export function drawGif(start: World, options: PictureOptions, supervision: Supervision = {}): Drawing {
  const { watcher, memoryBytes: allowed } = supervision;
  const memoryBytes = options.frames ? allowed : Math.min(allowed ?? Infinity, GIF_MEMORY_BYTES);
  const { world, wanted, frames, step, budget, area, pan } = planGif(start, options, {
    watcher,
    memoryBytes,
  });
  checkStatedLength(options, frames);
  const usualSide = Math.min(USUAL_SIDE, Math.floor(Math.sqrt(MAX_GIF_PIXELS / frames)));
  const framing = layOut(area, world, options, usualSide);
  const { window, dotSize, layout } = framing;
  const { width, height } = layout ?? { width: window.columns * dotSize, height: window.rows * dotSize };
  if (width * height * frames > MAX_GIF_PIXELS) {
    const size = `${frames} frames of ${width}×${height}`;
    throw new LimitError(
      `A GIF holds at most ${MAX_GIF_PIXELS} pixels in all, and this one is ${size}.`,
      'frames',
    );
  }

  const gif = GIFEncoder();
  const delay = options.delay ?? usualDelay(frames);
  const captured = framesOf(world, { count: frames, step }, budget, (cells, at) => {
    if (layout) {
      const share = at / pan.period / 2 ** window.scale;
      const moved = movedBy({ window, dotSize, layout }, [pan.dx * share, pan.dy * share]);
      return {
        picture: inPixels(paint(cells.raster(moved.window), moved, options, world.rule), moved.layout),
      };
    }
    // The view moves by pixels, so that a spaceship holds its place while the grid slides by.
    const pixels = panAt(pan, at, dotSize / 2 ** window.scale);
    const dots = pixels.map((distance) => Math.floor(distance / dotSize));
    const remainders = pixels.map((distance, axis) => distance - dots[axis] * dotSize);
    return { picture: captureFrame(cells, framing, dots, options, world.rule), remainders };
  });
  let drawn = 0;
  for (const { picture, remainders } of captured) {
    const colours = coloursOf(picture);
    const colorDepth = Math.max(FEWEST_COLOUR_BITS, Math.ceil(Math.log2(colours.length)));
    const palette = Array.from({ length: 2 ** colorDepth }, (_, index) => rgbOf(colours[index] ?? null));
    gif.writeFrame(remainders ? trimmed(picture, remainders) : pixelsOf(picture, 8), width, height, {
      palette: drawn++ === 0 ? palette : undefined,
      colorDepth,
      transparent: colours[0] === null,
      delay,
    });
  }
  checkStatedLength(options, drawn);
  gif.finish();
  const notice = `The GIF has ${counted(drawn, 'frame')}, not ${wanted}: more would take too much time or memory.`;
  return { bytes: gif.bytes(), notices: drawn < wanted ? [notice] : [] };
}
