// `Board` on the infinite plane. It ticks one small square at a time, since gliders spread a pattern far too wide for one.
import { Board } from '../../../src/life/Board';
import type { Pattern, Point } from '../../../src/life/pattern/Pattern';
import { patternOf } from '../../../src/life/pattern/PatternBuilder';
import { Rule } from '../../../src/life/Rule';

const SIDE = 8;
/** A square's cells, with the border that decides their fate. */
const PLACES = [...Array(SIDE + 2).keys()];

const answers = new Map<string, Point[]>();

/** The live cells inside the border a tick later. Each row is a number, with a bit for each cell. */
function tickSquare(rows: number[], rule: Rule): Point[] {
  const key = rule.name + String.fromCharCode(...rows);
  if (!answers.has(key)) {
    const cells = rows.map((row) => PLACES.map((x) => ((row >> x) & 1 ? 1 : 0)));
    const inside = new Board(cells, rule).tick().cells.slice(1, -1);
    answers.set(
      key,
      inside.flatMap((row, y) => row.slice(1, -1).flatMap((cell, x): Point[] => (cell ? [[x, y]] : []))),
    );
  }
  return answers.get(key);
}

const squareOf = (place: number): number => Math.floor(place / SIDE) * SIDE;

function tick(cells: Point[], rule: Rule): Point[] {
  const squares = new Map<number, { left: number; top: number; rows: number[] }>();
  for (const [x, y] of cells) {
    for (let top = squareOf(y - 1); top <= y + 1; top += SIDE) {
      for (let left = squareOf(x - 1); left <= x + 1; left += SIDE) {
        const key = top * 2 ** 14 + left;
        if (!squares.has(key)) squares.set(key, { left, top, rows: PLACES.map(() => 0) });
        squares.get(key).rows[y - top + 1] |= 1 << (x - left + 1);
      }
    }
  }
  const next: Point[] = [];
  for (const { left, top, rows } of squares.values())
    for (const [x, y] of tickSquare(rows, rule)) next.push([left + x, top + y]);
  return next;
}

/** Gives any generation of a pattern, and works each out only once. */
export function runOf(pattern: Pattern, rule = Rule.LIFE): (generation: number) => Pattern {
  const generations = [pattern.cells()];
  return (generation) => {
    while (generations.length <= generation) generations.push(tick(generations.at(-1), rule));
    return patternOf(generations[generation]);
  };
}

export const after = (pattern: Pattern, ticks: number, rule = Rule.LIFE): Pattern =>
  runOf(pattern, rule)(ticks);

export const range = (length: number, first = 0): number[] => Array.from({ length }, (_, at) => first + at);

/** The counts of live neighbours with which a dead cell is born, and a live one survives. */
export function countsIn(rule: Rule): { B: number[]; S: number[] } {
  const [B, S] = [0, 1].map((cell) =>
    range(9).filter((count) => {
      const cells = range(8).map((at) => (at < count ? 1 : 0));
      const board = new Board([cells.slice(0, 3), [cells[3], cell, cells[4]], cells.slice(5)], rule);
      return board.tick().cells[1][1];
    }),
  );
  return { B, S };
}

/** The first tick at which it is back exactly as it was, if one is within `most`. */
export function periodOf(pattern: Pattern, most = 30): number | undefined {
  const at = runOf(pattern);
  return range(most, 1).find((tick) => at(tick).equals(pattern));
}
