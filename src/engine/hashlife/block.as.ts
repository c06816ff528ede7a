// The base case: four leaves are laid out for the kernel, stepped, and their middle is cut out.
import { own } from '../threads/areas.as';
import { stepEven, stepOdd } from './host.as';
import { BLOCK } from './layout';
import { leaf, ne, nw, se, sw } from './nodes.as';

function low16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function high16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function low32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 4, 1, 5);
}

function high32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 2, 6, 3, 7);
}

function low64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 0, 2);
}

function high64(a: v128, b: v128): v128 {
  return v128.shuffle<u64>(a, b, 1, 3);
}

/** Stores four vectors with their lanes and their order exchanged. */
function storeTransposed(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, low64(low32(a, b), low32(c, d)), 0);
  v128.store(at, high64(low32(a, b), low32(c, d)), 16);
  v128.store(at, low64(high32(a, b), high32(c, d)), 32);
  v128.store(at, high64(high32(a, b), high32(c, d)), 48);
}

function layOut(node: u32, block: usize): void {
  // The block's four bands of eight rows, each in a western and an eastern half.
  const w0 = v128.load(nw(node));
  const e0 = v128.load(ne(node));
  const w1 = v128.load(nw(node), 16);
  const e1 = v128.load(ne(node), 16);
  const w2 = v128.load(sw(node));
  const e2 = v128.load(se(node));
  const w3 = v128.load(sw(node), 16);
  const e3 = v128.load(se(node), 16);
  inline.always(storeTransposed(block, low16(w0, e0), low16(w1, e1), low16(w2, e2), low16(w3, e3)));
  inline.always(storeTransposed(block + 64, high16(w0, e0), high16(w1, e1), high16(w2, e2), high16(w3, e3)));
}

/** The middle sixteen columns of two vectors, side by side in each lane. */
function middleColumns(at: usize): v128 {
  const first = i32x4.shr_u(v128.load(at), 8);
  const second = i32x4.shl(v128.load(at, 16), 8);
  return v128.shuffle<u16>(first, second, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** The middle leaf of a block after up to eight generations, the first of which has the given parity. */
export function stepBlock(node: u32, generations: u32, parity: u32): u32 {
  const block = own() + BLOCK;
  layOut(node, block);
  for (let generation = parity; generation < parity + generations; generation++) {
    if (generation & 1) stepOdd();
    else stepEven();
  }
  const a = middleColumns(block);
  const b = middleColumns(block + 32);
  const c = middleColumns(block + 64);
  const d = middleColumns(block + 96);
  return leaf(high64(low32(a, b), low32(c, d)), low64(high32(a, b), high32(c, d)));
}

function innerColumns(west: v128, east: v128): v128 {
  return v128.or(i16x8.shr_u(west, 8), i16x8.shl(east, 8));
}

/** The leaf in the middle of four. */
export function middleLeaf(a: u32, b: u32, c: u32, d: u32): u32 {
  return leaf(innerColumns(v128.load(a, 16), v128.load(b, 16)), innerColumns(v128.load(c), v128.load(d)));
}
