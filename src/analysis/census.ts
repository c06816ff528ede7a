import type { Supervision } from '../engine/Engine';
import type { World } from '../life/pattern/World';
import { ashOfPuffer } from './pufferAsh';
import { Budget, LIMITS, unlessGivenUp, type Limits } from './Budget';
import type { Cells } from './cells';
import { endOf } from './fate';
import type { Growing } from './growth';
import { speedOf } from './identify';
import { apgcodeOf, moves, type Motion } from './orbit';
import type { Settled } from './settling';
import { stepperFor } from './stepperFor';

/** All the objects of one kind, in whatever phase or orientation. */
export interface CensusRow {
  apgcode: string;
  name?: string;
  count: number;
}

export interface Census {
  /** Null if the pattern did not settle within the budget. There are then no objects, except beside a puffer. */
  settlesAt: string | null;
  /** At that generation, or as given if it did not settle. */
  population: string;
  /** Commonest first. */
  objects: CensusRow[];
  /** What keeps it from settling. The objects leave out this and its trail. */
  puffer?: Motion & { speed: string };
  /** Only in a stored census that took no account of History's walls, and says so. */
  notice?: string;
}

/** The cells of each object when the pattern settled, by apgcode. */
function byCode({ objects }: Settled, world: World, budget: Budget): Map<string, Cells[]> | undefined {
  const stepper = stepperFor(world);
  return unlessGivenUp(() => {
    const [codes, kinds] = [new Map<string, string>(), new Map<string, Cells[]>()];
    for (const { orbit, cells } of objects) {
      const [shape] = orbit.shapes;
      const seen = `${orbit.period} ${stepper.spelling.encode(shape)}`;
      if (!codes.has(seen)) {
        budget.spendOnList(50 * shape.length * orbit.period);
        codes.set(seen, apgcodeOf(orbit, stepper));
      }
      if (!kinds.get(codes.get(seen)!)?.push(cells)) kinds.set(codes.get(seen)!, [cells]);
    }
    return kinds;
  });
}

const besidePuffer = (end: Growing, world: World, budget: Budget): Settled | undefined =>
  moves(end) ? unlessGivenUp(() => ashOfPuffer(end, world, budget)) : undefined;

/** The objects that a census counts, by apgcode, with their cells after `time` generations. */
export function ashByCode(
  world: World,
  supervision?: Supervision,
): { time: number; kinds: Map<string, Cells[]> } | undefined {
  const budget = new Budget(LIMITS, supervision);
  const end = endOf(world, budget);
  const ash = end?.kind === 'growing' ? besidePuffer(end, world, budget) : end;
  const kinds = ash && byCode(ash, world, budget);
  return kinds && { time: ash.time, kinds };
}

/** Counts what the world was found to settle into. */
export function censusOf(ash: Settled | undefined, world: World, budget: Budget): Census {
  const kinds = ash && byCode(ash, world, budget);
  if (!kinds) return { settlesAt: null, population: `${world.pattern.population}`, objects: [] };
  const objects = [...kinds].map(([apgcode, { length }]) => ({ apgcode, count: length }));
  objects.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
  const population = `${[...kinds.values()].flat(2).length}`;
  return { settlesAt: `${world.generation + BigInt(ash.time)}`, population, objects };
}

/** Runs a pattern until it settles, and lists what is left. The library's `Names` adds the names. */
export function census(world: World, supervision?: Supervision, limits: Limits = LIMITS): Census {
  const budget = new Budget(limits, supervision);
  const end = endOf(world, budget);
  if (end?.kind !== 'growing') return censusOf(end, world, budget);

  const unsettled = censusOf(undefined, world, budget);
  const { settlesAt, objects } = censusOf(besidePuffer(end, world, budget), world, budget);
  if (settlesAt === null) return unsettled;
  return {
    ...unsettled,
    objects,
    puffer: { period: end.period, dx: end.dx, dy: end.dy, speed: speedOf(end) },
  };
}
