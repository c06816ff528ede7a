import type { Supervision } from '../engine/Engine';
import { dotsOf } from '../life/pattern/dotsOf';
import type { World } from '../life/pattern/World';
import { areaAround } from './framing';
import { drawGif } from './gif';
import { checkOptions, type PictureFormat, type PictureOptions } from './options';
import { paint, type Drawing } from './Picture';
import { toPng } from './png';
import { layOut } from './rare/layout';
import { inPixels } from './rare/pixels';
import { toTiledSvg } from './rare/svg';
import { toSvg } from './svg';

const USUAL_SIDE = 1024;

/** A picture file. Its cost follows the picture's size, not the pattern's. */
export function drawPicture(
  format: PictureFormat,
  world: World,
  options: PictureOptions = {},
  supervision?: Supervision,
): Drawing {
  checkOptions(options);
  if (format === 'gif') return drawGif(world, options, supervision);
  const { pattern, rule, topology } = world;
  const framing = layOut(areaAround(pattern.bounds, topology), world, options, USUAL_SIDE);
  const picture = paint(dotsOf(pattern, framing.window), framing, options, rule);
  const { layout } = framing;
  if (format === 'png') return { bytes: toPng(layout ? inPixels(picture, layout) : picture), notices: [] };
  return {
    bytes: new TextEncoder().encode(layout ? toTiledSvg(picture, layout) : toSvg(picture)),
    notices: [],
  };
}
