import fc from 'fast-check';
import { parseTopology } from '../../src/life/notation/gridNotation';
import { NAMED_RULES } from '../../src/life/notation/ruleNames';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { tabulate } from '../../src/life/notation/tabulate';
import { PatternBuilder } from '../../src/life/pattern/PatternBuilder';
import { CENTRE, countNeighbours, Rule } from '../../src/life/Rule';
import { Topology } from '../../src/life/Topology';
import { drawn } from '../support/pictures';

export const SEED = 20240229;

export function randomFrom(seed) {
  let state = seed + 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

export function soup(width, height, seed = 1, density = 0.5) {
  const random = randomFrom(seed);
  const builder = new PatternBuilder();
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (random() < density) builder.add(x, y);
  return builder.build();
}

const between = (min, max) => fc.integer({ min, max });
const seeds = fc.noBias(between(1, 2 ** 30));

export const rules = fc.oneof(
  fc.constant(Rule.LIFE),
  fc.constantFrom(...NAMED_RULES.map(({ rule }) => rule), 'B13/S012V', 'B/S', 'B/S012345678').map(parseRule),
  seeds.map((bits) =>
    tabulate(
      `totalistic ${bits}`,
      (around) => !!((bits >> (countNeighbours(around) + (around & CENTRE ? 9 : 0))) & 1),
    ),
  ),
  seeds.map((seed) => {
    const random = randomFrom(seed);
    return tabulate(`table ${seed}`, () => random() < 0.4);
  }),
);

// Sides of 64 and 128 put an edge in the middle of a tile and on a tile's border.
const sides = fc.oneof(between(1, 5), between(6, 70), fc.constantFrom(64, 126, 127, 128, 129, 130));

export const grids = fc
  .tuple(sides, sides, between(1, 9))
  .chain(([w, h, shift]) =>
    fc.constantFrom(
      ...[`P${w},${h}`, `T${w},${h}`, `T${w}+${shift},${h}`, `T${w},${h}-${shift}`, `C${w},${h}`, `S${w}`],
      ...[`K${w}*,${h}`, `K${w},${h}*`, `K${w}*+1,${h}`, `K${w},${h}*+1`],
      ...[`T${w},0`, `T0,${h}`, `P${w},0`, `P0,${h}`],
    ),
  )
  .map(parseTopology);

export const plane = fc.constant(Topology.PLANE);

export const places = fc.oneof(
  fc.bigInt(-80n, 80n),
  fc.bigInt(-80n, 80n).map((near) => near - 2n ** 70n),
);

/** Soups that fill the grid along its finite sides, and lie anywhere along the others. */
export const worldsOn = (topologies) =>
  fc
    .tuple(rules, topologies, places, places, between(1, 50), between(1, 50), seeds, fc.bigInt(0n, 3n))
    .map(([rule, topology, x, y, width, height, seed, generation]) => {
      const area = topology.across({ x, y, width: BigInt(width), height: BigInt(height) });
      const cells = soup(Number(area.width), Number(area.height), seed, [0.03, 0.2, 0.5][seed % 3]);
      return { pattern: cells.translate(area.x, area.y), rule, topology, generation };
    });

export const ACORN = drawn('.O..... ...O... OO..OOO');

export const GOSPER_GUN = drawn(`
  ........................O...........
  ......................O.O...........
  ............OO......OO............OO
  ...........O...O....OO............OO
  OO........O.....O...OO..............
  OO........O...O.OO....O.O...........
  ..........O.....O.......O...........
  ...........O...O....................
  ............OO......................`);
