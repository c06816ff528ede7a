/**
 * A table's transitions, of which the first that fits counts. For each place in the neighbourhood and each
 * state there is a row of bits, one for each transition that takes that state there. A look-up ANDs a row
 * from each place. Unlike a decision tree, this cannot be larger than the table's size foretells.
 */
export class Transitions {
  private readonly words: number;
  private readonly rows: Int32Array;

  /** `inputs` has, for each transition and each place in turn, an index into `sets` of states. */
  constructor(
    private readonly states: number,
    places: number,
    sets: readonly (readonly number[])[],
    inputs: readonly number[],
    private readonly outputs: readonly number[],
  ) {
    const words = (this.words = Math.ceil(outputs.length / 32));
    const rows = (this.rows = new Int32Array(places * states * words));
    // Neighbouring transitions mostly share their sets, so each word's are gathered first.
    const bitsBySet = new Map<number, number>();
    for (let place = 0; place < places; place++) {
      for (let word = 0; word < words; word++) {
        for (let at = 32 * word; at < Math.min(outputs.length, 32 * word + 32); at++) {
          const set = inputs[at * places + place];
          bitsBySet.set(set, (bitsBySet.get(set) ?? 0) | (1 << at));
        }
        for (const [set, bits] of bitsBySet)
          for (const state of sets[set]) rows[(place * states + state) * words + word] |= bits;
        bitsBySet.clear();
      }
    }
  }

  /** The first cell is the middle one, which stays as it is if no transition fits. */
  next(cells: readonly number[]): number {
    const { states, words, rows } = this;
    for (let word = 0; word < words; word++) {
      let fitting = -1;
      for (let place = 0; place < cells.length && fitting; place++)
        fitting &= rows[(place * states + cells[place]) * words + word];
      if (fitting) return this.outputs[32 * word + 31 - Math.clz32(fitting & -fitting)];
    }
    return cells[0];
  }
}
