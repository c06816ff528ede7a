// The JavaScript side of transitionCache.as.ts.
import type { Parity } from '../../life/pattern/traits';
import type { ManyStateRule } from '../../life/states/ManyStateRule';
import { FILLS_GRID, ODD_GENERATION } from './layout';

/** `origin` is of the cell from which the engine counts its own parities. */
export function nextCallbackOf(
  rule: ManyStateRule,
  origin: Parity = 0,
): (above: number, middle: number, below: number, phase: number) => number {
  // Made once, since a rule with more neighbourhoods than the cache holds is asked millions of times.
  const rows = [0, 0, 0];
  const around = (dx: number, dy: number): number => (rows[dy + 1] >> (8 * dx + 8)) & 255;
  return (above, middle, below, phase) => {
    rows[0] = above;
    rows[1] = middle;
    rows[2] = below;
    return rule.next(around, phase & ODD_GENERATION ? 1n : 0n, (phase & 3) ^ origin);
  };
}

/** The arguments of `setMasks`. */
export function masksOf({
  neighbours,
  parity,
  alternates,
}: ManyStateRule): [above: number, below: number, phase: number] {
  const bytesOf = (bits: number): number => (bits & 4 ? 0xff : 0) | 0xff00 | (bits & 1 ? 0xff0000 : 0);
  return [
    bytesOf(neighbours >> 6),
    bytesOf(neighbours),
    (parity ? 3 : 0) | (alternates ? ODD_GENERATION : 0) | FILLS_GRID,
  ];
}
