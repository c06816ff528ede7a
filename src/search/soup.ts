// A soup is made from its name, as in apgsearch, so that anyone can make it again.
// The SHA-256 of the name is a 16×16 square, two bytes a row, and a symmetry adds images of it or lays it out in longer rows.
import { sha256 } from '@noble/hashes/sha2';
import { InputError, quoted } from '../InputError';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';

type Move = (point: Point) => Point;

/** Each of these leaves the origin's column or row in place if its gap is 0, and passes beside it if 1. */
const across =
  (gap: number): Move =>
  ([x, y]) => [-gap - x, y];
const down =
  (gap: number): Move =>
  ([x, y]) => [x, -gap - y];
const halfTurn =
  (gapX: number, gapY: number): Move =>
  ([x, y]) => [-gapX - x, -gapY - y];
const quarterTurn =
  (gap: number): Move =>
  ([x, y]) => [y, -gap - x];

/** The cells, doubled by each move in turn. */
const doubled = (cells: Point[], ...moves: Move[]): Point[] =>
  moves.reduce((all, move) => all.concat(all.map(move)), cells);

const transpose: Move = ([x, y]) => [y, x];
const upperHalf = (square: Point[]): Point[] =>
  doubled(
    square.filter(([x, y]) => x >= y),
    transpose,
  );
const lowerHalf = (square: Point[]): Point[] =>
  doubled(
    square.filter(([x, y]) => x <= y),
    transpose,
  );

const onBothDiagonals = (square: Point[], gap: number): Point[] =>
  doubled(upperHalf(square).concat(lowerHalf(square).map(across(gap))), halfTurn(gap, gap));

const inRowsOf =
  (width: number) =>
  (square: Point[]): Point[] =>
    square.map(([x, y]) => [(16 * y + x) % width, Math.floor((16 * y + x) / width)]);

/** A cell may be listed twice where images overlap. */
const LAYOUTS = {
  C1: (square) => square,
  C2_1: (square) => doubled(square, halfTurn(0, 0)),
  C2_2: (square) => doubled(square, halfTurn(0, 1)),
  C2_2_old: (square) => doubled(square, halfTurn(1, 0)),
  C2_4: (square) => doubled(square, halfTurn(1, 1)),
  C4_1: (square) => doubled(square, quarterTurn(0), halfTurn(0, 0)),
  C4_4: (square) => doubled(square, quarterTurn(1), halfTurn(1, 1)),
  'D2_+1': (square) => doubled(square, down(0)),
  'D2_+2': (square) => doubled(square, down(1)),
  D2_x: upperHalf,
  'D4_+1': (square) => doubled(square, across(0), down(0)),
  'D4_+2': (square) => doubled(square, across(1), down(0)),
  'D4_+4': (square) => doubled(square, across(1), down(1)),
  D4_x1: (square) => onBothDiagonals(square, 0),
  D4_x4: (square) => onBothDiagonals(square, 1),
  D8_1: (square) => doubled(upperHalf(square), across(0), down(0)),
  D8_4: (square) => doubled(upperHalf(square), across(1), down(1)),
  '8x32': inRowsOf(32),
  '4x64': inRowsOf(64),
  '2x128': inRowsOf(128),
  '1x256': inRowsOf(256),
} satisfies Record<string, (square: Point[]) => Point[]>;

export type Symmetry = keyof typeof LAYOUTS;
const LAYOUT_NAMES = Object.keys(LAYOUTS) as Symmetry[];
/** apgsearch's own. C2_2_old is only for the soups that stored results name. */
export const SYMMETRIES = LAYOUT_NAMES.filter((name) => name !== 'C2_2_old');

/** apgsearch keeps its first layout of C2_2 for the names that start with l_. */
export const hasOldC2Layout = (name: string): boolean => name.startsWith('l_');

const SOURCE = /^soup:([^/]*)(?:\/(.*))?$/is;
const MAX_NAME_LENGTH = 200;

export function parseSymmetry(text: string, field: string = 'symmetry'): Symmetry {
  // In an address or a form's body, a + arrives as a space.
  const typed = text.trim().replace('_ ', '_+').toLowerCase();
  const symmetry = LAYOUT_NAMES.find((name) => name.toLowerCase() === typed);
  if (symmetry) return symmetry;
  throw new InputError(`${quoted(text)} is not a symmetry. Use one of ${SYMMETRIES.join(', ')}.`, field);
}

export function cellsOfSoup(name: string, symmetry: Symmetry): Point[] {
  const bytes = sha256(name);
  const square: Point[] = [];
  for (let at = 0; at < bytes.length; at++) {
    for (let bits = bytes[at]; bits !== 0; bits &= bits - 1) {
      square.push([8 * (at & 1) + Math.clz32(bits & -bits) - 24, at >> 1]);
    }
  }
  return LAYOUTS[symmetry === 'C2_2' && hasOldC2Layout(name) ? 'C2_2_old' : symmetry](square);
}

export const isSoupSource = (text: string): boolean => SOURCE.test(text.trim());

/** What opens a soup wherever a library name would. */
export const soupSource = (name: string, symmetry: string): string =>
  symmetry === 'C1' ? `soup:${name}` : `soup:${name}/${symmetry}`;

export function openSoup(source: string): { pattern: Pattern; title: string } {
  const [, name, given = 'C1'] = SOURCE.exec(source.trim()) ?? [];
  if (!name || name.length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) {
    const wanted = `a name of 1 to ${MAX_NAME_LENGTH} characters on one line, as in soup:life0 or soup:life0/D8_1`;
    throw new InputError(`A soup needs ${wanted}.`, 'pattern');
  }
  const symmetry = parseSymmetry(given, 'pattern');
  return { pattern: patternOf(cellsOfSoup(name, symmetry)), title: soupSource(name, symmetry) };
}
