// `life run`, with the automatic choice, against bgolly's better algorithm, as whole processes.
// `npm run bench -- engines WORD` runs only the workloads or groups with that word in their names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  alternate,
  geometricMean,
  GOLLY_DIR,
  gollyRun,
  LIFE,
  printTable,
  soupFile,
  timeProcess,
} from './support.mjs';

const TORUS_SIDE = 2048;

const soup = (side, rule, generations) => ({
  name: `${side}² soup, ${rule}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  algorithm: 'QuickLife',
  // Short runs are the noisiest.
  rounds: side < 4096 ? 15 : 5,
});

const regular = ([path, exponent]) => ({
  name: `${path.replace(/^.*\/|\..*$/g, '')}, 2^${exponent} generations`,
  file: () => join(GOLLY_DIR, 'Patterns', path),
  generations: 2n ** BigInt(exponent),
  algorithm: 'HashLife',
  // The better of two, since there are many.
  rounds: 2,
});

/** chooseHashLifeSet.mjs has the rule that chooses them. */
const HASHLIFE_SET = JSON.parse(readFileSync(new URL('hashLifeSet.json', import.meta.url), 'utf8'));

const GROUPS = [
  {
    title: 'Young soups',
    mean: 5,
    workloads: [soup(4096, 'B3/S23', 2048), soup(4096, 'B3678/S34678', 1024)],
  },
  { each: 1.5, workloads: [soup(1024, 'B3/S23', 16384)] },
  { each: 1.3, workloads: [soup(2048, 'B2-a/S12', 1024)] },
  {
    title: 'The HashLife set',
    mean: 2.3,
    worst: 1.2,
    memory: 1.5,
    workloads: Object.entries(HASHLIFE_SET.exponents).map(regular),
  },
];

const TORUS = soup(TORUS_SIDE, `B3/S23:T${TORUS_SIDE},${TORUS_SIDE}`, 2000);

const lifeRun = (source, generations) => [
  process.execPath,
  [LIFE, 'run', source, '-g', `${generations}`, '--json'],
];
const milliseconds = ({ seconds }) => `${Math.round(1000 * seconds)} ms`;

function checkPopulation({ name, generations, algorithm }, path, ours) {
  const [program, quietly] = gollyRun(algorithm, path, generations);
  const { stdout } = timeProcess(
    program,
    quietly.filter((flag) => flag !== '-q'),
  );
  const expected = [...stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)[1].replaceAll(',', '');
  const { population } = JSON.parse(ours.stdout);
  if (population !== expected) throw new Error(`${name}: ${population} cells, but Golly has ${expected}.`);
}

function race(workload) {
  const { file, generations, algorithm } = workload;
  const path = file();
  const commands = [lifeRun(path, generations), gollyRun(algorithm, path, generations)];
  const [ours, golly] = alternate(commands, workload.rounds);
  checkPopulation(workload, path, ours);
  return { ours, golly };
}

/** Golly 3.3 is far slower on bounded grids than later versions, so here it only checks the population. */
function torusRows() {
  const path = TORUS.file();
  const [whole, loading] = alternate([lifeRun(path, TORUS.generations), lifeRun(path, 1)]);
  checkPopulation(TORUS, path, whole);
  const rate = (seconds) => ((TORUS_SIDE ** 2 * TORUS.generations) / seconds / 1e9).toFixed(0);
  const measured = `${rate(whole.seconds)} billion updates a second; ${rate(whole.seconds - loading.seconds)} once loaded`;
  return [{ name: TORUS.name, measured }];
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

function groupRows({ title = '', mean, each, worst, memory, workloads }, isWanted, node) {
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

/** Prints the table, and says whether every target was met. */
export default async function engines(filter = '') {
  const isWanted = ({ name }) => name.toLowerCase().includes(filter.toLowerCase());
  const [glider, node] = alternate([lifeRun('glider', 4), [process.execPath, ['-e', '0']]], 21);
  const startUp = {
    name: 'Start-up: glider, 4 generations',
    measured: `${milliseconds(glider)}; node -e 0 ${milliseconds(node)}`,
    ratio: glider.seconds / node.seconds,
    atMost: 2.5,
  };
  const rows = GROUPS.flatMap((group) => groupRows(group, isWanted, node));
  return printTable('Engines', [
    ...rows,
    ...(isWanted(TORUS) ? torusRows() : []),
    ...[startUp].filter(isWanted),
  ]);
}
