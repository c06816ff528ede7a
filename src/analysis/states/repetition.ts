// What can be found under any rule: whether the whole pattern comes back, state for state.
import type { Engine } from '../../engine/Engine';
import { simulate } from '../../engine/Simulation';
import { grow, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import { fitsOn, type World } from '../../life/pattern/World';
import { GaveUp, unlessGivenUp, type Budget } from '../Budget';
import type { Motion } from '../orbit';

/** In a Budget's units: what a cell costs here, and a generation however few its cells. */
const [CELL_WORK, GENERATION_WORK] = [25, 50_000];

export interface Repetition extends Motion {
  /** How many generations pass before it starts. */
  readonly time: number;
  readonly isEmpty: boolean;
  readonly hasMetEdge: boolean;
}

interface Sample {
  readonly time: number;
  readonly population: bigint;
  readonly bounds: Box | null;
  /** Whether a cell has ever been within reach of the grid's edge. */
  readonly hasMetEdge: boolean;
  pattern(): Pattern;
}

/** A world under any rule, stepped under a budget. */
export class Run {
  time = 0;
  private hasMetEdge = false;
  readonly engine: Engine;

  constructor(
    private readonly world: World,
    private readonly budget: Budget,
  ) {
    this.engine = simulate(world, budget);
  }

  /** Its pattern must be asked for before the run goes on. */
  get sample(): Sample {
    const { engine, time, hasMetEdge } = this;
    return {
      time,
      hasMetEdge,
      population: engine.population(),
      bounds: engine.bounds(),
      pattern: () => engine.pattern(),
    };
  }

  /** A sample that can be kept. */
  get mark(): Sample {
    const pattern = this.engine.pattern();
    return { ...this.sample, pattern: () => pattern };
  }

  step(): void {
    const { engine, budget, world } = this;
    const population = Number(engine.population());
    if (population > budget.limits.population || this.time === budget.limits.generations) throw new GaveUp();
    budget.spend(GENERATION_WORK + CELL_WORK * (population + 4 * traitsOf(world.rule).reach ** 2));
    if (!world.topology.isInfinitePlane && population > 0)
      this.hasMetEdge ||= !fitsOn(world.topology, grow(engine.bounds()!, BigInt(traitsOf(world.rule).reach)));
    engine.advance(1n, () => budget.watcher(budget.generation));
    if (engine.generation !== world.generation + BigInt(++this.time)) throw new GaveUp();
  }
}

/** A move is sure to happen again on the plane or a torus. Once a torus's edge is met, the box does not show it. */
function motionBetween(before: Sample, after: Sample, { rule, topology }: World): Motion | undefined {
  const [first, last, period] = [before.bounds, after.bounds, after.time - before.time];
  if (!first || !last) return first === last ? { period, dx: 0, dy: 0 } : undefined;
  if (traitsOf(rule).alternates && period % 2 !== 0) return undefined;
  const [dx, dy] = [last.x - first.x, last.y - first.y];
  if (before.population !== after.population || first.width !== last.width || first.height !== last.height)
    return undefined;
  const mayMove = topology.isInfinitePlane || (topology.surface === 'torus' && !after.hasMetEdge);
  if ((!mayMove && (dx || dy)) || !traitsOf(rule).allowsMove(dx, dy)) return undefined;
  const isBack = after.pattern().equals(before.pattern().translate(dx, dy));
  return isBack ? { period, dx: Number(dx), dy: Number(dy) } : undefined;
}

function startOf({ period }: Motion, world: World, budget: Budget): number {
  const [behind, ahead] = [new Run(world, budget), new Run(world, budget)];
  while (ahead.time < period) ahead.step();
  while (!motionBetween(behind.sample, ahead.sample, world)) for (const run of [behind, ahead]) run.step();
  return behind.time;
}

/** Rules that take turns repeat only at even periods, but the cells may do so in half that: a block is still under both. */
export function shortest(found: Repetition, world: World, budget: Budget): Repetition {
  const { time, period, dx, dy } = found;
  if (!traitsOf(world.rule).takesTurns || period % 4 !== 2 || dx || dy) return found;
  const isHalved = unlessGivenUp(() => {
    const [behind, ahead] = [new Run(world, budget), new Run(world, budget)];
    while (ahead.time < period / 2) ahead.step();
    while (ahead.time < time + period) {
      if (behind.time >= time && !behind.engine.pattern().equals(ahead.engine.pattern())) return false;
      for (const run of [behind, ahead]) run.step();
    }
    return true;
  });
  return isHalved ? { ...found, period: period / 2 } : found;
}

/** By Brent's method, with the first generation as a second mark. Undefined if the budget does not tell. */
export function repetitionOf(world: World, budget: Budget): Repetition | undefined {
  if (world.pattern.population > budget.limits.population) return undefined;
  return unlessGivenUp(() => {
    const run = new Run(world, budget);
    const first = run.mark;
    for (let mark = first; ;) {
      run.step();
      budget.generation = world.generation + BigInt(run.time);
      const { sample } = run;
      const end = { isEmpty: !sample.bounds, hasMetEdge: sample.hasMetEdge };
      const fromFirst = motionBetween(first, sample, world);
      if (fromFirst) return { ...fromFirst, time: 0, ...end };
      const fromMark = mark !== first && motionBetween(mark, sample, world);
      if (fromMark) return { ...fromMark, time: startOf(fromMark, world, budget), ...end };
      if (run.time >= 2 * mark.time) mark = run.mark;
    }
  });
}
