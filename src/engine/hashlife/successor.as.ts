// Gosper's HashLife. A square of side 2^level decides its own middle half for 2^(level − 2)
// generations. That is its result, found in two halves and cached in its node:
//
//     its 4×4 grandchildren make nine overlapping squares, whose results are a 3×3 grid;
//     that grid makes four overlapping squares, whose results are the answer's quadrants.
//
// A short result goes on for n modulo 2^(level − 2) generations instead, for any n. Its first half is
// full or skipped, by one bit of n, and its second half is short again. It is cached beside the
// full result, with a tag for its length. A result is stored only once it is complete.
//
// Several threads all work from the root, and share their nodes and results. Each marks the squares that it starts
// on, and leaves those that another has marked until last. Then it goes down into them, to take what is left there.
import { middleStateLeaf, stepStateBlock } from '../states/hashlife/block.as';
import { STATE_BLOCK_LEVEL } from '../states/layout';
import { own } from '../threads/areas.as';
import { closeRound, openRound } from '../threads/host.as';
import { middleLeaf, stepBlock } from './block.as';
import { collections, FRAME_NODE_BYTES, frameOf, makeSlots } from './collector.as';
import { outOfMemory, watch } from './host.as';
import { BLOCK_LEVEL as BIT_BLOCK_LEVEL, FRAMES, MIN_ROOT_LEVEL, SINK } from './layout';
import { capacity, confirm, dropSlots, guess, isInRound, join, ne, nw, room, se, sw } from './nodes.as';
import { RESULT, setCapacity, setInRound, SHORT_RESULT, tableBits, takeSlots } from './nodes.as';
import { LEAP, takeParts } from './rehash.as';

const BLOCK_LEVEL = HAS_STATES ? STATE_BLOCK_LEVEL : BIT_BLOCK_LEVEL;

/** In a frame: the 3×3 grid, the four squares, and the level's plan. */
const FOUR = 36;
const TAG = FRAME_NODE_BYTES;
const HAS_FIRST_HALF = TAG + 4;
/** More than one level makes between two checks for room. */
const NODES_PER_LEVEL = 16;
const SQUARES_PER_WATCH = 4096;
/** The engine's thread waits for a helper to see that the round has closed. */
const SQUARES_PER_HELPERS_WATCH = 32;
/** In the low bits of a result. */
const KNOWN: u32 = 1;
const STARTED: u32 = 2;

/** The whole pattern. Its centre never moves. */
export let root: u32 = 0;
export let rootLevel: u32 = MIN_ROOT_LEVEL;
/** How many results have been worked out, for blocks and for larger squares. */
export let blocks: u64 = 0;
export let squares: u64 = 0;

let blockGenerations: u32 = 0;
let firstParity: u32 = 0;
/** Of a helper: how many collections there had been at its last round, and whether it takes squares in reverse. */
let collectionsSeen: u32 = 0;
let isBackward = false;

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
  if (known & KNOWN || !node) return known & ~KNOWN;
  if (IS_SHARED && level > u32(BLOCK_LEVEL)) store<u32>(node, STARTED, RESULT);
  const result =
    level === BLOCK_LEVEL ? blockResult(node, 1 << (BLOCK_LEVEL - 2), 0) : successor(node, level, true);
  // Another thread that sees the result must also see the node that it names.
  if (IS_SHARED && isInRound) atomic.store<u32>(node, result | KNOWN, RESULT);
  else store<u32>(node, result | KNOWN, RESULT);
  return result;
}

function shortResult(node: u32, level: u32): u32 {
  const tag = load<u32>(frameOf(level), TAG);
  if (!node || !tag) return centre(node, level);
  const known = IS_SHARED ? atomic.load<u64>(node, SHORT_RESULT) : load<u64>(node, SHORT_RESULT);
  if (u32(known >> 32) === tag) return u32(known);
  if (IS_SHARED && level > u32(BLOCK_LEVEL)) storeShort(node, STARTED, 0);
  const result =
    level === BLOCK_LEVEL ? blockResult(node, blockGenerations, firstParity) : successor(node, level, false);
  storeShort(node, result, tag);
  return result;
}

function storeShort(node: u32, result: u32, tag: u32): void {
  const both = u64(result) | (u64(tag) << 32);
  if (IS_SHARED && isInRound) atomic.store<u64>(node, both, SHORT_RESULT);
  else store<u64>(node, both, SHORT_RESULT);
}

function replace(at: usize, level: u32, isFull: bool): void {
  const node = load<u32>(at);
  store<u32>(at, isFull ? inline.always(fullResult(node, level)) : shortResult(node, level));
}

/** Replaces some squares in a frame with their results. */
function replaceAll(first: usize, count: u32, level: u32, isFull: bool): void {
  let started: u32 = 0;
  for (let done: u32 = 0; done < count; done++) {
    const index = IS_SHARED && isBackward ? count - 1 - done : done;
    const at = first + 4 * index;
    if (IS_SHARED && load<u32>(load<u32>(at) + (isFull ? RESULT : SHORT_RESULT)) === STARTED)
      started |= 1 << index;
    else inline.always(replace(at, level, isFull));
  }
  for (; IS_SHARED && started; started &= started - 1) replace(first + 4 * ctz(started), level, isFull);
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
  store<u32>(own(), nw(north) | nw(west) | nw(inner) | nw(east) | nw(south), SINK);
  store<u32>(frame, inline.always(confirm(north, ne(a), nw(b), se(a), sw(b))), 4);
  store<u32>(frame, inline.always(confirm(west, sw(a), se(a), nw(c), ne(c))), 12);
  store<u32>(frame, inline.always(confirm(inner, se(a), sw(b), ne(c), nw(d))), 16);
  store<u32>(frame, inline.always(confirm(east, sw(b), se(b), nw(d), ne(d))), 20);
  store<u32>(frame, inline.always(confirm(south, ne(c), nw(d), se(c), sw(d))), 28);
  store<u32>(frame, a, 0);
  store<u32>(frame, b, 8);
  store<u32>(frame, c, 24);
  store<u32>(frame, d, 32);
  inline.always(replaceAll(frame, 9, level - 1, true));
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
  store<u32>(own(), nw(a) | nw(b) | nw(c) | nw(d), SINK);
  store<u32>(frame, inline.always(confirmFrom(a, frame)), FOUR);
  store<u32>(frame, inline.always(confirmFrom(b, frame + 4)), FOUR + 4);
  store<u32>(frame, inline.always(confirmFrom(c, frame + 12)), FOUR + 8);
  store<u32>(frame, inline.always(confirmFrom(d, frame + 16)), FOUR + 12);
}

/** A helper that finds no slots gives up its part. Nothing it was working on need be kept, as its results are cached. */
function makeRoom(wanted: u32): void {
  while (room < wanted) {
    if (takeSlots()) continue;
    if (own()) outOfMemory();
    if (IS_SHARED) closeRound();
    makeSlots(wanted, root, rootLevel);
  }
}

/** A leap that lasts until a watch is long enough to share. */
function watchAndShare(): void {
  watch();
  if (!IS_SHARED || own()) return;
  setInRound(
    openRound(
      i32.MAX_VALUE,
      LEAP,
      capacity,
      tableBits,
      root,
      rootLevel,
      collections,
      blockGenerations,
      firstParity,
    ) > 1,
  );
}

function successor(node: u32, level: u32, isFull: bool): u32 {
  if (!(++squares & ((own() ? SQUARES_PER_HELPERS_WATCH : SQUARES_PER_WATCH) - 1))) watchAndShare();
  if (room < rootLevel * NODES_PER_LEVEL) makeRoom(rootLevel * NODES_PER_LEVEL);

  const frame = frameOf(level);
  if (isFull || load<bool>(frame, HAS_FIRST_HALF)) inline.always(runFirstHalf(node, level, frame));
  else skipFirstHalf(node, level, frame);

  joinFour(frame);
  const four = u32(frame + FOUR);
  inline.always(replaceAll(four, 4, level - 1, isFull));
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
  makeRoom(highest * NODES_PER_LEVEL);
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

/** A helper's part in a round. */
export function help(
  thread: u32,
  _threads: u32,
  task: u32,
  slots: u32,
  bits: u32,
  node: u32,
  level: u32,
  collected: u32,
  generations: u32,
  parity: u32,
): void {
  setCapacity(slots, bits);
  setInRound(true);
  if (task !== LEAP) return takeParts(task, node, level);
  if (collected !== collectionsSeen) dropSlots();
  collectionsSeen = collected;
  isBackward = (thread & 1) !== 0;
  blockGenerations = generations;
  firstParity = parity;
  setRoot(node, level);
  // For the plan.
  memory.copy(frameOf(0), FRAMES, frameOf(level + 1) - frameOf(0));
  shortResult(node, level);
}
