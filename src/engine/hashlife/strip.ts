import { apply, get, load, OWN, rotate, set, small, store, type Code } from '../kernel/assembler';
import type { Strip } from '../kernel/kernel';
import { BLOCK, BLOCK_VECTORS } from './layout';

const [FIRST, LAST] = [0, 1];
const LANE_BYTES = 4;

const vector = (row: number): Code => load(OWN, BLOCK + 16 * row);

/** `step()` steps the block in place. Its outermost cells come out wrong, one ring more each time. */
export const BLOCK_STRIP: Strip = {
  rows: BLOCK_VECTORS,
  bandRows: BLOCK_VECTORS,
  addresses: 0,
  spares: 2,
  band: (_index, code) => [set(FIRST, vector(0)), set(LAST, vector(BLOCK_VECTORS - 1)), code],
  read(row) {
    if (row < 0) return rotate(get(LAST), -LANE_BYTES);
    return row < BLOCK_VECTORS ? vector(row) : rotate(get(FIRST), LANE_BYTES);
  },
  west: (_row, cells) => apply('add32', cells, cells),
  east: (_row, cells) => apply('shiftRight32', cells, small(1)),
  write: (row, cells) => store(OWN, BLOCK + 16 * row, cells),
};
