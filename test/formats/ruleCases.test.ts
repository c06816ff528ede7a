// Names, rule files and placed blocks as other programs read them. Each case in ruleCases.json gives its basis.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { advance } from '../../src/engine/Simulation';
import { finderOf } from '../../src/files/ruleFolder';
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { CYCLE, pictured } from '../support/states';
import CASES from './ruleCases.json';

function readWith(files, text) {
  const folder = mkdtempSync(join(tmpdir(), 'life-rules-'));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return readPattern(text, finderOf({ folder }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const under = (rule, data = '\n3o!') => `x = 3, y = 1, rule = ${rule}${data}\n`;

test.each(CASES)('$name', ({ rules = {}, text, populations }) => {
  const { world } = readWith(rules, text);
  const after = (start, count, engine) =>
    Number(advance(start, BigInt(count), { engine }).pattern.population);
  for (const engine of ['board', 'tiles'])
    expect(populations.map((_, count) => after(world, count, engine))).toEqual(populations);

  const saved = readPattern(writePattern('rle', advance(world, 1n)).text).world;
  expect(after(saved, populations.length - 2)).toBe(populations.at(-1));
});

// The names are from LifeViewer's list.
describe.each(['\n3o!', ' 3o!', ' 3o\n!'])('before %j', (data) => {
  test.each([
    ['2x2 2', 'B3678/S1258'],
    ['Replicator 2', 'B1357/S02468'],
    ['Replicator', 'B1357/S1357'],
    ['3-4 Life', 'B34/S34'],
    ['Day & Night', 'B3678/S34678'],
    ['Conway++', 'B3/S234c'],
    ['Ebb&Flow II', '012468/37/18'],
    ['Vote 4/5', 'B4678/S35678'],
  ])('%s is %s', (name, spelling) => {
    const { world, notices } = readPattern(under(name, data));
    expect([world.rule.name, pictured(world.pattern), notices]).toEqual([spelling, '111', []]);
  });

  test.each([
    'Life 2999',
    'Bugs R11 variant',
    'Conway+++',
    'Conway+-3',
    'Linear C',
    'Ebb&Flow III',
    'Vote 4/6',
  ])('%s is refused by its whole name', (name) =>
    expect(() => readPattern(under(name, data))).toThrow(`The rule "${name}" is not`),
  );
});

test('a field after a name is no part of it, even with no comma', () => {
  const { world, notices } = readPattern(under('HighLife gen = 3'));
  expect([world.rule.name, notices]).toEqual(['B36/S23', [expect.stringContaining('"gen = 3" was ignored')]]);
});

test.each([
  ['InverseLife', /B012345678\/S34678 in LifeViewer.*B0123478\/S34678 in MCell/],
  ['HexLife', /in LifeViewer.*B2\/S34H/],
  ['Hex Life', /in LifeViewer.*B2\/S34H/],
])('%s, on which the sources differ, is refused with its meanings', (name, meanings) => {
  expect(() => readPattern(under(name))).toThrow(meanings);
});

test('Bugs is Bosco’s rule, and the reader says that LifeViewer’s is not', () => {
  const { world, notices } = readPattern(under('Bugs'));
  expect([world.rule.reach, notices]).toEqual([5, [expect.stringContaining('B3567/S15678')]]);
});

test.each(['Maze', 'HexLife', 'B9S23History', 'R9,x', 'Möbius', "Bob's&Ann's", '(b)', 'a<b>'])(
  'a rule file may be named %s',
  (name) => {
    const file = CYCLE.replace('Cycle', name);
    expect(readPattern(under(name) + file).world.rule.file).toBe(file);
  },
);

test('a folder’s Life.rule does not replace B3/S23', () => {
  const files = { 'Life.rule': CYCLE.replace('Cycle', 'Life') };
  expect(readWith(files, under('Life')).world.rule.name).toBe('B3/S23');
});

test('a .table file is second to a .rule file that has a table, and its faults have its own lines', () => {
  const table = CYCLE.replace(/^.*\n.*\n/, '');
  expect(readWith({ 'Cycle.rule': CYCLE, 'Cycle.table': '?' }, under('Cycle')).world.rule.file).toBe(CYCLE);
  expect(() => readWith({ 'Cycle.table': `${table}1,1` }, under('Cycle'))).toThrow(/2 entries.*line 7/);
});

test('a rule file under another name is refused with its own line, and no other', () => {
  expect(() => readWith({ 'Other.rule': CYCLE }, `#C\n${under('Other')}`)).toThrow(
    /^The file Other.rule must start with "@RULE Other" \(line 1\).$/,
  );
});

test.each([
  '#P-2,-1\n**\n#P1,0\n*',
  '#P-2 -1\n**\n#P1 0\n*',
  '#P -2, -1\nOO\n#P 1, 0\nO',
  '#P0,0\n**\n#P3,1\n*',
  '#P-2,-1\n#D Two\n**\n#P1,0\n#D One\n*',
  '#R-2,-1\n0 0\n1 0\n#R1,0\n0 0',
])('%j puts each block at its place', (text) => {
  expect(pictured(readPattern(text).world.pattern)).toBe('11.. ...1');
});
