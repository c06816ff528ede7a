// Where each logic machine's inputs, outputs and labels are. Its cells are the library's file of the same slug.

type Spot = readonly [x: number, y: number];

export interface Terminal {
  readonly name: string;
  /** The top-left corner of the eater that ends an output's stream, or that switches an input off. */
  readonly eater: Spot;
  readonly label: Spot;
}

export interface Machine {
  readonly inputs: readonly Terminal[];
  readonly outputs: readonly Terminal[];
  /** The labels of the guns that always fire. */
  readonly power: readonly Spot[];
  /** The outputs are the binary digits of the inputs' total. */
  readonly adds?: true;
  /** The setting that the file holds: a 1 or a 0 for each input. */
  readonly usualSetting: string;
}

const A: Terminal = { name: 'A', eater: [56, 17], label: [49, 14] };
const B: Terminal = { name: 'B', eater: [77, 30], label: [69, 27] };
const FIRST_POWER: Spot = [13, 17];

/** Each machine is the one before it with a gun added, or changed, so they share their first parts. */
export const MACHINES: Readonly<Record<string, Machine>> = {
  'not-gate': {
    inputs: [A],
    outputs: [{ name: 'NOT A', eater: [65, 52], label: [79, 53] }],
    power: [FIRST_POWER],
    usualSetting: '0',
  },
  'and-gate': {
    inputs: [A, B],
    outputs: [{ name: 'A AND B', eater: [37, 70], label: [20, 70] }],
    power: [FIRST_POWER],
    usualSetting: '10',
  },
  'or-gate': {
    inputs: [A, B],
    outputs: [{ name: 'A OR B', eater: [55, 86], label: [38, 86] }],
    power: [FIRST_POWER, [110, 50]],
    usualSetting: '10',
  },
  'half-adder': {
    inputs: [A, B],
    outputs: [
      { name: 'Carry', eater: [87, 102], label: [105, 101] },
      { name: 'Sum', eater: [42, 102], label: [29, 101] },
    ],
    power: [FIRST_POWER, [119, 63]],
    adds: true,
    usualSetting: '10',
  },
};
