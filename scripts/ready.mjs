// Runs before start, test and bench, so that each works alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

function needsBuild() {
  const inputs = ['package-lock.json', ...['src', 'scripts', 'public/css'].flatMap(filesIn)];
  return inputs.some((path) => changedAt(path) > changedAt('dist/life.js'));
}

const isBuilt = existsSync('node_modules') && !needsBuild();
if (!isBuilt) {
  const isInstalled =
    existsSync('node_modules/esbuild') &&
    changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
  if (!isInstalled) run('npm ci --include=dev --ignore-scripts');
  run('npm run --silent build');
}
