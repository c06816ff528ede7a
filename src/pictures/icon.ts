import { decodeApgcode } from '../analysis/objects/apgcode';
import { raster } from '../life/pattern/raster';
import type { AnyRule } from '../life/pattern/World';
import { Figure } from './rare/figure';
import { toSvg } from './svg';

const MAX_CODE = 200;
/** In pixels. */
const [MAX_SIDE, LARGEST_DOT] = [24, 5];

/** A small object as SVG, to stand in a page in the colour of its text. A large one has none. */
export function toIcon(apgcode: string, rule: AnyRule): string | undefined {
  if (apgcode.length > MAX_CODE) return undefined;
  const pattern = decodeApgcode(apgcode);
  const [columns, rows] = [Number(pattern.bounds!.width), Number(pattern.bounds!.height)];
  const dotSize = Math.min(LARGEST_DOT, Math.floor(MAX_SIDE / Math.max(columns, rows)));
  if (dotSize === 0) return undefined;
  const window = { x: 0n, y: 0n, columns, rows, scale: 0 };
  const [dots, figure] = [raster(pattern, window), Figure.of(window, rule)];
  if (!figure) return toSvg({ columns, rows, dots, palette: [null, 'currentColor'], dotSize });
  const { width, height } = figure;
  const [across, down] = [width, height].map((side) => Math.min(MAX_SIDE, side * dotSize));
  const size = `width="${across}" height="${down}" viewBox="0 0 ${width} ${height}"`;
  return `<svg ${size}><path fill="currentColor" d="${figure.outlineOf(dots, 1)}"/></svg>`;
}
