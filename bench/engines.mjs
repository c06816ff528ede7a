// Two-state rules, against bgolly's better algorithm.
import { checkPopulation, groupRows, lifeRun, milliseconds, NODE_ALONE, workloadsOf } from './races.mjs';
import { alternate, soupFile } from './support.mjs';

const TORUS_SIDE = 2048;

const soup = (side, rule, generations) => ({
  name: `${side}² soup, ${rule}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  algorithm: 'QuickLife',
  // Short runs are the noisiest.
  rounds: side < 4096 ? 15 : 5,
});

/** One rule whose soups settle, one whose soups shrink slowly, and one whose soups never stop. */
const MIDDLING = ['B3/S23', 'B3678/S34678', 'B34/S34'].flatMap((rule) =>
  [1500, 2200, 3000].map((side) => ({ ...soup(side, rule, 4096), rounds: 3 })),
);

const GROUPS = [
  { title: 'Young soups', workloads: [soup(4096, 'B3/S23', 2048), soup(4096, 'B3678/S34678', 1024)] },
  { title: 'Middling soups', workloads: MIDDLING },
  { workloads: [soup(1024, 'B3/S23', 16384), soup(2048, 'B2-a/S12', 1024)] },
  // The better of two, since there are many.
  { title: 'The HashLife set', workloads: workloadsOf('hashLife', { algorithm: 'HashLife', rounds: 2 }) },
];

const TORUS = soup(TORUS_SIDE, `B3/S23:T${TORUS_SIDE},${TORUS_SIDE}`, 2000);

/** Golly 3.3 is far slower on bounded grids than later versions, so here it only checks the population. */
function torusRows() {
  const path = TORUS.file();
  const [whole, loading] = alternate([lifeRun(path, TORUS.generations), lifeRun(path, 1)]);
  checkPopulation(TORUS, path, whole);
  const rate = (seconds) => ((TORUS_SIDE ** 2 * TORUS.generations) / seconds / 1e9).toFixed(0);
  const measured = `${rate(whole.seconds)} billion updates a second; ${rate(whole.seconds - loading.seconds)} once loaded`;
  return [{ name: TORUS.name, measured }];
}

export default function engines(options) {
  const [glider, node] = alternate([lifeRun('glider', 4), NODE_ALONE], 21);
  const startUp = {
    name: 'Start-up: glider, 4 generations',
    measured: `${milliseconds(glider)}; node -e 0 ${milliseconds(node)}`,
    ratio: glider.seconds / node.seconds,
  };
  return [
    ...GROUPS.flatMap((group) => groupRows(group, options, node)),
    ...(options.isWanted(TORUS.name) && !options.isQuick ? torusRows() : []),
    ...(options.isWanted(startUp.name) ? [startUp] : []),
  ];
}
