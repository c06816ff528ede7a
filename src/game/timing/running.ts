// Runs cells by themselves, forward or back. Life cannot be reversed in general, but an oscillator or a
// spaceship can: its past is its future, a whole number of periods earlier.
import { Budget, LIMITS, unlessGivenUp } from '../../analysis/Budget';
import { moves } from '../../analysis/orbit';
import type { Supervision } from '../../engine/Engine';
import { simulate } from '../../engine/Simulation';
import { InputError, LimitError } from '../../InputError';
import { counted } from '../../life/notation/numbers';
import { min } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import { fitsOn, type World } from '../../life/pattern/World';
import { plainWorldOf } from '../../life/states/conversion';
import { hasWalls } from '../../life/states/walls';
import { Topology } from '../../life/Topology';
import { placeOf } from '../placement';
import { motionOf, onGrid, partsOf, patternOfStates, unionOf, type Part } from './parts';

/** The longest period of one object among others, and of a whole pattern. */
const [PART_PERIOD, WHOLE_PERIOD] = [1000, 10_000];
/** A larger pattern runs back only if it repeats as a whole. */
const MOST_CELLS_APART = 50_000;
/** The past is checked in stretches that grow by this factor, so that a collision is not run for long. */
const STRETCH = 256n;

const tooLong = (): LimitError => new LimitError('Running those cells takes too long.');

function forward(world: World, count: bigint, supervision: Supervision): Pattern {
  if (count === 0n) return world.pattern;
  const engine = simulate(world, supervision);
  engine.advance(count, supervision.watcher);
  if (engine.generation < world.generation + count) throw tooLong();
  return engine.pattern();
}

/** Where a part was, had it been alone on `world`'s grid. */
function pastOf({ cells, motion }: Part, world: World, count: bigint, supervision: Supervision): Pattern {
  const [period, dx, dy] = [motion!.period, motion!.dx, motion!.dy].map(BigInt);
  const periods = (count + period - 1n) / period;
  const phase = forward({ ...world, pattern: cells }, periods * period - count, supervision);
  return phase.translate(-periods * dx, -periods * dy);
}

/** Brings in the cells that lie past a joined edge, and drops those past a wall. */
function wrapped(pattern: Pattern, topology: Topology): Pattern {
  if (fitsOn(topology, pattern.bounds)) return pattern;
  return patternOfStates(
    pattern.cells().flatMap((cell) => {
      const place = onGrid(topology, cell);
      return place ? [[...place, pattern.stateAt(...cell)] as const] : [];
    }),
  );
}

/** The parts as they were, if running them forward again gives the world's cells. */
function checkedPast(parts: Part[], world: World, count: bigint, supervision: Supervision): Pattern | null {
  const plane = { ...world, topology: Topology.PLANE };
  let later = world.pattern;
  for (let done = 0n; done < count;) {
    const back = min(count, (done || 1n) * STRETCH);
    const pattern = wrapped(
      unionOf(parts.map((part) => pastOf(part, plane, back, supervision))),
      world.topology,
    );
    // Only the parity of a generation matters to a rule.
    const earlier = { ...world, pattern, generation: (world.generation - back) & 1n };
    if (!forward(earlier, back - done, supervision).equals(later)) return null;
    [later, done] = [pattern, back];
  }
  return later;
}

function backward(world: World, count: bigint, supervision: Supervision): Pattern {
  const { pattern, topology, rule } = world;
  const { hasMarks, fillsGrid } = traitsOf(rule);
  if (hasMarks && !hasWalls(world)) {
    // Trails and marks never repeat and have no effect, so they stay where they are.
    const live = plainWorldOf(world)!;
    const past = backward(live, count, supervision);
    return pattern.subtract(live.pattern.subtract(past)).union(past.subtract(live.pattern));
  }
  const budgetFor = (generations: number): Budget => new Budget({ ...LIMITS, generations }, supervision);
  const parts =
    fillsGrid || pattern.population > MOST_CELLS_APART
      ? undefined
      : unlessGivenUp(() => partsOf(world, budgetFor(PART_PERIOD)));
  const past = Array.isArray(parts) && checkedPast(parts, world, count, supervision);
  if (past) return past;

  // Ships that meet something may do so again and again, as in a loop of reflectors.
  const motion = motionOf(world, budgetFor(WHOLE_PERIOD));
  const whole = { cells: pattern, motion };
  if (motion && (topology.isInfinitePlane || !moves(motion))) return pastOf(whole, world, count, supervision);
  if (supervision.watcher?.(world.generation) === false) throw tooLong();

  const refusal = (cause: string): InputError =>
    new InputError(`These cells cannot run back ${counted(count, 'generation')}: ${cause}.`);
  if (Array.isArray(parts))
    throw refusal(
      `some of them would have met${topology.isInfinitePlane ? '' : ', or reached an edge,'} on the way`,
    );
  if (!parts)
    throw refusal(
      `they were not seen to repeat as a whole${fillsGrid ? '' : ', and are too much to take apart'}`,
    );
  const { row, column } = placeOf(topology, parts.bounds!);
  throw refusal(
    `only still lifes, oscillators and spaceships can, and what lies at row ${row}, column ${column} was not seen to repeat`,
  );
}

/** The world's cells `count` generations later, or earlier if it is negative. */
export function cellsAfter(world: World, count: bigint, supervision: Supervision = {}): Pattern {
  return count < 0n ? backward(world, -count, supervision) : forward(world, count, supervision);
}

/** The same for some cells of a board, which must go on matching the empty space around them. */
export function runAlone(world: World, count: bigint = 0n, supervision?: Supervision): Pattern {
  const { alternates, fillsGrid, parity } = traitsOf(world.rule);
  if (count && fillsGrid)
    throw new InputError('Under this rule empty space comes alive, so no cells can run by themselves.');
  if (count % 2n && alternates)
    throw new InputError(
      `Under this rule ${parity ? 'odd and even generations differ' : 'empty space flashes'}, so run an even number of generations.`,
    );
  return cellsAfter(world, count, supervision);
}
