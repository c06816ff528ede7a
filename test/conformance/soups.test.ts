// soups.json holds what apgsearch makes and counts, with two soups corrected as bgolly runs them.
import { createHash } from 'node:crypto';
import { readPattern } from '../../src/formats/read';
import { SYMMETRIES } from '../../src/search/soup';
import { jsonOf } from '../support/commandLine';
import published from './soups.json';
import { countsOf, soupWorld } from '../search/support';

const STRIPS = ['8x32', '4x64', '2x128', '1x256'];
const SQUARES = Object.keys(published.soupsOfLife0);

test('has the same symmetries as apgsearch', () => {
  expect(SYMMETRIES.toSorted()).toEqual([...SQUARES, ...STRIPS].sort());
});

test.each(SQUARES)('life0 in %s is the soup that apgsearch makes', (symmetry) => {
  const { pattern } = readPattern(`x = 0, y = 0\n${published.soupsOfLife0[symmetry]}`).world;
  // The others are laid out from right to left.
  const expected = symmetry === 'C2_2' ? pattern : pattern.flipLeftRight();
  expect(soupWorld('life0', symmetry).pattern.moveTo(0, 0).cells()).toEqual(expected.moveTo(0, 0).cells());
});

test.each([['C1', 16], ...STRIPS.map((strip) => [strip, +strip.slice(2)])])(
  'a soup in %s is its name’s SHA-256, %i bits a row, most significant first',
  (symmetry, width) => {
    const bits = [...createHash('sha256').update('é7').digest()].map((byte) =>
      byte.toString(2).padStart(8, '0'),
    );
    const cells = [...bits.join('')].flatMap((bit, at) =>
      bit === '1' ? [[at % width, Math.floor(at / width)]] : [],
    );
    expect(soupWorld('é7', symmetry).pattern.cells()).toEqual(cells);
  },
);

test('k_abc123 in C2_2 has 32 cells at generation 66', () => {
  expect(jsonOf(['run', 'soup:k_abc123/C2_2', '-g', '66']).population).toBe('32');
});

test.each([
  ['l_abc', 'C2_2', [1, 0]],
  ['L_abc', 'C2_2', [0, 1]],
  ['al_bc', 'C2_2', [0, 1]],
  ['abc', 'C2_2_old', [1, 0]],
])('%s in %s is its square and a half turn with the gaps %j', (name, symmetry, [a, b]) => {
  const square = soupWorld(name).pattern.cells();
  const turned = square.map(([x, y]) => [-a - x, -b - y]);
  expect(new Set(soupWorld(name, symmetry).pattern.cells().map(String))).toEqual(
    new Set([...square, ...turned].map(String)),
  );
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
