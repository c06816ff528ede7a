import { build } from 'esbuild';
import { readFileSync } from 'node:fs';

// Bundled although they are dependencies: commander for a quick start, the rest because
// they ship only as ES modules, which early Node 20 cannot require.
const BUNDLED = ['commander', 'fast-png', 'd3-scale', 'd3-shape'];
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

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
