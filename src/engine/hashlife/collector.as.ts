// Mark and sweep. It can run in the middle of a step, because the recursion keeps the nodes
// that it is working on in one frame a level, and nothing moves.
import { own } from '../threads/areas.as';
import { outOfMemory } from './host.as';
import { FRAME_BYTES, FRAMES, HANDED_OUT, NODE_BYTES } from './layout';
import { BRANCH, capacity, dropSlots, FREE, nodeAt, RESULT, SHORT_RESULT, stateAt } from './nodes.as';
import { grow, rehash } from './rehash.as';

export const FRAME_NODE_BYTES = 52;
const MARKED: u8 = 4;
/** Results are kept unless that leaves the memory fuller than this. */
const MAX_LOAD_WITH_RESULTS = 0.6;
/** Any fuller, and nearly all the time would go on collecting. */
const MAX_LOAD = 0.85;

export let collections: u32 = 0;

export function frameOf(level: u32): usize {
  return own() + FRAMES + level * FRAME_BYTES;
}

function mark(node: u32, keepsResults: bool): void {
  if (!node) return;
  const state = load<u8>(stateAt(node));
  if (state & MARKED) return;
  store<u8>(stateAt(node), state | MARKED);
  if (state !== BRANCH) return;
  for (let at = 0; at < RESULT; at += 4) mark(load<u32>(node + at), keepsResults);
  if (!keepsResults) return;
  mark(load<u32>(node, RESULT) & ~3, true);
  mark(load<u32>(node, SHORT_RESULT) & ~3, true);
}

function isUnmarked(result: u32): bool {
  const node = result & ~3;
  return node !== 0 && !(load<u8>(stateAt(node)) & MARKED);
}

function dropUnmarkedResults(): void {
  for (let node = nodeAt(0); node < nodeAt(capacity); node += NODE_BYTES) {
    if (load<u8>(stateAt(node)) !== (BRANCH | MARKED)) continue;
    if (isUnmarked(load<u32>(node, RESULT))) store<u32>(node, 0, RESULT);
    if (isUnmarked(load<u32>(node, SHORT_RESULT))) store<u64>(node, 0, SHORT_RESULT);
  }
}

/** Gives how many nodes are left. */
function collect(root: u32, rootLevel: u32, keepsResults: bool): u32 {
  mark(root, keepsResults);
  for (let level: u32 = 0; level <= rootLevel; level++) {
    for (let at = 0; at < FRAME_NODE_BYTES; at += 4) mark(load<u32>(frameOf(level) + at), keepsResults);
  }
  if (!keepsResults) dropUnmarkedResults();
  let kept: u32 = 0;
  for (let at = stateAt(nodeAt(0)), end = at + capacity; at < end; at++) {
    const state = load<u8>(at);
    store<u8>(at, state & MARKED ? state ^ MARKED : FREE);
    kept += u32(state >= MARKED);
  }
  return kept;
}

/** Makes slots for `wanted` more nodes, by growing while the budget allows and by collecting after that. */
export function makeSlots(wanted: u32, root: u32, rootLevel: u32): void {
  if (grow()) return;
  let kept = collect(root, rootLevel, true);
  if (f64(kept + wanted) > MAX_LOAD_WITH_RESULTS * f64(capacity)) kept = collect(root, rootLevel, false);
  rehash(capacity);
  dropSlots();
  store<u32>(HANDED_OUT, 0);
  collections++;
  if (f64(kept + wanted) > MAX_LOAD * f64(capacity)) outOfMemory();
}
