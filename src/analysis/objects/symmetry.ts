import type { Neighbourhood, Rule } from '../../life/Rule';
import { keyAt, sorted, xOf, yOf, type Cells } from '../cells';

/** A turn or a mirroring, which takes (x, y) to (ax + by, cx + dy). */
export type Orientation = readonly [a: number, b: number, c: number, d: number];

export const UPRIGHT: Orientation = [1, 0, 0, 1];
const QUARTER_TURN: Orientation = [0, -1, 1, 0];
/** A hexagonal rule ignores the north-east and south-west neighbours, and this moves the other six round. */
const SIXTH_TURN: Orientation = [1, -1, 1, 0];

/** Each of so many turns, and its mirror image in the diagonal. */
function orientationsOf([p, q, r, s]: Orientation, turns: number): Orientation[] {
  const all: Orientation[] = [];
  for (let [a, b, c, d] = UPRIGHT; all.length < 2 * turns;) {
    all.push([a, b, c, d], [c, d, a, b]);
    [a, b, c, d] = [p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d];
  }
  return all;
}

const SQUARE = orientationsOf(QUARTER_TURN, 4);
const HEXAGONAL = orientationsOf(SIXTH_TURN, 6);

/** Neighbours that it carries further than one step are dropped. */
function reorient(around: Neighbourhood, [a, b, c, d]: Orientation): Neighbourhood {
  let turned = 0;
  for (let bit = 0; bit < 9; bit++) {
    const x = (bit % 3) - 1;
    const y = Math.floor(bit / 3) - 1;
    const across = a * x + b * y;
    const down = c * x + d * y;
    if (Math.abs(across) <= 1 && Math.abs(down) <= 1)
      turned |= ((around >> bit) & 1) << (3 * down + across + 4);
  }
  return turned;
}

/** Those of the square's orientations that keep a rule as it is, or of the hexagon's if they are more. */
export function symmetriesWhere(keeps: (orientation: Orientation) => boolean): Orientation[] {
  const [square, hexagonal] = [SQUARE.filter(keeps), HEXAGONAL.filter(keeps)];
  return square.length < SQUARE.length && square.length < hexagonal.length ? hexagonal : square;
}

const known = new WeakMap<Rule, Orientation[]>();

/** The orientations in which an object still works: eight, or twelve under a hexagonal rule, or fewer under a MAP. */
export function symmetriesOf(rule: Rule): Orientation[] {
  const keeps = (orientation: Orientation): boolean =>
    rule.table.every((cell, around) => cell === rule.next(reorient(around, orientation)));
  if (!known.has(rule)) known.set(rule, symmetriesWhere(keeps));
  return known.get(rule)!;
}

export const turned = (cells: Cells, [a, b, c, d]: Orientation): Cells =>
  sorted(cells.map((key) => keyAt(a * xOf(key) + b * yOf(key), c * xOf(key) + d * yOf(key))));
