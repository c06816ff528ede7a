import fc from 'fast-check';
import { advance } from '../../src/engine/Simulation';
import { readPattern } from '../../src/formats/read';
import { formatRuleAndGrid } from '../../src/life/notation/gridNotation';
import { lettersFor } from '../../src/life/notation/hensel';
import { gollyOutput, strobes } from '../support/golly';
import { describeWithGolly } from '../support/programs';

const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => count);
const counts = (most) => fc.subarray(upTo(most)).map((digits) => digits.join(''));
const totalistic = (most, suffix) =>
  fc.tuple(counts(most), counts(most)).map(([b, s]) => `B${b}/S${s}${suffix}`);
const term = (count) =>
  fc
    .tuple(fc.boolean(), fc.constantFrom('', '-'), fc.subarray(lettersFor(count)))
    .map(([isUsed, minus, letters]) =>
      isUsed ? count + (letters.length ? minus + letters.join('') : '') : '',
    );
const shapes = fc.tuple(...upTo(8).map(term)).map((terms) => terms.join(''));
const map = (length) =>
  fc
    .uint8Array({ minLength: length, maxLength: length })
    .map((bits) => `MAP${Buffer.from(bits).toString('base64').replace(/=/g, '')}`);

const RULES = {
  totalistic: totalistic(8, ''),
  unlabelled: fc.tuple(counts(8), counts(8)).map((halves) => halves.join('/')),
  hexagonal: totalistic(6, 'H'),
  'von Neumann': totalistic(4, 'V'),
  isotropic: fc.tuple(shapes, shapes).map(([b, s]) => `B${b}/S${s}`),
  MAP: fc.oneof(map(64), map(16), map(4)),
};

const side = fc.integer({ min: 6, max: 19 });
const grids = fc
  .tuple(side, side, fc.constantFrom('+1', '-2', '+5', '+23'))
  .chain(([w, h, shift]) =>
    fc.constantFrom(
      ...[
        '',
        `:P${w},${h}`,
        `:P0,${h}`,
        `:T${w},${h}`,
        `:T${w},0`,
        `:T0,${h}`,
        `:T${w}${shift},${h}`,
        `:T${w},${h}${shift}`,
      ],
      ...[`:K${w}*,${h}`, `:K${w},${h}*`, `:K${w}*+1,${h}`, `:K${w},${h}*+1`, `:C${w},${h}`, `:S${w}`],
    ),
  );
const soups = fc.array(fc.string({ unit: fc.constantFrom('b', 'o'), minLength: 6, maxLength: 6 }), {
  minLength: 6,
  maxLength: 6,
});

describeWithGolly('random rules, grids and soups on Board', () => {
  test.each(Object.entries(RULES))('%s rules agree with Golly', (_, rules) => {
    const agrees = (rule, grid, soup, start, steps) => {
      const text = `#CXRLE Gen=${start}\nx = 6, y = 6, rule = ${rule}${grid}\n${soup.join('$')}!\n`;
      const ours = advance(readPattern(text).world, steps, { engine: 'board' });
      const isPlaced = !strobes(ours.rule);
      const output = gollyOutput({ text }, start + steps, isPlaced ? 'HashLife' : 'QuickLife');
      const golly = readPattern(output).world;
      const cells = ({ pattern }) => (isPlaced ? pattern : pattern.moveTo(0n, 0n)).cells();
      expect(cells(ours)).toEqual(cells(golly));
      expect(formatRuleAndGrid(ours)).toBe(/(?:#R|rule =) (\S+)/.exec(output)[1]);
    };
    const [starts, steps] = [fc.bigInt({ min: 0n, max: 3n }), fc.bigInt({ min: 1n, max: 14n })];
    fc.assert(fc.property(rules, grids, soups, starts, steps, agrees), { seed: 3, numRuns: 60 });
  });
});
