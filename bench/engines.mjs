// `life run`, with the automatic choice, against bgolly's better algorithm, as whole processes.
// `npm run bench -- engines WORD` runs only the workloads with that word in their names.
import { join } from 'node:path';
import { alternate, geometricMean, GOLLY_DIR, LIFE, printTable, soupFile, timeProcess } from './support.mjs';

const TORUS_SIDE = 2048;

const soup = (side, rule, generations) => ({
  name: `${side}² soup, ${rule}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  algorithm: 'QuickLife',
  // Short runs are the noisiest.
  rounds: side < 4096 ? 15 : 5,
});

const regular = (path, exponent) => ({
  name: `${path.replace(/^.*\/|\..*$/g, '')}, 2^${exponent} generations`,
  file: () => join(GOLLY_DIR, 'Patterns', path),
  generations: 2 ** exponent,
  algorithm: 'HashLife',
});

const GROUPS = [
  {
    title: 'Young soups',
    mean: 3,
    workloads: [soup(4096, 'B3/S23', 2048), soup(4096, 'B3678/S34678', 1024)],
  },
  { each: 1, workloads: [soup(1024, 'B3/S23', 16384), soup(2048, 'B2-a/S12', 1024)] },
  {
    title: 'Regular patterns',
    mean: 2,
    each: 1,
    memory: 1.5,
    workloads: [
      regular('Life/Signal-Circuitry/Turing-Machine-3-state.rle', 24),
      regular('HashLife/metapixel-galaxy.mc.gz', 20),
      regular('HashLife/metacatacryst.mc', 30),
      regular('Life/Miscellaneous/twinprimes.rle', 20),
      regular('HashLife/unlimited-novelty.mc', 18),
    ],
  },
];

const TORUS = soup(TORUS_SIDE, `B3/S23:T${TORUS_SIDE},${TORUS_SIDE}`, 2000);

const lifeRun = (source, generations) => [
  process.execPath,
  [LIFE, 'run', source, '-g', `${generations}`, '--json'],
];
const milliseconds = ({ seconds }) => `${Math.round(1000 * seconds)} ms`;

function checkPopulation({ name, generations, algorithm }, path, ours) {
  const { stdout } = timeProcess('bgolly', ['-a', algorithm, '-m', `${generations}`, path]);
  const expected = [...stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)[1].replaceAll(',', '');
  const { population } = JSON.parse(ours.stdout);
  if (population !== expected) throw new Error(`${name}: ${population} cells, but Golly has ${expected}.`);
}

function race(workload) {
  const { file, generations, algorithm } = workload;
  const path = file();
  // Quiet and in one step, Golly does not spend time counting cells. It counts them in a run of its own.
  const quietly = ['-a', algorithm, '-q', '-q', '-m', `${generations}`, '-i', `${generations}`, path];
  const [ours, golly] = alternate([lifeRun(path, generations), ['bgolly', quietly]], workload.rounds);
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

function groupRows({ title, mean, each, memory, workloads }, isWanted, node) {
  const ratios = [];
  const rows = workloads.filter(isWanted).flatMap((workload) => {
    const { name, algorithm } = workload;
    const { ours, golly } = race(workload);
    const ratio = golly.seconds / ours.seconds;
    ratios.push(ratio);
    const measured = `${milliseconds(ours)}; ${algorithm} ${milliseconds(golly)}`;
    const [used, theirs, own] = [ours, golly, node].map(({ megabytes }) => Math.round(megabytes));
    const peak = `${used} MB, of which Node's own ${own}; Golly ${theirs}`;
    return [
      { name, measured, ratio, atLeast: each },
      ...(memory
        ? [{ name: '  peak memory', measured: peak, ratio: (used - own) / theirs, atMost: memory }]
        : []),
    ];
  });
  if (!mean || ratios.length < workloads.length) return rows;
  return [...rows, { name: `${title}, geometric mean`, ratio: geometricMean(ratios), atLeast: mean }];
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
