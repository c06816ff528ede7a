import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../../src/paths';

const root = mkdtempSync(join(tmpdir(), 'life-cache-'));
const dist = join(root, 'dist');
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['missing', (path) => rmSync(path)],
  ['empty', (path) => writeFileSync(path, '')],
  ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))],
])('a command runs when its code cache is %s', (_, spoil) => {
  cpSync(packagePath('dist'), dist, { recursive: true });
  spoil(
    join(
      dist,
      readdirSync(dist).find((name) => name.endsWith('.cache')),
    ),
  );
  const args = [join(dist, 'life.js'), 'run', '-', '-g', '1'];
  expect(`${execFileSync(process.execPath, args, { input: '3o!' })}`).toContain('o$o$o!');
});
