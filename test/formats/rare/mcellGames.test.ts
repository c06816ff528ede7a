import { advance } from '../../../src/engine/Simulation';
import { readPattern } from '../../../src/formats/read';
import { formatRuleAndGrid } from '../../../src/life/notation/gridNotation';
import { parseAnyRule } from '../../../src/life/states/parse';
import { listed, pictured } from '../../support/states';

/** MCell breaks a rule after 64 characters. */
const fileOf = (game, rule, board, wrap, cells, more = '') =>
  `#MCell 4.20\n#GAME ${game}\n${rule.replace(/.{1,64}/g, '#RULE $&\n')}${board && `#BOARD ${board}\n`}#WRAP ${wrap}\n${more}#L ${cells}\n`;
const opened = (...parts) => readPattern(fileOf(...parts));

const THREE_STATES = `3${Array.from({ length: 243 }, (_, at) => ((at * at + (at >> 2)) % 7) % 3).join('')}`;

/** The last of each is the cells that are not 0 in generations 1 to 8, by the engines of MCell's web edition. */
// prettier-ignore
const RUNS = [
  ['Vote for Life', '1358', '12x11', 1, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [25, 43, 62, 55, 52, 68, 50, 71]],
  ['Vote for Life', '0347', '9x8', 0, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [40, 42, 37, 44, 31, 48, 30, 43]],
  ['Weighted Life', 'NW-1,NN2,NE3,WW1,ME1,EE2,SW0,SS1,SE4,HI0,RS0,RS4,RS6,RB0,RB3,RB5', '9x8', 0, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [10, 8, 9, 11, 10, 10, 9, 4]],
  ['Weighted Life', 'NW1,NN2,NE1,WW3,ME0,EE2,SW1,SS1,SE2,HI4,RS3,RS5,RB3,RB4', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [21, 22, 18, 16, 20, 22, 29, 34]],
  ['Weighted Generations', 'WeightedGen,C4,SW0;2;1;3,PW1;2;1;1;9;1;2;1,RS4;6;7,RB4;5;20', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [25, 28, 25, 28, 28, 35, 40, 39]],
  ['Weighted Generations', 'WeightedGen,C3,SW0;2;0,PW1;2;1;1;3;1;2;1,RS4;6,RB4;8', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [23, 24, 29, 35, 40, 49, 56, 70]],
  ['Rules table', '1,1,1,0,0,1,3,0,2,0,0,0,0,0,2,1,1,3,0,0,0,0,0,3,0,1,2,0,0,0,0,0,0,0,1,2', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [25, 30, 48, 51, 56, 52, 63, 67]],
  ['Rules table', '2,0,0,0,1,2,0,1,0,0,0,0,0,2,1,0,2,0,0,0,0,0,0,0,2,1', '9x8', 0, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [29, 44, 56, 46, 46, 44, 31, 36]],
  ['Rules table', '1,0,1,0,0,0,1,0,0,0,0,0,0,0,0,1,1', '12x11', 1, 'ACA.$BA.A$.CA', [5, 6, 7, 7, 7, 7, 7, 7]],
  ['General binary', 'C0,NM,S3a20b9a30b,Baab3a2b9ab30a4b', '12x11', 1, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [7, 6, 4, 4, 4, 4, 4, 4]],
  ['General binary', 'C3,NN,Sab3abb,Bbab2ab3ab', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [112, 109, 25, 109, 101, 29, 101, 91]],
  ['Neumann binary', '201100010100101101100001010010110', '12x11', 1, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [26, 30, 38, 34, 41, 44, 55, 50]],
  ['Neumann binary', THREE_STATES, '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [26, 28, 36, 41, 52, 59, 65, 70]],
  ['Cyclic CA', 'R2/T2/C3/NN', '9x8', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [33, 54, 53, 37, 54, 53, 37, 54]],
  ['Cyclic CA', 'R2/T3/C4/NM/GH', '12x11', 0, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [49, 98, 118, 91, 46, 36, 74, 109]],
  ['Cyclic CA', 'R1/T1/C3/NN/GH', '12x11', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [31, 43, 56, 69, 66, 59, 64, 70]],
  ['Cyclic CA', 'R2/T13/C2/NM', '6x6', 1, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [2, 0, 0, 0, 0, 0, 0, 0]],
  ['Cyclic CA', 'R1/T3/C2/NN', '6x6', 1, 'A.AA.$.AA.A$AA..A$.A.AA$A.A.A', [13, 9, 6, 5, 4, 4, 4, 4]],
  ['1-D binary', 'R1,W6E', '12x20', 1, 'AA.A', [8, 11, 16, 22, 30, 35, 41, 49]],
  ['1-D binary', 'R2,W6C39A5D2', '15x20', 0, 'AA.A', [10, 14, 23, 32, 36, 42, 49, 55]],
  ['1-D binary', 'R2,WE0897801', '15x20', 1, 'AA.A', [12, 17, 26, 33, 35, 43, 52, 57]],
  ['1-D totalistic', 'R3,C0,M0,S1,S3,B1,B4', '17x20', 1, 'AA.A', [6, 16, 24, 32, 40, 48, 56, 64]],
  ['1-D totalistic', 'R2,C4,M1,S1,S3,B0,B2', '17x20', 0, 'AB.AA', [17, 30, 43, 50, 59, 71, 86, 98]],
  ['Margolus', 'MS,D0;8;5;3;2;13;9;7;1;6;10;4;12;11;14;6', '14x10', 1, 'ABA.B$.AA.A$BA..A$.A.BA$A.ABA', [19, 17, 19, 22, 24, 28, 27, 25]],
];

describe.each(RUNS)('%s, %s', (game, rule, board, wrap, cells, populations) => {
  test.each(['board', 'tiles'])('runs on %s as in MCell', (engine) => {
    const { world, notices } = opened(game, rule, board, wrap, cells);
    const markers = notices.some((notice) => /was added/.test(notice)) ? world.topology.width : 0;
    const after = (_, at) => Number(advance(world, BigInt(at + 1), { engine }).pattern.population) - markers;
    expect(populations.map(after)).toEqual(populations);
  });

  test('has a name that reads back', () => {
    const { world } = opened(game, rule, board, wrap, cells);
    const again = readPattern(`x = 1, y = 1, rule = ${formatRuleAndGrid(world)}\no!`).world;
    expect(formatRuleAndGrid(again)).toBe(formatRuleAndGrid(world));
    expect(parseAnyRule(world.rule.name).name).toBe(world.rule.name);
  });
});

test('a pattern is centred to the left and upward, with its empty first row', () => {
  expect(listed(opened('Vote for Life', '5', '6x7', 0, '$A').world.pattern)).toEqual(['-1,0:1']);
});

test('a row starts at the top of a board that has no bottom', () => {
  const { world, notices } = opened('1-D binary', 'R2,W6C39A5D2', '9x6', 1, 'A$2A');
  expect([formatRuleAndGrid(world), listed(world.pattern)]).toEqual([
    '1DBinary/R2,W6C39A5D2:T9,0',
    ['-1,-3:1'],
  ]);
  expect(notices).toEqual([expect.stringContaining('top row'), expect.stringContaining('after 6')]);
});

test('under B0 a line marks the next row, and moves down', () => {
  const { world } = opened('1-D binary', 'R1,W1', '5x9', 0, 'A');
  expect(pictured(advance(world, 2n).pattern)).toBe('..1.. 1...1 ..1.. 22222');
});

test('states that a rule lacks are its last one', () => {
  const { world, notices } = opened('Cyclic CA', 'R1/T1/C3/NM', '', 1, 'ABE', '#CCOLORS 9\n');
  expect([pictured(world.pattern), notices]).toEqual(['122', [expect.stringContaining('read as state 2')]]);
});

test.each([
  [['Cyclic CA', 'R1/T1/C3/NM', '9x9', 0, 'A'], /past the edge/],
  [['Vote for Life', '5', '3x3', 1, '5A'], /were dropped/],
  [['Life', '23/3', '9x9', 0, 'A', '#DIV #SYSTEM,act=1\n#DIV #NOISE,act=1,cycl=1,cell=3,stt=1\n'], /#DIV/],
])('%j comes with a notice', (parts, notice) => {
  expect(opened(...parts).notices).toEqual([expect.stringMatching(notice)]);
});

test.each([
  [['User DLL', 'DLA', '9x9', 0, 'A'], /"DLA".*"User DLL" family.*line 3/],
  [['Cyclic CA', 'R1/T1/C999/NM', '9x9', 0, 'A'], /from 2 to 256.*line 3/],
  [['1-D binary', 'R1,W1', '', 0, 'A'], /needs a #BOARD/],
  [['1-D binary', 'R1,W1', '2000000000x9', 0, 'A'], /too large/],
  [['Vote for Life', '05', '', 0, 'A'], /needs a bounded grid/],
])('%j is refused with its cause', (parts, cause) => {
  expect(() => opened(...parts)).toThrow(cause);
});

test('a Margolus pattern that fills its torus keeps every cell', () => {
  const { world, notices } = opened(
    'Margolus',
    'MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15',
    '2x2',
    1,
    'AC$.A',
  );
  expect([pictured(world.pattern), notices]).toEqual(['1. 31', []]);
});

test.each([
  ['#GAME Margolus\n#RULE 23/3', 'needs MS,D and 16 numbers'],
  ['#GAME Rules table', 'names only a family'],
])('a rule that is missing, or of another family, is refused: %j', (lines, cause) => {
  expect(() => readPattern(`#MCell 4.20\n${lines}\n#L A`)).toThrow(cause);
});
