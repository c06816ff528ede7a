import { InputError } from '../../src/InputError';
import { letterOf, lettersFor } from '../../src/life/notation/hensel';
import { NAMED_RULES } from '../../src/life/notation/ruleNames';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { CENTRE, countNeighbours, Rule } from '../../src/life/Rule';

test.each([
  ...['S23/B3', 'b3s23', 's23b3', '23/3', 'B33/S32', ' B3 / S23 ', 'B3_S23', '23/3/2', 'B3/S23/C2'],
  ...['Life', 'conway’s life', 'B3aceijknqry/S23'],
])('%j is Conway’s rule', (text) => {
  expect(parseRule(text).equals(Rule.LIFE)).toBe(true);
  expect(parseRule(text).name).toBe('B3/S23');
});

test.each([
  ['B2', 'B2/S'],
  ['/2', 'B2/S'],
  ['23/', 'B/S23'],
  ['34/2h', 'B2/S34H'],
  ['b13s012v', 'B13/S012V'],
  ['B2ceikn_S12', 'B2-a/S12'],
  ['day and night', 'B3678/S34678'],
  ['high-life', 'B36/S23'],
  ['MAPAAD//w==', 'MAPAAD//w'],
])('%s is written %s', (text, name) => {
  expect(parseRule(text).name).toBe(name);
});

test('each named rule is listed in its written form', () => {
  for (const { names, rule } of NAMED_RULES)
    for (const name of names) expect(parseRule(name).name).toBe(rule);
});

test('H leaves out the north-east and south-west, and V every corner', () => {
  const bits = [256, 128, 64, 32, 8, 4, 2, 1];
  expect(bits.map((bit) => parseRule('B1/SH').next(bit))).toEqual([1, 1, 0, 1, 1, 0, 1, 1]);
  expect(bits.map((bit) => parseRule('B1/SV').next(bit))).toEqual([0, 1, 0, 1, 1, 0, 1, 0]);
});

test('Hensel’s letters cover every shape', () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map((count) => lettersFor(count).length)).toEqual([
    0, 2, 6, 10, 13, 10, 6, 2, 0,
  ]);
  for (let around = 1; around < 511 - CENTRE; around++) {
    if (around !== CENTRE) expect(lettersFor(countNeighbours(around))).toContain(letterOf(around));
  }
});

test.each([
  ['', /empty/],
  ['B9/S23', /9 neighbours/],
  ['B5/S2V', /only 4/],
  ['B7/S2H', /only 6/],
  ['B2z/S', /2z/],
  ['B0c/S', /0c/],
  ['B2a/S3H', /Hensel/],
  ['B2-/S3', /no letters/],
  ['B3/S2x', /B\/S form/],
  ['MAPAAD', /base64/],
  ['345/2/4', /not a two-state rule/],
  ['R5,C0,M1,S34..58,B34..45,NM', /not a two-state rule/],
  ['WireWorld', /"WireWorld".*not a two-state rule/],
  [`b${'3a'.repeat(199)}?`, /B\/S form/],
  ['3'.repeat(1e6), /longer than 2000/],
])('rule %# is refused with its cause', (text, cause) => {
  expect(() => parseRule(text)).toThrow(InputError);
  expect(() => parseRule(text)).toThrow(cause);
});
