// Builds viewer.js: one file, with its worker, its markup, its styles and the library's cells inside.
// It fetches the rare rules from the app; full.js has them inside too.
import ejs from 'ejs';
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { FOR_BROWSERS } from './client.mjs';
import { ICON_LICENCE, inlineIcon } from './icons.mjs';
import { withoutRare } from './rare.mjs';
import { wasmAsHex } from './wasmAsHex.mjs';

const OUT = 'public/build/viewer';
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

/** The files that the small worker can read. */
async function underCommonRules(files) {
  const reader = await textOf('src/formats/read.ts', { format: 'esm', plugins: [withoutRare] });
  const { readPattern } = await import(`data:text/javascript,${encodeURIComponent(reader)}`);
  return files.filter((file) => {
    try {
      return readPattern(textOfFile(file));
    } catch (error) {
      if (error.name === 'InputError') return false;
      throw error;
    }
  });
}

const workerWith = (files, plugins) =>
  textOf('src/viewer/element/worker.ts', {
    define: { BUILT_INS: JSON.stringify(files.map(builtIn)) },
    plugins: [wasmAsHex, ...plugins],
  });

export async function buildViewer() {
  const files = readdirSync(PATTERNS).filter(isInlined);
  const smallWorker = await workerWith(await underCommonRules(files), [withoutRare]);
  const fullWorker = await workerWith(files, []);
  const markup = await ejs.renderFile('views/live/viewer.ejs', { icon: inlineIcon }, { rmWhitespace: true });
  const later = createHash('sha256').update(fullWorker).update(readFileSync('public/build/later/tilings.js'));
  const version = later.digest('hex').slice(0, 8);
  const define = {
    STYLES: JSON.stringify(await textOf('public/css/viewer.css')),
    MARKUP: JSON.stringify(markup + ICON_LICENCE),
    LATER_VERSION: JSON.stringify(version),
  };
  const bundle = (entryPoints, worker, plugins) =>
    build({
      ...FOR_BROWSERS,
      entryPoints,
      outdir: OUT,
      define: { ...define, WORKER_SCRIPT: JSON.stringify(worker) },
      plugins,
    });
  await bundle({ viewer: 'src/viewer/element/main.ts' }, smallWorker, [withoutRare]);
  await bundle({ full: 'src/viewer/element/full.ts' }, fullWorker, []);
  writeFileSync(`${OUT}/full-worker.js`, fullWorker);
  writeFileSync(`${OUT}/version.txt`, version);
  await build({
    ...FOR_BROWSERS,
    entryPoints: {
      showcase: 'src/client/showcase.ts',
      tour: 'src/client/tours/page.ts',
      tourEditor: 'src/client/tours/editor.ts',
      teaching: 'src/client/teaching/main.ts',
      seated: 'src/client/teaching/seated.ts',
    },
    outdir: OUT,
  });
}
