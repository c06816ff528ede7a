import fc from 'fast-check';
import { gatesOf } from '../../src/engine/kernel/Circuit';
import { synthesise } from '../../src/engine/kernel/synthesis';
import { rules, SEED } from './arbitraries';

const OPERATORS = {
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andNot: (a, b) => a & ~b,
};

function evaluate(output, gates, around) {
  const values = new Map();
  const valueOf = (wire) => {
    if (wire.gate) return values.get(wire);
    return wire.cell === undefined ? Number(wire.truth !== 0n) : (around >> (8 - wire.cell)) & 1;
  };
  for (const wire of gates) {
    const [operator, a, b] = wire.gate;
    values.set(wire, OPERATORS[operator](valueOf(a), valueOf(b)));
  }
  return valueOf(output);
}

test('a rule’s gates give its table for all 512 neighbourhoods', () => {
  const property = fc.property(rules, (rule) => {
    const output = synthesise(rule);
    const gates = gatesOf(output);
    expect(rule.table.map((_, around) => evaluate(output, gates, around))).toEqual(rule.table);
  });
  fc.assert(property, { seed: SEED, numRuns: 80 });
});
