// Writes hashLifeSet.json, the patterns on which `engines.mjs` races Golly's HashLife. It never runs our code.
// Run it on a quiet machine: `node bench/chooseHashLifeSet.mjs`.
//
// The rule: every two-state file in three of Golly's folders, at the first power of two generations that
// takes `bgolly -a HashLife` over a second of CPU time. A file that never does is left out.
import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { GOLLY_DIR, gollyRun, timeProcess } from './support.mjs';

const FOLDERS = ['HashLife', 'Life/Breeders', 'Life/Miscellaneous'];
/** "Never" has to end somewhere. */
const LAST_EXPONENT = 64;

const patterns = join(GOLLY_DIR, 'Patterns');

/** An archive holds a many-state rule with its pattern. Golly's HashLife opens no other file of many states. */
const isTwoState = (path) =>
  !path.endsWith('.zip') && spawnSync(...gollyRun('HashLife', path, 1)).status === 0;

function firstSlowExponent(path) {
  for (let exponent = 0; exponent <= LAST_EXPONENT; exponent++) {
    if (timeProcess(...gollyRun('HashLife', path, 2n ** BigInt(exponent))).cpuSeconds > 1) return exponent;
  }
  return undefined;
}

const set = { exponents: {}, neverSlow: [], notTwoState: [] };
for (const folder of FOLDERS) {
  for (const name of readdirSync(join(patterns, folder)).sort()) {
    const file = `${folder}/${name}`;
    const path = join(patterns, file);
    if (!isTwoState(path)) set.notTwoState.push(file);
    else {
      const exponent = firstSlowExponent(path);
      if (exponent === undefined) set.neverSlow.push(file);
      else set.exponents[file] = exponent;
      console.error(`${file}: ${exponent === undefined ? 'never' : `2^${exponent}`}`);
    }
  }
}
const text = await format(JSON.stringify(set, null, 2), { parser: 'json', printWidth: 110 });
writeFileSync(new URL('hashLifeSet.json', import.meta.url), text);
