// The automatic choice, against the better of our own two engines, as whole processes.
import { spawnSync } from 'node:child_process';
import { lifeRun, workloadsOf } from './races.mjs';
import { geometricMean, median } from './support.mjs';

/** A ratio above this is timed twice more, and the median is taken. */
const DOUBTFUL = 1.25;
const LONGEST_MS = 60_000;

/** A run that outlasts the limit, or whose engine cannot take the pattern, gives no answer. */
function timed([program, args], flags, limit) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, [...args, ...flags], {
    encoding: 'utf8',
    timeout: limit,
  });
  if (status === 0) return { milliseconds: Math.ceil(performance.now() - started), stdout };
  if (status === null || /engine|memory/.test(stderr)) return undefined;
  throw new Error(`${args.join(' ')} failed: ${stderr}`);
}

function compare({ name, file, generations, rules }) {
  const command = lifeRun(file(), generations, rules);
  const automatic = timed(command, [], LONGEST_MS);
  if (!automatic) throw new Error(`${name} did not finish.`);
  let best = { ...automatic, engine: 'neither engine is quicker' };
  for (const engine of ['hashlife', 'tiles']) {
    const forced = timed(command, ['--engine', engine], best.milliseconds);
    if (forced && forced.stdout !== automatic.stdout)
      throw new Error(`${name}: ${engine} gives other cells.`);
    if (forced) best = { ...forced, engine: `${engine} ${forced.milliseconds} ms` };
  }
  return {
    name,
    measured: `${automatic.milliseconds} ms; ${best.engine}`,
    ratio: automatic.milliseconds / best.milliseconds,
  };
}

function rowOf(workload) {
  const first = compare(workload);
  if (first.ratio < DOUBTFUL) return first;
  const rows = [first, compare(workload), compare(workload)];
  const middle = median(rows.map(({ ratio }) => ratio));
  return rows.find(({ ratio }) => ratio === middle);
}

export default function choice({ isWanted }) {
  const rows = workloadsOf('choice')
    .filter(({ name }) => isWanted(name))
    .map(rowOf);
  const ratios = rows.map(({ ratio }) => ratio);
  const worst = rows.find(({ ratio }) => ratio === Math.max(...ratios));
  return [
    ...rows,
    { name: 'The choice, geometric mean', measured: `of ${rows.length}`, ratio: geometricMean(ratios) },
    { name: 'The choice, worst', measured: worst?.name ?? '', ratio: worst?.ratio },
  ];
}
