// What the benchmarks share: soups, whole-process timing and averages.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const LIFE = fileURLToPath(new URL('../dist/life.js', import.meta.url));
export const GOLLY_DIR = process.env.GOLLY_DIR ?? '/usr/share/golly';
export const GOLLY_PATTERNS = join(GOLLY_DIR, 'Patterns');
export const GOLLY_RULES = join(GOLLY_DIR, 'Rules');

export const several = (count, make) => Array.from({ length: count }, (_, at) => make(at));

let folder;

/** A path in a temporary folder that goes when the process ends. */
export function scratchPath(name) {
  if (!folder) {
    folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  }
  return join(folder, name);
}

/** Writes a half-full square soup, centred on the origin, as RLE, and gives the file's path. */
export function soupFile(side, rule = 'B3/S23', seed = 1) {
  let state = seed;
  const toss = () => ((state = (state * 48271) % 0x7fffffff) < 0x40000000 ? 'o' : 'b');
  const lines = [`#CXRLE Pos=${-(side >> 1)},${-(side >> 1)}`, `x = ${side}, y = ${side}, rule = ${rule}`];
  for (let y = 1; y <= side; y++) {
    const cells = Array.from({ length: side }, toss).join('');
    const runs = cells.replace(/bb+|oo+/g, (run) => run.length + run[0]) + (y < side ? '$' : '!');
    lines.push(...runs.match(/.{0,69}\D/g));
  }
  const path = scratchPath(`soup-${side}-${rule.replace(/\W/g, '_')}-${seed}.rle`);
  writeFileSync(path, `${lines.join('\n')}\n`);
  return path;
}

/** Runs a program to its end. Gives its wall time, its CPU time, its peak resident memory and what it printed. */
export function timeProcess(program, args) {
  const report = scratchPath('time.txt');
  const started = performance.now();
  const { error, status, stdout, stderr } = spawnSync(
    '/usr/bin/time',
    ['-f', '%M %U %S', '-o', report, program, ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - started) / 1000;
  if (error) throw new Error(`The benchmarks need GNU time as /usr/bin/time: ${error.message}`);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  const [kilobytes, user, system] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, stdout };
}

/** Quiet and in one step, Golly does not spend time counting cells. */
export const gollyRun = (algorithm, path, generations, rules) => [
  'bgolly',
  [
    '-a',
    algorithm,
    ...(rules ? ['-s', `${rules}/`] : []),
    '-q',
    '-q',
    '-m',
    `${generations}`,
    '-i',
    `${generations}`,
    path,
  ],
];

/** The value that a given fraction of the values do not exceed. */
export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(fraction * values.length) - 1)];
}

export const median = (values) => percentile(values, 0.5);

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Times each `[program, args]` in turn, `rounds` times over, and gives each one's medians and output. */
export function alternate(commands, rounds = 5) {
  const runs = Array.from({ length: rounds }, () => commands.map((command) => timeProcess(...command)));
  return commands.map((_, at) => ({
    seconds: median(runs.map((round) => round[at].seconds)),
    megabytes: median(runs.map((round) => round[at].megabytes)),
    stdout: runs[0][at].stdout,
  }));
}

/** Runs the parts whose names are wanted, in turn, and gives all their rows. */
export async function rowsOf(parts, isWanted) {
  const rows = [];
  for (const [name, run] of Object.entries(parts)) if (isWanted(name)) rows.push(await run());
  return rows.flat();
}
