// Gosper's HashLife. A square of side 2^level decides its own middle half for 2^(level − 2)
// generations. That is its result, found in two halves and cached in its node:
//
//     its 4×4 grandchildren make nine overlapping squares, whose results are a 3×3 grid;
//     that grid makes four overlapping squares, whose results are the answer's quadrants.
//
// A short result goes on for n modulo 2^(level − 2) generations instead, for any n. Its first half is
// full or skipped, by one bit of n, and its second half is short again. It is cached beside the
// full result, with a tag for its length. A result is stored only once it is complete.
import { middleStateLeaf, stepStateBlock } from '../states/hashlife/block.as';
import { STATE_BLOCK_LEVEL } from '../states/layout';
import { middleLeaf, stepBlock } from './block.as';
import { FRAME_NODE_BYTES, frameOf, makeRoom } from './collector.as';
import { watch } from './host.as';
import { BLOCK_LEVEL as BIT_BLOCK_LEVEL, MIN_ROOT_LEVEL, SINK } from './layout';
import { capacity, confirm, guess, join, ne, nodeCount, nw, se, sw } from './nodes.as';
import { RESULT, SHORT_RESULT, SHORT_TAG } from './nodes.as';

const BLOCK_LEVEL = HAS_STATES ? STATE_BLOCK_LEVEL : BIT_BLOCK_LEVEL;

/** In a frame: the 3×3 grid, the four squares, and the level's plan. */
const FOUR = 36;
const TAG = FRAME_NODE_BYTES;
const HAS_FIRST_HALF = TAG + 4;
/** More than one level makes between two checks for room. */
const NODES_PER_LEVEL = 16;
const SQUARES_PER_WATCH = 4096;

/** The whole pattern. Its centre never moves. */
export let root: u32 = 0;
export let rootLevel: u32 = MIN_ROOT_LEVEL;
/** How many results have been worked out, for blocks and for larger squares. */
export let blocks: u64 = 0;
export let squares: u64 = 0;

let blockGenerations: u32 = 0;
let firstParity: u32 = 0;

/** The square of one level in the middle of four of that level. */
function middle(a: u32, b: u32, c: u32, d: u32, level: u32): u32 {
  return level < u32(BLOCK_LEVEL)
    ? HAS_STATES
      ? middleStateLeaf(a, b, c, d)
      : middleLeaf(a, b, c, d)
    : join(se(a), sw(b), ne(c), nw(d));
}

function centre(node: u32, level: u32): u32 {
  return middle(nw(node), ne(node), sw(node), se(node), level - 1);
}

function fullResult(node: u32, level: u32): u32 {
  const known = load<u32>(node, RESULT);
  if (known || !node) return known & ~1;
  const result =
    level === BLOCK_LEVEL ? blockResult(node, 1 << (BLOCK_LEVEL - 2), 0) : successor(node, level, true);
  store<u32>(node, result | 1, RESULT);
  return result;
}

function shortResult(node: u32, level: u32): u32 {
  const tag = load<u32>(frameOf(level), TAG);
  if (!node || !tag) return centre(node, level);
  if (load<u32>(node, SHORT_TAG) === tag) return load<u32>(node, SHORT_RESULT);
  const result =
    level === BLOCK_LEVEL ? blockResult(node, blockGenerations, firstParity) : successor(node, level, false);
  store<u32>(node, result, SHORT_RESULT);
  store<u32>(node, tag, SHORT_TAG);
  return result;
}

function blockResult(node: u32, generations: u32, parity: u32): u32 {
  blocks++;
  return HAS_STATES ? stepStateBlock(node, generations, parity) : stepBlock(node, generations, parity);
}

function runFirstHalf(node: u32, level: u32, frame: usize): void {
  const a = nw(node);
  const b = ne(node);
  const c = sw(node);
  const d = se(node);
  const north = inline.always(guess(ne(a), nw(b), se(a), sw(b)));
  const west = inline.always(guess(sw(a), se(a), nw(c), ne(c)));
  const inner = inline.always(guess(se(a), sw(b), ne(c), nw(d)));
  const east = inline.always(guess(sw(b), se(b), nw(d), ne(d)));
  const south = inline.always(guess(ne(c), nw(d), se(c), sw(d)));
  store<u32>(SINK, nw(north) | nw(west) | nw(inner) | nw(east) | nw(south));
  store<u32>(frame, inline.always(confirm(north, ne(a), nw(b), se(a), sw(b))), 4);
  store<u32>(frame, inline.always(confirm(west, sw(a), se(a), nw(c), ne(c))), 12);
  store<u32>(frame, inline.always(confirm(inner, se(a), sw(b), ne(c), nw(d))), 16);
  store<u32>(frame, inline.always(confirm(east, sw(b), se(b), nw(d), ne(d))), 20);
  store<u32>(frame, inline.always(confirm(south, ne(c), nw(d), se(c), sw(d))), 28);
  store<u32>(frame, a, 0);
  store<u32>(frame, b, 8);
  store<u32>(frame, c, 24);
  store<u32>(frame, d, 32);
  for (let at = frame; at < frame + FOUR; at += 4) {
    store<u32>(at, inline.always(fullResult(load<u32>(at), level - 1)));
  }
}

function grandchild(node: u32, x: u32, y: u32): u32 {
  const child = load<u32>(node + ((y & 2) << 2) + ((x & 2) << 1));
  return load<u32>(child + ((y & 1) << 3) + ((x & 1) << 2));
}

function skipFirstHalf(node: u32, level: u32, frame: usize): void {
  for (let y: u32 = 0; y < 3; y++) {
    for (let x: u32 = 0; x < 3; x++) {
      const a = grandchild(node, x, y);
      const b = grandchild(node, x + 1, y);
      const c = grandchild(node, x, y + 1);
      const d = grandchild(node, x + 1, y + 1);
      store<u32>(frame + 12 * y + 4 * x, middle(a, b, c, d, level - 2));
    }
  }
}

/** These take the place in the 3×3 grid where one of the four squares starts. */
function guessFrom(at: usize): u32 {
  return inline.always(guess(load<u32>(at), load<u32>(at, 4), load<u32>(at, 12), load<u32>(at, 16)));
}

function confirmFrom(node: u32, at: usize): u32 {
  return inline.always(confirm(node, load<u32>(at), load<u32>(at, 4), load<u32>(at, 12), load<u32>(at, 16)));
}

function joinFour(frame: usize): void {
  const a = inline.always(guessFrom(frame));
  const b = inline.always(guessFrom(frame + 4));
  const c = inline.always(guessFrom(frame + 12));
  const d = inline.always(guessFrom(frame + 16));
  store<u32>(SINK, nw(a) | nw(b) | nw(c) | nw(d));
  store<u32>(frame, inline.always(confirmFrom(a, frame)), FOUR);
  store<u32>(frame, inline.always(confirmFrom(b, frame + 4)), FOUR + 4);
  store<u32>(frame, inline.always(confirmFrom(c, frame + 12)), FOUR + 8);
  store<u32>(frame, inline.always(confirmFrom(d, frame + 16)), FOUR + 12);
}

function successor(node: u32, level: u32, isFull: bool): u32 {
  if (++squares % SQUARES_PER_WATCH === 0) watch();
  const wanted = rootLevel * NODES_PER_LEVEL;
  if (nodeCount + wanted > capacity) makeRoom(wanted, root, rootLevel);

  const frame = frameOf(level);
  if (isFull || load<bool>(frame, HAS_FIRST_HALF)) inline.always(runFirstHalf(node, level, frame));
  else skipFirstHalf(node, level, frame);

  joinFour(frame);
  const four = u32(frame + FOUR);
  for (let at = four; at < four + 16; at += 4) {
    const square = load<u32>(at);
    store<u32>(at, isFull ? inline.always(fullResult(square, level - 1)) : shortResult(square, level - 1));
  }
  const likely = inline.always(guess(nw(four), ne(four), sw(four), se(four)));
  return inline.always(confirm(likely, nw(four), ne(four), sw(four), se(four)));
}

export function setRoot(node: u32, level: u32): void {
  root = node;
  rootLevel = level;
}

function hasEmptyRim(): bool {
  let rim: u32 = 0;
  for (let i: u32 = 0; i < 4; i++) {
    rim |= grandchild(root, i, 0) | grandchild(root, i, 3) | grandchild(root, 0, i) | grandchild(root, 3, i);
  }
  return !rim;
}

function pad(): void {
  const a = join(0, 0, 0, nw(root));
  const b = join(0, 0, ne(root), 0);
  const c = join(0, sw(root), 0, 0);
  setRoot(join(a, b, c, join(se(root), 0, 0, 0)), rootLevel + 1);
}

/** Pads the root to `level` or more, with its cells in the middle quarter so that none can outrun it. */
export function prepare(level: u32): void {
  const highest = max(level, rootLevel + 2);
  memory.fill(frameOf(0), 0, frameOf(highest + 1) - frameOf(0));
  makeRoom(highest * NODES_PER_LEVEL, root, rootLevel);
  while (rootLevel + 1 < level || !hasEmptyRim()) pad();
  pad();
}

/** Says what a short result means at one level. Tag 0 is no generations at all. */
export function plan(level: u32, tag: u32, hasFirstHalf: bool): void {
  store<u32>(frameOf(level), tag, TAG);
  store<bool>(frameOf(level), hasFirstHalf, HAS_FIRST_HALF);
}

/** Replaces the root with its short result, of which blocks take `generations`. */
export function leap(generations: u32, parity: u32): void {
  blockGenerations = generations;
  firstParity = parity;
  setRoot(shortResult(root, rootLevel), rootLevel - 1);
  while (rootLevel > u32(MIN_ROOT_LEVEL) && hasEmptyRim()) setRoot(centre(root, rootLevel), rootLevel - 1);
}
