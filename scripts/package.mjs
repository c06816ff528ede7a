// Bundles what `import` and `require` give into dist/package/, for Node and browsers alike.
import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { solverFromBytes } from './solver.mjs';

const PATTERNS = 'src/library/patterns';
const OUT = 'dist/package';

/** The built-in patterns come from the bundle, and what Library needs only for a user's folder is left empty. */
const withoutDisk = {
  name: 'without-disk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\/builtInFiles$/ }, () => ({
      path: resolve('src/package/builtInFiles.ts'),
    }));
    bundler.onResolve({ filter: /^node:|^\.\/folder$/ }, ({ path, importer }) =>
      basename(importer) === 'Library.ts' ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

function builtInTexts() {
  const files = readdirSync(PATTERNS).filter((file) => file.endsWith('.rle'));
  return Object.fromEntries(
    files.map((file) => [basename(file, '.rle'), readFileSync(join(PATTERNS, file), 'utf8')]),
  );
}

export async function buildPackage() {
  const options = {
    entryPoints: ['src/package/index.ts'],
    bundle: true,
    // Any other import of one of Node's modules fails the build.
    platform: 'browser',
    target: ['node20', 'chrome115', 'firefox121', 'safari16.4'],
    loader: { '.wasm': 'binary' },
    define: {
      BUILT_IN_TEXTS: JSON.stringify(builtInTexts()),
      LEXICON_TEXT: JSON.stringify(readFileSync('src/library/lexicon.tsv', 'utf8')),
      SHAPE_TABLE_TEXT: JSON.stringify(readFileSync('dist/shapes.json', 'utf8')),
    },
    plugins: [withoutDisk, solverFromBytes],
    logLevel: 'warning',
  };
  const [{ metafile }] = await Promise.all([
    build({ ...options, format: 'esm', outfile: `${OUT}/browser.mjs`, metafile: true }),
    build({ ...options, format: 'cjs', outfile: `${OUT}/index.js` }),
  ]);

  // Node's `import` gets the very classes that `require` does, so that instanceof holds between them.
  const names = metafile.outputs[`${OUT}/browser.mjs`].exports.join(', ');
  writeFileSync(`${OUT}/index.mjs`, `import life from './index.js';\nexport const { ${names} } = life;\n`);
}
