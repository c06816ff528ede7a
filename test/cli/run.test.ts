import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { writePattern } from '../../src/formats/write';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { worldOf } from '../../src/life/pattern/World';
import { soup } from '../engine/arbitraries';
import { jsonOf, life, LIFE } from '../support/commandLine';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'life-run-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('writes RLE with its position and generation', () => {
  expect(life(['run', '-', '-g', '4'], GLIDER)).toMatchObject({
    status: 0,
    stdout: '#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
    stderr: '',
  });
});

test('takes a file, gzipped or not, a library name or an apgcode', () => {
  const sources = [fileOf('a.rle', GLIDER), fileOf('b', gzipSync(GLIDER)), 'Glider', 'xq4_153'];
  expect(sources.map((source) => jsonOf(['run', source]).population)).toEqual(['5', '5', '5', '5']);
});

test('a negative count runs back, as far as generation 0 by the count', () => {
  expect(life(['run', '-', '-g', '-4'], `#CXRLE Pos=0,0 Gen=7\n${GLIDER}`).stdout).toBe(
    '#CXRLE Pos=-1,-1 Gen=3\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  );
  expect(jsonOf(['run', '-', '-g', '-4e9'], `#CXRLE Pos=0,0\n${GLIDER}`)).toMatchObject({
    generation: '0',
    bounds: { x: '-1000000000', y: '-1000000000' },
  });
  expect(life(['run', 'acorn', '-g', '-1'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cannot run back'),
  });
});

test('advances from the file’s own generation', () => {
  expect(jsonOf(['run', '-', '-g', '1e3'], `#CXRLE Pos=-5,0 Gen=7\n${GLIDER}`)).toEqual({
    rule: 'B3/S23',
    generation: '1007',
    population: '5',
    bounds: { x: '245', y: '250', width: '3', height: '3' },
  });
  expect(jsonOf(['run', 'diehard', '-g', '130'])).toMatchObject({ population: '0', bounds: null });
});

test.each(['board', 'tiles', 'hashlife'])('runs on the %s engine', (engine) => {
  expect(jsonOf(['run', 'pi-heptomino', '-g', '173', '--engine', engine]).population).toBe('55');
});

test('--rule keeps the file’s grid unless it names another', () => {
  const ruleAfter = (rule) =>
    jsonOf(['run', '-', '--rule', rule], 'x = 3, y = 1, rule = B3/S23:T9,9\n3o!').rule;
  expect(['HighLife', 'B36/S23:P20,20', 'Life:T0,0'].map(ruleAfter)).toEqual([
    'B36/S23:T9,9',
    'B36/S23:P20,20',
    'B3/S23',
  ]);
});

test('moves a pattern onto the grid that --rule names, and says so', () => {
  const { stdout, stderr } = life(['run', 'gosper-glider-gun', '--rule', 'Life:T40,20', '--json']);
  expect(JSON.parse(stdout).bounds.x).toBe('-18');
  expect(stderr).toContain('moved to the middle');
});

test('writes CSV and JSON, by --to or by the name after -o', () => {
  expect(life(['run', '-', '--to', 'csv'], GLIDER).stdout).toBe('0,1,0\n0,0,1\n1,1,1\n');
  life(['run', '-', '-o', join(folder, 'a.json')], GLIDER);
  expect(JSON.parse(readFileSync(join(folder, 'a.json'), 'utf8'))[2]).toEqual([1, 1, 1]);
});

test('says on standard error what a format cannot hold', () => {
  const { stdout, stderr } = life(['run', '-', '-g', '4', '--to', 'cells'], GLIDER);
  expect(stdout).toContain('.O.\n..O\nOOO');
  expect(stderr).toContain('cannot hold the generation');
});

test.each([
  ['a.mc', '[M2]'],
  ['a.lif', '#Life 1.06'],
  ['a.SVG', '<svg'],
  ['a.gif', 'GIF89a'],
  ['a.life105', '#Life 1.05'],
  ['a.txt', 'x = 3'],
  ['a', 'x = 3'],
  ['a.123', 'x = 3'],
  ['a.tmp', 'x = 3'],
])('-o %s chooses the format, and --json still prints', (name, content) => {
  expect(jsonOf(['run', 'glider', '-o', fileOf(name, 'old')]).population).toBe('5');
  expect(readFileSync(join(folder, name), 'latin1')).toContain(content);
  expect(readdirSync(folder)).toEqual([name]);
});

test.each(['a.mp4', 'a.JPG', 'a.zip', 'a.mcl', 'a.tar.gz'])('-o %s is refused before any work', (name) => {
  const { status, stderr } = life(['run', 'no-such-pattern', '-o', join(folder, name)]);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toMatch(/^life: Cannot write the format "\.(mp4|jpg|zip|mcl|tar)".*\.gif.*\n$/);
});

test('--to chooses the format whatever the name', () => {
  life(['run', 'glider', '--to', 'svg', '-o', join(folder, 'a.xml')]);
  expect(readFileSync(join(folder, 'a.xml'), 'utf8')).toContain('<svg');
});

test('-o /dev/stdout adds to a file that standard output is appending to', () => {
  const path = fileOf('log', 'old\n');
  const log = openSync(path, 'a');
  spawnSync(process.execPath, [LIFE, 'run', 'glider', '-o', '/dev/stdout'], { stdio: ['ignore', log] });
  closeSync(log);
  expect(readFileSync(path, 'utf8')).toMatch(/^old\n#N Glider[^]*3o!\n$/);
});

test('a GIF that is cut short says so', () => {
  const { status, bytes, stderr } = life(
    ['run', '-', '--to', 'gif'],
    'x = 1, y = 1, rule = R500,C0,M1,S1..500000,B1..500000,NM\no!',
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(new RegExp(`^The GIF has ${new GifReader(bytes).numFrames()} frames?, not 60`));
});

test('-o gzips a file whose name ends in .gz', () => {
  jsonOf(['run', 'glider', '-o', join(folder, 'a.mc.gz')]);
  expect(gunzipSync(readFileSync(join(folder, 'a.mc.gz'))).toString()).toContain('[M2]');
});

test('draws as the picture options say', () => {
  const { width, palette } = decode(
    life(['run', 'glider', '--to', 'png', '--cell-size', '3', '--live', 'ff0000']).bytes,
  );
  expect([width, palette[1]]).toEqual([15, [255, 0, 0]]);
  expect(new GifReader(life(['run', 'acorn', '--to', 'gif', '--frames', '7']).bytes).numFrames()).toBe(7);
  const stepped = life(['run', 'pentadecathlon', '--to', 'gif', '--step', '1e3']);
  expect(new GifReader(stepped.bytes).numFrames()).toBe(3);
});

test.each([
  [['glidr'], 'Did you mean glider'],
  [['missing.rle'], 'does not exist'],
  [['/'], 'is a folder'],
  [['glider', '-g', 'many'], 'not a number of generations'],
  [['glider', '--rule', 'W256'], 'W255'],
  [['gosper-glider-gun', '--rule', 'Life:T9,9'], 'does not fit'],
  [['glider', '--to', 'png', '--cell-size', 'big'], 'cell size'],
  [['glider', '--to', 'mc', '--json'], 'both print'],
  [['acorn', '-g', '2^60', '--engine', 'board', '-o', '/no/such/folder.rle'], 'folder does not exist'],
])('%j exits 1 with one line', (args, cause) => {
  const { status, stdout, stderr } = life(['run', ...args]);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toContain(cause);
});

test('running out of memory is one line, and leaves the output file alone', () => {
  const path = fileOf('kept.rle', 'old');
  const { status, stderr } = life(
    ['run', '-', '-g', '1', '--engine', 'board', '-o', path],
    '#Life 1.06\n0 0\n90000 90000\n',
  );
  expect([status, stderr.trim().split('\n').length, readFileSync(path, 'utf8')]).toEqual([1, 1, 'old']);
});

test('Ctrl+C ends a run, and leaves the output file alone', async () => {
  const path = fileOf('kept.rle', 'old');
  const args = ['run', 'acorn', '--rule', 'Life:T7,3', '-g', '2^60', '--engine', 'board', '-o', path];
  const child = spawn(process.execPath, [LIFE, ...args]);
  // The notice that the pattern was moved comes just before the run starts.
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['kept.rle'], 'old']);
});

test('a closed pipe is no fault', async () => {
  const child = spawn(process.execPath, [LIFE, 'run', 'spacefiller', '-g', '1000']);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.destroy();
  expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
});

test('--threads changes no cell of a large run', () => {
  const world = worldOf({ pattern: soup(1300, 1300), rule: parseRule('B34/S34') });
  const file = fileOf('soup.mc', writePattern('mc', world, { name: '', author: '', comments: [] }).text);
  const [one, ...more] = [['--threads', '1'], ['--threads', '2'], []].map((flags) =>
    jsonOf(['run', file, '-g', '2500', ...flags]),
  );
  expect(one.generation).toBe('2500');
  expect(more).toEqual([one, one]);
});

test.each(['0', '-1', '1.5', 'many'])('--threads %s is refused', (count) => {
  const { status, stderr } = life(['run', 'glider', '--threads', count]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^life: .*--threads.*whole number.*\n$/)]);
});
