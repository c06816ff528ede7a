import type { Around } from '../../pattern/traits';

/** A block's rows are so many words long. */
const WORDS = 16;
const BLOCK_TRANSITIONS = 32 * WORDS;

interface Block {
  readonly rows: Int32Array;
  readonly outputs: Uint8Array;
}

/**
 * A table's transitions, of which the first that fits counts. For each place in the neighbourhood and each
 * state there is a row of bits, one for each transition that takes that state there. A look-up ANDs a row
 * from each place. Unlike a decision tree, its size is bounded by the table's.
 * The rows are cut into blocks, so that a table is never held in any other form while it is read.
 */
export class Transitions {
  count = 0;
  private readonly blocks: Block[] = [];
  /** For each place, the bits of the latest word by their set of states. Neighbouring transitions mostly share sets. */
  private readonly pending: Map<readonly number[], number>[];
  /** Where each place's row starts, in the latest look-up. */
  private readonly starts: number[];

  /** The first offset is the middle cell's. */
  constructor(
    private readonly states: number,
    private readonly offsets: readonly (readonly [dx: number, dy: number])[],
  ) {
    this.pending = offsets.map(() => new Map());
    this.starts = offsets.map(() => 0);
  }

  get bytes(): number {
    return this.blocks.reduce((sum, { rows, outputs }) => sum + rows.byteLength + outputs.byteLength, 0);
  }

  /** `inputs` has the states that it takes at each place. */
  add(inputs: readonly (readonly number[])[], output: number): void {
    const at = this.count++ % BLOCK_TRANSITIONS;
    if (at === 0) {
      const rows = new Int32Array(inputs.length * this.states * WORDS);
      this.blocks.push({ rows, outputs: new Uint8Array(BLOCK_TRANSITIONS) });
    }
    this.blocks.at(-1)!.outputs[at] = output;
    this.pending.forEach((bits, place) =>
      bits.set(inputs[place], (bits.get(inputs[place]) ?? 0) | (1 << at)),
    );
    if (this.count % 32 === 0) this.finish();
  }

  /** Writes the latest word. It must be called after the last `add`. */
  finish(): this {
    const word = ((this.count - 1) >> 5) % WORDS;
    this.pending.forEach((bitsBySet, place) => {
      for (const [set, bits] of bitsBySet) {
        const { rows } = this.blocks.at(-1)!;
        for (const state of set) rows[(place * this.states + state) * WORDS + word] |= bits;
      }
      bitsBySet.clear();
    });
    return this;
  }

  /** A cell stays as it is if no transition fits. */
  next(around: Around): number {
    const { offsets, starts, states } = this;
    for (let place = 0; place < starts.length; place++)
      starts[place] = (place * states + around(offsets[place][0], offsets[place][1])) * WORDS;
    for (const { rows, outputs } of this.blocks) {
      for (let word = 0; word < WORDS; word++) {
        let fitting = -1;
        for (let place = 0; place < starts.length && fitting; place++) fitting &= rows[starts[place] + word];
        if (fitting) return outputs[32 * word + 31 - Math.clz32(fitting & -fitting)];
      }
    }
    return around(0, 0);
  }
}
