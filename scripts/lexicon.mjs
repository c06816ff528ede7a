// Writes src/library/lexicon.tsv from Golly's installed package. Run it after a build. It takes about a minute.
import { buildSync } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const outfile = resolve('dist/lexicon.cjs');
const options = { bundle: true, platform: 'node', target: 'node20', loader: { '.wasm': 'binary' } };
// The tests' reader of the Lexicon lies beside helpers that name Jest's describe.
buildSync({
  ...options,
  define: { describe: 'undefined' },
  entryPoints: ['test/support/lexiconTable.ts'],
  outfile,
});
const { lexiconTable } = createRequire(import.meta.url)(outfile);
rmSync(outfile);
writeFileSync('src/library/lexicon.tsv', lexiconTable());
