import { census } from '../../src/analysis/census';
import { searchBatch } from '../../src/search/batch';
import { parsePlan } from '../../src/search/plan';
import { SYMMETRIES } from '../../src/search/soup';
import { countsOf, soupWorld } from '../search/support';

const batchOf = (fields) => searchBatch({ ...parsePlan(fields), lifespanToBeat: 0 });

/** What the general census makes of the same soups, one at a time. */
function oneByOne({ rule, symmetry, seed, from, soups }) {
  const [finds, lives, unsettled] = [{}, [], []];
  for (let number = from; number < from + soups; number++) {
    const soup = seed + number;
    const { objects, settlesAt } = census(soupWorld(soup, symmetry, rule));
    for (const { apgcode, count } of objects) {
      const { count: before = 0, samples = [] } = finds[apgcode] ?? {};
      finds[apgcode] = { apgcode, count: before + count, samples: [...samples, soup].slice(0, 5) };
    }
    if (settlesAt === null) unsettled.push(soup);
    else lives.push({ soup, lifespan: Number(settlesAt) });
  }
  return { finds, longestLived: lives.sort((a, b) => b.lifespan - a.lifespan).slice(0, 10), unsettled };
}

const OTHER_RULES = [
  'B36/S23',
  'B3678/S34678',
  'B2-a/S12',
  'B3/S2-i34q',
  'B2/S34H',
  'B0123478/S01234678',
  'B01/S',
];

test.each([
  ...SYMMETRIES.map((symmetry) => ['B3/S23', symmetry, /^\d/.test(symmetry) ? '3' : '15']),
  ...OTHER_RULES.flatMap((rule) => ['C1', 'C2_4', 'D4_+1'].map((symmetry) => [rule, symmetry, '4'])),
])('under %s in %s, a batch gives what the general census does', (rule, symmetry, soups) => {
  const fields = { rule, symmetry, seed: 'test', soups };
  const { objects, longestLived, unsettled } = batchOf(fields);
  const finds = Object.fromEntries(objects.map((find) => [find.apgcode, find]));
  expect({ finds, longestLived, unsettled }).toEqual(oneByOne(parsePlan(fields)));
});

test.each([
  ['two blocks part just as the census looks', { symmetry: 'D2_+1', from: '41' }],
  ['births are prevented in a chain', { rule: 'B2/S013V', symmetry: 'C4_4', from: '27' }],
])('the two agree on a soup in which %s', (_what, terms) => {
  const fields = { ...terms, seed: 'fz', soups: '1' };
  expect(countsOf(batchOf(fields).objects)).toEqual(
    countsOf(Object.values(oneByOne(parsePlan(fields)).finds)),
  );
});

test('a soup with a switch engine is listed, and what is beside the engine is counted', () => {
  const { objects, unsettled, puffers, longestLived } = batchOf({ from: '11803', soups: '1' });
  expect([unsettled, puffers, longestLived]).toEqual([['life11803'], ['life11803'], []]);
  expect(objects).not.toEqual([]);
  expect(countsOf(objects)).toEqual(countsOf(census(soupWorld('life11803')).objects));
});

test('a soup that explodes is listed, adds nothing, and leaves nothing behind for the next', () => {
  const rule = 'B3/S45678';
  const whole = batchOf({ rule, soups: '10' });
  const alone = [...Array(10).keys()].map((from) => batchOf({ rule, from: `${from}`, soups: '1' }));
  const [lost, kept] = [1, 0].map((count) => alone.filter(({ unsettled }) => unsettled.length === count));
  expect(lost.flatMap(({ objects }) => objects)).toEqual([]);
  expect(whole.unsettled).toEqual(lost.flatMap(({ unsettled }) => unsettled));
  expect(Math.min(lost.length, kept.length)).toBeGreaterThan(0);
  for (const { soup, lifespan } of whole.longestLived)
    expect(census(soupWorld(soup, 'C1', rule)).settlesAt).toBe(`${lifespan}`);
});
