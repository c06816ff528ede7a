import { encode } from 'fast-png';
import { opacityOf, rgbOf } from '../display/look';
import { coloursOf, pixelsOf, type Picture } from './Picture';

const DEPTHS = [1, 2, 4, 8] as const;

/** An indexed PNG with as few bits a pixel as its colours allow, which leaves little to compress. */
export function toPng(picture: Picture): Uint8Array {
  const colours = coloursOf(picture);
  const depth = DEPTHS.find((bits) => colours.length <= 2 ** bits) ?? 8;
  const hasAlpha = opacityOf(colours[0]) < 255;
  return encode({
    width: picture.columns * picture.dotSize,
    height: picture.rows * picture.dotSize,
    data: pixelsOf(picture, depth),
    depth,
    channels: 1,
    palette: colours.map((colour) => (hasAlpha ? [...rgbOf(colour), opacityOf(colour)] : rgbOf(colour))),
  });
}
