import { readPattern } from '../../src/formats/read';
import { InputError, LimitError } from '../../src/InputError';
import { formatRuleAndGrid } from '../../src/life/notation/gridNotation';
import { box } from '../../src/life/pattern/Box';
import { drawn } from '../support/pictures';
import { cellsIn, noticesOf, SAMPLES } from './samples';

const worldIn = (text) => readPattern(text).world;
const FAR = 2n ** 200n;

describe('RLE', () => {
  test('keeps what people wrote, even between lines of data', () => {
    const { about } = readPattern('#N One\n#O Two\n#C  three\n#D four\n# five\nx = 1, y = 2\no$\n#C six\no!');
    expect(about).toEqual({ name: 'One', author: 'Two', comments: [' three', 'four', 'five', 'six'] });
  });

  test('takes a position and a generation of any size', () => {
    const world = worldIn(`#CXRLE Pos=-${FAR},7 Gen=${FAR}\nx = 2, y = 1\n2o!`);
    expect(world.pattern.bounds).toEqual(box(-FAR, 7, 2, 1));
    expect(world.generation).toBe(FAR);
  });

  test.each([
    ['x = 1, y = 1\no!', 'B3/S23', false],
    ['y = 2, x = 2, rule = B2/S\n$bo!', 'B2/S', true],
    ['x = 1, y = 1, rule = Conway’s Life\no!', 'B3/S23', true],
    ['#r 23/36\nx = 1, y = 1\no!', 'B36/S23', true],
    ['#r 23/36\nx = 1, y = 1, rule = B2/S\no!', 'B2/S', true],
    ['x = 1, y = 1, rule = B3/S23:T8,6,\no!', 'B3/S23:T8,6', true],
    ['x = 1, y = 1, rule = Day & Night o!', 'B3678/S34678', true],
    ['x = 1, y = 1, rule = B36 / S23 : T8, 6\no!', 'B36/S23:T8,6', true],
    ['x = 1, y = 1, rule = B36/S23History:P5,5\nA!', 'B36/S23History:P5,5', true],
  ])('%j is under %s', (text, rule, isNamed) => {
    const { world, namesRule } = readPattern(text);
    expect([formatRuleAndGrid(world), namesRule, world.pattern.population]).toEqual([rule, isNamed, 1n]);
  });

  test('crosses empty space without visiting it', () => {
    expect(cellsIn('o999999999999bo1000000000000$o!')).toEqual([
      [0, 0],
      [1e12, 0],
      [0, 1e12],
    ]);
  });

  test('reads a pattern that must be counted before it is kept', () => {
    const { pattern } = worldIn(`#C once\nx = 0, y = 0\n${`${'o15b'.repeat(600)}16$\n`.repeat(500)}!`);
    expect(pattern.population).toBe(300_000n);
    expect(pattern.bounds).toEqual(box(0, 0, 599 * 16 + 1, 499 * 16 + 1));
  });
});

test.each([
  ['letters for live cells', 'x = 4, y = 1\nxy.A!', drawn('OO.O')],
  ['a count before a space', 'x = 2, y = 1\n2 o!', drawn('OO')],
  ['RLE that opens with #P', '#P 5 5\nx = 2, y = 1\n2o!', drawn('OO')],
  ['an empty row in plaintext', '!\nO\n\nO', drawn('O . O')],
  ['counts in plaintext', '!\n2.3O', drawn('..OOO')],
  ['a picture with $ for ten dead cells', 'O$O', drawn('O..........O')],
  ['a picture that opens with #', '#.#\n.#.', drawn('O.O .O.')],
  ['a picture that opens with x', 'x.x\n.x.', drawn('O.O .O.')],
  ['Life 1.05 with no header and a blank line', '#P -1 2\n*\n\n.\n*', drawn('O . O', -1, 2)],
  ['Life 1.06 with spaces, signs and repeats', '#Life 1.06\n +1 2\n1\t2\n2, 2', drawn('OO', 1, 2)],
  ['a lone macrocell leaf', '[M2]\n*$', drawn('O', -4, -3)],
  ['macrocell leaves of single cells', '[M2]\n#R LifeHistory\n1 1 2 0 3\n2 0 0 0 1', drawn('OO .O', 0, 1)],
])('reads %s', (_, text, expected) => {
  expect(cellsIn(text)).toEqual(expected.cells());
});

test('plaintext has a name and an author', () => {
  expect(readPattern(SAMPLES.plaintext).about).toEqual(readPattern(SAMPLES.rle).about);
});

test('a macrocell file is not expanded', () => {
  const branches = Array.from({ length: 997 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}\n`);
  expect(worldIn(`[M2]\n*$\n${branches.join('')}`).pattern.population).toBe(4n ** 997n);
});

test.each([
  ['x = 3, y = 1\no?o!', /skipped, the first "\?" on line 2/],
  ['x = 3, y = 1\n3o', /no closing "!"/],
  ['x = 1, y = 1\n0o!', /count of 0 on line 2/],
  ['x = 2, y = 1\nBO!', /capitals/],
  ['#C first\n#CXRLE Pos=5,5\nx = 1, y = 1\no!', /#CXRLE on line 2 was ignored/],
  ['#R B36/S23\nx = 1, y = 1\no!', /sets no position or rule/],
  ['x = 6, y = 1, rule = B3/S23:T4,4\n6o!', /dropped: 2/],
  ['#CXRLE Pos=1,0\nx = 3, y = 1, rule = B3/S23:T4,4\n3o!', /outside the grid/],
  ['.X.\n..*\nXXX', /Each of "X \*" was read as a live cell/],
  ['#MCell\n#L AB', /states above 1/],
  ['[M2]\n#FRAMES 1 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2', /timeline/],
])('%j comes with a notice', (text, notice) => {
  expect(noticesOf(text)).toMatch(notice);
});

test.each([
  ['x = three, y = 1\n3o!', /header .*line 1/],
  ['x = 1, y = 1, rule =', /rule is empty.*line 1/],
  ['x = 3, y = 2\r\no$\r\nAC!', /state 3.*line 3/],
  ['x = 3, y = 2\rA$\r2B!', /state 2.*line 3/],
  ['x = 1, y = 1, rule = LifeHistory\npA!', /state 25.*line 2/],
  ['x = 3, y = 3\nbo$\nPage 2 of this mail\n2bo$3o!', /not RLE data.*line 3/],
  ['x = 3, y = 3\n.O.\n..O\nOOO', /state 15.*line 2/],
  ['x = 3, y = 3\nnothing to see', /not RLE data.*line 2/],
  ['#CXRLE Pos=1.5,2\nx = 1, y = 1\no!', /position.*line 1/],
  ['#CXRLE Gen=-1\nx = 1, y = 1\no!', /generation.*line 1/],
  ['#C\nx = 1, y = 1, rule = B3/S23:Q4\no!', /grid "Q4".*line 2/],
  ['!Name: A\n.O.\n.?.\nOOO', /not a row.*line 3/],
  ['#Life 1.06\n1 2\n3\n', /line 3/],
  ['#Life 1.06\n1 2\n3 4.5\n', /line 3/],
  ['#Life 1.05\n#P 1 x\n*', /#P needs.*line 2/],
  ['[M2]\n*********$', /larger than 8×8.*line 2/],
  ['[M2]\n*$\n5 1 0 0 0', /level 5 points to one of level 3.*line 3/],
  ['[M2]\n*$\n4 1 0 0', /not a macrocell node.*line 3/],
  ['[M2]\n1 2 0 0 0', /state 2.*line 2/],
  ['#MCell\n#GAME User DLL\n#L A', /User DLL/],
  ['Gosper glider gun', /look it up in the library/],
  ['xq4_153', /look it up in the library/],
  ['#MCell\n#L A?', /not MCell data.*line 2/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readPattern(text)).toThrow(InputError);
  expect(() => readPattern(text)).toThrow(cause);
});

test.each([
  ['a giant run', () => '99999999999o!'],
  ['a count of endless digits', () => `x = 1, y = 1\n${'9'.repeat(100_000)}bo!`],
  ['a giant gap between rows', () => 'o99999999999999999999$o!'],
  ['many long runs', () => `x = 1, y = 1\n${'1000000o16$'.repeat(1000)}!`],
  ['endless rows', () => `x = 1, y = 1\n${'$'.repeat(2 ** 23 + 1)}o!`],
  ['cells too far apart', () => `#Life 1.06\n0 0\n${FAR} 0`],
  ['a giant generation', () => `#CXRLE Gen=${'9'.repeat(1000)}\no!`],
  ['too deep a tree', () => '[M2]\n1001 0 0 0 0'],
  ['endless comments', () => `${'#C\n'.repeat(100_001)}o!`],
])('%s is past a limit', (_, make) => {
  expect(() => readPattern(make())).toThrow(LimitError);
});
