import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonOf, life } from '../support/commandLine';
import { CYCLE } from '../support/states';

const root = mkdtempSync(join(tmpdir(), 'life-rules-'));
const rules = join(root, 'Rules');
mkdirSync(rules);
writeFileSync(join(rules, 'Cycle.rule'), CYCLE);
writeFileSync(join(rules, 'Broken.rule'), `${CYCLE.replace('Cycle', 'Broken')}1,2\n`);
writeFileSync(join(root, 'Outside.rule'), CYCLE.replace('Cycle', 'Outside'));
afterAll(() => rmSync(root, { recursive: true }));

const under = (rule) => `x = 3, y = 1, rule = ${rule}\nA.C!`;
const BLINKER = 'x = 3, y = 1, rule = LifeHistory\nAEC!';

test('--rules gives run and identify a rule file, which the output carries', () => {
  expect(jsonOf(['run', '-', '-g', '1', '--rules', rules], under('Cycle'))).toMatchObject({
    rule: 'Cycle',
    population: '2',
    states: { 1: '1', 2: '1' },
  });
  const { stdout } = life(['run', '-', '--rules', rules], under('cycle'));
  expect(jsonOf(['identify', '-'], stdout)).toEqual({ kind: 'oscillator', period: 3 });
});

test.each([
  [['--rules', rules], under('Missing'), /needs the file Missing\.rule/],
  [['--rules', rules], under('Broken'), /"Broken".*line 9/],
  [['--rules', rules], under('../Outside'), /"\.\.\/Outside"/],
  [['--rules', join(root, 'none')], BLINKER, /no folder/],
])('%j refuses %j in one line', (flags, text, cause) => {
  const { status, stdout, stderr } = life(['run', '-', ...flags], text);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});

test.each(
  [[], ['--engine', 'board'], ['--engine', 'tiles'], ['--engine', 'hashlife']].map((flags) => [flags]),
)('History counts its live cells, and lists every state: %j', (flags) => {
  expect(jsonOf(['run', '-', '-g', '1', ...flags], BLINKER)).toMatchObject({
    population: '3',
    states: { 1: '2', 2: '1', 4: '1', 5: '1' },
  });
});

test('--rule B3/S23 gives the plain pattern, and says what it drops', () => {
  const { stdout, stderr } = life(['run', '-', '--rule', 'B3/S23'], BLINKER.replace('!', '$D!'));
  expect(stdout).toContain('rule = B3/S23\n3o!');
  expect(stderr).toContain('drops 1 cell in state 4, and takes the marks off 2 cells in states 3 and 5');
  expect(jsonOf(['run', 'glider'])).not.toHaveProperty('states');
});
