// A step overwrites the generation before last. If nothing in or around a band differs from two
// generations ago, what it would overwrite is already right, so the band sleeps.
import { stepPlanes } from '../states/planes/planes.as';
import { own } from '../threads/areas.as';
import { BORDER, differOnGrid, INSIDE } from './grid.as';
import { stepEven, stepOdd } from './host.as';
import { ABOVE, ALL_BANDS, BELOW, CELLS_BYTES, SCRATCH } from './layout';
import { carryOverSeams } from './seams.as';
import { cellsOf, columnOf, kindOf, neighbour, rowOf } from './store.as';
import { wake, wakeAfterStep } from './wake.as';

const LAST = CELLS_BYTES - 16;

/** Of the current generation. */
export let parity: u32 = 0;

export function setParity(value: u32): void {
  parity = value;
}

function either(lanes: v128): u64 {
  return i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
}

/** Passes on the changes to a tile's cells in a generation of the given parity. */
export function propagate(tile: u32, changes: usize, when: u32): void {
  let any = i64x2.splat(0);
  for (let at = 0; at < CELLS_BYTES; at += 16) any = v128.or(any, v128.load(changes + at));
  if (!v128.any_true(any)) return;
  wake(tile, when, either(any), load<u64>(changes), load<u64>(changes, LAST + 8));
  if (kindOf(tile) === BORDER) carryOverSeams(tile, changes, when);
}

function gatherEnds(at: usize, north: usize, middle: usize, south: usize): void {
  v128.store(at, v128.shuffle<u64>(v128.load(north, LAST), v128.load(middle, LAST), 1, 2), ABOVE);
  v128.store(at, v128.shuffle<u64>(v128.load(middle), v128.load(south), 1, 2), BELOW);
}

function stepInto(tile: u32, target: usize, bands: u32): void {
  const now = parity;
  const west = cellsOf(neighbour(tile, 3), now);
  const centre = cellsOf(tile, now);
  const east = cellsOf(neighbour(tile, 4), now);
  gatherEnds(own(), cellsOf(neighbour(tile, 0), now), west, cellsOf(neighbour(tile, 5), now));
  gatherEnds(own() + 16, cellsOf(neighbour(tile, 1), now), centre, cellsOf(neighbour(tile, 6), now));
  gatherEnds(own() + 32, cellsOf(neighbour(tile, 2), now), east, cellsOf(neighbour(tile, 7), now));
  if (now) stepOdd(west, centre, east, target, bands);
  else stepEven(west, centre, east, target, bands);
}

function flip(cells: usize, changes: usize): void {
  for (let at = 0; at < CELLS_BYTES; at += 16) {
    v128.store(cells + at, v128.xor(v128.load(cells + at), v128.load(changes + at)));
  }
}

/** All of a tile, by way of SCRATCH. Only the cells on the grid may change: the rest are ghosts, or dead for good. */
function stepWhole(tile: u32, next: u32): void {
  const cells = cellsOf(tile, next);
  const scratch = own() + SCRATCH;
  stepInto(tile, scratch, ALL_BANDS);
  if (HAS_STATES) {
    if (kindOf(tile) === BORDER) differOnGrid(columnOf(tile), rowOf(tile), scratch, cellsOf(0, 0), scratch);
    if (stepPlanes(tile, parity)) wake(tile, next, 0, 0, 0);
  }
  differOnGrid(columnOf(tile), rowOf(tile), scratch, cells, scratch);
  flip(cells, scratch);
  propagate(tile, scratch, next);
}

export function stepTile(tile: u32, bands: u32): void {
  const next = parity ^ 1;
  if (HAS_STATES && kindOf(tile) === INSIDE) stepWhole(tile, next);
  else if (kindOf(tile) === INSIDE) {
    inline.always(stepInto(tile, cellsOf(tile, next), bands));
    inline.always(wakeAfterStep(tile, next));
  } else if (kindOf(tile) === BORDER) stepWhole(tile, next);
}
