// A rectangle as text: x,y,width,height in Golly's coordinates.
import { box, type Box } from '../life/pattern/Box';

export const AREA = /^(-?\d{1,320},){2}[1-9]\d{0,320},[1-9]\d{0,320}$/;

export const encodeArea = ({ x, y, width, height }: Box): string => `${x},${y},${width},${height}`;

export function decodeArea(text: string): Box {
  const [x, y, width, height] = text.split(',').map(BigInt);
  return box(x, y, width, height);
}
