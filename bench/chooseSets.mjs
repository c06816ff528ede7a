// Chooses the patterns of Golly's on which the engines are timed, and how far each runs. It never runs our code.
// Run it on a quiet machine: `node bench/chooseSets.mjs [SET...]`. Each set is written to sets/SET.json.
//
// A file runs to the first power of two generations that takes bgolly over so many seconds of CPU time. A file that
// never does is left out, and so is a bounded grid, on which Golly 3.3 is slow and HashLife does not run.
import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { GOLLY_PATTERNS, GOLLY_RULES, gollyRun, several } from './support.mjs';

/** A file's algorithm is the first of these that opens it. */
const ALGORITHMS = ['HashLife', 'Generations', 'JvN', 'RuleLoader'];
const SETS = {
  hashLife: { folders: ['HashLife', 'Life/Breeders', 'Life/Miscellaneous'], only: 'HashLife', seconds: 1 },
  ruleFiles: { folders: ['.'], only: 'RuleLoader', seconds: 2 },
  choice: { folders: ['.'], alsoSlowOn: { HashLife: 'QuickLife' }, seconds: 1 },
};
/** "Never" has to end somewhere. */
const LAST_EXPONENT = 64;

function startOf(path) {
  const { stdout } = spawnSync('zgrep', ['-m1', '-oE', '^(#G |#CXRLE.*Gen=)[0-9]+', path], {
    encoding: 'utf8',
  });
  return BigInt(/\d+$/m.exec(stdout)?.[0] ?? 0);
}

/** Gives 'quick', 'slow', or 'refused' if the algorithm does not open the file. */
function outcomeOf(algorithm, path, exponent, seconds) {
  const [program, args] = gollyRun(algorithm, path, 2n ** BigInt(exponent), GOLLY_RULES);
  // It runs to a generation, and not for so many.
  args[args.indexOf('-m') + 1] = `${startOf(path) + 2n ** BigInt(exponent)}`;
  return new Promise((resolve) =>
    execFile('prlimit', [`--cpu=${seconds}`, program, ...args], (error) =>
      resolve(!error ? 'quick' : error.signal === 'SIGKILL' ? 'slow' : 'refused'),
    ),
  );
}

const isBounded = (path) =>
  spawnSync('zgrep', ['-qiE', '(rule *=|^#R) *[^ ]+:[PTKCS]|^#BOARD', path]).status === 0;

async function algorithmOf(path) {
  for (const algorithm of ALGORITHMS)
    if ((await outcomeOf(algorithm, path, 0, 1)) !== 'refused') return algorithm;
  return undefined;
}

async function firstSlowExponent(path, { only, alsoSlowOn = {}, seconds }) {
  const algorithm = await algorithmOf(path);
  if (!algorithm || (only && algorithm !== only)) return undefined;
  let exponent = 0;
  for (const each of [algorithm, alsoSlowOn[algorithm]].filter(Boolean)) {
    // QuickLife refuses a macrocell file, which counts as slow.
    const isQuick = async (at) => (await outcomeOf(each, path, at, seconds)) === 'quick';
    for (; await isQuick(exponent); exponent++)
      if (exponent === LAST_EXPONENT || (exponent === 20 && (await isQuick(LAST_EXPONENT)))) return undefined;
  }
  return exponent;
}

async function choose(set) {
  const files = set.folders
    .flatMap((folder) =>
      readdirSync(join(GOLLY_PATTERNS, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((file) => /\.(rle|mc|lif|mcl)(\.gz)?$/.test(file) && !isBounded(join(GOLLY_PATTERNS, file)))
    .sort();
  const exponents = Object.fromEntries(files.map((file) => [file, undefined]));
  async function takeFiles() {
    for (let file; (file = files.shift());) {
      exponents[file] = await firstSlowExponent(join(GOLLY_PATTERNS, file), set);
      console.error(`${file}: ${exponents[file] ?? 'left out'}`);
    }
  }
  await Promise.all(several(availableParallelism(), takeFiles));
  return exponents;
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS))
  writeFileSync(
    new URL(`sets/${name}.json`, import.meta.url),
    `${JSON.stringify(await choose(SETS[name]), null, 2)}\n`,
  );
