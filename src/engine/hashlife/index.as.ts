import { outOfMemory } from './host.as';
import { BLOCK_LEVEL, IO_BUFFER, NODE_BYTES } from './layout';
import { join, leaf, POPULATION, room, takeSlots } from './nodes.as';
import { grow } from './rehash.as';

export { collections } from './collector.as';
export { setMemoryLimit } from './rehash.as';
export { blocks, leap, plan, prepare, root, rootLevel, setRoot, squares } from './successor.as';

/** Nothing can be collected while a pattern is loading, since it has no root yet. */
function growIfFull(): void {
  while (!room) if (!takeSlots() && !grow()) outOfMemory();
}

/** The leaf whose rows are in the buffer. */
export function addLeaf(): u32 {
  growIfFull();
  return leaf(v128.load(IO_BUFFER), v128.load(IO_BUFFER + 16));
}

export function addBranch(a: u32, b: u32, c: u32, d: u32): u32 {
  growIfFull();
  return join(a, b, c, d);
}

/** The number of live cells, or 2^32 − 1 if there are at least that many. */
export function population(node: u32, level: u32): u32 {
  let count: u64 = 0;
  if (!node || level < u32(BLOCK_LEVEL)) {
    for (let at = 0; at < NODE_BYTES; at += 8) count += popcnt(load<u64>(node + at));
    return u32(count);
  }
  if (!load<u32>(node, POPULATION)) {
    for (let at = 0; at < 16; at += 4) count += population(load<u32>(node + at), level - 1);
    store<u32>(node, u32(min<u64>(count, u32.MAX_VALUE)), POPULATION);
  }
  return load<u32>(node, POPULATION);
}
