// On a grid of triangles, one whose x + y is even points down, and the others are its mirror image.
import type { Parity } from '../../pattern/traits';
import type { Weighting } from './WeightedRule';

const pointsUp = (parity: Parity): boolean => parity === 1 || parity === 2;

/** From the weights around a triangle that points down. */
export const onTriangles = (reach: number, weight: (dx: number, dy: number) => number): Weighting => ({
  reach,
  weight: (dx, dy, parity) => weight(dx, pointsUp(parity) ? -dy : dy),
  parity: 'x+y',
  tiling: 'triangular',
});
