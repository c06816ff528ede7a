// Rules with many states, against the algorithm that bgolly has for each.
import { groupRows, NODE_ALONE, workloadsOf } from './races.mjs';
import { alternate, GOLLY_RULES, soupFile } from './support.mjs';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM:T2048,2048';

const soup = (side, rule, generations, algorithm, label = rule) => ({
  name: `${side}² soup, ${label}, ${generations} generations`,
  file: () => soupFile(side, rule),
  generations,
  algorithm,
  rules: GOLLY_RULES,
  rounds: 1,
});

/** Each takes Golly several seconds, so that Node's start does not decide the ratio. */
const GROUPS = [
  {
    workloads: [
      soup(1024, '345/2/4', 512, 'Generations'),
      soup(1024, '/2/3', 512, 'Generations'),
      soup(1024, 'LifeHistory', 1024, 'RuleLoader'),
      soup(2048, BOSCO, 512, 'Larger than Life', 'Bosco’s rule on a torus'),
    ],
  },
  { title: 'Rule files', workloads: workloadsOf('ruleFiles', { algorithm: 'RuleLoader', rounds: 1 }) },
];

export default function states(options) {
  const [node] = alternate([NODE_ALONE]);
  return GROUPS.flatMap((group) => groupRows(group, options, node));
}
