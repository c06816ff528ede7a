import { apply, filled, get, ifBit, load, OWN, set, small, store, type Code } from '../kernel/assembler';
import type { Strip } from '../kernel/kernel';
import { ABOVE, BAND_VECTORS, BELOW, CHANGED, CHANGED_FIRST, CHANGED_LAST, TILE_VECTORS } from './layout';

const [WEST, CENTRE, EAST, TARGET, BANDS, CHANGE, CHANGES] = [0, 1, 2, 3, 4, 5, 6];

function vector(tile: number, row: number): Code {
  if (row >= 0 && row < TILE_VECTORS) return load(get(tile), 16 * row);
  return load(OWN, (row < 0 ? ABOVE : BELOW) + 16 * tile);
}

const record = (list: number, band: number, value: Code): Code => store(OWN, list + 16 * band, value);

/** `step(west, centre, east, target, bands)` writes those bands' next cells to `target`, and records what changed. */
export const TILE_STRIP: Strip = {
  rows: TILE_VECTORS,
  bandRows: BAND_VECTORS,
  addresses: 5,
  spares: 2,
  band: (band, code, shared) =>
    ifBit(get(BANDS), band, code, [
      [CHANGED, CHANGED_FIRST, CHANGED_LAST].map((list) => record(list, band, filled(0))),
      ifBit(get(BANDS), band + 1, shared, []),
    ]),
  read: (row) => vector(CENTRE, row),
  west: (row, cells) =>
    apply('or', apply('add64', cells, cells), apply('shiftRight64', vector(WEST, row), small(63))),
  east: (row, cells) =>
    apply('or', apply('shiftRight64', cells, small(1)), apply('shiftLeft64', vector(EAST, row), small(63))),
  write(row, cells) {
    const [band, within] = [Math.floor(row / BAND_VECTORS), row % BAND_VECTORS];
    return [
      set(CHANGE, apply('xor', cells, vector(TARGET, row))),
      store(get(TARGET), 16 * row, cells),
      set(CHANGES, within === 0 ? get(CHANGE) : apply('or', get(CHANGES), get(CHANGE))),
      // Stored on every row, or V8 puts all the ORs off to the end and runs out of registers.
      record(CHANGED, band, get(CHANGES)),
      within === 0 ? record(CHANGED_FIRST, band, get(CHANGE)) : [],
      within === BAND_VECTORS - 1 ? record(CHANGED_LAST, band, get(CHANGE)) : [],
    ];
  },
};
