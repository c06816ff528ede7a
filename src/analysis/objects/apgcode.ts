// The community's names for periodic objects, such as xs4_33 for the block. The part after the
// underscore is the cells in strips five rows high, each column of a strip being one base-32 digit.
import { InputError, LimitError, quoted } from '../../InputError';
import type { Pattern, Point } from '../../life/pattern/Pattern';
import { patternOf } from '../../life/pattern/PatternBuilder';
import type { Rule } from '../../life/Rule';
import { sorted, xOf, yOf, type Cells, type Key } from '../cells';
import { symmetriesOf, UPRIGHT, type Orientation } from './symmetry';

const STRIP = 5;
const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const LONGEST_GAP = 39;
export const MAX_APGCODE_LENGTH = 1_000_000;
const APGCODE = /^x([spq])(\d+)_([0-9a-z]+)$/;
const GROWTH_CODE = /^(?:yl\d+|zz)_\w+$/;

function spellGap(zeros: number): string {
  const rest = zeros % LONGEST_GAP;
  const end = ['', '0', 'w', 'x'][rest] ?? `y${(rest - 4).toString(36)}`;
  return 'yz'.repeat(Math.floor(zeros / LONGEST_GAP)) + end;
}

/** They are written from the corner of the box around `whole`, of which they are a part. */
export function encodeCells(cells: Cells, [a, b, c, d]: Orientation = UPRIGHT, whole: Cells = cells): string {
  const across = (key: Key): number => a * xOf(key) + b * yOf(key);
  const down = (key: Key): number => c * xOf(key) + d * yOf(key);
  const [xs, ys] = [cells.map(across), cells.map(down)];
  const [left, top] = [across, down].map((along) =>
    whole.reduce((least, key) => Math.min(least, along(key)), Infinity),
  );
  const columns = xs.reduce((most, x) => Math.max(most, x)) - left + 1;
  // Each cell's place in the order of writing: by strip, then by column, then by row in the strip.
  const order = sorted(
    xs.map((x, at) => {
      const y = ys[at] - top;
      return (Math.floor(y / STRIP) * columns + x - left) * STRIP + (y % STRIP);
    }),
  );
  let [text, strip, written] = ['', 0, 0];
  for (let at = 0; at < order.length;) {
    const column = Math.floor(order[at] / STRIP);
    let digit = 0;
    while (at < order.length && order[at] < (column + 1) * STRIP) digit |= 1 << (order[at++] % STRIP);
    for (; column >= (strip + 1) * columns; written = ++strip * columns) text += 'z';
    text += (column > written ? spellGap(column - written) : '') + DIGITS[digit];
    written = column + 1;
  }
  return text;
}

/** The cells that `encodeCells` wrote, with their box at the origin. */
export function decodeCells(text: string): Point[] {
  const points: Point[] = [];
  let [x, top] = [0, 0];
  for (const [symbol] of text.matchAll(/y.|./g)) {
    const value = parseInt(symbol.slice(-1), 36);
    if (symbol === 'y')
      throw new InputError('The apgcode is cut short: it ends in a y with no count.', 'pattern');
    if (symbol.length > 1) x += 4 + value;
    else if (symbol === 'z') [x, top] = [0, top + STRIP];
    else if (symbol === 'w' || symbol === 'x') x += symbol === 'w' ? 2 : 3;
    else {
      for (let row = 0; row < STRIP; row++) if ((value >> row) & 1) points.push([x, top + row]);
      x++;
    }
  }
  return points;
}

/** How a rule's objects are written. */
export interface Spelling {
  /** The orientations in which an object still works. */
  readonly symmetries: readonly Orientation[];
  encode(cells: Cells, orientation?: Orientation): string;
}

export const spellingOf = (rule: Rule): Spelling => ({ symmetries: symmetriesOf(rule), encode: encodeCells });

/** Of all the phases in all orientations, the shortest spelling wins, and then the first. */
export function encodeApgcode(
  phases: Cells[],
  period: number,
  moves: boolean,
  { symmetries, encode }: Spelling,
): string {
  let best = '';
  for (const cells of phases) {
    for (const orientation of symmetries) {
      const text = encode(cells, orientation);
      if (!best || text.length < best.length || (text.length === best.length && text < best)) best = text;
    }
  }
  const prefix = moves ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0].length}`;
  return `${prefix}_${best}`;
}

export function isApgcode(text: string): boolean {
  return [APGCODE, GROWTH_CODE].some((form) => form.test(text.trim().toLowerCase()));
}

/** The object's cells, with their box at the origin. A code does not say which rule it is from. */
export function decodeApgcode(code: string): Pattern {
  if (code.length > MAX_APGCODE_LENGTH) {
    throw new LimitError(
      `The apgcode is longer than the limit of ${MAX_APGCODE_LENGTH} characters.`,
      'pattern',
    );
  }
  if (GROWTH_CODE.test(code.trim().toLowerCase())) {
    const cause = 'names a pattern that grows, and does not spell its cells. Open its RLE instead';
    throw new InputError(`The apgcode ${quoted(code)} ${cause}.`, 'pattern');
  }
  const [, kind, count, text] = APGCODE.exec(code.trim().toLowerCase()) ?? [];
  if (!text) throw new InputError(`${quoted(code)} is not an apgcode such as xs4_33.`, 'pattern');
  const points = decodeCells(text);
  if (kind === 's' && points.length !== Number(count)) {
    const cause = `has ${points.length} cells, which is not the number after its xs`;
    throw new InputError(`The apgcode ${quoted(code)} ${cause}.`, 'pattern');
  }
  return patternOf(points);
}
