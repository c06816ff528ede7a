// Rules in B/S form whose suffix names triangles or a tripod: B45/S34L, B1/S12HT and, with dying states, 34/45/3L.
import { ruleFault } from '../../notation/ruleNotation';
import type { Counts } from '../../pattern/traits';
import { shownConditions } from '../../states/LargerThanLife';
import { MAX_STATES } from '../../states/ManyStateRule';
import { onTriangles } from './triangles';
import { WeightedRule, type Weighting } from './WeightedRule';

/** By suffix, the neighbours of a triangle that points down: all, edges, vertices, inner, outer, biohazard, radiation. */
const NEIGHBOURS: Record<string, readonly string[]> = {
  L: ['ooooo', 'oo.oo', '.ooo.'],
  LE: ['..o..', '.o.o.', '.....'],
  LV: ['oo.oo', 'o...o', '.ooo.'],
  LI: ['o.o.o', '.o.o.', '..o..'],
  LO: ['.o.o.', 'o...o', '.o.o.'],
  LB: ['.ooo.', 'oo.oo', '.o.o.'],
  LR: ['o...o', '.....', '..o..'],
  // Not triangles, but every other neighbour of a hexagon.
  HT: ['..o..', '.o...', '...o.'],
};
const DIGITS = '0123456789XYZ';

const [BIRTH, SURVIVAL] = ['birth', 'survival'].map((half) => `(?<${half}>[\\dXYZ]*)`);
const HALVES = [
  `B${BIRTH}[/_]?S${SURVIVAL}`,
  `S${SURVIVAL}[/_]?B${BIRTH}`,
  `B${BIRTH}[/_]${SURVIVAL}`,
  `S?${SURVIVAL}[/_]B?${BIRTH}`,
  `${BIRTH}[/_]S${SURVIVAL}`,
  `B${BIRTH}`,
  `S${SURVIVAL}`,
];
const SPELLINGS = HALVES.flatMap((halves) => [
  new RegExp(`^${halves}(?:[/_][CG]?(?<count>\\d+))?$`),
  new RegExp(`^[CG](?<count>\\d+)[/_]?(?=[BS])${halves}$`),
]);

export function readSuffixed(text: string): WeightedRule | undefined {
  const [, start, suffix] =
    /^(.+?)(L[EVIOBR]?|HT)(HISTORY|SUPER|INVESTIGATOR)?$/.exec(text.toUpperCase()) ?? [];
  const parts = start && SPELLINGS.map((form) => form.exec(start)?.groups).find(Boolean);
  if (!parts) return undefined;
  const isTripod = suffix === 'HT';
  if (start.length + suffix.length < text.length)
    throw ruleFault(
      text,
      `has marks on ${isTripod ? 'a tripod' : 'a grid of triangles'}, which this program does not run`,
    );
  const states = Number(parts.count ?? 2);
  if (states < 2 || states > MAX_STATES)
    throw ruleFault(text, `has ${parts.count} states, but a Generations rule has from 2 to ${MAX_STATES}`);
  const rows = NEIGHBOURS[suffix];
  const all = rows.join('').replaceAll('.', '').length;

  const [birth, survival] = [parts.birth, parts.survival].map((half = '') =>
    [...new Set(half)].sort().join(''),
  );
  const countsOf = (half: string): Counts =>
    [...half].map((digit) => {
      const count = DIGITS.indexOf(digit);
      if (count > all) throw ruleFault(text, `asks for ${count} neighbours, but a cell has only ${all}`);
      return [count, count];
    });
  if (states > 2 && birth.startsWith('0'))
    throw ruleFault(text, 'has B0, which a Generations rule cannot have');
  const name = states > 2 ? `${survival}/${birth}/${states}${suffix}` : `B${birth}/S${survival}${suffix}`;
  const reach = rows.some((row) => row.startsWith('o')) ? 2 : 1;
  const weight = (dx: number, dy: number): number => +(rows[dy + 1]?.[dx + 2] === 'o');
  const weighting: Weighting = isTripod ? { reach, weight, tiling: 'hexagonal' } : onTriangles(reach, weight);
  const given = { birth: countsOf(birth), survival: countsOf(survival) };
  return new WeightedRule(name, states, { ...weighting, isCount: true }, shownConditions(given, states, all));
}
