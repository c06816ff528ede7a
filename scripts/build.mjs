import { build } from 'esbuild';
import { buildClient } from './client.mjs';
import { buildIcons } from './icons.mjs';
import { buildNode } from './node.mjs';
import { buildWasm } from './wasm.mjs';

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

await buildNode();
