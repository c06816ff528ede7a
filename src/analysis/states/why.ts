// What happens next to one cell under a rule that is not plain, and why.
import { counted } from '../../life/notation/numbers';
import type { Position } from '../../life/pattern/Box';
import { bitsWhere, parityOf, type Around, type Conditions, type Parity } from '../../life/pattern/traits';
import type { StateWorld } from '../../life/pattern/World';
import { WALL } from '../../life/states/History';
import type { ManyStateRule } from '../../life/states/ManyStateRule';
import { stateReader } from '../../life/states/stacks';
import { WireWorld } from '../../life/states/WireWorld';
import { LIVE_BACKGROUND, neighbourOf, sentenceOf, type Explanation } from '../why';

/** A larger neighbourhood is counted, but its cells are not pointed out. */
const MOST_MARKED_REACH = 20;

const WIREWORLD = new WireWorld();

function called(rule: ManyStateRule, state: number): string {
  const name = rule.nameOf(state);
  return name ? `state ${state} (${name})` : `state ${state}`;
}

const dying = (next: number): string =>
  `This cell is dying. It does not count as a neighbour and cannot be born, so whatever is around it, it ${next ? `goes on to state ${next}` : 'becomes empty'}.`;

const startsDying = (state: number, next: number): string =>
  state === 1 && next > 1 ? ' It is not empty at once, but goes to state 2, dying.' : '';

function byCounts(rule: ManyStateRule, conditions: Conditions, around: Around, next: number): string {
  const state = around(0, 0);
  const { birth, survival, isAgainstBackground } = conditions;
  const ranges = (state ? survival : birth).filter(([, most]) => most >= 0);
  const list = ranges
    .map(([least, most]) => (least === most ? `${most}` : `${Math.max(0, least)} to ${most}`))
    .join(' or ');
  const [subject, verb, fate] = state
    ? ['a live cell', 'survives', 'dies']
    : ['a dead cell', 'is born', 'stays dead'];
  const reason = list ? `${subject} ${verb} with ${list}` : `${subject} always ${fate}`;
  return (
    (isAgainstBackground ? LIVE_BACKGROUND : '') +
    `This cell is ${state ? 'alive' : 'dead'} and has ${counted(rule.liveNeighbours(around), 'live neighbour')} ` +
    `within a range of ${rule.reach}. In this rule ${reason}, so it ${next === 1 ? verb : fate}.${startsDying(state, next)}`
  );
}

function sentenceFor({ rule, generation }: StateWorld, around: Around, next: number, parity: Parity): string {
  const state = around(0, 0);
  const live = bitsWhere(around, (other) => rule.isAlive(other));
  const change =
    state === next
      ? `stays in ${called(rule, state)}`
      : `goes from ${called(rule, state)} to ${called(rule, next)}`;
  // Golly's folder has WireWorld as a file.
  if (rule.name === WIREWORLD.name && rule.states === WIREWORLD.states && WIREWORLD.next(around) === next)
    return WIREWORLD.explain(around);
  if (rule.explain) return rule.explain(around, `This cell ${change}.`, generation, parity);
  if (rule.decays && state > 1) return dying(next);
  if (rule.conditions) return byCounts(rule, rule.conditions[Number(generation & 1n)], around, next);
  if (rule.file)
    return `This cell ${change}. A rule file gives its answer for these neighbours, but no reason.`;
  if (!rule.base) return `This cell ${change}.`;

  const plain = sentenceOf({ rule: rule.base, generation }, live, rule.neighbours);
  if (rule.decays) return plain + startsDying(state, next);
  if (state === WALL) return 'This cell is a wall. It never changes, and it kills the live cells beside it.';
  const isBesideWall = bitsWhere(around, (other) => other === WALL) & rule.neighbours;
  if (isBesideWall && state && !rule.isAlive(next) && next !== state)
    return `This cell is beside a wall, which kills what touches it. It ${change}.`;
  return state || next ? `${plain} It ${change}.` : plain;
}

export function explainStateCell(world: StateWorld, cell: Position): Explanation {
  const { pattern, rule, topology, generation } = world;
  const read = stateReader(pattern.translate(-cell.x, -cell.y));
  const around: Around = (dx, dy) => {
    const place = topology.isInfinitePlane ? undefined : neighbourOf(cell, dx, dy, topology);
    if (place === undefined) return read(dx, dy);
    return place ? read(Number(place.x - cell.x), Number(place.y - cell.y)) : 0;
  };
  const parity = parityOf(cell.x, cell.y);
  const [state, nextState] = [around(0, 0), rule.next(around, generation, parity)];

  const [neighbours, deadNeighbours]: Explanation['neighbours'][] = [[], []];
  const reach = rule.reach <= MOST_MARKED_REACH ? rule.reach : 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const place = rule.isNeighbour(dx, dy, parity, generation) && neighbourOf(cell, dx, dy, topology);
      if (place)
        (rule.isAlive(around(dx, dy)) ? neighbours : deadNeighbours).push({
          x: `${place.x}`,
          y: `${place.y}`,
        });
    }
  }
  return {
    alive: rule.isAlive(state),
    willLive: rule.isAlive(nextState),
    state,
    nextState,
    neighbours,
    deadNeighbours,
    around: bitsWhere(around, (other) => rule.isAlive(other)),
    count: rule.conditions ? rule.liveNeighbours(around) : neighbours.length,
    sentence: sentenceFor(world, around, nextState, parity),
  };
}
