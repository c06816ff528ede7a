import fc from 'fast-check';
import { readPattern } from '../../src/formats/read';
import { InputError } from '../../src/InputError';
import { SAMPLES } from './samples';

const SPLINTERS = [
  ...'\n\r 0-$!#.*oObxA:/<>`[\0\xff',
  '999',
  '9'.repeat(30),
  '#P ',
  '#CXRLE Pos=',
  ':T4,4',
  'History',
  '#BOARD 9x9\n',
];

const edits = fc.array(
  fc.record({
    place: fc.nat(),
    cut: fc.constantFrom(0, 0, 1, 1, 5, 1000),
    put: fc.oneof(fc.constantFrom('', ...SPLINTERS), fc.string({ unit: 'binary-ascii', maxLength: 3 })),
  }),
  { minLength: 1, maxLength: 6 },
);

function edit(text, { place, cut, put }) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + put + text.slice(at + cut);
}

function expectPatternOrRefusal(bytes) {
  let file;
  try {
    file = readPattern(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return expect(error.message).toMatch(/^.{10,300}$/);
  }
  const { pattern } = file.world;
  expect(pattern.bounds === null).toBe(pattern.population === 0n);
}

test.each(Object.entries(SAMPLES))('damaged %s gives a pattern or a one-line refusal', (_, sample) => {
  const damaged = edits.map((changes) => Buffer.from(changes.reduce(edit, sample), 'latin1'));
  fc.assert(fc.property(damaged, expectPatternOrRefusal), { seed: 3, numRuns: 1000 });
});

test('random bytes are refused', () => {
  for (const bytes of fc.sample(fc.uint8Array({ minLength: 40, maxLength: 400 }), {
    seed: 3,
    numRuns: 300,
  })) {
    expect(() => readPattern(bytes)).toThrow(InputError);
  }
});
