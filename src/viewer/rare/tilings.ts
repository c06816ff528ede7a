// The entry of the script that draws hexagons and triangles.
export { TILINGS } from '../../display/rare/Tiling';
export { TiledPainter } from './TiledPainter';
