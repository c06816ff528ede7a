// soups.json holds what apgsearch makes and counts, with two soups corrected as bgolly runs them.
import { readPattern } from '../../src/formats/read';
import { SYMMETRIES } from '../../src/search/soup';
import { jsonOf } from '../support/commandLine';
import published from './soups.json';
import { countsOf, soupWorld } from './support';

test('has the same symmetries as apgsearch', () => {
  expect(SYMMETRIES.toSorted()).toEqual(Object.keys(published.soupsOfLife0).sort());
});

test.each(SYMMETRIES)('life0 in %s is the soup that apgsearch makes', (symmetry) => {
  const expected = readPattern(`x = 0, y = 0\n${published.soupsOfLife0[symmetry]}`).world.pattern;
  expect(soupWorld('life0', symmetry).pattern.moveTo(0, 0).cells()).toEqual(expected.moveTo(0, 0).cells());
});

test('10,000 soups leave what apgsearch counts', () => {
  const { counts, ...terms } = published.search;
  const found = jsonOf(['search', '--soups', `${terms.soups}`, '--seed', terms.seed]);
  expect(found).toMatchObject({ ...terms, unsettled: [] });
  expect(countsOf(found.objects)).toEqual(counts);
});

test.each([
  ['life1883', '277'],
  ['life4528', '388'],
])('%s, which apgsearch stops too early, ends with the population that bgolly gives', (name, population) => {
  expect(jsonOf(['census', `soup:${name}`])).toMatchObject({ population });
});
