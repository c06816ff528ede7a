// The step for Larger than Life. It first makes a table of running sums: each entry counts the live cells
// above and to the left of it. Any neighbourhood's count is then a few entries added and a few taken away.
// terms.ts works out which. A sum may take in every cell, or every second one each way.
//
// Only differences of sums are used. So their type, T, need only hold one neighbourhood's count, and a sum may
// run on from the end of one row into the next. The window is thus one long row, which keeps every loop plain.
import { own } from '../../threads/areas.as';
import { COUNTS, LIVES, PIECE_BYTES } from '../layout';
import { out, spread, window } from './areas.as';

/**
 * Lists of i32, each from one address to the next. A term is the dx and dy of a sum to add, and of one to take
 * away. A range is the state that it is for, the least count that gives a live cell, and how many more do.
 */
let terms: usize = 0;
let ranges: usize = 0;
let rangesEnd: usize = 0;

/** The first sum. The three rows before it stay 0. */
let sums: usize = 0;
let sumBytes: u32 = 1;
let spacing: u32 = 1;

/** Swizzles that move a vector along by one, two, four and eight of a sum's steps, and that repeat its last. */
let byOne = i8x16.splat(0);
let byTwo = i8x16.splat(0);
let byFour = i8x16.splat(0);
let byEight = i8x16.splat(0);
let lastStep = i8x16.splat(0);

export function setLists(termsAt: usize, rangesAt: usize, end: usize): void {
  terms = termsAt;
  ranges = rangesAt;
  rangesEnd = end;
}

export function setSums(first: usize, bytes: u32, cellsApart: u32): void {
  sums = first;
  sumBytes = bytes;
  spacing = cellsApart;
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const apart = i8(spacing * bytes);
  byOne = i8x16.sub(lanes, i8x16.splat(apart));
  byTwo = i8x16.sub(lanes, i8x16.splat(2 * apart));
  byFour = i8x16.sub(lanes, i8x16.splat(4 * apart));
  byEight = i8x16.sub(lanes, i8x16.splat(8 * apart));
  lastStep = v128.or(lanes, i8x16.splat(16 - apart));
}

/** As many cells as a vector has lanes, each widened to T. */
function loadCells<T>(at: usize): v128 {
  if (sizeof<T>() === 1) return v128.load(at);
  return sizeof<T>() === 2 ? v128.load8x8_u(at) : i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
}

function sumWindow<T>(stride: u32, rows: u32): void {
  const above = spacing * sizeof<T>() * stride;
  const end = window + stride * rows;
  let before = i8x16.splat(0);
  for (let cells = window, at = sums; cells < end; cells += 16 / sizeof<T>(), at += 16) {
    let run = v128.neg<T>(v128.eq<T>(loadCells<T>(cells), v128.splat<T>(1)));
    run = v128.add<T>(run, v128.swizzle(run, byOne));
    run = v128.add<T>(run, v128.swizzle(run, byTwo));
    run = v128.add<T>(run, v128.swizzle(run, byFour));
    run = v128.add<T>(run, v128.swizzle(run, byEight));
    v128.store(at, v128.add<T>(v128.add<T>(run, before), v128.load(at - above)));
    before = v128.add<T>(before, v128.swizzle(run, lastStep));
  }
}

function addTerm<T>(plus: usize, minus: usize, bytes: u32): void {
  for (let at: u32 = 0; at < bytes; at += 16) {
    const difference = v128.sub<T>(v128.load(plus + at), v128.load(minus + at));
    v128.store(own() + at, v128.add<T>(v128.load(own() + at, COUNTS), difference), COUNTS);
  }
}

/** Sets every bit of the lanes in LIVES whose cells the range makes alive. */
function applyRange<T>(range: usize, cells: usize, bytes: u32): void {
  const state = v128.load_splat<T>(range);
  const least = v128.load_splat<T>(range, 4);
  const more = v128.load_splat<T>(range, 8);
  for (let at: u32 = 0; at < bytes; at += 16, cells += 16 / sizeof<T>()) {
    const excess = v128.sub<T>(v128.load(own() + at, COUNTS), least);
    const lives = v128.and(
      v128.eq<T>(v128.min<T>(excess, more), excess),
      v128.eq<T>(loadCells<T>(cells), state),
    );
    v128.store(own() + at, v128.or(v128.load(own() + at, LIVES), lives), LIVES);
  }
}

/** Sixteen lanes of LIVES, as a byte each. */
function sixteenLives<T>(at: usize): v128 {
  if (sizeof<T>() === 1) return v128.load(own() + at, LIVES);
  let bits = 0;
  for (let first = 0; first < 16; first += 16 / sizeof<T>(), at += 16)
    bits |= v128.bitmask<T>(v128.load(own() + at, LIVES)) << first;
  return spread(bits);
}

function writeStates<T>(cells: usize, target: usize, length: u32, stateCount: u32): void {
  const one = i8x16.splat(1);
  const tooOld = i8x16.splat(i8(stateCount));
  for (let x: u32 = 0; x < length; x += 16) {
    const states = v128.load(cells + x);
    const older = i8x16.add(states, i8x16.min_u(states, one));
    const lives = inline.always(sixteenLives<T>(x * sizeof<T>()));
    v128.store(target + x, v128.bitselect(one, v128.andnot(older, i8x16.eq(older, tooOld)), lives));
  }
}

function sumAt<T>(cell: u32, offset: usize, stride: u32): usize {
  return sums + (cell + load<i32>(offset) + load<i32>(offset, 4) * stride) * sizeof<T>();
}

function step<T>(stride: u32, width: u32, height: u32, reach: u32, stateCount: u32): void {
  sumWindow<T>(stride, height + 2 * reach);
  const total = stride * (height - 1) + width;
  for (let done: u32 = 0; done < total; done += PIECE_BYTES / sizeof<T>()) {
    const first = reach * stride + reach + done;
    const length = min<u32>(total - done, PIECE_BYTES / sizeof<T>());
    const bytes = length * sizeof<T>();
    memory.fill(own() + COUNTS, 0, 2 * PIECE_BYTES);
    for (let term = terms; term < ranges; term += 16)
      addTerm<T>(sumAt<T>(first, term, stride), sumAt<T>(first, term + 8, stride), bytes);
    for (let range = ranges; range < rangesEnd; range += 12) applyRange<T>(range, window + first, bytes);
    writeStates<T>(window + first, out + done, length, stateCount);
  }
}

/** Reads a window with a margin of `reach` cells. */
export function stepBySums(stride: u32, width: u32, height: u32, reach: u32, stateCount: u32): void {
  if (sumBytes === 1) step<u8>(stride, width, height, reach, stateCount);
  else if (sumBytes === 2) step<u16>(stride, width, height, reach, stateCount);
  else step<u32>(stride, width, height, reach, stateCount);
}
