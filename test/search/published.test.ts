// soups.json holds what apgsearch makes and counts, with two soups corrected as bgolly runs them.
import { createHash } from 'node:crypto';
import { readPattern } from '../../src/formats/read';
import { SYMMETRIES } from '../../src/search/soup';
import { jsonOf } from '../support/commandLine';
import published from './soups.json';
import { countsOf, soupWorld } from './support';

test('has the same symmetries as apgsearch', () => {
  expect(SYMMETRIES.toSorted()).toEqual(Object.keys(published.soupsOfLife0).sort());
});

test.each(SYMMETRIES)(
  'life0 in %s is the soup that apgsearch makes, which it lays out from right to left',
  (symmetry) => {
    const expected = readPattern(
      `x = 0, y = 0\n${published.soupsOfLife0[symmetry]}`,
    ).world.pattern.flipLeftRight();
    expect(soupWorld('life0', symmetry).pattern.moveTo(0, 0).cells()).toEqual(expected.moveTo(0, 0).cells());
  },
);

test('a soup is its name’s SHA-256, two bytes a row, with the most significant bit on the left', () => {
  const bits = [...createHash('sha256').update('é7').digest()].map((byte) =>
    byte.toString(2).padStart(8, '0'),
  );
  const cells = [...bits.join('')].flatMap((bit, at) => (bit === '1' ? [[at % 16, at >> 4]] : []));
  expect(soupWorld('é7').pattern.cells()).toEqual(cells);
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
