import ejs from 'ejs';
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { ICON_LICENCE, inlineIcon } from './icons.mjs';
import { withoutRare } from './rare.mjs';
import { solverFromBytes } from './solver.mjs';
import { wasmAsHex } from './wasmAsHex.mjs';

export const FOR_BROWSERS = {
  bundle: true,
  minify: true,
  target: ['chrome111', 'firefox121', 'safari16.4'],
  loader: { '.wasm': 'binary' },
  plugins: [wasmAsHex],
  logLevel: 'warning',
};

/** Bundles the styles and the scripts of the game, Search and Find pages into public/build/, with the markup that only script uses. */
export async function buildClient() {
  await build({
    ...FOR_BROWSERS,
    entryPoints: [
      { in: 'src/client/main.ts', out: 'life' },
      { in: 'src/client/worker.ts', out: 'worker' },
      { in: 'public/css/life.css', out: 'life' },
    ],
    outdir: 'public/build',
    loader: { ...FOR_BROWSERS.loader, '.png': 'file' },
    plugins: [wasmAsHex, withoutRare],
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/client/worker.ts'],
    outfile: 'public/build/later/full-worker.js',
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/client/search/page.ts', 'src/client/search/worker.ts'],
    alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
    outdir: 'public/build/search',
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/client/building/page.ts'],
    format: 'esm',
    outdir: 'public/build/building',
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: {
      commands: 'src/client/commands/CommandList.ts',
      fonts: 'src/client/fonts.ts',
      tilings: 'src/viewer/rare/tilings.ts',
      video: 'src/client/video/Recording.ts',
    },
    format: 'esm',
    outdir: 'public/build/later',
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/client/building/worker.ts'],
    outdir: 'public/build/building',
  });
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/client/find/page.ts', 'src/client/find/worker.ts'],
    plugins: [solverFromBytes],
    outdir: 'public/build/find',
  });
  const markup = await ejs.renderFile('views/live/parts.ejs', { icon: inlineIcon });
  writeFileSync('public/build/live.html', `${markup}${ICON_LICENCE}\n`);
}
