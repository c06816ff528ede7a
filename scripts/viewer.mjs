// Builds viewer.js: one file, with its worker, its markup, its styles and the library's cells inside.
// viewer-states.js, which it loads only for a rule that is not plain, holds a second worker.
import ejs from 'ejs';
import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { FOR_BROWSERS } from './client.mjs';
import { ICON_LICENCE, inlineIcon } from './icons.mjs';
import { withoutStates } from './withoutStates.mjs';

const PATTERNS = 'src/library/patterns';
const HAS_STATES = /rule = (?!B\d)/;

function builtIn(file) {
  const text = readFileSync(`${PATTERNS}/${file}`, 'utf8').replaceAll('\r', '');
  const names = [...text.matchAll(/^#(?:N|C Aliases:) (.*)/gm)].flatMap(([, list], at) =>
    at ? list.split(', ') : list,
  );
  const rle = text
    .replace(/^#[NOC] .*\n|^x = \d+, y = \d+, rule = B3\/S23\n/gm, '')
    .replace(/^([\dbo$!]+)\n/gm, '$1');
  return [
    file.replace('.rle', ''),
    names,
    rle.startsWith('#') || rle.startsWith('x') ? rle : `x=0,y=0\n${rle}`,
  ];
}

async function textOf(entry, options) {
  const { outputFiles } = await build({ ...FOR_BROWSERS, entryPoints: [entry], write: false, ...options });
  return outputFiles[0].text;
}

async function workerScript(builtIns, plugins) {
  const define = { BUILT_INS: JSON.stringify(builtIns) };
  return JSON.stringify(await textOf('src/viewer/element/worker.ts', { define, plugins }));
}

export async function buildViewer() {
  const builtIns = readdirSync(PATTERNS).map(builtIn);
  // Of a pattern with many states, the first worker needs only enough to see that it needs the second.
  const plainBuiltIns = builtIns.map(([slug, names, rle]) => [
    slug,
    names,
    HAS_STATES.test(rle) ? 'x=0,y=0,rule=?' : rle,
  ]);
  await build({
    ...FOR_BROWSERS,
    entryPoints: ['src/viewer/element/states.ts'],
    outfile: 'public/build/viewer/viewer-states.js',
    define: { WORKER_SCRIPT: await workerScript(builtIns, []) },
  });
  const markup = await ejs.renderFile('views/live/viewer.ejs', { icon: inlineIcon }, { rmWhitespace: true });
  await build({
    ...FOR_BROWSERS,
    entryPoints: {
      viewer: 'src/viewer/element/main.ts',
      showcase: 'src/client/showcase.ts',
      teaching: 'src/client/teaching/main.ts',
    },
    outdir: 'public/build/viewer',
    define: {
      WORKER_SCRIPT: await workerScript(plainBuiltIns, [withoutStates]),
      STYLES: JSON.stringify(await textOf('public/css/viewer.css')),
      MARKUP: JSON.stringify(markup + ICON_LICENCE),
    },
  });
}
