// The step for Larger than Life. It first makes a table of running sums: each entry counts the live cells
// above and to the left of it. Any neighbourhood's count is then a few entries added and a few taken away.
// terms.ts works out which. A sum may take in every cell, or every second one each way.
import { decayed } from './near.as';

/** Lists of i32, each from one address to the next. A term is an offset into the sums, and a range two counts. */
let added: usize = 0;
let taken: usize = 0;
let births: usize = 0;
let survivals: usize = 0;
let listsEnd: usize = 0;

/** The first sum. The two rows above it and the two entries before each row stay 0. */
let sums: usize = 0;
let sumsStride: u32 = 0;
let spacing: u32 = 1;

export function setLists(a: usize, b: usize, c: usize, d: usize, end: usize): void {
  added = a;
  taken = b;
  births = c;
  survivals = d;
  listsEnd = end;
}

export function setSums(first: usize, stride: u32, cellsApart: u32): void {
  sums = first;
  sumsStride = stride;
  spacing = cellsApart;
}

/** Running sums along sixteen bytes. */
function alongRow(live: v128): v128 {
  const zero = i8x16.splat(0);
  let run = live;
  if (spacing === 1)
    run = i8x16.add(
      run,
      v128.shuffle<u8>(zero, run, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
    );
  run = i8x16.add(run, v128.shuffle<u16>(zero, run, 7, 8, 9, 10, 11, 12, 13, 14));
  run = i8x16.add(run, v128.shuffle<u32>(zero, run, 3, 4, 5, 6));
  return i8x16.add(run, v128.shuffle<u64>(zero, run, 1, 2));
}

function storeSums(at: usize, row: v128): void {
  v128.store(at, i32x4.add(row, v128.load(at - spacing * sumsStride)));
}

function sumRow(cells: usize, width: u32, at: usize): void {
  const one = i8x16.splat(1);
  let before = i32x4.splat(0);
  for (let x: u32 = 0; x < width; x += 16, at += 64) {
    const run = inline.always(alongRow(v128.and(i8x16.eq(v128.load(cells + x), one), one)));
    const low = i16x8.extend_low_i8x16_u(run);
    const high = i16x8.extend_high_i8x16_u(run);
    const last = i32x4.add(before, i32x4.extend_high_i16x8_u(high));
    storeSums(at, i32x4.add(before, i32x4.extend_low_i16x8_u(low)));
    storeSums(at + 16, i32x4.add(before, i32x4.extend_high_i16x8_u(low)));
    storeSums(at + 32, i32x4.add(before, i32x4.extend_low_i16x8_u(high)));
    storeSums(at + 48, last);
    before =
      spacing === 1 ? v128.shuffle<u32>(last, last, 3, 3, 3, 3) : v128.shuffle<u32>(last, last, 2, 3, 2, 3);
  }
}

function isOutside(counts: v128, least: v128, most: v128): v128 {
  return v128.or(i32x4.gt_s(least, counts), i32x4.gt_s(counts, most));
}

/** For sixteen counts, whether each lies in any range of a list. */
function inRanges(a: v128, b: v128, c: v128, d: v128, list: usize, end: usize): v128 {
  let outside = i8x16.splat(-1);
  for (; list < end; list += 8) {
    const least = v128.load32_splat(list);
    const most = v128.load32_splat(list, 4);
    const low = i16x8.narrow_i32x4_s(isOutside(a, least, most), isOutside(b, least, most));
    const high = i16x8.narrow_i32x4_s(isOutside(c, least, most), isOutside(d, least, most));
    outside = v128.and(outside, i8x16.narrow_i16x8_s(low, high));
  }
  return v128.not(outside);
}

function stepRow(cells: usize, at: usize, out: usize, width: u32, stateCount: u32): void {
  for (let x: u32 = 0; x < width; x += 16, at += 64) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    // The lists are equally long, since an even field of sums must count nothing.
    for (let term = added; term < taken; term += 4) {
      const plus = at + load<i32>(term);
      const minus = at + load<i32>(term + taken - added);
      a = i32x4.add(a, i32x4.sub(v128.load(plus), v128.load(minus)));
      b = i32x4.add(b, i32x4.sub(v128.load(plus, 16), v128.load(minus, 16)));
      c = i32x4.add(c, i32x4.sub(v128.load(plus, 32), v128.load(minus, 32)));
      d = i32x4.add(d, i32x4.sub(v128.load(plus, 48), v128.load(minus, 48)));
    }
    const states = v128.load(cells + x);
    const isBorn = inline.always(inRanges(a, b, c, d, births, survivals));
    const survives = inline.always(inRanges(a, b, c, d, survivals, listsEnd));
    const lives = v128.bitselect(isBorn, survives, i8x16.eq(states, i8x16.splat(0)));
    v128.store(out + x, inline.always(decayed(states, lives, stateCount)));
  }
}

/** Reads a window with a margin of `reach` cells. */
export function stepBySums(
  window: usize,
  stride: u32,
  out: usize,
  outStride: u32,
  width: u32,
  height: u32,
  reach: u32,
  stateCount: u32,
): void {
  for (let y: u32 = 0; y < height + 2 * reach; y++)
    sumRow(window + y * stride, width + 2 * reach, sums + y * sumsStride);
  for (let y: u32 = 0; y < height; y++) {
    const cells = window + (y + reach) * stride + reach;
    stepRow(cells, sums + (y + reach) * sumsStride + 4 * reach, out + y * outStride, width, stateCount);
  }
}
