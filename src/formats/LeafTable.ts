import type { Pattern } from '../life/Pattern';
import { PatternBuilder } from '../life/PatternBuilder';
import { MAX_LEAVES, tooDetailed } from '../life/quadAlgebra';
import { LEAF_SIZE } from '../life/quadtree';

const FIRST_ROOM = 16;

function hash(column: number, row: number): number {
  const low = Math.imul(column | 0, 0x9e3779b1) + Math.imul(row | 0, 0x85ebca77);
  const high = Math.imul((column / 2 ** 24) | 0, 0xc2b2ae3d) + Math.imul((row / 2 ** 24) | 0, 0x27d4eb2f);
  const mixed = (low + high) | 0;
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return spread ^ (spread >>> 13);
}

/**
 * The 16×16 leaves that a file touches, in flat arrays. Past `capacity` it only counts them,
 * so a file that touches too many is refused before any object is made for it.
 */
export class LeafTable {
  count = 0;
  /** The column and row of each leaf, in order of arrival. */
  private places = new Float64Array(2 * FIRST_ROOM);
  private rows = new Uint16Array(LEAF_SIZE * FIRST_ROOM);
  /** Open addressing: a leaf's index plus one, or 0 for a free slot. */
  private slots = new Int32Array(2 * FIRST_ROOM);
  private last = 0;

  constructor(readonly capacity: number) {}

  /** Adds the sixteen cells from (16 × column, y) rightward. */
  add(column: number, y: number, bits: number): void {
    const row = Math.floor(y / LEAF_SIZE);
    // Each row of a dense pattern meets its leaves in the same order as the row above.
    const next = this.last + 1;
    this.last = next < this.count && this.liesAt(next, column, row) ? next : this.indexOf(column, row);
    if (this.last < this.capacity) this.rows[this.last * LEAF_SIZE + (y & 15)] |= bits;
  }

  build(): Pattern {
    const builder = new PatternBuilder();
    for (let index = 0; index < this.count; index++) {
      const rows = builder.leafAt(this.places[2 * index], this.places[2 * index + 1]);
      for (let y = 0; y < LEAF_SIZE; y++) rows[y] = this.rows[index * LEAF_SIZE + y];
    }
    return builder.build();
  }

  private liesAt(index: number, column: number, row: number): boolean {
    return this.places[2 * index] === column && this.places[2 * index + 1] === row;
  }

  private slotOf(column: number, row: number): number {
    const mask = this.slots.length - 1;
    let slot = hash(column, row) & mask;
    while (this.slots[slot] !== 0 && !this.liesAt(this.slots[slot] - 1, column, row))
      slot = (slot + 1) & mask;
    return slot;
  }

  private indexOf(column: number, row: number): number {
    const slot = this.slotOf(column, row);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    if (2 * this.count === this.places.length) {
      this.grow();
      return this.indexOf(column, row);
    }
    this.places[2 * this.count] = column;
    this.places[2 * this.count + 1] = row;
    this.slots[slot] = ++this.count;
    return this.count - 1;
  }

  private grow(): void {
    if (this.count >= MAX_LEAVES) throw tooDetailed();
    const { places, rows } = this;
    const room = Math.min(4 * this.count, MAX_LEAVES);
    this.places = new Float64Array(2 * room);
    this.places.set(places);
    if (this.count < this.capacity) {
      this.rows = new Uint16Array(LEAF_SIZE * Math.min(room, this.capacity));
      this.rows.set(rows);
    }
    this.slots = new Int32Array(2 * room);
    for (let index = 0; index < this.count; index++) {
      this.slots[this.slotOf(places[2 * index], places[2 * index + 1])] = index + 1;
    }
  }
}
