import { InputError } from '../InputError';
import { CellScanner } from '../life/CellScanner';
import { letterOf } from '../life/notation/hensel';
import { shownRule } from '../life/pattern/background';
import { box, type Position } from '../life/pattern/Box';
import { fitsOn, type PlainWorld } from '../life/pattern/World';
import { ALL_ALIVE, CENTRE, countNeighbours, Rule, type Cell, type Neighbourhood } from '../life/Rule';
import { Topology } from '../life/Topology';
import { bitsThatMatter } from './groups';

export const LIVE_BACKGROUND =
  'Empty space comes alive under this rule, so the board shows as live the cells that differ from the background, and the rule is read to match. ';

export interface Explanation {
  readonly alive: boolean;
  readonly willLive: boolean;
  /** Unless the rule is plain. */
  readonly state?: number;
  readonly nextState?: number;
  /** The live neighbours that the rule counts, where they really lie on a wrapped grid. */
  readonly neighbours: { x: string; y: string }[];
  /** The dead ones, likewise. */
  readonly deadNeighbours: { x: string; y: string }[];
  /** The cell and all eight around it. */
  readonly around: Neighbourhood;
  readonly count: number;
  readonly sentence: string;
}

const STRAYS_COUNT = 'Cells that were loaded off the grid count as neighbours for this one step. ';
const STEPS = [-1, 0, 1];
const HEXAGONAL = 0b110111011;
const VON_NEUMANN = 0b010111010;

/** The cell one step from (x, y). Along an infinite side only the step matters, so any place stays exact. */
export function neighbourOf(
  { x, y }: Position,
  across: number,
  down: number,
  topology: Topology,
): Position | null {
  const column = topology.width ? Number(x) - topology.left : 0;
  const row = topology.height ? Number(y) - topology.top : 0;
  const found = topology.locate(row + down, column + across);
  return found && { x: x + BigInt(found.column - column), y: y + BigInt(found.row - row) };
}

const isOnGrid = (topology: Topology, { x, y }: Position): boolean => fitsOn(topology, box(x, y, 1, 1));

/** The same, unless a live cell was loaded there off the grid. That counts, except over a joined corner. */
function countedAt(
  { pattern, topology }: PlainWorld,
  cell: Position,
  across: number,
  down: number,
): Position | null {
  const joined = neighbourOf(cell, across, down, topology);
  const [x, y] = [cell.x + BigInt(across), cell.y + BigInt(down)];
  const isCorner = !isOnGrid(topology, { x, y: cell.y }) && !isOnGrid(topology, { x: cell.x, y });
  return pattern.isAlive(x, y) && !(joined && isCorner) ? { x, y } : joined;
}

/** All eight, unless the rule is of a kind that has fewer. */
function neighbourhoodOf(rule: Rule): Neighbourhood {
  if (/^B.*[HV]$/.test(rule.name)) return rule.name.endsWith('H') ? HEXAGONAL : VON_NEUMANN;
  const matters = bitsThatMatter(rule);
  return matters === HEXAGONAL || matters === VON_NEUMANN ? matters : ALL_ALIVE;
}

/** For each number of neighbours: whether a cell in this state always lives, never does, or it depends. */
function outcomesOf(rule: Rule, alive: boolean, counted: Neighbourhood): Set<Cell>[] {
  const outcomes: Set<Cell>[] = [];
  for (let around = 0; around <= ALL_ALIVE; around++) {
    if (!!(around & CENTRE) === alive)
      (outcomes[countNeighbours(around & counted)] ??= new Set()).add(rule.next(around));
  }
  return outcomes;
}

export function lifeReason(alive: boolean, count: number): string {
  if (!alive)
    return count === 3 ? 'Exactly 3 bring a cell to life' : 'It takes exactly 3 to bring a cell to life';
  if (count < 2) return 'With fewer than 2 it is too lonely';
  return count > 3 ? 'With more than 3 it is too crowded' : 'With 2 or 3 it is just right';
}

function reasonUnder(rule: Rule, around: Neighbourhood, counted: Neighbourhood): string {
  const alive = !!(around & CENTRE);
  const count = countNeighbours(around & counted);
  if (rule.equals(Rule.LIFE)) return lifeReason(alive, count);

  const outcomes = outcomesOf(rule, alive, counted);
  const [subject, verb] = alive ? ['a live cell', 'survives'] : ['a dead cell', 'is born'];
  if (outcomes[count].size > 1) {
    // The letters of a rule with B0 do not describe the cells that are shown.
    const shape = /^B(?!0).*[a-z]/.test(rule.name)
      ? ` (${count}${letterOf(around, counted === HEXAGONAL ? 'h' : '')})`
      : '';
    return `In this rule it matters where they stand, and this arrangement${shape} gives a ${rule.next(around) ? 'live' : 'dead'} cell`;
  }
  const counts = outcomes.flatMap((cells, number) =>
    cells.has(1) ? [cells.size > 1 ? `some arrangements of ${number}` : `${number}`] : [],
  );
  if (counts.length === 0) return `In this rule ${subject} ${alive ? 'never survives' : 'is never born'}`;
  const list = counts.length > 1 ? `${counts.slice(0, -1).join(', ')} or ${counts.at(-1)}` : counts[0];
  return `In this rule ${subject} ${verb} with ${list}`;
}

export function sentenceOf(
  { rule, generation }: Pick<PlainWorld, 'rule' | 'generation'>,
  around: Neighbourhood,
  counted: Neighbourhood,
): string {
  const shown = shownRule(rule, generation);
  const count = countNeighbours(around & counted);
  const among = counted === ALL_ALIVE ? '' : ` among the ${countNeighbours(counted)} that count`;
  const seen = `${count || 'no'} live neighbour${count === 1 ? '' : 's'}${among}`;
  const fates = around & CENTRE ? ['dies', 'survives'] : ['stays dead', 'is born'];
  const background = rule.next(0) ? LIVE_BACKGROUND : '';
  const reason = reasonUnder(shown, around, counted);
  return `${background}This cell is ${around & CENTRE ? 'alive' : 'dead'} and has ${seen}. ${reason}, so it ${fates[shown.next(around)]}.`;
}

/** What happens next to one cell, and why. */
export function explainCell(world: PlainWorld, x: bigint, y: bigint): Explanation {
  const { pattern, rule, topology, generation } = world;
  if (!isOnGrid(topology, { x, y })) throw new InputError(`The cell at ${x}, ${y} is not on the grid.`);
  const places = STEPS.map((down) => STEPS.map((across) => countedAt(world, { x, y }, across, down)));
  const cells = places.map((row) =>
    row.map((place): Cell => (place && pattern.isAlive(place.x, place.y) ? 1 : 0)),
  );
  const around = new CellScanner(cells, Topology.PLANE).neighbourhood(1, 1);
  const counted = neighbourhoodOf(rule);
  const placesOf = (bits: Neighbourhood): Explanation['neighbours'] =>
    places
      .flat()
      .flatMap((place, at) =>
        place && bits & counted & ~CENTRE & (256 >> at) ? [{ x: `${place.x}`, y: `${place.y}` }] : [],
      );
  const neighbours = placesOf(around);
  const hasStrays = neighbours.some(
    (place) => !isOnGrid(topology, { x: BigInt(place.x), y: BigInt(place.y) }),
  );
  return {
    alive: !!(around & CENTRE),
    willLive: shownRule(rule, generation).next(around) === 1,
    neighbours,
    deadNeighbours: placesOf(~around),
    around,
    count: neighbours.length,
    sentence: (hasStrays ? STRAYS_COUNT : '') + sentenceOf(world, around, counted),
  };
}
