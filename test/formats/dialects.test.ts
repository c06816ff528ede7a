// What older programs and forum posts make of the usual formats.
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { formatRuleAndGrid } from '../../src/life/notation/gridNotation';
import { drawn, GLIDER } from '../support/pictures';
import { cellsIn, noticesOf, SAMPLES } from './samples';

test.each([
  ['dblife', '! One small ship\n1k1h@!\n.O\n..O\n3O\n', drawn(GLIDER)],
  ['dblife with counts in its first row', '! Two\n1k6h@!\nOO8.3O\nOO\n', drawn('OO........OOO OO')],
  ['dblife with no comment', '5k10h@\n.O\n2.O\n3O\n', drawn(GLIDER)],
  ['an Xlife list', '#R\n0 -1\n1 0\n-1 1\n0 1\n1 1\n', drawn(GLIDER, -1, -1)],
  ['Xlife lists with offsets', '#R 5 -5\n0 0\n1 0\n#R\n7 -5', drawn('OOO', 5, -5)],
  ['an Xlife list and picture', '#N Two\n#R 2 2\n-2 -1\n#P\n**', drawn('OO O')],
  ['z as a live cell', 'x = 7, y = 1\n2z3b2o!', drawn('OO...OO')],
  ['a stray character without passing on its count', 'x = 2, y = 1\n5?2o!', drawn('OO')],
  ['the older first line of MCell', '#MCLife 1.0\n#GAME Life\n#RULE 23/3\n#L .A$..A$3A\n', drawn(GLIDER)],
])('reads %s', (_, text, expected) => expect(cellsIn(text)).toEqual(expected.cells()));

test.each([
  '#B square\n#P\n**\n**\n#E\n#I :square 0 0 0 1 0\n',
  '#P\n**\n#I glider.life 10 0 0 1 0',
  '#R\n0 0\n#I glider',
  '#C Only an include\n#I glider.life 3 4',
])("Xlife's includes in %j are refused by name", (text) => {
  expect(() => readPattern(text)).toThrow(/Xlife's blocks and includes.*line \d/);
});

test.each([
  ['x = 3, y = 1, z = 1, rule = B36/S23\n3o!', 'B36/S23', /"z = 1" was ignored/],
  ['x = 3, y = 1, rule = B36/S23, h = 3, v = -2\n3o!', 'B36/S23', /"h = 3" was ignored/],
  ['x = 3, y = 1, skip = 1, fps = 10\n3o!', 'B3/S23', /"skip = 1" was ignored/],
  ['x = 3, y = 1\n#r B2/S\n3o!', 'B2/S', /^$/],
  ['x = 3, y = 1, rule = B3/S2\n3o!', 'B3/S2', /^$/],
  ['x = 3, y = 1, rule = B3/S23\n3\no!', 'B3/S23', /^$/],
  ['x = 3, y = 1, rule = B36/S2\n3\n3o!', 'B36/S23', /across a line break/],
])('%j is a blinker under %s', (text, rule, notice) => {
  const { world } = readPattern(text);
  expect([formatRuleAndGrid(world), world.pattern.cells()]).toEqual([rule, drawn('OOO').cells()]);
  expect(noticesOf(text)).toMatch(notice);
});

test.each(['B36/S23', 'B2-a/S12', 'B3/S23:T20,10'])('the rule %s may be broken anywhere', (rule) => {
  const field = `rule = ${rule}`;
  for (let at = 0; at < field.length; at++) {
    const { world } = readPattern(`x = 3, y = 1, ${field.slice(0, at)}\n${field.slice(at)}\n3o!`);
    expect([at, formatRuleAndGrid(world), world.pattern.population]).toEqual([at, rule, 3n]);
  }
});

describe('text after the "!"', () => {
  test('is kept, and written back', () => {
    const { world, about } = readPattern(
      '#C first\nx = 3, y = 1\n3o! 1970\n#C [[ ZOOM 2 ]]\n\nA signature\n',
    );
    expect(about.comments).toEqual(['first', '1970', '[[ ZOOM 2 ]]', 'A signature']);
    expect(readPattern(writePattern('rle', world, about).text).about).toEqual(about);
  });

  test.each([
    ['its code block', '[code]x = 3, y = 1\n3o!\n[[ ZOOM 2 ]][/code]\nThanks', /ignored/],
    ['the next pattern', 'x = 3, y = 1\n3o!\n#C [[ ZOOM 2 ]]\n\n#N Next\nx = 1, y = 1\no!', /another starts/],
  ])('ends at %s', (_, text, notice) => {
    expect(readPattern(text).about).toEqual({ name: '', author: '', comments: ['[[ ZOOM 2 ]]'] });
    expect(noticesOf(text)).toMatch(notice);
  });
});

describe('plaintext before a header', () => {
  const plaintext = '!A block\nOO\nOO\n';

  test.each(['life105', 'life106', 'macrocell', 'mcell'])('gives way to %s', (format) => {
    expect(cellsIn(plaintext + SAMPLES[format])).toEqual(drawn(GLIDER).cells());
  });

  test('comes before RLE', () => {
    expect(cellsIn(`${plaintext}x = 1, y = 1\no!`)).toEqual(drawn('OO OO').cells());
  });
});
