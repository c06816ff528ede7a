// A Pattern as bytes, with equal squares written once. All numbers are little-endian.
//
//   u32 leaves, u32 branches | 16 × u16 for each leaf | 4 × u32 for each branch
//
// Squares are numbered from 1, leaves first; 0 is empty. A branch names its nw, ne, sw and se
// quadrants, which come before it. The last square is the root.
import { join, Leaf, LEAF_SIZE, type Quad } from '../life/pattern/quadtree';

const HEADER_WORDS = 2;
const LEAF_WORDS = 8;
const BRANCH_WORDS = 4;

/** Records of one length, each kept once and numbered from 1. */
class Records {
  words = new Int32Array(256);
  count = 0;
  private readonly byHash = new Map<number, number>();

  constructor(private readonly length: number) {}

  numberOf(record: Int32Array): number {
    const { length } = this;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ record[at] ^ (hash >>> 15), 0x9e3779b1);
    const known = this.byHash.get(hash >> 2);
    if (known && record.every((word, at) => word === this.words[(known - 1) * length + at])) return known;

    if (this.count * length === this.words.length) {
      const larger = new Int32Array(this.words.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(record, this.count * length);
    this.byHash.set(hash >> 2, ++this.count);
    return this.count;
  }
}

export function encodeQuad(root: Quad): Uint8Array {
  const [leaves, branches] = [new Records(LEAF_WORDS), new Records(BRANCH_WORDS)];
  const [leafRecord, branchRecord] = [new Int32Array(LEAF_WORDS), new Int32Array(BRANCH_WORDS)];
  const leafRows = new Uint16Array(leafRecord.buffer);
  const seen = new Map<Quad, number>();

  // Branches are negative until the leaves have been counted.
  function numberOf(quad: Quad): number {
    if (!quad) return 0;
    if (quad instanceof Leaf) {
      leafRows.set(quad.rows);
      return leaves.numberOf(leafRecord);
    }
    let number = seen.get(quad);
    if (number === undefined) {
      branchRecord.set([numberOf(quad.nw), numberOf(quad.ne), numberOf(quad.sw), numberOf(quad.se)]);
      seen.set(quad, (number = -branches.numberOf(branchRecord)));
    }
    return number;
  }
  numberOf(root);

  const branchesAt = HEADER_WORDS + leaves.count * LEAF_WORDS;
  const words = new Int32Array(branchesAt + branches.count * BRANCH_WORDS);
  words.set([leaves.count, branches.count]);
  words.set(leaves.words.subarray(0, leaves.count * LEAF_WORDS), HEADER_WORDS);
  const references = branches.words.subarray(0, branches.count * BRANCH_WORDS);
  words.set(
    references.map((number) => (number < 0 ? leaves.count - number : number)),
    branchesAt,
  );
  return new Uint8Array(words.buffer);
}

export function decodeQuad(bytes: Uint8Array): Quad {
  // The copy gives the typed views an aligned start.
  const { buffer } = new Uint8Array(bytes);
  const words = new Int32Array(buffer);
  const squares: Quad[] = [null];
  let at = HEADER_WORDS;
  for (let leaves = words[0]; leaves > 0; leaves--, at += LEAF_WORDS) {
    squares.push(new Leaf(new Uint16Array(buffer, at * 4, LEAF_SIZE)));
  }
  for (let branches = words[1]; branches > 0; branches--, at += BRANCH_WORDS) {
    squares.push(
      join(squares[words[at]], squares[words[at + 1]], squares[words[at + 2]], squares[words[at + 3]]),
    );
  }
  return squares[squares.length - 1];
}

/** Throws unless the bytes have the right length, and each branch names only earlier squares, all of one size. */
export function checkQuadBytes({ buffer, byteOffset, length }: Uint8Array): void {
  const view = new DataView(buffer, byteOffset, length);
  const word = (at: number): number => view.getUint32(4 * at, true);
  const [leaves, branches] = [word(0), word(1)];
  let at = HEADER_WORDS + leaves * LEAF_WORDS;
  if (4 * (at + branches * BRANCH_WORDS) !== length) throw new Error('The cells have the wrong length.');

  const heights = new Uint16Array(1 + leaves + branches).fill(1, 1, 1 + leaves);
  for (let branch = 1 + leaves; branch < heights.length; branch++) {
    for (const end = at + BRANCH_WORDS; at < end; at++) {
      const quadrant = word(at);
      if (quadrant === 0) continue;
      heights[branch] ||= heights[quadrant] + 1;
      if (quadrant >= branch || heights[branch] !== heights[quadrant] + 1)
        throw new Error('The cells do not form a tree.');
    }
  }
}
