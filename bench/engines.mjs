// `life run`, with the automatic choice, against bgolly's better algorithm, as whole processes.
// `node bench/engines.mjs WORD` runs only the workloads with that word in their names.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { alternate, geometricMean, GOLLY_DIR, LIFE, printTable, soupFile } from './support.mjs';

const TORUS_SIDE = 2048;

const soup = (side, rule, generations) => ({
  name: `${side}² soup, ${rule}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  algorithm: 'QuickLife',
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
  {
    workloads: [{ ...soup(TORUS_SIDE, `B3/S23:T${TORUS_SIDE},${TORUS_SIDE}`, 2000), cells: TORUS_SIDE ** 2 }],
  },
];

const lifeRun = (source, generations) => [
  process.execPath,
  [LIFE, 'run', source, '-g', `${generations}`, '--json'],
];
const milliseconds = ({ seconds }) => `${Math.round(1000 * seconds)} ms`;

function race({ name, file, generations, algorithm, cells }) {
  const path = file();
  const commands = [lifeRun(path, generations), ['bgolly', ['-a', algorithm, '-m', `${generations}`, path]]];
  // Golly takes over a minute on the torus, where only its population is needed, so there it runs once.
  const [ours, golly] = cells
    ? [...alternate([commands[0]]), ...alternate([commands[1]], 1)]
    : alternate(commands);
  const expected = [...golly.stdout.matchAll(/^[\d,]+: ([\d,]+)$/gm)].at(-1)[1].replaceAll(',', '');
  const { population } = JSON.parse(ours.stdout);
  if (population !== expected) throw new Error(`${name}: ${population} cells, but Golly has ${expected}.`);
  return { ours, golly };
}

function groupRows({ title, mean, each, memory, workloads }, isWanted, node) {
  const ratios = [];
  const rows = workloads.filter(isWanted).flatMap((workload) => {
    const { name, algorithm, cells, generations } = workload;
    const { ours, golly } = race(workload);
    const ratio = golly.seconds / ours.seconds;
    ratios.push(ratio);
    const measured = `${milliseconds(ours)}; ${algorithm} ${milliseconds(golly)}`;
    const [used, theirs, own] = [ours, golly, node].map(({ megabytes }) => Math.round(megabytes));
    const peak = `${used} MB, of which Node's own ${own}; Golly ${theirs}`;
    const updates = `${((cells * generations) / ours.seconds / 1e9).toFixed(1)} billion`;
    return [
      { name, measured, ratio, atLeast: each },
      ...(memory
        ? [{ name: '  peak memory', measured: peak, ratio: (used - own) / theirs, atMost: memory }]
        : []),
      ...(cells ? [{ name: '  cell updates a second', measured: updates }] : []),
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
    atMost: 2,
  };
  const rows = GROUPS.flatMap((group) => groupRows(group, isWanted, node));
  return printTable('Engines', [...rows, ...[startUp].filter(isWanted)]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await engines(process.argv[2]);
