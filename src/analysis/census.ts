import type { Supervision } from '../engine/Engine';
import type { World } from '../life/pattern/World';
import { encodeCells } from './apgcode';
import { Budget, LIMITS, unlessGivenUp } from './Budget';
import type { Cells } from './cells';
import { ashOf } from './fate';
import { apgcodeOf } from './orbit';
import { SparseStepper } from './SparseStepper';

/** All the objects of one kind, in whatever phase or orientation. */
export interface CensusRow {
  apgcode: string;
  name?: string;
  count: number;
}

export interface Census {
  /** Null if the pattern did not settle within the budget. There are then no objects. */
  settlesAt: string | null;
  /** At that generation, or as given if it did not settle. */
  population: string;
  /** Commonest first. */
  objects: CensusRow[];
}

/** The objects that a pattern settles into, with their cells at that time, by apgcode. */
export function ashByCode(
  world: World,
  supervision?: Supervision,
): { time: number; kinds: Map<string, Cells[]> } | undefined {
  const [budget, stepper] = [new Budget(LIMITS, supervision), SparseStepper.of(world)];
  const ash = ashOf(world, budget);
  return unlessGivenUp(() => {
    const [codes, kinds] = [new Map<string, string>(), new Map<string, Cells[]>()];
    for (const { orbit, cells } of ash?.objects ?? []) {
      const [shape] = orbit.shapes;
      const seen = `${orbit.period} ${encodeCells(shape)}`;
      if (!codes.has(seen)) {
        budget.spendOnList(50 * shape.length * orbit.period);
        codes.set(seen, apgcodeOf(orbit, stepper));
      }
      if (!kinds.get(codes.get(seen)!)?.push(cells)) kinds.set(codes.get(seen)!, [cells]);
    }
    return ash && { time: ash.time, kinds };
  });
}

/** Runs a pattern until it settles, and lists what is left. The library's `Names` adds the names. */
export function census(world: World, supervision?: Supervision): Census {
  const ash = ashByCode(world, supervision);
  if (!ash) return { settlesAt: null, population: `${world.pattern.population}`, objects: [] };
  const objects = [...ash.kinds].map(([apgcode, { length }]) => ({ apgcode, count: length }));
  objects.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
  const population = `${[...ash.kinds.values()].flat(2).length}`;
  return { settlesAt: `${world.generation + BigInt(ash.time)}`, population, objects };
}
