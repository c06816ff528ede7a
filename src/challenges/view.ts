// How a challenge is first shown, and what is drawn over its board. The HTML grid and the canvas share both.
import type { Stage } from '../display/view';
import { box, enclose, type Box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';
import type { Puzzle } from './Challenge';

/** What a challenge draws over the board. It is JSON, which the canvas reads from the page. */
export interface Guide {
  /** Where the player may draw, as x, y, width and height. */
  readonly area?: readonly [x: number, y: number, width: number, height: number];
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

/** The guide as it is before any help or verdict. */
export function guideOf({ area, goal }: Puzzle): Guide {
  return {
    area: area && [Number(area.x), Number(area.y), Number(area.width), Number(area.height)],
    dots: 'cells' in goal ? goal.cells : [],
    rings: [],
    letters: [],
  };
}

/** The box around the area and the starting cells. */
export function extentOf({ area, start }: Pick<Puzzle, 'area' | 'start'>): Box {
  const parts = [...start.map(([x, y]) => box(x, y, 1, 1)), ...(area ? [area] : [])];
  return parts.length > 0 ? parts.reduce(enclose) : OPEN_SPACE;
}

/** What to show, and how large: all of it, or only the area if cells would otherwise be under `smallest` pixels. */
export function framingOf(
  puzzle: Pick<Puzzle, 'area' | 'start'>,
  stage: Stage,
  smallest: number,
): { shown: Box; cellSize: number } {
  const whole = extentOf(puzzle);
  const sizeFor = ({ width, height }: Box): number =>
    Math.floor(Math.min(stage.width / (Number(width) + 1), stage.height / (Number(height) + 1)));
  const shown = sizeFor(whole) < smallest ? (puzzle.area ?? whole) : whole;
  return { shown, cellSize: Math.max(1, Math.min(LARGEST_CELL, sizeFor(shown))) };
}
