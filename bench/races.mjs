// `life run`, with the automatic choice, against bgolly, as whole processes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  alternate,
  geometricMean,
  GOLLY_PATTERNS,
  GOLLY_RULES,
  gollyRun,
  LIFE,
  timeProcess,
} from './support.mjs';

export const NODE_ALONE = [process.execPath, ['-e', '0']];

/** `rules` is a folder of rule files. */
export const lifeRun = (source, generations, rules) => [
  process.execPath,
  [LIFE, 'run', source, '-g', `${generations}`, '--json', ...(rules ? ['--rules', rules] : [])],
];
export const milliseconds = ({ seconds }) => `${Math.round(1000 * seconds)} ms`;

/** One of the sets that chooseSets.mjs has chosen. */
export function workloadsOf(set, more = {}) {
  const exponents = JSON.parse(readFileSync(new URL(`sets/${set}.json`, import.meta.url), 'utf8'));
  return Object.entries(exponents).map(([path, exponent]) => ({
    name: `${path.replace(/^.*\/|\..*$/g, '')}, 2^${exponent} generations`,
    file: () => join(GOLLY_PATTERNS, path),
    generations: 2n ** BigInt(exponent),
    rules: GOLLY_RULES,
    ...more,
  }));
}

export function checkPopulation({ name, generations, algorithm, rules }, path, ours) {
  const [program, quietly] = gollyRun(algorithm, path, generations, rules);
  const { stdout } = timeProcess(
    program,
    quietly.filter((flag) => flag !== '-q'),
  );
  const expected = [...stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)[1].replaceAll(',', '');
  const summary = JSON.parse(ours.stdout);
  // Golly counts History's trails too.
  const counts = Object.values(summary.states ?? { 1: summary.population });
  const population = `${counts.reduce((sum, count) => sum + BigInt(count), 0n)}`;
  if (population !== expected) throw new Error(`${name}: ${population} cells, but Golly has ${expected}.`);
}

function race(workload) {
  const { file, generations, algorithm, rules } = workload;
  const path = file();
  const commands = [lifeRun(path, generations, rules), gollyRun(algorithm, path, generations, rules)];
  const [ours, golly] = alternate(commands, workload.rounds);
  checkPopulation(workload, path, ours);
  return { ours, golly };
}

function rowOf(workload, node) {
  const { name, algorithm } = workload;
  const { ours, golly } = race(workload);
  const [used, theirs, own] = [ours, golly, node].map(({ megabytes }) => Math.round(megabytes));
  return {
    name,
    measured: `${milliseconds(ours)}; ${algorithm} ${milliseconds(golly)}`,
    ratio: golly.seconds / ours.seconds,
    peak: {
      measured: `${name}: ${used} MB, of which Node's own ${own}; Golly ${theirs}`,
      ratio: (used - own) / theirs,
    },
  };
}

/** A quick run takes every eighth workload of a long list, and times each once. */
const sampleOf = (workloads) =>
  workloads.filter((_, at) => workloads.length < 8 || at % 8 === 0).map((each) => ({ ...each, rounds: 1 }));

/** The rows of a group's wanted workloads, and their summary if it has a title. `node` is a run of NODE_ALONE. */
export function groupRows({ title, workloads }, { isWanted, isQuick }, node) {
  const wanted = workloads.filter(({ name }) => isWanted(`${title ?? ''} ${name}`));
  const rows = (isQuick ? sampleOf(wanted) : wanted).map((workload) => rowOf(workload, node));
  if (!title || rows.length < 2) return rows;
  const [slowest] = rows.toSorted((a, b) => a.ratio - b.ratio);
  const [largest] = rows.map(({ peak }) => peak).sort((a, b) => b.ratio - a.ratio);
  const ratio = geometricMean(rows.map((row) => row.ratio));
  return [
    ...rows,
    { name: `${title}, geometric mean`, measured: `of ${rows.length}`, ratio },
    { name: `${title}, worst`, measured: slowest.name, ratio: slowest.ratio },
    { name: `${title}, worst peak memory`, ...largest },
  ];
}
