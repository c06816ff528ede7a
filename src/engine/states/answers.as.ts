// A rule of any family is asked once about each neighbourhood, and its answers are kept in a hash table.
// An entry is the rows above and below (u64), then the middle row and the answer (u32). An unused entry is
// all zeros, which is also the right one for empty space.
import { ask } from './host.as';
import { ANSWER_BITS, ANSWER_BYTES, ANSWERS, ANSWERS_END } from './layout';

const MIX_A: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const MIX_B: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const ROW: u32 = 0xffffff;

/** The bytes of each row that the rule looks at. */
let seenAbove: u32 = ROW;
let seenBelow: u32 = ROW;
let count: u32 = 0;

export function setSeen(above: u32, below: u32): void {
  seenAbove = above;
  seenBelow = below;
}

function firstProbe(outer: u64, middle: u32): usize {
  return usize((outer * MIX_A + u64(middle) * MIX_B) >> (64 - ANSWER_BITS)) * ANSWER_BYTES;
}

function search(outer: u64, middle: u32): u32 {
  if (count === 1 << (ANSWER_BITS - 1)) {
    memory.fill(ANSWERS, 0, ANSWERS_END - ANSWERS);
    count = 0;
  }
  for (let at = firstProbe(outer, middle); ; at = (at + ANSWER_BYTES) % (ANSWERS_END - ANSWERS)) {
    const known = load<u64>(at, ANSWERS);
    const entry = load<u32>(at, ANSWERS + 8);
    if (known === outer && (entry & ROW) === middle) return entry >> 24;
    if (known || entry) continue;
    const answer = ask(u32(outer) & ROW, middle, u32(outer >> 32), u32(outer) >> 24);
    store<u64>(at, outer, ANSWERS);
    store<u32>(at, middle | (answer << 24), ANSWERS + 8);
    count++;
    return answer;
  }
}

/** Each row has its three cells in its lowest bytes, and anything above them. */
export function nextState(above: u32, row: u32, below: u32, parity: u32): u32 {
  const outer = u64((above & seenAbove) | (parity << 24)) | (u64(below & seenBelow) << 32);
  const middle = row & ROW;
  const at = firstProbe(outer, middle);
  const entry = load<u32>(at, ANSWERS + 8);
  const differs = (load<u64>(at, ANSWERS) ^ outer) | u64((entry & ROW) ^ middle);
  return differs ? search(outer, middle) : entry >> 24;
}
