// HashLife's base case when compiled with HAS_STATES. A leaf is 4×4 states, and a block is four leaves.
import { BLOCK } from '../../hashlife/layout';
import { leaf, ne, nw, se, sw } from '../../hashlife/nodes.as';
import { own } from '../../threads/areas.as';
import { ODD_GENERATION } from '../layout';
import { nextState } from '../transitionCache.as';

/** A row of a block is one u64, with its western cell in the lowest byte. */
function rowAt(y: u32): u64 {
  return load<u64>(own() + 8 * y, BLOCK);
}

function layOut(west: u32, east: u32, offset: usize): void {
  const at = own() + BLOCK + offset;
  v128.store(at, v128.shuffle<u32>(v128.load(west), v128.load(east), 0, 4, 1, 5));
  v128.store(at, v128.shuffle<u32>(v128.load(west), v128.load(east), 2, 6, 3, 7), 16);
}

/** Steps in place the cells that lie `margin` or more from the block's edge. Its corner is an even way from the root's centre. */
function stepWithin(margin: u32, phase: u32): void {
  let above = rowAt(margin - 1);
  for (let y = margin; y < 8 - margin; y++) {
    const row = rowAt(y);
    const below = rowAt(y + 1);
    let next: u64 = 0;
    let cellPhase = phase | ((y & 1) << 1) | (margin & 1);
    for (let shift: u64 = 8 * margin - 8; shift < 56 - 8 * margin; shift += 8, cellPhase ^= 1)
      next |=
        u64(
          inline.always(nextState(u32(above >> shift), u32(row >> shift), u32(below >> shift), cellPhase)),
        ) << shift;
    store<u64>(own() + 8 * y, next << 8, BLOCK);
    above = row;
  }
}

function middleOfBlock(): u32 {
  const top = v128.load(own(), BLOCK + 16);
  const bottom = v128.load(own(), BLOCK + 32);
  return leaf(v128.shuffle<u16>(top, bottom, 1, 2, 5, 6, 9, 10, 13, 14), i8x16.splat(0));
}

/** The middle leaf of a block after one generation or two. `parity` is the first one's. */
export function stepStateBlock(node: u32, generations: u32, parity: u32): u32 {
  layOut(nw(node), ne(node), 0);
  layOut(sw(node), se(node), 32);
  for (let margin = 3 - generations; margin <= 2; margin++, parity ^= 1)
    stepWithin(margin, parity * ODD_GENERATION);
  return middleOfBlock();
}

/** The leaf in the middle of four. */
export function middleStateLeaf(a: u32, b: u32, c: u32, d: u32): u32 {
  layOut(a, b, 0);
  layOut(c, d, 32);
  return middleOfBlock();
}
