import ejs from 'ejs';
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { ICON_LICENCE, inlineIcon } from './icons.mjs';

/** Bundles the browser's code into public/build/, with the markup that only script uses. */
export async function buildClient() {
  await build({
    entryPoints: { life: 'src/client/main.ts', worker: 'src/viewer/worker/index.ts' },
    outdir: 'public/build',
    bundle: true,
    minify: true,
    target: ['chrome111', 'firefox121', 'safari16.4'],
    loader: { '.wasm': 'binary' },
    logLevel: 'warning',
  });
  const markup = await ejs.renderFile('views/live/parts.ejs', { icon: inlineIcon });
  writeFileSync('public/build/live.html', `${markup}${ICON_LICENCE}\n`);
}
