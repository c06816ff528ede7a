import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { buildClient } from './client.mjs';
import { buildIcons } from './icons.mjs';
import { buildWasm } from './wasm.mjs';

// Bundled although they are dependencies: commander for a quick start, the rest because
// they ship only as ES modules, which early Node 20 cannot require.
const BUNDLED = ['commander', 'env-paths', 'fast-png', 'd3-scale', 'd3-shape'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

await buildWasm();
await buildClient();
buildIcons();

await build({
  entryPoints: ['public/css/life.css'],
  outdir: 'public/build',
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox121', 'safari16.4'],
  logLevel: 'warning',
});

// Last, because ready.mjs takes dist/life.js as the mark of a finished build.
await build({
  entryPoints: { life: 'src/cli/main.ts', worker: 'src/workers/worker.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  loader: { '.wasm': 'binary' },
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  logLevel: 'warning',
});
