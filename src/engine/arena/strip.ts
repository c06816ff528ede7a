import { apply, get, load, rotate, small, store, type Code } from '../kernel/assembler';
import type { Strip } from '../kernel/kernel';
import { TILE_VECTORS } from './layout';

const [SOURCE, TARGET] = [0, 1];

const vector = (row: number): Code => load(get(SOURCE), 16 * row);

/** `step(source, target)` steps one tile. The square wraps round, which spoils only its margin. */
export const ARENA_STRIP: Strip = {
  rows: TILE_VECTORS,
  bandRows: TILE_VECTORS,
  addresses: 2,
  spares: 0,
  band: (_band, code) => code,
  read(row) {
    if (row < 0) return rotate(vector(TILE_VECTORS - 1), 12);
    return row < TILE_VECTORS ? vector(row) : rotate(vector(0), 4);
  },
  west: (_row, cells) => apply('add32', cells, cells),
  east: (_row, cells) => apply('shiftRight32', cells, small(1)),
  write: (row, cells) => store(get(TARGET), 16 * row, cells),
};
