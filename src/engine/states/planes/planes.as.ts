// What tiles add when compiled with HAS_STATES. The kernel says which cells a plain rule would have alive,
// and the planes follow from that, 128 cells at a time.
import { own } from '../../threads/areas.as';
import { BORDER, differOnGrid } from '../../tiles/grid.as';
import { CELLS_BYTES, SCRATCH } from '../../tiles/layout';
import { cellsOf, columnOf, kindOf, rowOf, widenSlots } from '../../tiles/store.as';
import { DYING, LIVE_LAYER, ROOT_LAYER, SPARE } from './layout';

export let planeCount: u32 = 0;
/** Under Generations. It is 0 under History. */
let stateCount: u32 = 0;
let layer: i32 = LIVE_LAYER;

/** Called before anything else. */
export function setPlanes(planes: u32, states: u32): void {
  planeCount = planes;
  stateCount = states;
  widenSlots(2 * planes * CELLS_BYTES);
}

export function setLayer(chosen: i32): void {
  layer = chosen;
}

export function planeOf(tile: u32, parity: u32, plane: u32): usize {
  return cellsOf(tile, 2 + parity * planeCount + plane);
}

export function layerToWrite(tile: u32, parity: u32): usize {
  return layer < 0 ? cellsOf(tile, parity) : planeOf(tile, parity, layer);
}

/** Leaves at `target` the cells that are in `first` or in any plane. */
function withAnyPlane(first: usize, planes: usize, target: usize): void {
  for (let plane: u32 = 0; plane < planeCount; plane++, planes += CELLS_BYTES, first = target) {
    for (let at = 0; at < CELLS_BYTES; at += 16)
      v128.store(target + at, v128.or(v128.load(first + at), v128.load(planes + at)));
  }
}

/** What is read of a tile, given its live cells. */
export function layerToRead(tile: u32, parity: u32, live: usize): usize {
  if (layer !== ROOT_LAYER) return layer < 0 ? live : planeOf(tile, parity, layer);
  withAnyPlane(live, planeOf(tile, parity, 0), SPARE);
  return SPARE;
}

/** Gives where the new cells differ from those of the generation before last. */
function replace(at: usize, cells: v128): v128 {
  const changes = v128.xor(v128.load(at), cells);
  v128.store(at, cells);
  return changes;
}

/** The planes count a dying cell's generations. One that has reached the last state starts again from 0. */
function stepDying(live: usize, now: usize, next: usize): v128 {
  const end = usize(planeCount * CELLS_BYTES);
  let changes = i8x16.splat(0);
  withAnyPlane(cellsOf(0, 0), now, own() + DYING);
  for (let at: usize = 0; at < usize(CELLS_BYTES); at += 16) {
    const dying = v128.load(own() + at, DYING);
    const lives = v128.andnot(v128.load(own() + at, SCRATCH), dying);
    v128.store(own() + at, lives, SCRATCH);
    let goesOn = i8x16.splat(0);
    for (let plane = at, last = stateCount - 2; plane < end; plane += CELLS_BYTES, last >>= 1)
      goesOn = v128.or(goesOn, v128.xor(v128.load(now + plane), i32x4.splat(-(last & 1))));
    let carry = v128.or(dying, v128.andnot(v128.load(live + at), lives));
    for (let plane = at; plane < end; plane += CELLS_BYTES) {
      const bit = v128.load(now + plane);
      changes = v128.or(changes, replace(next + plane, v128.and(v128.xor(bit, carry), goesOn)));
      carry = v128.and(carry, bit);
    }
  }
  return changes;
}

/** History without walls. The first plane is set for states 2 and 4, the second for 3 and 4, and the third for 5. */
function stepMarks(live: usize, now: usize, next: usize): v128 {
  let changes = i8x16.splat(0);
  for (let at = 0; at < CELLS_BYTES; at += 16) {
    const lives = v128.load(own() + at, SCRATCH);
    const start = v128.load(now + at, 2 * CELLS_BYTES);
    const dead = v128.andnot(v128.or(v128.load(live + at), v128.load(now + at)), lives);
    const marked = v128.or(v128.load(now + at, CELLS_BYTES), v128.andnot(start, lives));
    changes = v128.or(changes, replace(next + at, dead));
    changes = v128.or(changes, replace(next + at + CELLS_BYTES, marked));
    changes = v128.or(changes, replace(next + at + 2 * CELLS_BYTES, v128.and(start, lives)));
  }
  return changes;
}

/** Given the kernel's output in SCRATCH, which it may correct. It says whether the planes changed. */
export function stepPlanes(tile: u32, parity: u32): bool {
  let live = cellsOf(tile, parity);
  if (kindOf(tile) === BORDER) {
    // Ghosts have no states.
    differOnGrid(columnOf(tile), rowOf(tile), live, cellsOf(0, 0), own() + SPARE);
    live = own() + SPARE;
  }
  const now = planeOf(tile, parity, 0);
  const next = planeOf(tile, parity ^ 1, 0);
  return v128.any_true(stateCount ? stepDying(live, now, next) : stepMarks(live, now, next));
}
