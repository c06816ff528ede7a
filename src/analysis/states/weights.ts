// Generations and Larger than Life in one form: a weighted sum of the cells in range, and the state that it gives.
import { traitsOf, type Sums } from '../../life/pattern/traits';
import type { AnyRule } from '../../life/pattern/World';
import { CENTRE } from '../../life/Rule';
import { includes } from '../../life/states/LargerThanLife';
import type { ManyStateRule } from '../../life/states/ManyStateRule';
import { keyAt, xOf, yOf, type Key } from '../cells';
import { symmetriesOf, symmetriesWhere, type Orientation } from '../objects/symmetry';

/** Where the weight that a cell has for the places on a row changes, going right. */
export interface Edge {
  readonly dx: number;
  readonly change: number;
}

export interface Weights {
  /** For each row of places, from the range above a cell to the range below it. */
  readonly edges: readonly (readonly Edge[])[];
  /** The way from a place to each cell that has a weight for it. */
  readonly neighbours: readonly Key[];
  /** By state, what a cell's weight is multiplied by. */
  readonly values: readonly number[];
  /** The largest sum. */
  readonly most: number;
  readonly symmetries: readonly Orientation[];
  readonly next: Sums['next'];
}

/** Under Generations the weights are the bits of a Neighbourhood, so the sum is an index to the table. */
function sumsOf(rule: ManyStateRule): Sums {
  const { base, conditions, states } = rule;
  if (!base && !conditions) return rule.sums!;
  const lives = (state: number, sum: number, generation: bigint): boolean => {
    if (base) return base.table[sum] === 1;
    const { birth, survival } = conditions![Number(generation & 1n)];
    return includes(state ? survival : birth, sum);
  };
  return {
    weight: (dx, dy) =>
      base
        ? rule.neighbours & (1 << (4 - 3 * dy - dx)) || (dx || dy ? 0 : CENTRE)
        : +rule.isNeighbour(dx, dy),
    next: (state, sum, generation) =>
      state <= 1 && lives(state, sum, generation) ? 1 : state && (state + 1) % states,
  };
}

function tabulate(rule: ManyStateRule): Weights {
  const { reach, base, states } = rule;
  const sums = sumsOf(rule);
  const weight = (dx: number, dy: number): number =>
    Math.max(Math.abs(dx), Math.abs(dy)) > reach ? 0 : sums.weight(dx, dy, 0, 0n);
  const [edges, neighbours]: [Edge[][], Key[]] = [[], []];
  let total = 0;
  for (let dy = -reach; dy <= reach; dy++) {
    const row: Edge[] = [];
    for (let dx = -reach; dx <= reach + 1; dx++) {
      const change = weight(-dx, -dy) - weight(1 - dx, -dy);
      if (change) row.push({ dx, change });
      if (weight(dx, dy)) neighbours.push(keyAt(dx, dy));
      total += Math.max(0, weight(dx, dy));
    }
    edges.push(row);
  }
  const keeps = ([a, b, c, d]: Orientation): boolean =>
    neighbours.every((key) => {
      const [x, y] = [xOf(key), yOf(key)];
      return weight(x, y) === weight(a * x + b * y, c * x + d * y);
    });
  const values = Array.from({ length: states }, (_, state) => sums.values?.[state] ?? +(state === 1));
  return {
    edges,
    neighbours,
    values,
    most: total * Math.max(...values),
    symmetries: base ? symmetriesOf(base) : symmetriesWhere(keeps),
    next: (state, sum, generation) => sums.next(state, sum, generation),
  };
}

const known = new WeakMap<AnyRule, Weights>();

export function weightsOf(rule: AnyRule): Weights {
  if (!known.has(rule)) known.set(rule, tabulate(traitsOf(rule) as ManyStateRule));
  return known.get(rule)!;
}
