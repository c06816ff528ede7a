// The baseline is built from the released commit, so that later work on the census or its engines cannot move it.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { open } from '../dist/package/index.mjs';
import { alternate, LIFE, printTable, scratchPath, several, timeProcess } from './support.mjs';

const RELEASED = 'f648177';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const [BASELINE_SOUPS, SOUPS, MANY_SOUPS] = [3000, 100_000, 1_000_000];

const LOOP = `
  import { census } from './src/analysis/census';
  import { patternOf } from './src/life/PatternBuilder';
  import { worldOf } from './src/life/World';
  import soups from './soups.json';
  let objects = 0;
  for (const cells of soups)
    for (const { count } of census(worldOf({ pattern: patternOf(cells) })).objects) objects += count;
  console.log(objects);`;

/** A program that takes the released census of the first soups. It needs the repository's history. */
function buildBaseline() {
  const folder = scratchPath('released');
  mkdirSync(folder);
  const files = execFileSync('git', ['archive', RELEASED, 'src', 'scripts'], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x', '-C', folder], { input: files });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync(process.execPath, ['scripts/wasm.mjs'], { cwd: folder });
  const soups = several(BASELINE_SOUPS, (at) => open(`soup:life${at}`).pattern.cells());
  writeFileSync(join(folder, 'soups.json'), JSON.stringify(soups));
  const outfile = join(folder, 'loop.cjs');
  const stdin = { contents: LOOP, resolveDir: folder };
  buildSync({
    stdin,
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    loader: { '.wasm': 'binary' },
  });
  return outfile;
}

const searching = (soups, threads) => [
  process.execPath,
  [LIFE, 'search', '--soups', `${soups}`, '--threads', `${threads}`, '--json'],
];

const rates = (rate, other) => `${Math.round(rate)} and ${Math.round(other)} soups a second`;

function speedRows() {
  // The better of two.
  const [baseline, one, two] = alternate(
    [[process.execPath, [buildBaseline()]], searching(SOUPS, 1), searching(SOUPS, 2)],
    2,
  );
  const { objects } = JSON.parse(timeProcess(...searching(BASELINE_SOUPS, 2)).stdout);
  const counted = objects.reduce((sum, { count }) => sum + count, 0);
  if (counted !== Number(baseline.stdout) || one.stdout !== two.stdout)
    throw new Error('The searches and the released census do not agree.');

  const [slow, single, double] = [
    BASELINE_SOUPS / baseline.seconds,
    SOUPS / one.seconds,
    SOUPS / two.seconds,
  ];
  return [
    {
      name: 'One thread, against the released census in a loop',
      measured: rates(single, slow),
      ratio: single / slow,
      atLeast: 15,
    },
    {
      name: 'Two threads, against one',
      measured: rates(double, single),
      ratio: double / single,
      atLeast: 1.8,
    },
  ];
}

function memoryRows() {
  const [few, many] = [SOUPS, MANY_SOUPS].map((soups) => timeProcess(...searching(soups, 2)).megabytes);
  const measured = `${Math.round(many)} and ${Math.round(few)} MB`;
  return [{ name: 'Memory at 1,000,000 soups, against 100,000', measured, ratio: many / few, atMost: 1.25 }];
}

/** `npm run bench -- search speed` or `memory` runs one half. */
export default async function search(filter = '') {
  const halves = Object.entries({ speed: speedRows, memory: memoryRows });
  return printTable(
    'Search',
    halves.flatMap(([name, rows]) => (name.includes(filter) ? rows() : [])),
  );
}
