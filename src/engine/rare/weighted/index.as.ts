// The step for a rule that is a weighted sum and then a table. The window's states become a field of values,
// which may be summed across and down so that fewer terms are needed: terms.ts says how often. As in sums.as.ts,
// only differences are used, so the field may overflow, and run on from the end of one row into the next.
import { ODD_GENERATION } from '../../states/layout';
import { callTable } from './host.as';
import { BY_STATE, LISTS, RESULT_COUNT, RESULTS, SUMS, SUMS_BYTES, TERM_BYTES, WANTED } from './layout';

/** A byte can count so many terms. */
const BATCH_BYTES = 255 * TERM_BYTES;

let own: usize = 0;
let window: usize = 0;
let out: usize = 0;
/** An i32 for each cell of the window, after three rows that stay 0. It is 0 if a state is counted. */
let field: usize = 0;
let timesAcross: u32 = 0;
let timesDown: u32 = 0;
let reach: u32 = 0;
let stateCount: u32 = 0;

export function setAreas(ownAt: usize, windowAt: usize, outAt: usize, fieldAt: usize): void {
  own = ownAt;
  window = windowAt;
  out = outAt;
  field = fieldAt;
}

export function setRule(range: u32, states: u32, across: u32, down: u32): void {
  reach = range;
  stateCount = states;
  timesAcross = across;
  timesDown = down;
}

function fillField(stride: u32, rows: u32): void {
  const end = field + 4 * stride * rows;
  for (let cell = window, at = field; at < end; cell++, at += 4)
    store<i32>(at, load<i32>(own + 4 * load<u8>(cell), BY_STATE));
  for (let time: u32 = 0; time < timesAcross; time++)
    for (let at = field, sum = 0; at < end; at += 4) store<i32>(at, (sum += load<i32>(at)));
  for (let time: u32 = 0; time < timesDown; time++)
    for (let at = field; at < end; at += 16)
      v128.store(at, i32x4.add(v128.load(at), v128.load(at - 4 * stride)));
}

function offsetOf(term: usize, stride: u32): u32 {
  return load<i32>(term) + load<i32>(term, 4) * stride;
}

function weigh(cell: u32, stride: u32, list: usize, sums: usize): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let term = load<u32>(list), end = load<u32>(list, 4); term < end; term += TERM_BYTES) {
    const at = field + 4 * (cell + offsetOf(term, stride));
    const weight = v128.load32_splat(term, 8);
    a = i32x4.add(a, i32x4.mul(weight, v128.load(at)));
    b = i32x4.add(b, i32x4.mul(weight, v128.load(at, 16)));
    c = i32x4.add(c, i32x4.mul(weight, v128.load(at, 32)));
    d = i32x4.add(d, i32x4.mul(weight, v128.load(at, 48)));
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
}

/** Adds eight u16 to as many sums. */
function addCounts(sums: usize, counts: v128): void {
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_u(counts)));
  v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_u(counts)), 16);
}

function count(cell: u32, stride: u32, list: usize, sums: usize): void {
  const cells = window + cell;
  for (let x: u32 = 0; x < 16; x++) store<u8>(own + x, load<u8>(own + load<u8>(cells + x), BY_STATE), WANTED);
  const wanted = v128.load(own, WANTED);
  for (let at = sums; at < sums + SUMS_BYTES; at += 16) v128.store(at, i32x4.splat(0));
  for (let term = load<u32>(list), end = load<u32>(list, 4); term < end;) {
    let counts = i8x16.splat(0);
    for (const stop = min(end, term + BATCH_BYTES); term < stop; term += TERM_BYTES)
      counts = i8x16.sub(counts, i8x16.eq(wanted, v128.load(cells + offsetOf(term, stride))));
    addCounts(sums, i16x8.extend_low_i8x16_u(counts));
    addCounts(sums + 32, i16x8.extend_high_i8x16_u(counts));
  }
}

/** Writes the sums of sixteen cells. */
function sumCells(cell: u32, stride: u32, list: usize, sums: usize): void {
  if (field) weigh(cell, stride, list, sums);
  else count(cell, stride, list, sums);
}

function nextState(state: u32, sum: i32, isOdd: u32): u32 {
  const at = own + 8 * ((2 * (sum * stateCount + state) + isOdd) & (RESULT_COUNT - 1));
  // No key is 0, as an unused entry is.
  const key = (u64(sum) << 32) | (state << 16) | ((isOdd + 1) << 8);
  if ((load<u64>(at, RESULTS) ^ key) > 255) store<u64>(at, key | callTable(state, sum, isOdd), RESULTS);
  return load<u8>(at, RESULTS);
}

/** Reads a window with a margin of `reach` cells. The phase is that of the first cell to step. */
export function step(stride: u32, width: u32, height: u32, phase: u32): void {
  if (field) fillField(stride, height + 2 * reach);
  const isOdd = u32((phase & ODD_GENERATION) !== 0);
  const sums = own + SUMS;
  for (let y: u32 = 0; y < height; y++) {
    const rowPhase = (phase & 7) ^ ((y & 1) << 1);
    const list = own + LISTS + 8 * rowPhase;
    const otherList = own + LISTS + 8 * (rowPhase ^ 1);
    const toOther: u32 = load<u64>(list) === load<u64>(otherList) ? 0 : SUMS_BYTES;
    for (let first: u32 = 0; first < width; first += 16) {
      const cell = (y + reach) * stride + reach + first;
      const target = out + y * stride + first;
      sumCells(cell, stride, list, sums);
      if (toOther) sumCells(cell, stride, otherList, sums + toOther);
      for (let x: u32 = 0, end = min<u32>(16, width - first); x < end; x++) {
        const sum = load<i32>(sums + 4 * x + (x & 1) * toOther);
        store<u8>(target + x, inline.always(nextState(load<u8>(window + cell + x), sum, isOdd)));
      }
    }
  }
}
