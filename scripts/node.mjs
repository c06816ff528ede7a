// Bundles the command, the server and the package into dist/.
import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { buildPackage } from './package.mjs';
import { solverFromBytes } from './solver.mjs';
import { buildShapes } from './shapes.mjs';

// Bundled although they are dependencies: commander for a quick start, the rest because
// they ship only as ES modules, which early Node 20 cannot require.
const BUNDLED = ['commander', 'env-paths', 'fast-png', 'd3-scale', 'd3-shape'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The server, the search, the SAT solver and pictures are bundles of their own, so that other commands need not read them. */
const largeCommandsApart = {
  name: 'large-commands-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/(server|searching|pictureRun|decoder|sat\/cadical)$/ }, ({ path }) => ({
      path: `./${basename(path)}.js`,
      external: true,
    })),
};

const OPTIONS = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  loader: { '.wasm': 'binary' },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // Names are kept, for stack traces and profiles.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [largeCommandsApart, solverFromBytes],
  logLevel: 'warning',
};

export async function buildNode() {
  // All of dist/ is packed, so nothing from an earlier build may stay.
  for (const name of readdirSync('dist'))
    if (!name.endsWith('.wasm')) rmSync(`dist/${name}`, { recursive: true });
  await build({
    ...OPTIONS,
    entryPoints: {
      life: 'src/cli/life.ts',
      server: 'src/cli/serve/server.ts',
      searching: 'src/cli/search/searching.ts',
      pictureRun: 'src/cli/run/pictureRun.ts',
      searcher: 'src/search/batch.ts',
      finder: 'src/cli/find/finder.ts',
      cadical: 'src/find/sat/cadical.ts',
      worker: 'src/workers/worker.ts',
      helper: 'src/workers/helper.ts',
      decoder: 'src/files/images/decoder.ts',
    },
  });
  const asFunction = { banner: { js: '(function (require, __filename, __dirname) {' }, footer: { js: '})' } };
  await build({ ...OPTIONS, ...asFunction, entryPoints: ['src/cli/main.ts'] });
  await buildShapes();
  // Any function that this run does not call is compiled when it is first needed.
  execFileSync(process.execPath, ['scripts/bytecode.mjs', 'run', 'acorn', '-g', '4000', '--json']);
  await buildPackage();
}
