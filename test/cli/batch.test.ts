import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonOf, life, LIFE } from '../support/commandLine';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'life-batch-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const linesOf = (text) => text.trimEnd().split('\n');

test.each(['run', 'identify', 'census'])(
  '%s --json prints a line for each source, good or bad',
  (command) => {
    const { status, stdout, stderr } = life([command, 'glider', 'missing.rle', '-', '--json'], 'OOO');
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toEqual([
      { source: 'glider', ...jsonOf([command, 'glider']) },
      { source: 'missing.rle', error: '"missing.rle" does not exist.' },
      { source: '-', ...jsonOf([command, '-'], 'OOO') },
    ]);
    expect([status, stderr]).toEqual([1, 'life: missing.rle: "missing.rle" does not exist.\n']);
  },
);

test('many good sources exit 0 and say nothing else', () => {
  const { status, stdout, stderr } = life(['run', ...Array(30).fill('glider'), '-g', '4', '--json']);
  expect([status, linesOf(stdout).length, stderr]).toEqual([0, 30, '']);
});

test('plain answers have headings, and notices name their source', () => {
  expect(life(['identify', 'block', 'glidr', 'blinker'])).toMatchObject({
    status: 1,
    stdout:
      '==> block <==\nBlock, a still life\nxs4_33\nPopulation: 4\nRules: B/S3 to B345678/S012345678\n\n' +
      `==> blinker <==\n${life(['identify', 'blinker']).stdout}`,
  });
  expect(life(['run', 'block', 'tub', '-g', '1', '--to', 'cells']).stderr).toMatch(/^tub: .*generation/m);
});

test('-o names a folder, which gets a file for each good source', () => {
  writeFileSync(join(folder, 'line.cells'), 'OOO');
  const { status } = life(
    ['run', join(folder, 'line.cells'), 'glidr', '-', '--to', 'csv', '-g', '1', '-o', folder],
    'OO\nOO',
  );
  expect([status, readdirSync(folder)]).toEqual([1, ['line.cells', 'line.csv', 'stdin.csv']]);
  expect(readFileSync(join(folder, 'line.csv'), 'utf8')).toBe('1\n1\n1\n');
});

test('-o FOLDER/ takes one source too, as when a wildcard matches one file', () => {
  life(['run', 'glider', '--to', 'png', '-o', `${folder}/`]);
  expect(readdirSync(folder)).toEqual(['glider.png']);
});

test('no source is replaced', () => {
  const path = join(folder, 'line.rle');
  writeFileSync(path, '3o!');
  expect(life(['run', 'glider', path, '-g', '1', '-o', folder]).stderr).toContain('is a source');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['line.rle'], '3o!']);
});

test.each([
  [['glider', 'block', '--rule', 'B9'], 'B9'],
  [['-', 'glider', '-'], 'only once'],
  [['glider', 'block', '--to', 'svg'], 'Add -o FOLDER'],
  [['glider', 'block', '-o', 'both.rle'], '-o names a folder'],
  [['a/x.rle', 'b/X.mc.gz', '-o', tmpdir()], 'would both be written'],
])('%j exits 1 with one line, before any work', (args, cause) => {
  const { status, stdout, stderr } = life(['run', ...args]);
  expect([status, stdout, linesOf(stderr).length]).toEqual([1, '', 1]);
  expect(stderr).toContain(cause);
});

test('a closed pipe ends the work, and is no fault', async () => {
  const child = spawn(process.execPath, [LIFE, 'identify', 'glider', 'missing.rle']);
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
});
