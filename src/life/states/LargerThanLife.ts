import { MAX_RULE_LENGTH, ruleFault } from '../notation/ruleNotation';
import type { Around, Conditions, Counts, RuleTraits } from '../pattern/traits';
import type { Topology } from '../Topology';
import { DecayingRule } from './DecayingRule';
import { MAX_STATES } from './ManyStateRule';

export const MAX_RANGE = 500;

type Shape = (x: number, y: number, range: number) => boolean;

const { abs } = Math;

/** By its letter, whether a neighbourhood has a cell that is no further than the range in x or in y. */
const SHAPES: Record<string, Shape> = {
  M: () => true,
  N: (x, y, range) => abs(x) + abs(y) <= range,
  C: (x, y, range) => x * x + y * y <= range * range + range,
  2: (x, y, range) => x * x + y * y <= range * range,
  '+': (x, y) => x === 0 || y === 0,
  X: (x, y) => abs(x) === abs(y),
  '*': (x, y) => x === 0 || y === 0 || abs(x) === abs(y),
  '#': (x, y) => abs(x) === 1 || abs(y) === 1,
  B: (x, y) => (x + y) % 2 !== 0,
  D: (x, y) => (x + y) % 2 === 0,
  H: (x, y, range) => abs(x - y) <= range,
  A: (x, y) => x === 0 || y === 0 || x === y,
  3: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0),
};

/** Those whose cells are hexagons. */
const HEXAGONAL_SHAPES = [SHAPES.H, SHAPES.A, SHAPES[3]];

export const includes = (counts: Counts, count: number): boolean =>
  counts.some(([least, most]) => count >= least && count <= most);

/** The other counts from 0 to `all`. */
function complement(counts: Counts, all: number): Counts {
  const gaps: [number, number][] = [];
  let next = 0;
  for (const [least, most] of [...counts.toSorted(([a], [b]) => a - b), [all + 1, all + 1]]) {
    if (least > next) gaps.push([next, least - 1]);
    next = Math.max(next, most + 1);
  }
  return gaps;
}

/**
 * For even and odd generations. Under B0, as under a plain rule, the cells that are held are those that differ
 * from the background, which is either always alive or alive in odd generations. A cell has `all` neighbours.
 */
export function shownConditions(given: Conditions, states: number, all: number): [Conditions, Conditions] {
  const { birth, survival } = given;
  // With dying states there is no one background to differ from.
  if (states > 2 || !includes(birth, 0)) return [given, given];
  const ofDead = (counts: Counts): Counts =>
    counts
      .filter(([least, most]) => least <= all && most >= 0)
      .map(([least, most]) => [Math.max(0, all - most), Math.min(all, all - least)] as const)
      .reverse();
  const negated = (conditions: Conditions): Conditions => ({
    birth: complement(conditions.birth, all),
    survival: complement(conditions.survival, all),
  });
  const inverse = { birth: ofDead(survival), survival: ofDead(birth) };
  const shown = (conditions: Conditions): Conditions => ({ ...conditions, isAgainstBackground: true });
  if (!includes(survival, all)) return [shown(negated(given)), shown(inverse)];
  const onLive = shown(negated(inverse));
  return [onLive, onLive];
}

/** The `gridFault` of a rule that may look further than one cell. */
export function wideGridFault(
  { reach, fillsGrid }: RuleTraits,
  { surface, width, height, shift, isInfinitePlane }: Topology,
): string | undefined {
  if (isInfinitePlane)
    return fillsGrid
      ? 'brings empty space to life, as B0 does with more than two states, so it needs a bounded grid'
      : undefined;
  if (shift || (surface !== 'plane' && surface !== 'torus'))
    return 'needs edges that are dead, or that wrap with no shift or mirror';
  return Math.min(width, height) < 2 * reach
    ? `needs a width and a height of at least ${2 * reach}`
    : undefined;
}

/** Births and survivals go by the number of live cells within a range, as in Bosco's rule. */
export class LargerThanLife extends DecayingRule {
  override readonly conditions: readonly [Conditions, Conditions];
  override readonly fillsGrid: boolean;

  constructor(
    readonly name: string,
    readonly states: number,
    override readonly reach: number,
    private readonly shape: Shape,
    given: Conditions,
    neighbourCount: number,
    override readonly tiling?: RuleTraits['tiling'],
  ) {
    super();
    this.fillsGrid = includes(given.birth, 0) && states > 2;
    this.conditions = shownConditions(given, states, neighbourCount);
  }

  override get alternates(): boolean {
    return this.conditions[0] !== this.conditions[1];
  }

  override isNeighbour(dx: number, dy: number): boolean {
    const { reach } = this;
    return (dx !== 0 || dy !== 0) && abs(dx) <= reach && abs(dy) <= reach && this.shape(dx, dy, reach);
  }

  override gridFault(topology: Topology): string | undefined {
    return wideGridFault(this, topology);
  }

  protected lives(around: Around, generation: bigint): boolean {
    const { birth, survival } = this.conditions[Number(generation & 1n)];
    return includes(around(0, 0) ? survival : birth, this.liveNeighbours(around));
  }
}

const SPELLING = /^R(\d+),C(\d+)(?:,M([01]))?,S([\d.,-]*?),B([\d.,-]*?)(?:,N(.)(.*))?$/;
/** Range, least and most for a birth, least and most for a survival. The middle cell counts. */
const FIVE_NUMBERS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;

function readCounts(list: string, limit: number, text: string): Counts {
  return (list ? list.split(',') : []).map((item) => {
    const [, least, most = least] = (/^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? []).map(
      (part) => part && +part,
    );
    if (least === undefined || least > most)
      throw ruleFault(text, `has "${item}", which is not a count or a rising range such as 34-45`);
    if (+most > limit) throw ruleFault(text, `counts ${most} cells, but its neighbourhood has only ${limit}`);
    return [+least, +most];
  });
}

const sizes: Record<string, number> = {};

/** With the middle cell. It is kept, since the largest takes a million tests. */
const sizeOf = (letter: string, range: number): number =>
  (sizes[`${letter},${range}`] ??=
    new LargerThanLife('', 2, range, SHAPES[letter], { birth: [], survival: [] }, 0).liveNeighbours(() => 1) +
    1);

/** Golly 3 needs both ends of its one range. */
const spelt = (counts: Counts, between: string): string =>
  counts
    .map(([least, most]) =>
      least === most && (between === '-' || counts.length > 1) ? least : least + between + most,
    )
    .join();

/** A rule's parts as written. `rest` is what follows its neighbourhood's letter. */
export interface Spelling {
  readonly text: string;
  readonly range: number;
  readonly states: number;
  readonly middle?: string;
  readonly survival: string;
  readonly birth: string;
  readonly letter: string;
  readonly rest: string;
}

/** Undefined unless the text, which has no spaces, is spelt as Larger than Life. */
export function spellingOf(text: string): Spelling | undefined {
  const capitals = text.toUpperCase().replace(FIVE_NUMBERS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM');
  if (!/^R\d+,/.test(capitals)) return undefined;
  const [, r, c, middle, survival, birth, letter = 'M', rest = ''] = SPELLING.exec(capitals) ?? [];
  const [range, states] = [Number(r), Math.max(2, Number(c))];
  if (!r) throw ruleFault(text, 'is not in the form of Larger than Life, such as R5,C2,S33-57,B34-45');
  if (range < 1 || range > MAX_RANGE) throw ruleFault(text, `needs a range from 1 to ${MAX_RANGE}`);
  if (states > MAX_STATES) throw ruleFault(text, `has more than ${MAX_STATES} states`);
  return { text, range, states, middle, survival, birth, letter, rest };
}

/** Its name, and its counts, which may be up to `size`. Under M1 survivals lose the `own` that the cell itself adds. */
export function namedCounts(
  spelling: Spelling,
  size: number,
  own: number = 1,
): [name: string, given: Conditions] {
  const { text, range, states, middle, letter, rest } = spelling;
  const [survival, birth] = [
    readCounts(spelling.survival, size, text),
    readCounts(spelling.birth, size, text),
  ];
  // The notation stays the one that was given, since Golly 3 reads only the one with M.
  const [start, end] = [`R${range},C${states > 2 ? states : 0}`, `,N${letter}${rest}`];
  const name = middle
    ? `${start},M${middle},S${spelt(survival, '..')},B${spelt(birth, '..')}${end}`
    : `${start},S${spelt(survival, '-')},B${spelt(birth, '-')}${letter === 'M' ? '' : end}`;
  if (name.length > MAX_RULE_LENGTH) throw ruleFault(text, `is longer than ${MAX_RULE_LENGTH} characters`);
  const less = middle === '1' ? own : 0;
  return [name, { birth, survival: survival.map(([least, most]) => [least - less, most - less]) }];
}

export function readLargerThanLife(text: string): LargerThanLife | undefined {
  const spelling = spellingOf(text);
  if (!spelling) return undefined;
  const { range, states, letter, rest } = spelling;
  const shape = SHAPES[letter];
  if (!shape || rest)
    throw ruleFault(text, `needs one of ${[...Object.keys(SHAPES), ...'@FGLW'].sort().join(' ')} after N`);
  const size = sizeOf(letter, range);
  const [name, given] = namedCounts(spelling, size);
  const tiling = HEXAGONAL_SHAPES.includes(shape) ? 'hexagonal' : undefined;
  return new LargerThanLife(name, states, range, shape, given, size - 1, tiling);
}
