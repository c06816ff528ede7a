// The neighbourhoods of Larger than Life that are given cell by cell, have weights, lie far off, or are of triangles.
import { ruleFault } from '../../notation/ruleNotation';
import {
  LargerThanLife,
  MAX_RANGE,
  namedCounts,
  shownConditions,
  spellingOf,
  type Spelling,
} from '../../states/LargerThanLife';
import type { ManyStateRule } from '../../states/ManyStateRule';
import { onTriangles } from './triangles';
import { WeightedRule, type Weighting } from './WeightedRule';

const [MAX_GAUSSIAN_RANGE, MAX_TRIANGULAR_RANGE] = [50, 250];
const FAR_CELLS = 8;

const { abs } = Math;

/** `all` is the greatest sum. `own` is what M1 adds to it for a live cell. */
export function weightedRule(
  spelling: Spelling,
  weighting: Weighting,
  all: number,
  own: number = 1,
): WeightedRule {
  const [name, given] = namedCounts(spelling, all + 1, own);
  return new WeightedRule(name, spelling.states, weighting, shownConditions(given, spelling.states, all));
}

/** A square of weights, row by row, on the grid that a last letter H or L names. */
function onGrid(weights: readonly number[], range: number, grid: string): Weighting {
  const weight = (dx: number, dy: number): number => weights[(dy + range) * (2 * range + 1) + dx + range];
  if (grid === 'L') return onTriangles(range, weight);
  return { reach: range, weight, tiling: grid ? 'hexagonal' : undefined };
}

const digitsOf = (hex: string): number[] => [...hex].map((digit) => parseInt(digit, 16));

/** A bit for each cell but the middle one. */
function custom(spelling: Spelling): ManyStateRule {
  const { text, range, states, rest } = spelling;
  const length = range * (range + 1);
  const [, hex = '', grid] = /^([\dA-F]*)([HL]?)$/.exec(rest) ?? [];
  if (hex.length !== length) throw ruleFault(text, `needs ${length} hexadecimal digits after N@`);
  const bits = digitsOf(hex).flatMap((digit) => [3, 2, 1, 0].map((bit) => (digit >> bit) & 1));
  const all = bits.filter(Boolean).length;
  const weighting = onGrid(bits.toSpliced(2 * length, 0, 0), range, grid);
  const named = { ...spelling, rest: hex.toLowerCase() + grid };
  if (weighting.parity) return weightedRule(named, { ...weighting, isCount: true }, all);
  const [name, given] = namedCounts(named, all + 1);
  const shape = (dx: number, dy: number): boolean => !!weighting.weight(dx, dy, 0, 0n);
  return new LargerThanLife(name, states, range, shape, given, all, weighting.tiling);
}

/** One digit or two for each cell, whose top bit is a minus sign; then perhaps a digit for each state. */
function weighted(spelling: Spelling): WeightedRule {
  const { text, range, states, rest } = spelling;
  const cells = (2 * range + 1) ** 2;
  const [, hex = '', ofStates, grid] = /^([\dA-F]*)(?:,([\dA-F]*))?([HL]?)$/.exec(rest) ?? [];
  const width = hex.length / cells;
  if (width !== 1 && width !== 2)
    throw ruleFault(text, `needs ${cells} or ${2 * cells} hexadecimal digits after NW`);
  if (ofStates !== undefined && ofStates.length !== states)
    throw ruleFault(text, `needs a weight for each of its ${states} states after the last comma`);
  const sign = 16 ** width / 2;
  const weights = Array.from({ length: cells }, (_, at) => {
    const bits = parseInt(hex.slice(at * width, (at + 1) * width), 16);
    return bits < sign ? bits : sign - bits;
  });
  const values = ofStates === undefined ? undefined : digitsOf(ofStates);
  const all = weights.reduce((sum, weight) => sum + Math.max(0, weight), 0) * Math.max(...(values ?? [1]));
  const named = { ...spelling, rest: rest.toLowerCase().replace(/[hl]$/, grid) };
  // The middle cell has a weight of its own, so M changes nothing.
  return weightedRule(named, { ...onGrid(weights, range, grid), values }, all, 0);
}

function checkBare({ text, range, letter, rest }: Spelling, most: number): void {
  if (rest) throw ruleFault(text, `needs nothing after N${letter}`);
  if (range > most) throw ruleFault(text, `needs a range from 1 to ${most}, since it has N${letter}`);
}

/** A live middle cell has its weight even under M0. */
function gaussian(spelling: Spelling): WeightedRule {
  checkBare(spelling, MAX_GAUSSIAN_RANGE);
  const peak = spelling.range + 1;
  const weight = (dx: number, dy: number): number => (peak - abs(dx)) * (peak - abs(dy));
  return weightedRule(spelling, { reach: spelling.range, weight }, peak ** 4);
}

/** The triangles that can be reached through so many shared corners. */
function triangular(spelling: Spelling): WeightedRule {
  checkBare(spelling, MAX_TRIANGULAR_RANGE);
  const { range } = spelling;
  const weight = (dx: number, dy: number): number =>
    +((dx !== 0 || dy !== 0) && abs(dy) <= range && abs(dx) <= 2 * range - (dy < 0 ? -dy - 1 : dy));
  return weightedRule(
    spelling,
    { ...onTriangles(2 * range, weight), isCount: true },
    6 * range * (range + 1),
  );
}

/** Eight cells far away: the corners and the middles of the edges. C or E and a number gives those a range of their own. */
function far(spelling: Spelling): LargerThanLife {
  const { text, range, states, rest } = spelling;
  const [corners, edges] = [/C(\d+)/, /E(\d+)/].map((form) => Number(form.exec(rest)?.[1] ?? range));
  const reach = Math.max(corners, edges);
  if (!/^(?:(C\d*)?(E\d*)?|E\d*C\d*)$/.test(rest) || !corners || !edges || reach > MAX_RANGE)
    throw ruleFault(text, `needs nothing after NF, or ranges from 1 to ${MAX_RANGE} as in NFC2E3`);
  const shape = (dx: number, dy: number): boolean =>
    dx && dy ? abs(dx) === corners && abs(dy) === corners : abs(dx + dy) === edges;
  const [name, given] = namedCounts(spelling, FAR_CELLS + 1);
  return new LargerThanLife(name, states, reach, shape, given, FAR_CELLS);
}

/** By the letter after N. */
const NEIGHBOURHOODS: Record<string, (spelling: Spelling) => ManyStateRule> = {
  '@': custom,
  W: weighted,
  F: far,
  G: gaussian,
  L: triangular,
};

export function readWeighted(text: string): ManyStateRule | undefined {
  const spelling = /^R\d+,C\d+,.*,B[\d.,-]*,N[@WFGL]/i.test(text) ? spellingOf(text) : undefined;
  return spelling && NEIGHBOURHOODS[spelling.letter]?.(spelling);
}
