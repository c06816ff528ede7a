// Installs and builds whatever is missing, so that start, test, bench and pack each work alone on a fresh clone.
//   --dev      the development tools are needed even if the build is current
//   --rebuild  build in any case
//   --types    the package's type declarations are needed too
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const INPUTS = ['src', 'scripts', 'public/css', 'views/live'];
const OUTPUTS = [
  'dist/life.js',
  'dist/main.js',
  'dist/worker.js',
  'dist/helper.js',
  'dist/package/index.js',
  'public/build/life.css',
];
const STAMP = 'dist/inputs.sha256';

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);
const jsonOf = (path) => JSON.parse(textOf(path) ?? '{}');
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
// Standard output is left to the command that follows.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

const { dependencies, devDependencies } = jsonOf('package.json');
const { packages } = jsonOf('package-lock.json');
const lockedVersion = (name) => packages?.[`node_modules/${name}`]?.version;

function areInstalled(wanted) {
  return Object.keys(wanted).every((name) => {
    const { version } = jsonOf(`node_modules/${name}/package.json`);
    return version && version === (lockedVersion(name) ?? version);
  });
}

/** Goes by content, because hosts copy files and prune packages after a build, which changes their dates. */
function fingerprint() {
  const hash = createHash('sha256')
    .update(jsonOf('package.json').version)
    .update(Object.keys(dependencies).map(lockedVersion).join());
  for (const path of INPUTS.flatMap(filesIn).sort()) {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

function getReady(flags) {
  const inputs = fingerprint();
  const needsBuild = flags.includes('--rebuild') || !OUTPUTS.every(existsSync) || textOf(STAMP) !== inputs;
  const needsTypes = flags.includes('--types') && (needsBuild || !existsSync('dist/package/index.d.ts'));
  const needsTools = needsBuild || needsTypes || flags.includes('--dev');
  if (!areInstalled({ ...dependencies, ...(needsTools && devDependencies) })) {
    // A global install from a git URL passes its settings down, and they must not apply here.
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --prefix .');
  }
  if (needsBuild) {
    run('node scripts/build.mjs');
    writeFileSync(STAMP, inputs);
  }
  if (needsTypes) run('node scripts/types.mjs');
}

// A packed copy comes built, and has nothing to build with.
if (existsSync('scripts/build.mjs')) getReady(process.argv.slice(2));
