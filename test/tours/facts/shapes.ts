// Finds the library's shapes among a tour's cells, in any phase and any way round.
import type { Pattern, Point } from '../../../src/life/pattern/Pattern';
import { patternOf } from '../../../src/life/pattern/PatternBuilder';
import { library, orientationsOf, patternNamed } from '../../library/running';
import { after, range, runOf } from './running';

export const sizeOf = (pattern: Pattern): number => Number(pattern.population);
export const cellAt = (x: number, y: number): Pattern => patternOf([[x, y]]);
export const where = (pattern: Pattern, test: (x: number, y: number) => boolean): Pattern =>
  patternOf(pattern.cells().filter(([x, y]) => test(x, y)));
export const without = (pattern: Pattern, parts: Pattern[]): Pattern =>
  parts.reduce((rest, part) => rest.subtract(part), pattern);
export const textOf = (pattern: Pattern): string => pattern.cells().map(String).sort().join(' ');

export const distanceTo = (pattern: Pattern, [x, y]: Point): number =>
  Math.min(...pattern.cells().map((cell) => Math.hypot(cell[0] - x, cell[1] - y)));

export const around = ([x, y]: Point): Point[] =>
  range(9).flatMap((at): Point[] => (at === 4 ? [] : [[x + (at % 3) - 1, y + Math.floor(at / 3) - 1]]));

export const neighboursOf = (pattern: Pattern, cell: Point): number =>
  around(cell).filter((place) => pattern.isAlive(...place)).length;

/** The parts that have an empty cell or more between them. */
export function partsOf(pattern: Pattern): Pattern[] {
  const left = new Set(pattern.cells().map(String));
  return pattern.cells().flatMap((first) => {
    if (!left.delete(`${first}`)) return [];
    const part = [first];
    for (const cell of part) part.push(...around(cell).filter((place) => left.delete(`${place}`)));
    return patternOf(part);
  });
}

/** The library has her only as a part of other patterns. She turns round in 15 ticks. */
const QUEEN_BEE = { cells: where(patternNamed('gosper-glider-gun'), (x) => x >= 20 && x < 30), period: 15 };
const COMMON = ['block', 'blinker', 'beehive', 'glider', 'loaf', 'boat', 'ship', 'tub', 'pond', 'eater'];
const RARER = [
  'acorn',
  'buckaroo',
  'gun',
  'pulsar',
  'queen bee',
  'r-pentomino',
  'snark',
  'spaceship',
  'tumbler',
];
/** Where the library's name is not the tours'. */
const SLUGS = { eater: 'eater-1', gun: 'gosper-glider-gun', spaceship: 'mwss' };

export const isShape = (name: string): boolean => [...COMMON, ...RARER].includes(name.toLowerCase());

function shapeCalled(name: string): { cells: Pattern; period?: number } {
  if (name === 'queen bee') return QUEEN_BEE;
  const slug = SLUGS[name] ?? name;
  return { cells: patternNamed(slug), period: library.get(slug).period };
}

const keyOf = ([x, y]: Point): number => y * 2 ** 14 + x;

/** One phase, one way round, with its first cell at 0,0. Its cells and the dead ones beside them are keys. */
interface Look {
  shape: Pattern;
  live: number[];
  dead: number[];
}

function lookOf(pattern: Pattern): Look {
  const [[x, y]] = pattern.cells();
  const shape = pattern.translate(-x, -y);
  const live = shape.cells().map(keyOf);
  const dead = [...new Set(shape.cells().flatMap(around).map(keyOf))].filter((key) => !live.includes(key));
  return { shape, live, dead };
}

const looks = new Map<string, Look[]>();

function looksOf(name: string): Look[] {
  if (!looks.has(name)) {
    const { cells, period = 1 } = shapeCalled(name);
    const all = range(period).map(runOf(cells)).flatMap(orientationsOf);
    const distinct = new Map(all.map((look) => [textOf(look.moveTo(0, 0)), look]));
    looks.set(name, [...distinct.values()].map(lookOf));
  }
  return looks.get(name);
}

/** Each copy of the shape that touches no other cell. */
export function find(name: string, pattern: Pattern): Pattern[] {
  const cells = pattern.cells();
  const keys = new Set(cells.map(keyOf));
  return looksOf(name.toLowerCase()).flatMap(({ shape, live, dead }) =>
    cells
      .filter((cell) => {
        const isAlive = (key: number): boolean => keys.has(key + keyOf(cell));
        return live.every(isAlive) && !dead.some(isAlive);
      })
      .map(([x, y]) => shape.translate(x, y)),
  );
}

/** How many there are of each common shape, and of any others named. Cells that are in none count as `other`. */
export function tally(pattern: Pattern, ...others: string[]): Record<string, number> {
  const counts = {};
  for (const name of [...others, ...COMMON]) {
    const copies = find(name, pattern);
    if (copies.length > 0) counts[name] = copies.length;
    pattern = without(pattern, copies);
  }
  return pattern.isEmpty ? counts : { ...counts, other: sizeOf(pattern) };
}

/** The cells across and down that a lone glider moves in four ticks. */
export function headingOf(glider: Pattern): Point {
  const [from, to] = [glider.bounds, after(glider, 4).bounds];
  return [Number(to.x - from.x), Number(to.y - from.y)];
}

/** Whether all that it does for the next 60 ticks is to keep still, blink, and let gliders fly. */
export function hasSettled(pattern: Pattern): boolean {
  const gliders = find('glider', pattern);
  const rest = without(pattern, gliders);
  const flown = gliders.reduce((all, glider) => all.union(after(glider, 60)), rest);
  return after(rest, 2).equals(rest) && after(pattern, 60).equals(flown);
}
