// soups.json holds what apgsearch makes and counts, with two soups corrected as bgolly runs them.
import { census } from '../../src/analysis/census';
import { readPattern } from '../../src/formats/read';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { worldOf } from '../../src/life/pattern/World';
import { searchBatch } from '../../src/search/batch';
import { parsePlan } from '../../src/search/plan';
import { openSoup, SYMMETRIES } from '../../src/search/soup';
import { jsonOf } from '../support/commandLine';
import published from './soups.json';

const countsOf = (objects) => Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
const soup = (source, rule = 'B3/S23') =>
  worldOf({ pattern: openSoup(source).pattern, rule: parseRule(rule) });

test.each(SYMMETRIES)('life0 in %s is the soup that apgsearch makes', (symmetry) => {
  const expected = readPattern(`x = 0, y = 0\n${published.soupsOfLife0[symmetry]}`).world.pattern;
  expect(soup(`soup:life0/${symmetry}`).pattern.moveTo(0, 0).cells()).toEqual(expected.moveTo(0, 0).cells());
});

test('10,000 soups leave what apgsearch counts', () => {
  const { objects, unsettled } = jsonOf(['search', '--soups', '10000', '--seed', 'life']);
  expect(countsOf(objects)).toEqual(published.search.counts);
  expect(unsettled).toEqual([]);
});

test.each([
  ...SYMMETRIES.map((symmetry) => ['B3/S23', symmetry]),
  ...['B36/S23', 'B3678/S34678', 'B2/S34H', 'B3/S2-i34q', 'B0123478/S01234678'].map((rule) => [rule, 'C1']),
])('under %s in %s the counts and lifespans are those of the general census', (rule, symmetry) => {
  const found = searchBatch({
    ...parsePlan({ rule, symmetry, seed: 'test', soups: '5' }),
    lifespanToBeat: 0,
  });
  const [counts, lifespans] = [{}, {}];
  for (let number = 0; number < 5; number++) {
    const { objects, settlesAt } = census(soup(`soup:test${number}/${symmetry}`, rule));
    for (const { apgcode, count } of objects) counts[apgcode] = (counts[apgcode] ?? 0) + count;
    lifespans[`test${number}`] = Number(settlesAt);
  }
  expect(countsOf(found.objects)).toEqual(counts);
  expect(Object.fromEntries(found.longestLived.map(({ soup, lifespan }) => [soup, lifespan]))).toEqual(
    lifespans,
  );
});

test('a soup with a switch engine is listed, and what is beside that is counted', () => {
  const { settlesAt, objects, puffer } = census(soup('soup:life11803'));
  expect([settlesAt, puffer.period, puffer.speed]).toEqual([null, 288, 'c/12 diagonal']);
  const found = searchBatch({ ...parsePlan({ from: '11803', soups: '1' }), lifespanToBeat: 0 });
  expect([found.unsettled, found.puffers]).toEqual([['life11803'], ['life11803']]);
  expect(countsOf(found.objects)).toEqual(countsOf(objects));

  const world = soup('soup:life11803');
  const block = readPattern('OO\nOO').world.pattern.moveTo(-200, 20);
  const before = countsOf(objects);
  const after = countsOf(census({ ...world, pattern: world.pattern.union(block) }).objects);
  expect(after).toEqual({ ...before, xs4_33: before.xs4_33 + 1 });
});
