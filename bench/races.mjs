// `life run`, with the automatic choice, against bgolly, as whole processes.
import { alternate, geometricMean, gollyRun, LIFE, timeProcess } from './support.mjs';

export const NODE_ALONE = [process.execPath, ['-e', '0']];

/** `rules` is a folder of rule files. */
export const lifeRun = (source, generations, rules) => [
  process.execPath,
  [LIFE, 'run', source, '-g', `${generations}`, '--json', ...(rules ? ['--rules', rules] : [])],
];
export const named =
  (filter) =>
  ({ name }) =>
    name.toLowerCase().includes(filter.toLowerCase());
export const milliseconds = ({ seconds }) => `${Math.round(1000 * seconds)} ms`;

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

/** The rows of a group's wanted workloads, and of its targets if all of them ran. `node` is a run of NODE_ALONE. */
export function groupRows({ title = '', mean, each, worst, memory, workloads }, isWanted, node) {
  const wanted = isWanted({ name: title }) ? workloads : workloads.filter(isWanted);
  const rows = wanted.map((workload) => ({ ...rowOf(workload, node), atLeast: each }));
  if (wanted.length < workloads.length) return rows;
  const [slowest] = rows.toSorted((a, b) => a.ratio - b.ratio);
  const [largest] = rows.map(({ peak }) => peak).sort((a, b) => b.ratio - a.ratio);
  const ratio = geometricMean(rows.map((row) => row.ratio));
  return [
    ...rows,
    mean && { name: `${title}, geometric mean`, measured: `of ${rows.length}`, ratio, atLeast: mean },
    worst && { name: `${title}, worst`, measured: slowest.name, ratio: slowest.ratio, atLeast: worst },
    memory && { name: `${title}, worst peak memory`, ...largest, atMost: memory },
  ].filter(Boolean);
}
