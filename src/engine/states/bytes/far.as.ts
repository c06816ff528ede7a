// The step for Larger than Life. It first makes a table of running sums: each entry counts the live cells
// above and to the left of it. Any neighbourhood's count is then a few entries added and a few taken away.
// terms.ts works out which. A sum may take in every cell, or every second one each way.
//
// Sums wrap round, which the differences undo. So their type, T, need only hold one neighbourhood's count.
import { out, outStride, spread, window } from './areas.as';

/**
 * Lists, each from one address to the next. A term is two offsets into the sums (i32), to add and to take away.
 * A range is two vectors of T: its least count, and how many more it takes.
 */
let terms: usize = 0;
let births: usize = 0;
let survivals: usize = 0;
let listsEnd: usize = 0;

/** The first sum. The two rows above it and the two entries before each row stay 0. */
let sums: usize = 0;
let sumsStride: u32 = 0;
let sumBytes: u32 = 1;
let spacing: u32 = 1;

export function setLists(termsAt: usize, birthsAt: usize, survivalsAt: usize, end: usize): void {
  terms = termsAt;
  births = birthsAt;
  survivals = survivalsAt;
  listsEnd = end;
}

export function setSums(first: usize, stride: u32, bytes: u32, cellsApart: u32): void {
  sums = first;
  sumsStride = stride;
  sumBytes = bytes;
  spacing = cellsApart;
}

/** As many cells as a vector has lanes, each widened to T. */
function loadCells<T>(at: usize): v128 {
  if (sizeof<T>() === 1) return v128.load(at);
  return sizeof<T>() === 2 ? v128.load8x8_u(at) : i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
}

/** Each lane with those before it added, `apart` bytes apart. */
function runningSums<T>(run: v128, apart: u32): v128 {
  const zero = i8x16.splat(0);
  if (apart <= 1)
    run = v128.add<T>(
      run,
      v128.shuffle<u8>(zero, run, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
    );
  if (apart <= 2) run = v128.add<T>(run, v128.shuffle<u16>(zero, run, 7, 8, 9, 10, 11, 12, 13, 14));
  if (apart <= 4) run = v128.add<T>(run, v128.shuffle<u32>(zero, run, 3, 4, 5, 6));
  return v128.add<T>(run, v128.shuffle<u64>(zero, run, 1, 2));
}

function sumRow<T>(cells: usize, width: u32, at: usize): void {
  const one = v128.splat<T>(1);
  const apart = spacing * sizeof<T>();
  const above = spacing * sumsStride;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const lastLanes = v128.or(lanes, i8x16.splat(i8(16 - apart)));
  let before = i8x16.splat(0);
  for (const end = cells + width; cells < end; cells += 16 / sizeof<T>(), at += 16) {
    const run = inline.always(runningSums<T>(v128.and(v128.eq<T>(loadCells<T>(cells), one), one), apart));
    v128.store(at, v128.add<T>(v128.add<T>(run, before), v128.load(at - above)));
    before = v128.add<T>(before, v128.swizzle(run, lastLanes));
  }
}

function inRanges<T>(counts: v128, list: usize, end: usize): v128 {
  let isIn = i8x16.splat(0);
  for (; list < end; list += 32) {
    const excess = v128.sub<T>(counts, v128.load(list));
    isIn = v128.or(isIn, v128.eq<T>(v128.min<T>(excess, v128.load(list, 16)), excess));
  }
  return isIn;
}

/** For one vector of cells, whether the rule would have each alive. */
function living<T>(cells: usize, at: usize): v128 {
  let counts = i8x16.splat(0);
  for (let term = terms; term < births; term += 8)
    counts = v128.add<T>(
      counts,
      v128.sub<T>(v128.load(at + load<i32>(term)), v128.load(at + load<i32>(term, 4))),
    );
  const isBorn = inline.always(inRanges<T>(counts, births, survivals));
  const survives = inline.always(inRanges<T>(counts, survivals, listsEnd));
  return v128.bitselect(isBorn, survives, v128.eq<T>(loadCells<T>(cells), i8x16.splat(0)));
}

/** The same for sixteen cells, as a byte each. */
function sixteenLiving<T>(cells: usize, at: usize): v128 {
  if (sizeof<T>() === 1) return inline.always(living<T>(cells, at));
  let bits = 0;
  for (let first = 0; first < 16; first += 16 / sizeof<T>(), at += 16)
    bits |= v128.bitmask<T>(inline.always(living<T>(cells + first, at))) << first;
  return spread(bits);
}

function stepRow<T>(cells: usize, at: usize, target: usize, width: u32, stateCount: u32): void {
  const one = i8x16.splat(1);
  const tooOld = i8x16.splat(i8(stateCount));
  for (let x: u32 = 0; x < width; x += 16, at += 16 * sizeof<T>()) {
    const states = v128.load(cells + x);
    const lives = v128.and(inline.always(sixteenLiving<T>(cells + x, at)), i8x16.le_u(states, one));
    const older = i8x16.add(states, i8x16.min_u(states, one));
    v128.store(target + x, v128.bitselect(one, v128.andnot(older, i8x16.eq(older, tooOld)), lives));
  }
}

function step<T>(stride: u32, width: u32, height: u32, reach: u32, stateCount: u32): void {
  for (let y: u32 = 0; y < height + 2 * reach; y++)
    sumRow<T>(window + y * stride, width + 2 * reach, sums + y * sumsStride);
  for (let y: u32 = 0; y < height; y++) {
    const at = sums + (y + reach) * sumsStride + reach * sizeof<T>();
    stepRow<T>(window + (y + reach) * stride + reach, at, out + y * outStride, width, stateCount);
  }
}

/** Reads a window with a margin of `reach` cells. */
export function stepBySums(stride: u32, width: u32, height: u32, reach: u32, stateCount: u32): void {
  if (sumBytes === 1) step<u8>(stride, width, height, reach, stateCount);
  else if (sumBytes === 2) step<u16>(stride, width, height, reach, stateCount);
  else step<u32>(stride, width, height, reach, stateCount);
}
