// Builds viewer.js: one file, with its worker, its markup, its styles and the library's cells inside.
import ejs from 'ejs';
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { FOR_BROWSERS } from './client.mjs';
import { ICON_LICENCE, inlineIcon } from './icons.mjs';

const PATTERNS = 'src/library/patterns';

const textOfFile = (file) => readFileSync(`${PATTERNS}/${file}`, 'utf8').replaceAll('\r', '');

/** A machine is large, and gets its labels and settings from the app, so the viewer fetches it. */
const isInlined = (file) => !/^#C Kind: machine$/m.test(textOfFile(file));

function builtIn(file) {
  const text = textOfFile(file);
  const names = [...text.matchAll(/^#(?:N|C Aliases:) (.*)/gm)].flatMap(([, list], at) =>
    at ? list.split(', ') : list,
  );
  const rle = text
    .replace(/^#[NOC] .*\n|^x = \d+, y = \d+, rule = B3\/S23\n/gm, '')
    .replace(/^([\dbo$!]+)\n/gm, '$1');
  return [rle, ...names];
}

async function textOf(entry, options) {
  const { outputFiles } = await build({ ...FOR_BROWSERS, entryPoints: [entry], write: false, ...options });
  return outputFiles[0].text;
}

export async function buildViewer() {
  const define = { BUILT_INS: JSON.stringify(readdirSync(PATTERNS).filter(isInlined).map(builtIn)) };
  const markup = await ejs.renderFile('views/live/viewer.ejs', { icon: inlineIcon }, { rmWhitespace: true });
  await build({
    ...FOR_BROWSERS,
    entryPoints: {
      viewer: 'src/viewer/element/main.ts',
      showcase: 'src/client/showcase.ts',
      tour: 'src/client/tours/page.ts',
      tourEditor: 'src/client/tours/editor.ts',
      teaching: 'src/client/teaching/main.ts',
      seated: 'src/client/teaching/seated.ts',
    },
    outdir: 'public/build/viewer',
    define: {
      WORKER_SCRIPT: JSON.stringify(await textOf('src/viewer/element/worker.ts', { define })),
      STYLES: JSON.stringify(await textOf('public/css/viewer.css')),
      MARKUP: JSON.stringify(markup + ICON_LICENCE),
    },
  });
}
