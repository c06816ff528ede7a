import { parseGenerations } from '../../src/life/notation/generations';

test.each([
  ['1000000', 1_000_000n],
  [' 1,000,000 ', 1_000_000n],
  ['1e6', 1_000_000n],
  ['2.5e3', 2500n],
  ['2^30', 1_073_741_824n],
  ['0', 0n],
])('%s is a number of generations', (text, count) => expect(parseGenerations(text)).toBe(count));

test.each(['', '-1', '1.5', '1,5', '1e-3', 'soon', '2^513', '9^999999999', '1e999999999'])(
  '%p is refused',
  (text) => expect(() => parseGenerations(text)).toThrow(/generations/),
);
