import type { Watcher } from '../engine/Engine';
import { Pattern } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { boxToJson, type BoxJson } from '../life/pattern/summary';
import type { World } from '../life/pattern/World';
import { decodeCells, encodeCells } from './apgcode';
import { Budget, LIMITS, unlessGivenUp } from './Budget';
import { ashOf } from './fate';
import { apgcodeOf } from './orbit';
import type { Settled } from './settling';
import { SparseStepper } from './SparseStepper';

/** All the objects of one kind, in whatever phase or orientation. */
export interface CensusRow {
  apgcode: string;
  name?: string;
  count: number;
  /** Of all of them together, at the generation of the census. */
  population: string;
  /** Where each one stands at that generation. */
  boxes: BoxJson[];
  /** The cells in each box, spelt as in an apgcode. Boxes can overlap, so they alone would not do. */
  shapes: string[];
}

export interface Census {
  /** Null if the pattern did not settle within the budget. There are then no objects. */
  settlesAt: string | null;
  /** At that generation, or as given if it did not settle. */
  population: string;
  /** Commonest first. */
  objects: CensusRow[];
}

function rowsOf({ objects }: Settled, stepper: SparseStepper, budget: Budget): CensusRow[] {
  const codes = new Map<string, string>();
  const rows = new Map<string, CensusRow>();
  for (const { orbit, cells } of objects) {
    const specimen = orbit.shapes[0];
    const seen = `${orbit.period} ${encodeCells(specimen)}`;
    if (!codes.has(seen)) budget.spendOnList(50 * specimen.length * orbit.period);
    const apgcode = codes.get(seen) ?? apgcodeOf(orbit, stepper);
    codes.set(seen, apgcode);

    const row = rows.get(apgcode) ?? {
      apgcode,
      count: 0,
      population: '0',
      boxes: [],
      shapes: [],
    };
    rows.set(apgcode, row);
    row.count++;
    row.population = `${Number(row.population) + cells.length}`;
    row.boxes.push(boxToJson(stepper.boxOf(cells)));
    row.shapes.push(encodeCells(cells));
  }
  return [...rows.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

/** Runs a pattern until it settles, and lists what is left. The library's `Names` adds the names. */
export function census(world: World, watcher?: Watcher): Census {
  const budget = new Budget(LIMITS, watcher);
  const ash = ashOf(world, budget);
  const objects = ash && unlessGivenUp(() => rowsOf(ash, SparseStepper.of(world), budget));
  if (!ash || !objects) return { settlesAt: null, population: `${world.pattern.population}`, objects: [] };
  const population = objects.reduce((sum, row) => sum + Number(row.population), 0);
  return { settlesAt: `${world.generation + BigInt(ash.time)}`, population: `${population}`, objects };
}

/** The cells of one row's objects at the generation of the census. */
export function cellsOfRow({ boxes, shapes }: Pick<CensusRow, 'boxes' | 'shapes'>): Pattern {
  if (boxes.length === 0) return Pattern.EMPTY;
  const [originX, originY] = [BigInt(boxes[0].x), BigInt(boxes[0].y)];
  const points = boxes.flatMap((box, at) => {
    const [left, top] = [Number(BigInt(box.x) - originX), Number(BigInt(box.y) - originY)];
    return decodeCells(shapes[at]).map(([x, y]) => [left + x, top + y] as const);
  });
  return patternOf(points).translate(originX, originY);
}
