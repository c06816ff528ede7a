// Installs the committed tree as a user would. It takes minutes, so it has its own command: npm run test:install.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/paths';
import { cleanEnv, useServers, visitor } from '../support/server';

jest.setTimeout(900_000);

const servers = useServers();
const scratch = mkdtempSync(join(tmpdir(), 'life-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// npm has put this checkout's tools on the PATH, and a user would not have those.
const PATH = process.env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules/.bin'))
  .join(':');
const env = { ...cleanEnv(), PATH, npm_config_audit: 'false', npm_config_prefer_offline: 'true' };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function freshClone(name) {
  run(scratch, 'git', 'clone', '--quiet', packagePath(), name);
  return join(scratch, name);
}

async function expectToServe(server) {
  const player = visitor();
  const { status, text } = await player.page(server);
  const assets = [...new Set(text.match(/\/assets\/[^"#?]+/g))];
  expect([status, assets]).toEqual([200, expect.arrayContaining(['/assets/build/life.css'])]);
  for (const path of [...assets, '/library', '/library/glider.png']) {
    expect([path, (await player.page(server, path)).status]).toEqual([path, 200]);
  }
  await player.post(server, '/load', { pattern: 'acorn' });
  expect((await player.post(server, '/tick', { count: 5206 })).population).toBe('633');
}

async function expectToInstall(name, source) {
  const [folder, HOME] = [join(scratch, name), servers.folder()];
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', source);
  const life = join(folder, 'node_modules/.bin/life');
  for (const engine of ['tiles', 'hashlife']) {
    const json = run(folder, life, 'run', 'acorn', '-g', '5206', '--engine', engine, '--json');
    expect(JSON.parse(json).population).toBe('633');
  }

  const program =
    "const { advance, open } = require('game-of-life'); advance(open('acorn'), 5206).pattern.population";
  expect(run(folder, process.execPath, '--print', program)).toBe('633n\n');

  const databasesIn = (top) =>
    readdirSync(top, { recursive: true }).filter((path) => path.endsWith('life.sqlite'));
  const defaults = { HOME, XDG_DATA_HOME: '', LIFE_DATA_DIR: '' };
  await expectToServe(await servers.start({ command: [life, 'serve'], cwd: folder, env: defaults }));
  expect([databasesIn(HOME).length, databasesIn(folder).length]).toEqual([1, 0]);
}

test('from an npm pack tarball', async () => {
  const clone = freshClone('to-pack');
  const tarball = run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  rmSync(clone, { recursive: true });
  await expectToInstall('from-tarball', join(scratch, tarball));
});

test('from a git URL', () => expectToInstall('from-git', `git+${pathToFileURL(freshClone('origin'))}`));

test('npm start works alone on a fresh clone, and after pruning it neither builds nor installs again', async () => {
  const cwd = freshClone('to-start');
  const start = () => servers.start({ command: ['npm', 'start'], cwd, env: { PATH } });
  const builtAt = () => statSync(join(cwd, 'dist/life.js')).mtimeMs;
  await expectToServe(await start());
  const before = builtAt();
  run(cwd, 'npm', 'prune', '--omit=dev');
  await expectToServe(await start());
  expect([builtAt(), existsSync(join(cwd, 'node_modules/esbuild'))]).toEqual([before, false]);
});

test('npm test works alone on a fresh clone, and leaves it unchanged', () => {
  const clone = freshClone('to-test');
  run(clone, 'npm', 'test', '--', 'test/life/Board', 'test/cli/run');
  expect(run(clone, 'git', 'status', '--porcelain')).toBe('');
});
