// How a challenge is first shown, and what is drawn over its board. The HTML grid and the canvas share both.
import type { Stage } from '../display/view';
import { box, enclose, type Box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';
import type { Area, Challenge, Goal, Puzzle } from './Challenge';

/** What a challenge draws over the board. It is JSON, which the canvas reads from the page. */
export interface Guide {
  /** Where the player may draw. */
  readonly area?: Area;
  /** The cells that the task is about. */
  readonly dots: readonly Point[];
  /** The solution's cells, once it has been asked for. */
  readonly rings: readonly Point[];
  /** Wrong cells, each with the letter that its explanation has. */
  readonly letters: readonly { readonly cell: Point; readonly letter: string }[];
}

/** Room to draw in, where a challenge has no area and no cells. */
const OPEN_SPACE = box(-2, -2, 7, 7);
const LARGEST_CELL = 64;

const areaFrom = ({ x, y, width, height }: Box): Area => [
  Number(x),
  Number(y),
  Number(width),
  Number(height),
];

/** The places that a glider must reach. */
export const targetsOf = (goal: Goal): Area[] =>
  goal.kind === 'reaches' ? [goal.to] : goal.kind === 'gate' ? goal.outputs.map(({ area }) => area) : [];

function edgeOf([left, top, width, height]: Area): Point[] {
  const cells = Array.from({ length: width * height }, (_, at): Point => [
    at % width,
    Math.floor(at / width),
  ]);
  return cells
    .filter(([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1)
    .map(([x, y]) => [left + x, top + y]);
}

/** The guide as it is before any help or verdict. */
export function guideOf({ area, goal }: Puzzle): Guide {
  return {
    area: area && areaFrom(area),
    dots: 'cells' in goal ? goal.cells : targetsOf(goal).flatMap(edgeOf),
    rings: [],
    letters: [],
  };
}

type Laid = Pick<Challenge, 'area' | 'start' | 'view'>;

/** The view, or else the box around the area and the starting cells. */
export function extentOf({ area, start, view }: Laid): Box {
  const parts = [...start.map(([x, y]) => box(x, y, 1, 1)), ...(area ? [area] : [])];
  return view ?? (parts.length > 0 ? parts.reduce(enclose) : OPEN_SPACE);
}

/** All of a challenge, and the part that is enough where the screen is small. */
export type Layout = readonly [whole: Area, least: Area];

export function layoutOf(challenge: Laid): Layout {
  const whole = extentOf(challenge);
  return [areaFrom(whole), areaFrom(challenge.view ?? challenge.area ?? whole)];
}

/** What to show, and how large: the whole, unless its cells would be under `smallest` pixels. */
export function framingOf(
  [whole, least]: Layout,
  stage: Stage,
  smallest: number,
): { shown: Box; cellSize: number } {
  const sizeFor = ([, , width, height]: Area): number =>
    Math.floor(Math.min(stage.width / (width + 1), stage.height / (height + 1)));
  const shown = sizeFor(whole) < smallest ? least : whole;
  return { shown: box(...shown), cellSize: Math.max(1, Math.min(LARGEST_CELL, sizeFor(shown))) };
}
