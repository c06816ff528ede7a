// The step for any rule of range 1: each cell is looked up.
import { FILLS_GRID } from '../layout';
import { nextState } from '../transitionCache.as';
import { out, window } from './areas.as';

function rowsAround(at: usize, stride: u32): v128 {
  return v128.or(v128.or(v128.load(at), v128.load(at + stride)), v128.load(at + 2 * stride));
}

/** Reads a window with a margin of one cell. The phase is that of the first cell to step. */
export function stepByLookup(stride: u32, width: u32, height: u32, phase: u32): void {
  for (let y: u32 = 0; y < height; y++) {
    const row = window + y * stride;
    const target = out + y * stride;
    const rowPhase = phase ^ ((y & 1) << 1);
    for (let first: u32 = 0; first < width; first += 16) {
      v128.store(target + first, i8x16.splat(0));
      const near = v128.or(rowsAround(row + first, stride), rowsAround(row + first + 2, stride));
      if (!v128.any_true(near) && !(phase & FILLS_GRID)) continue;
      for (let x = first, end = min(width, first + 16); x < end; x++) {
        const at = row + x;
        const next = inline.always(
          nextState(load<u32>(at), load<u32>(at + stride), load<u32>(at + 2 * stride), rowPhase ^ (x & 1)),
        );
        store<u8>(target + x, next);
      }
    }
  }
}
