// The nodes' memory. No two nodes are equal, so equal squares are found by comparing addresses.
//
//     memory    fixed areas | nodes | hash table | one byte of state for each node
//
// The table is probed linearly. An entry is a node's address, with five bits of its hash below
// it and a leaf flag above, so a probe seldom reads a node other than the one it wants.
import { CACHE_END } from '../states/layout';
import { afterAreas } from '../threads/areas.as';
import { FRAMES_END, HANDED_OUT, NODE_BYTES } from './layout';

/** With its lowest bit set once it is known. */
export const RESULT = 16;
export const POPULATION = 20;
/** With its tag in the next word, so that a thread reads or writes the two as one. */
export const SHORT_RESULT = 24;

export const FREE: u8 = 0;
const LEAF: u8 = 1;
export const BRANCH: u8 = 2;

const LEAF_FLAG: u32 = 0x80000000;
const ADDRESS: u32 = 0x7fffffe0;
/** Empty entries after the table, since a guess reads four at once. */
const OVERRUN: u32 = 16;
const SLOTS_AT_ONCE: u32 = 256;
const MIX_A: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const MIX_B: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;

export let capacity: u32 = 0;
export let tableBits: u32 = 0;
/** How many nodes this thread has room for, in its list of free slots. */
export let room: u32 = 0;
/** Other threads may be making nodes too. */
export let isInRound = false;

let firstFree: u32 = 0;
let table: usize = 0;
let states: usize = 0;

export function nw(node: u32): u32 {
  return load<u32>(node, 0);
}

export function ne(node: u32): u32 {
  return load<u32>(node, 4);
}

export function sw(node: u32): u32 {
  return load<u32>(node, 8);
}

export function se(node: u32): u32 {
  return load<u32>(node, 12);
}

export function nodeAt(slot: u32): u32 {
  return u32(afterAreas(HAS_STATES ? CACHE_END : FRAMES_END)) + slot * NODE_BYTES;
}

export function stateAt(node: u32): usize {
  return states + (node - nodeAt(0)) / NODE_BYTES;
}

export function setInRound(value: bool): void {
  isInRound = value;
}

function pair(low: u32, high: u32): u64 {
  return u64(low) | (u64(high) << 32);
}

function hashBranch(north: u64, south: u64): u32 {
  // The low five bits of an address are all zero, and would weaken the check bits.
  return u32(((north >> 5) * MIX_A + (south >> 5) * MIX_B) >> 32);
}

function hashLeaf(top: v128, bottom: v128): u32 {
  let hash = u64(i64x2.extract_lane(top, 0)) * MIX_A;
  hash = (rotl(hash, 29) ^ i64x2.extract_lane(top, 1)) * MIX_A;
  hash = (rotl(hash, 29) ^ i64x2.extract_lane(bottom, 0)) * MIX_A;
  hash = (rotl(hash, 29) ^ i64x2.extract_lane(bottom, 1)) * MIX_A;
  return u32(((hash ^ (hash >> 32)) * MIX_B) >> 32);
}

function firstProbe(hash: u32): usize {
  return table + ((hash >> (32 - tableBits)) << 2);
}

export function nextProbe(at: usize): usize {
  return at + 4 === states - OVERRUN ? table : at + 4;
}

/**
 * The branch that `join` would most likely find: the first of four entries whose check bits fit, or 0.
 * Waiting for memory is most of HashLife's time. With no branch here, the waits of several guesses overlap.
 */
export function guess(a: u32, b: u32, c: u32, d: u32): u32 {
  const hash = hashBranch(pair(a, b), pair(c, d));
  const check = hash & 31;
  const at = firstProbe(hash);
  const fits = i32x4.eq(v128.and(v128.load(at), i32x4.splat(~ADDRESS)), i32x4.splat(check));
  const found = load<u32>(at + 4 * ctz(i32x4.bitmask(fits) | 8)) ^ check;
  return found & -u32(!(found & ~ADDRESS));
}

/** The same as `join`, given a guess. */
export function confirm(node: u32, a: u32, b: u32, c: u32, d: u32): u32 {
  return (load<u64>(node) ^ pair(a, b)) | (load<u64>(node, 8) ^ pair(c, d)) ? join(a, b, c, d) : node;
}

/** Adds the free slots among the next few to this thread's list. False if there are no more. */
export function takeSlots(): bool {
  if (load<u32>(HANDED_OUT) >= capacity) return false;
  const first = IS_SHARED ? atomic.add<u32>(HANDED_OUT, SLOTS_AT_ONCE) : load<u32>(HANDED_OUT);
  if (!IS_SHARED) store<u32>(HANDED_OUT, first + SLOTS_AT_ONCE);
  // Backward, so that the list runs forward.
  for (let slot = min(capacity, first + SLOTS_AT_ONCE); slot-- > first;) {
    if (load<u8>(states + slot) !== FREE) continue;
    store<u32>(nodeAt(slot), firstFree);
    firstFree = nodeAt(slot);
    room++;
  }
  return true;
}

/** After a collection, every slot is handed out afresh. */
export function dropSlots(): void {
  room = 0;
}

/** Fills an empty entry. False if another thread got there first. */
export function fill(at: usize, entry: u32): bool {
  if (IS_SHARED && isInRound) return !atomic.cmpxchg<u32>(at, 0, entry);
  store<u32>(at, entry);
  return true;
}

/** The same for the node that has been written in the first free slot. */
function add(at: usize, check: u32, kind: u8, nextFree: u32): bool {
  if (!inline.always(fill(at, firstFree | check))) {
    store<u32>(firstFree, nextFree);
    return false;
  }
  store<u8>(stateAt(firstFree), kind);
  firstFree = nextFree;
  room--;
  return true;
}

/** The one branch with these quadrants. The caller has made sure that there is room. */
export function join(a: u32, b: u32, c: u32, d: u32): u32 {
  const north = pair(a, b);
  const south = pair(c, d);
  if (!(north | south)) return 0;
  const hash = hashBranch(north, south);
  const check = hash & 31;
  let at = firstProbe(hash);
  for (let entry = load<u32>(at); entry; entry = load<u32>((at = nextProbe(at)))) {
    const found = entry ^ check;
    if (!(found & ~ADDRESS) && load<u64>(found) === north && load<u64>(found, 8) === south) return found;
  }
  const node = firstFree;
  const nextFree = load<u32>(node);
  store<u64>(node, north);
  store<u64>(node, south, 8);
  v128.store(node, i64x2.splat(0), RESULT);
  return inline.always(add(at, check, BRANCH, nextFree)) ? node : join(a, b, c, d);
}

/** The one leaf with these eight rows above these eight. */
export function leaf(top: v128, bottom: v128): u32 {
  if (!v128.any_true(v128.or(top, bottom))) return 0;
  const hash = inline.always(hashLeaf(top, bottom));
  const check = (hash & 31) | LEAF_FLAG;
  let at = firstProbe(hash);
  for (let entry = load<u32>(at); entry; entry = load<u32>((at = nextProbe(at)))) {
    const found = entry ^ check;
    if (found & ~ADDRESS) continue;
    const differences = v128.or(v128.xor(v128.load(found), top), v128.xor(v128.load(found, 16), bottom));
    if (!v128.any_true(differences)) return found;
  }
  const node = firstFree;
  const nextFree = load<u32>(node);
  v128.store(node, top);
  v128.store(node, bottom, 16);
  return inline.always(add(at, check, LEAF, nextFree)) ? node : leaf(top, bottom);
}

/** The entry for a node that is not in the table, and below that the address of its first probe. */
export function entryFor(node: u32, kind: u8): u64 {
  const hash =
    kind === LEAF
      ? inline.always(hashLeaf(v128.load(node), v128.load(node, 16)))
      : hashBranch(load<u64>(node), load<u64>(node, 8));
  return pair(u32(firstProbe(hash)), node | (hash & 31) | (kind === LEAF ? LEAF_FLAG : 0));
}

export function tableBytes(bits: u32): u32 {
  return (u32(4) << bits) + OVERRUN;
}

export function setCapacity(nodes: u32, bits: u32): void {
  capacity = nodes;
  tableBits = bits;
  table = nodeAt(nodes);
  states = table + tableBytes(bits);
}
