import type { Pattern } from '../../life/pattern/Pattern';
import { LEAF_LEVEL, LEAF_SIZE } from '../../life/pattern/quadtree';
import { fold, stackAt } from '../../life/states/stacks';

/** Gives `numberLine` each node of a macrocell tree whose leaves are 2×2 states. */
export function writeStateNodes(
  pattern: Pattern,
  { x, y }: { x: bigint; y: bigint },
  level: number,
  numberLine: (line: string) => number,
): void {
  const numberOf = (parts: number[], at: number): number =>
    parts.some(Boolean) ? numberLine(`${at} ${parts.join(' ')}`) : 0;
  function within(states: Uint8Array, corner: number, at: number): number {
    if (at === 0) return states[corner];
    const half = 1 << (at - 1);
    const corners = [0, half, half * LEAF_SIZE, half * LEAF_SIZE + half];
    return numberOf(
      corners.map((offset) => within(states, corner + offset, at - 1)),
      at,
    );
  }
  fold(stackAt(pattern, x, y, level), 0, (states) => within(states, 0, LEAF_LEVEL), numberOf);
}
