// Steps for rules that see only the eight neighbours. Each reads a window with a margin of one cell,
// and writes `width` × `height` next states, sixteen at a time.
import { nextState } from '../answers.as';
import { IF_ALIVE, IF_DEAD, LIVES, LIVES_BYTES } from '../layout';

function rowsAround(at: usize, stride: u32): v128 {
  return v128.or(v128.or(v128.load(at), v128.load(at + stride)), v128.load(at + 2 * stride));
}

/** For any rule: each cell is looked up. */
export function stepByAnswers(
  window: usize,
  stride: u32,
  out: usize,
  outStride: u32,
  width: u32,
  height: u32,
  parity: u32,
): void {
  for (let y: u32 = 0; y < height; y++, window += stride, out += outStride) {
    for (let first: u32 = 0; first < width; first += 16) {
      v128.store(out + first, i8x16.splat(0));
      const near = v128.or(rowsAround(window + first, stride), rowsAround(window + first + 2, stride));
      if (!v128.any_true(near)) continue;
      for (let x = first, end = min(width, first + 16); x < end; x++) {
        const at = window + x;
        const next = inline.always(
          nextState(load<u32>(at), load<u32>(at + stride), load<u32>(at + 2 * stride), parity),
        );
        store<u8>(out + x, next);
      }
    }
  }
}

/** Under Generations or Larger than Life, given which cells the rule would have alive. */
export function decayed(states: v128, lives: v128, stateCount: u32): v128 {
  const one = i8x16.splat(1);
  const older = i8x16.add(states, i8x16.min_u(states, one));
  const kept = v128.andnot(older, i8x16.eq(older, i8x16.splat(i8(stateCount))));
  return v128.bitselect(one, kept, v128.and(lives, i8x16.le_u(states, one)));
}

function liveBit(at: usize, mask: v128, bit: i8): v128 {
  return v128.and(i8x16.eq(v128.and(v128.load(at), mask), i8x16.splat(1)), i8x16.splat(bit));
}

/** For each of sixteen cells, whether it and the two after it are alive, as three bits. */
function liveThree(at: usize, mask: v128): v128 {
  return v128.or(v128.or(liveBit(at, mask, 4), liveBit(at + 1, mask, 2)), liveBit(at + 2, mask, 1));
}

/** A swizzle gives 0 for an index past its sixteen bytes, so only one of the four answers. */
function lookUp(table: usize, index: v128): v128 {
  const a = v128.swizzle(v128.load(table), index);
  const b = v128.swizzle(v128.load(table, 16), i8x16.sub(index, i8x16.splat(16)));
  const c = v128.swizzle(v128.load(table, 32), i8x16.sub(index, i8x16.splat(32)));
  return v128.or(
    v128.or(a, b),
    v128.or(c, v128.swizzle(v128.load(table, 48), i8x16.sub(index, i8x16.splat(48)))),
  );
}

/** For Generations, and for History's first six states if `stateCount` is 0: a plain rule says which cells live. */
export function stepByLiveCells(
  window: usize,
  stride: u32,
  out: usize,
  outStride: u32,
  width: u32,
  height: u32,
  parity: u32,
  stateCount: u32,
): void {
  const mask = i8x16.splat(stateCount ? -1 : 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const table = LIVES + parity * LIVES_BYTES;
  for (let x: u32 = 0; x < width; x += 16) {
    let above = inline.always(liveThree(window + x, mask));
    let middle = inline.always(liveThree(window + x + stride, mask));
    for (let y: u32 = 0, at = window + x + stride; y < height; y++, at += stride) {
      const below = inline.always(liveThree(at + stride, mask));
      const bit = v128.swizzle(bits, middle);
      // Three bits have room to move up within their byte, so the wider shift does no harm.
      const answers = inline.always(lookUp(table, v128.or(i16x8.shl(above, 3), below)));
      const lives = i8x16.eq(v128.and(answers, bit), bit);
      const states = v128.load(at, 1);
      const next = stateCount
        ? inline.always(decayed(states, lives, stateCount))
        : v128.bitselect(
            v128.swizzle(v128.load(IF_ALIVE), states),
            v128.swizzle(v128.load(IF_DEAD), states),
            lives,
          );
      v128.store(out + y * outStride + x, next);
      above = middle;
      middle = below;
    }
  }
}
