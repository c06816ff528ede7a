// What RLE and macrocell write differently when cells have states.
import type { Pattern } from '../../life/pattern/Pattern';
import { LEAF_LEVEL, LEAF_SIZE } from '../../life/pattern/quadtree';
import type { StateWorld, World } from '../../life/pattern/World';
import { plainWorldOf } from '../../life/states/conversion';
import { History } from '../../life/states/History';
import { LargerThanLife } from '../../life/states/LargerThanLife';
import { fold, stackAt, stateReader } from '../../life/states/stacks';
import { wallNotice } from '../../life/states/walls';
import type { WritableFormat } from '../Format';
import { STATES_PER_PREFIX } from '../limits';
import { forEachRun } from '../runs';

/** A to X, and then the same after p, q and so on. */
function symbolOf(state: number): string {
  const [prefix, letter] = [Math.floor((state - 1) / STATES_PER_PREFIX), (state - 1) % STATES_PER_PREFIX];
  return (prefix ? 'pqrstuvwxy'[prefix - 1] : '') + String.fromCharCode(65 + letter);
}

/** As `forEachRun`, but a run has one state, whose RLE symbol is given. */
export function forEachStateRun(
  pattern: Pattern,
  visit: (x: number, y: number, length: number, symbol: string) => void,
): void {
  const stateAt = stateReader(pattern.moveTo(0n, 0n));
  const symbols = Array.from({ length: 256 }, (_, state) => symbolOf(state));
  forEachRun(pattern, 'RLE', (left, y, length) => {
    for (let start = left, end = left; start < left + length; start = end) {
      const state = stateAt(start, y);
      while (end < left + length && stateAt(end, y) === state) end++;
      visit(start, y, end - start, symbols[state]);
    }
  });
}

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

/** As much of a world as a format can hold, and what to say of the rest. */
export function fittedTo(format: WritableFormat, world: StateWorld): { world: World; notices: string[] } {
  const { rule, pattern } = world;
  const { label, name, loses } = format;
  if (!loses.includes('states')) {
    const notices = [
      name === 'mc' && rule instanceof LargerThanLife && 'Golly opens Larger than Life only from RLE.',
      name === 'mc' &&
        !!rule.source &&
        `Macrocell names the rule, but has no room for ${rule.name}.rule. RLE has.`,
    ];
    return { world, notices: notices.filter((notice) => notice !== false) };
  }
  const kept =
    rule instanceof History
      ? 'Only the live cells were written'
      : 'Every cell that is not 0 was written as alive';
  const notices = pattern.planes.length > 0 ? [`${label} cannot hold the states. ${kept}.`] : [];
  const walls = wallNotice(world);
  return {
    world: plainWorldOf(world) ?? { ...world, pattern: pattern.inState(1) },
    notices: walls ? [...notices, walls] : notices,
  };
}
