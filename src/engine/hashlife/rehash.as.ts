// Growing the memory, and building its table afresh. Threads share that work in parts.
import { own } from '../threads/areas.as';
import { closeRound, openRound } from '../threads/host.as';
import { BLOCK, HANDED_OUT, NODE_BYTES, PARTS_TAKEN, SINK } from './layout';
import { capacity, entryFor, fill, FREE, nextProbe, nodeAt, setCapacity, setInRound } from './nodes.as';
import { stateAt, tableBits, tableBytes } from './nodes.as';

/** What a round is for. */
export const LEAP: u32 = 0;
const CLEAR: u32 = 1;
const INSERT: u32 = 2;

const FIRST_TABLE_BITS: u32 = 11;
/** Below this the table grows fourfold, since rehashing costs more than the memory does. */
const SMALL_TABLE_BITS: u32 = 21;
const MOST_LOAD = 0.55;
/** Of the table or of the nodes. Parts also let V8 swap in optimised code, which it does only at a call. */
const PART_BYTES: u32 = 0x20000;
/** As many entries as fit in BLOCK. */
const BATCH: u32 = 16;

let budget: u32 = 0;

/** It first reads where each of a batch will go, so that the waits for memory overlap. */
function insertAll(node: u32, end: u32): void {
  const batch = own() + BLOCK;
  while (node < end) {
    let last = batch;
    let seen: u32 = 0;
    for (; node < end && last < batch + 8 * BATCH; node += NODE_BYTES) {
      const kind = load<u8>(stateAt(node));
      if (kind === FREE) continue;
      const both = inline.always(entryFor(node, kind));
      seen |= load<u32>(u32(both));
      store<u64>(last, both);
      last += 8;
    }
    store<u32>(own(), seen, SINK);
    for (let item = batch; item < last; item += 8) {
      let at = load<usize>(item);
      while (load<u32>(at) || !inline.always(fill(at, load<u32>(item, 4)))) at = nextProbe(at);
    }
  }
}

export function takeParts(task: u32, first: u32, end: u32): void {
  for (let part: u32 = 0; ; part++) {
    const from = first + PART_BYTES * (IS_SHARED ? atomic.add<u32>(PARTS_TAKEN, 1) : part);
    if (from >= end) return;
    const to = min(end, from + PART_BYTES);
    if (task === CLEAR) memory.fill(from, 0, to - from);
    else insertAll(from, to);
  }
}

function share(task: u32, first: u32, end: u32): void {
  if (IS_SHARED) {
    store<u32>(PARTS_TAKEN, 0);
    setInRound(
      openRound((end - first) / (4 * PART_BYTES), task, capacity, tableBits, first, end, 0, 0, 0) > 1,
    );
  }
  takeParts(task, first, end);
  if (IS_SHARED) closeRound();
}

/** Enters the nodes in the first so many slots. */
export function rehash(slots: u32): void {
  share(CLEAR, nodeAt(capacity), nodeAt(capacity) + tableBytes(tableBits));
  share(INSERT, nodeAt(0), nodeAt(slots));
}

/** Adds slots once all are handed out, if the budget allows. Nodes stay where they are. */
export function grow(): bool {
  const slots = capacity;
  const bits = max(FIRST_TABLE_BITS, tableBits + (tableBits < SMALL_TABLE_BITS ? 2 : 1));
  const affordable = (max(budget, tableBytes(bits)) - tableBytes(bits)) / (NODE_BYTES + 1);
  const nodes = min(u32(MOST_LOAD * f64(1 << bits)), affordable);
  const states = nodeAt(nodes) + tableBytes(bits);
  const pages = i32((states + nodes + 0xffff) >> 16) - memory.size();
  if (nodes <= slots || (pages > 0 && memory.grow(pages) < 0)) return false;
  memory.copy(states, stateAt(nodeAt(0)), slots);
  store<u32>(HANDED_OUT, slots);
  setCapacity(nodes, bits);
  rehash(slots);
  return true;
}

export function setMemoryLimit(bytes: u32): void {
  budget = bytes;
}
