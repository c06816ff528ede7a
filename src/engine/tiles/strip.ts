import { apply, get, load, set, small, store, type Code } from '../kernel/assembler';
import type { Strip } from '../kernel/kernel';
import { ABOVE, BELOW, CHANGED, CHANGED_FIRST, CHANGED_LAST, TILE_VECTORS } from './layout';

const [WEST, CENTRE, EAST, TARGET, CHANGE, CHANGES] = [0, 1, 2, 3, 4, 5];

function vector(tile: number, row: number): Code {
  if (row >= 0 && row < TILE_VECTORS) return load(get(tile), 16 * row);
  return load(small(0), (row < 0 ? ABOVE : BELOW) + 16 * tile);
}

/** `step(west, centre, east, target)` writes a tile's next cells to `target`, and notes what that changed. */
export const TILE_STRIP: Strip = {
  rows: TILE_VECTORS,
  addresses: 4,
  spares: 2,
  prologue: [],
  read: (row) => vector(CENTRE, row),
  west: (row, cells) =>
    apply('or', apply('add64', cells, cells), apply('shiftRight64', vector(WEST, row), small(63))),
  east: (row, cells) =>
    apply('or', apply('shiftRight64', cells, small(1)), apply('shiftLeft64', vector(EAST, row), small(63))),
  write: (row, cells) => [
    set(CHANGE, apply('xor', cells, vector(TARGET, row))),
    store(get(TARGET), 16 * row, cells),
    set(CHANGES, apply('or', get(CHANGES), get(CHANGE))),
    // Stored on every row, or V8 puts all the ORs off to the end and runs out of registers.
    store(small(0), CHANGED, get(CHANGES)),
    row === 0 ? store(small(0), CHANGED_FIRST, get(CHANGE)) : [],
    row === TILE_VECTORS - 1 ? store(small(0), CHANGED_LAST, get(CHANGE)) : [],
  ],
};
