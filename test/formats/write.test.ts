import fc from 'fast-check';
import { readPattern } from '../../src/formats/read';
import { WRITABLE_FORMATS, writePattern } from '../../src/formats/write';
import { LimitError } from '../../src/InputError';
import { formatRuleAndGrid } from '../../src/life/notation/gridNotation';
import { parseRuleAndGrid } from '../../src/life/notation/ruleAndGrid';
import { Pattern } from '../../src/life/pattern/Pattern';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { join } from '../../src/life/pattern/quadtree';
import { ANONYMOUS, worldOf } from '../../src/life/pattern/World';
import { drawn, GLIDER } from '../support/pictures';
import { GLIDER_CELLS, patterns } from './samples';

const KEEPS = {
  rle: ['position', 'rule', 'generation', 'about'],
  cells: ['about'],
  life105: ['position', 'rule', 'about'],
  life106: ['position'],
  csv: [],
  json: [],
  mc: ['position', 'rule', 'generation', 'about'],
};
const LISTS = ['rle', 'cells', 'life105', 'life106', 'csv', 'json'];

const glider = worldOf({ pattern: drawn(GLIDER) });
const words = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })).map((text) => text.trim());
const abouts = fc.record({ name: words, author: words, comments: fc.array(words, { maxLength: 3 }) });
const offsets = fc.oneof(fc.constant(0n), fc.bigInt({ min: -(2n ** 520n), max: 2n ** 520n }));
const worlds = fc
  .tuple(
    patterns,
    offsets,
    fc.constantFrom('B3/S23', 'B2/S', 'B2-a/S12', 'B2/S34H', 'MAPAAD//w', 'B3/S23:K700*+1,300'),
    offsets,
  )
  .map(([pattern, offset, rule, generation]) =>
    worldOf({
      ...parseRuleAndGrid(rule),
      pattern: rule.includes(':') ? pattern : pattern.translate(offset, -offset),
      generation: generation < 0n ? -generation : generation,
    }),
  );

describe.each(WRITABLE_FORMATS.map(({ name }) => name))('%s', (format) => {
  const keeps = (part) => KEEPS[format].includes(part);

  test('a round trip keeps all that the format can hold', () => {
    const roundTrip = (world, about) => {
      const back = readPattern(writePattern(format, world, about).text);
      expect(back.notices).toEqual([]);
      expect(
        back.world.pattern.equals(keeps('position') ? world.pattern : world.pattern.moveTo(0n, 0n)),
      ).toBe(true);
      expect(formatRuleAndGrid(back.world)).toBe(keeps('rule') ? formatRuleAndGrid(world) : 'B3/S23');
      expect(back.world.generation).toBe(keeps('generation') ? world.generation : 0n);
      expect(back.about).toEqual(keeps('about') ? about : ANONYMOUS);
    };
    fc.assert(fc.property(worlds, abouts, roundTrip), { seed: 3, numRuns: 80 });
  });

  test('says what it cannot hold', () => {
    const world = worldOf({
      ...parseRuleAndGrid('B36/S23:T20,20'),
      pattern: drawn(GLIDER, 1, 1),
      generation: 4n,
    });
    const notices = writePattern(format, world, { ...ANONYMOUS, name: 'Glider' }).notices.join();
    const signs = {
      position: /position/,
      rule: /rule B36\/S23.*grid T20,20/,
      generation: /generation/,
      about: /name/,
    };
    for (const [part, sign] of Object.entries(signs)) expect(sign.test(notices)).toBe(!keeps(part));
    expect(writePattern(format, glider).notices).toEqual([]);
  });

  test.each([
    'a\n3o!\rOOO\r\n#R B2/S\u2028#P 9 9\n5 5\n4 1 1 1 1',
    'x = 9, y = 9 9o!',
    '<pre>[code]```<br>',
    '\0\x01',
    'O'.repeat(30_000),
  ])('the text %#, as a name or a comment, changes no cell or rule', (text) => {
    const { world } = readPattern(
      writePattern(format, glider, { name: text, author: text, comments: [text] }).text,
    );
    expect(world.pattern.cells()).toEqual(GLIDER_CELLS);
    expect(world.rule.name).toBe('B3/S23');
  });
});

test('RLE is written in the usual way', () => {
  expect(writePattern('rle', glider, { ...ANONYMOUS, name: 'Glider' }).text).toBe(
    '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  );
});

test('RLE wraps at 70 columns, between runs', () => {
  const row = drawn(`${'O'.repeat(12)}.`.repeat(100));
  const lines = writePattern('rle', worldOf({ pattern: row }))
    .text.trim()
    .split('\n')
    .slice(1);
  for (const line of lines) expect(line).toMatch(/^.{0,69}[bo!]$/);
});

test.each(['rle', 'life105', 'life106', 'mc'])('%s skips empty space', (format) => {
  const pattern = patternOf([
    [0, 0],
    [1e14, 1e14],
  ]);
  expect(readPattern(writePattern(format, worldOf({ pattern })).text).world.pattern.cells()).toEqual(
    pattern.cells(),
  );
});

describe('a pattern of 4^600 gliders', () => {
  let { root } = drawn(GLIDER).crop(drawn(GLIDER).bounds);
  for (let doubling = 0; doubling < 600; doubling++) root = join(root, root, root, root);
  const world = worldOf({ pattern: new Pattern(root) });

  test.each(LISTS)('is too large for %s', (format) => {
    expect(() => writePattern(format, world)).toThrow(LimitError);
    expect(() => writePattern(format, world)).toThrow(/macrocell/);
  });

  test('is a small macrocell file', () => {
    const { text } = writePattern('mc', world);
    expect(text.length).toBeLessThan(200_000);
    expect(readPattern(text).world.pattern.equals(world.pattern)).toBe(true);
  });
});

test('macrocell merges equal squares that were built apart', () => {
  const dots = patternOf(Array.from({ length: 64 }, (_, at) => [16 * at, 1]));
  const lines = writePattern('mc', worldOf({ pattern: dots }))
    .text.trim()
    .split('\n');
  expect(lines.slice(2)).toHaveLength(9);
});

test('cells that Golly would misplace bring a notice, except in macrocell', () => {
  const noticesAt = (format, x) => {
    const pattern = drawn('O').union(drawn('O').translate(x, 0n));
    return writePattern(format, worldOf({ pattern })).notices.join();
  };
  for (const format of ['rle', 'life105', 'life106']) {
    expect(noticesAt(format, 10n ** 9n)).toBe('');
    expect(noticesAt(format, 10n ** 9n + 1n)).toMatch(/Golly may misread.*Macrocell/);
    expect(noticesAt(format, -(10n ** 12n))).toMatch(/Golly may misread/);
  }
  expect(noticesAt('mc', 10n ** 12n)).toBe('');
});
