// What a second thread gives each engine, as whole processes.
import { lifeRun, milliseconds, workloadsOf } from './races.mjs';
import { alternate, geometricMean, GOLLY_RULES, soupFile } from './support.mjs';

const soup = (side, rule, generations) => ({
  name: `${side}² soup, ${rule}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  rules: GOLLY_RULES,
});

const GROUPS = [
  { title: 'HashLife, on the HashLife set', engine: 'hashlife', workloads: workloadsOf('hashLife') },
  {
    title: 'Tiles',
    engine: 'tiles',
    workloads: [
      soup(3000, 'B3/S23', 16384),
      soup(2048, 'B34/S34:T2048,2048', 16384),
      soup(1500, 'B34/S34', 8192),
    ],
  },
  {
    title: 'Tiles with many states',
    engine: 'tiles',
    workloads: [
      soup(1024, '345/2/4', 2048),
      soup(2048, 'LifeHistory', 8192),
      soup(2048, 'R5,C0,M1,S34..58,B34..45,NM:T2048,2048', 512),
    ],
  },
];

function rowOf({ name, file, generations, rules }, engine) {
  const [program, args] = lifeRun(file(), generations, rules);
  const on = (threads) => [program, [...args, '--engine', engine, '--threads', `${threads}`]];
  // The better of two.
  const [one, two] = alternate([on(1), on(2)], 2);
  if (one.stdout !== two.stdout) throw new Error(`${name}: one thread and two do not agree.`);
  return {
    name,
    measured: `${milliseconds(two)}; one thread ${milliseconds(one)}`,
    ratio: one.seconds / two.seconds,
  };
}

export default function threads({ isWanted }) {
  return GROUPS.flatMap(({ title, engine, workloads }) => {
    const rows = workloads
      .filter(({ name }) => isWanted(`${title} ${name}`))
      .map((each) => rowOf(each, engine));
    const ratio = geometricMean(rows.map((row) => row.ratio));
    return rows.length < 2
      ? rows
      : [...rows, { name: `${title}, geometric mean`, measured: `of ${rows.length}`, ratio }];
  });
}
