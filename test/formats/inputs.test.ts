import { advance } from '../../src/engine/Simulation';
import { readPattern } from '../../src/formats/read';
import { InputError } from '../../src/InputError';
import { Pattern } from '../../src/life/pattern/Pattern';
import { countedCells } from '../../src/life/pattern/World';
import { drawn, GLIDER } from '../support/pictures';

test.each([
  ['a count before $ skips rows', 'x=1,y=4\no3$o!', 0n, drawn('O . . O')],
  ['trailing dead cells and rows', 'x=3,y=1,rule=B3/S23\n3o$3b$!', 0n, drawn('OOO')],
  ['no header', '4o!', 0n, drawn('OOOO')],
  ['Life 1.06 keeps its coordinates', '#Life 1.06\n7 -3\n8 -3\n', 0n, drawn('OO', 7, -3)],
  [
    'Life 1.05 blocks accumulate',
    '#Life 1.05\n#N\n#P -4 -1\n**\n**\n#P 3 2\n***\n',
    1n,
    drawn('OO....... OO....... ........O ........O ........O', -4, -1),
  ],
  ['an empty survival list', 'x=2,y=1,rule=B2/S\n2o!', 1n, drawn('OO .. OO', 0, -1)],
  ['B0 with S8', 'x=3,y=1,rule=B0123478/S01234678\n3o!', 1n, drawn('O O O', 1, -1)],
  ['MAP bit order', 'x=1,y=1,rule=MAPAAD//w\no!', 1n, drawn('O', 0, 1)],
  ['no births past a dead edge', '#CXRLE Pos=-2,-1\nx=1,y=3,rule=B3/S23:P4,4\no$o$o!', 2n, Pattern.EMPTY],
  ['unlabelled rules put survival first', 'x = 3, y = 3, rule = 23/3\nbo$2bo$3o!', 4n, drawn(GLIDER, 1, 1)],
  ['a wrong size does not clip', 'x = 1, y = 1\nbo$2bo$3o!', 0n, drawn(GLIDER)],
  [
    'prose after the end, and a viewer script',
    '#C [[ ZOOM 8 AUTOSTART ]]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nFound in 1969 - 3 cells wide!\n',
    0n,
    drawn(GLIDER),
  ],
  ['a byte-order mark and CRLF', '\ufeff#N Glider\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n', 0n, drawn(GLIDER)],
  ['capital X and Y', 'X = 3, Y = 3, RULE = b3/s23\nbo$2bo$3o!', 0n, drawn(GLIDER)],
  ['pasted onto one line', 'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!', 0n, drawn(GLIDER)],
  ['forum code tags', '[code]\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n[/code]\n', 0n, drawn(GLIDER)],
  ['a count split by a line break', 'x = 12, y = 1\n1\n2o!', 0n, drawn('OOOOOOOOOOOO')],
  ['plaintext drawn with stars', '!Name: Glider\n.*.\n..*\n***\n', 0n, drawn(GLIDER)],
  ['a picture drawn with X', '.X.\n..X\nXXX', 0n, drawn(GLIDER)],
  ['a rule by name', 'x = 3, y = 3, rule = HighLife\n3o2$3o!', 1n, drawn('O O O O O', 1, -1)],
  [
    'LifeHistory: odd states live',
    'x = 4, y = 3, rule = LifeHistory\n.A2B$2BCD$AEA!',
    4n,
    drawn(GLIDER, 1, 1),
  ],
])('reads and runs: %s', (_, text, generations, expected) => {
  const later = advance(readPattern(text).world, generations, { engine: 'board' });
  expect(countedCells(later).cells()).toEqual(expected.cells());
});

test.each([
  ['nine neighbours', 'x = 1, y = 1, rule = B9/S23\no!', /B9|neighbou?r/i],
  ['an unknown rule is named, not run as Life', 'x = 2, y = 1, rule = Evoloop\nAC!', /Evoloop/],
  ['a macrocell node that points forward', '[M2]\n4 2 0 0 0\n', /line 2/i],
  [
    'a web page instead of a pattern',
    '<!DOCTYPE html>\n<html><body>Not found</body></html>\n',
    /html|web page/i,
  ],
])('refuses: %s', (_, text, cause) => {
  expect(() => readPattern(text)).toThrow(InputError);
  expect(() => readPattern(text)).toThrow(cause);
});
