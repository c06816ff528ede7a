// A rule's weights as few terms. Weighing the cells is the same as weighing their running sums by the weights'
// differences, and most of those are 0: a run of equal weights leaves its ends, and a Gaussian square nine terms.
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { ODD_GENERATION } from '../../states/layout';

/** How often the field is summed across, and down. */
type Order = readonly [across: number, down: number];

export interface Terms {
  readonly order: Order;
  /** For each phase, a dx, a dy and a weight for each term. Phases that are alike share one list. */
  readonly lists: readonly (readonly number[])[];
}

const ORDERS: readonly Order[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [2, 2],
];
const MARGIN = 2;
/** Summing the field once takes as long as this many terms. */
const TERMS_PER_SUMMING = 4;

/** A square of weights, with a margin above and to the left for its differences. */
function weightsIn({ sums, reach }: ManyStateRule, phase: number): Int32Array {
  const side = 2 * reach + 1 + MARGIN;
  const generation = phase & ODD_GENERATION ? 1n : 0n;
  const weights = new Int32Array(side * side);
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++)
      weights[(dy + reach + MARGIN) * side + dx + reach + MARGIN] = sums!.weight(
        dx,
        dy,
        phase & 3,
        generation,
      );
  }
  return weights;
}

function differences(weights: Int32Array, [across, down]: Order): Int32Array {
  const [rest, side] = [weights.slice(), Math.sqrt(weights.length)];
  for (let time = 0; time < across; time++)
    for (let at = 0; at < rest.length; at++) if ((at + 1) % side) rest[at] -= rest[at + 1];
  for (let time = 0; time < down; time++)
    for (let at = 0; at + side < rest.length; at++) rest[at] -= rest[at + side];
  return rest;
}

function listOf(weights: Int32Array, reach: number): number[] {
  const [list, side] = [[] as number[], Math.sqrt(weights.length)];
  for (let at = 0; at < weights.length; at++)
    if (weights[at])
      list.push((at % side) - reach - MARGIN, Math.floor(at / side) - reach - MARGIN, weights[at]);
  return list;
}

/** The first phase that has the same weights. */
function firstAlike({ parity, alternates }: ManyStateRule, phase: number): number {
  const place = parity === 'x+y' ? (phase ^ (phase >> 1)) & 1 : parity ? phase & 3 : 0;
  return place | (alternates ? phase & ODD_GENERATION : 0);
}

function findTerms(rule: ManyStateRule): Terms {
  const first = weightsIn(rule, 0);
  const orders = rule.sums!.counted ? ORDERS.slice(0, 1) : ORDERS;
  const costs = orders.map((order) =>
    differences(first, order).reduce(
      (cost, weight) => cost + (weight && 1),
      TERMS_PER_SUMMING * (order[0] + order[1]),
    ),
  );
  const order = orders[costs.indexOf(Math.min(...costs))];
  const lists: number[][] = [];
  for (let phase = 0; phase < 2 * ODD_GENERATION; phase++)
    lists.push(
      lists[firstAlike(rule, phase)] ?? listOf(differences(weightsIn(rule, phase), order), rule.reach),
    );
  return { order, lists };
}

const known = new WeakMap<ManyStateRule, Terms>();

/** They are kept, since the longest range has a million weights. */
export function termsOf(rule: ManyStateRule): Terms {
  if (!known.has(rule)) known.set(rule, findTerms(rule));
  return known.get(rule)!;
}
