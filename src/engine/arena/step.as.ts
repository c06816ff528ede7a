// A step is two generations. A tile sleeps until something changes within two cells of it,
// so still lifes and blinkers cost nothing.
import { stepEven, stepOdd } from './host.as';
import {
  AWAKE,
  CELLS,
  ENVELOPE,
  ODD_CELLS,
  PLACE,
  PLACES,
  POPULATION,
  SLOT_BYTES,
  SLOTS,
  START,
  TILE_SIDE,
  TILE_VECTORS,
  WOKEN,
  WOKEN_FOR,
  WORK,
} from './layout';
import { DOWN, end, hasOverflowed, makeTile, markStale, recount } from './store.as';

const OWN_COLUMNS: i32 = 0x3ffffffc;

/** The tiles for the next step are listed at `woken`. The two lists swap at each step. */
export let woken: usize = WOKEN;
export let wokenEnd: usize = WOKEN;
let placesEnd: usize = PLACES;
/** Numbers the steps, so that no tile is listed twice. */
let nextStep: i32 = 0;

/** A vector of a tile, with its side margins filled from the same vector of the tiles beside it. */
function joined(west: v128, middle: v128, east: v128): v128 {
  return v128.or(middle, v128.or(i32x4.shr_u(west, TILE_SIDE), i32x4.shl(east, TILE_SIDE)));
}

function across(place: usize, vector: i32): v128 {
  const at = CELLS + 16 * vector;
  const west = v128.load(load<u32>(place) + at);
  return joined(west, v128.load(load<u32>(place, 4) + at), v128.load(load<u32>(place, 8) + at));
}

/** Fills every second vector of a tile's WORK square. Each place is that of a row's western tile. */
function gatherHalf(work: usize, north: usize, level: usize, south: usize, half: i32): void {
  // Rows 0 and 1 are rows 28 and 29 of the tiles above, and rows 30 and 31 are rows 2 and 3 of those below.
  const above = inline.always(across(north, 4 + half));
  const below = inline.always(across(south, 2 + half));
  const first = v128.shuffle<u32>(above, inline.always(across(level, half)), 3, 5, 6, 7);
  const second = inline.always(across(level, 2 + half));
  const third = inline.always(across(level, 4 + half));
  const last = v128.shuffle<u32>(inline.always(across(level, 6 + half)), below, 0, 1, 2, 4);
  v128.store(work, first, WORK);
  v128.store(work, second, WORK + 32);
  v128.store(work, third, WORK + 64);
  v128.store(work, last, WORK + 96);
}

/** Copies a tile's cells to its WORK square, with the margin filled. */
function gather(tile: usize): void {
  const level = load<u32>(tile, PLACE) - 4;
  inline.always(gatherHalf(tile, level - DOWN, level, level + DOWN, 0));
  inline.always(gatherHalf(tile + 16, level - DOWN, level, level + DOWN, 1));
}

/** The bits of a vector that are not margin. */
function ownBits(vector: i32): v128 {
  if (vector < 2) return i32x4(0, OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS);
  return vector < 6 ? i32x4.splat(OWN_COLUMNS) : i32x4(OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS, 0);
}

function lanesInUse(lanes: v128): u32 {
  return i32x4.bitmask(i32x4.eq(lanes, i32x4.splat(0))) ^ 15;
}

/** Lists those of three places in a column that the low bits of `lanes` name. */
function listColumn(listEnd: usize, top: usize, lanes: u32): usize {
  store<u32>(listEnd, top);
  listEnd += (lanes & 1) << 2;
  store<u32>(listEnd, top + DOWN);
  listEnd += (lanes & 2) << 1;
  store<u32>(listEnd, top + 2 * DOWN);
  return listEnd + (lanes & 4);
}

/**
 * Lists the places near some changes, given those in all vectors, in vectors 2 and 3, and in vectors 4 and 5.
 * A branch here could not be predicted, and would have to wait for the kernel to finish.
 */
function listAround(tile: usize, all: v128, upper: v128, lower: v128): void {
  const halves = v128.or(all, v128.shuffle<u32>(all, all, 2, 3, 0, 1));
  const anywhere = v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2));
  // The columns that changed by the top edge, anywhere, and by the bottom edge.
  const columns = v128.shuffle<u32>(v128.shuffle<u32>(upper, lower, 0, 0, 7, 7), anywhere, 0, 5, 2, 3);
  const north = load<u32>(tile, PLACE) - DOWN;
  let listEnd = inline.always(listColumn(placesEnd, north, lanesInUse(columns)));
  listEnd = inline.always(listColumn(listEnd, north - 4, lanesInUse(i32x4.shl(columns, TILE_SIDE))));
  placesEnd = inline.always(listColumn(listEnd, north + 4, lanesInUse(i32x4.shr_u(columns, TILE_SIDE))));
}

/** Wakes the tile at each listed place, once. */
function wakeListed(): void {
  const step = nextStep;
  const last = placesEnd;
  let listEnd = wokenEnd;
  for (let at: usize = PLACES; at < last; at += 4) {
    const place = load<usize>(at);
    const tile: usize = load<usize>(place) || makeTile(place);
    store<u32>(listEnd, tile);
    listEnd += 4 * u32(load<i32>(tile, WOKEN_FOR) !== step);
    store<i32>(tile, step, WOKEN_FOR);
  }
  wokenEnd = listEnd;
  placesEnd = PLACES;
}

/** Makes one vector of the WORK square the tile's cells, and gives what that changed. */
function keep(tile: usize, vector: i32): v128 {
  const at = tile + 16 * vector;
  const cells = v128.and(v128.load(at, WORK), inline.always(ownBits(vector)));
  const changes = v128.xor(cells, v128.load(at, CELLS));
  v128.store(at, cells, CELLS);
  return changes;
}

function keepPair(tile: usize, vector: i32): v128 {
  return v128.or(inline.always(keep(tile, vector)), inline.always(keep(tile, vector + 1)));
}

function addToEnvelope(tile: usize): void {
  for (let vector = 0; vector < TILE_VECTORS; vector++) {
    const at = tile + 16 * vector;
    const both = v128.or(v128.load(16 * vector, ODD_CELLS), v128.load(at, WORK));
    v128.store(at, v128.or(v128.load(at, ENVELOPE), v128.and(both, ownBits(vector))), ENVELOPE);
  }
}

/** Leaves the tile's next cells in its WORK square, since its neighbours still need the present ones. */
function stepTile(tile: usize, isTraced: bool): void {
  inline.always(gather(tile));
  stepEven(tile + WORK, ODD_CELLS);
  stepOdd(ODD_CELLS, tile + WORK);
  if (isTraced) addToEnvelope(tile);
}

function keepTile(tile: usize): void {
  const upper = inline.always(keepPair(tile, 2));
  const lower = inline.always(keepPair(tile, 4));
  const outer = v128.or(inline.always(keepPair(tile, 0)), inline.always(keepPair(tile, 6)));
  inline.always(markStale(tile));
  inline.always(listAround(tile, v128.or(outer, v128.or(upper, lower)), upper, lower));
}

/** Begins an empty list for the next step. */
export function startList(): void {
  woken = wokenEnd = woken === WOKEN ? AWAKE : WOKEN;
  nextStep = (nextStep + 1) & i32.MAX_VALUE;
}

/** Gives the population afterwards, or −1 if the arena has overflowed. */
export function advance(steps: i32, isTraced: bool): i32 {
  for (; steps > 0; steps--) {
    const first = woken;
    const last = wokenEnd;
    startList();
    for (let at = first; at < last; at += 4) inline.always(stepTile(load<u32>(at), isTraced));
    for (let at = first; at < last; at += 4) inline.always(keepTile(load<u32>(at)));
    inline.always(wakeListed());
  }
  return hasOverflowed ? -1 : recount();
}

/** Wakes every tile that is near a live cell. */
export function wakeAll(): void {
  recount();
  for (let tile: usize = SLOTS; tile < end; tile += SLOT_BYTES) {
    if (load<i32>(tile, POPULATION) === 0) continue;
    let all = i32x4.splat(0);
    for (let vector = 0; vector < TILE_VECTORS; vector++)
      all = v128.or(all, v128.load(tile + 16 * vector, CELLS));
    const upper = v128.or(v128.load(tile, CELLS + 32), v128.load(tile, CELLS + 48));
    listAround(tile, all, upper, v128.or(v128.load(tile, CELLS + 64), v128.load(tile, CELLS + 80)));
  }
  wakeListed();
}

/** Saves the current cells. A sleeping tile does not store its odd generation, so each must be stepped once more. */
export function startTrace(): void {
  for (let tile: usize = SLOTS; tile < end; tile += SLOT_BYTES) {
    for (let at = tile; at < tile + 16 * TILE_VECTORS; at += 16) {
      v128.store(at, v128.load(at, CELLS), START);
      v128.store(at, v128.load(at, CELLS), ENVELOPE);
    }
  }
  wakeAll();
}
