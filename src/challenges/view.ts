// How a challenge is first shown, and what is drawn over its board. The HTML grid and the canvas share both.
import { centreOf, type Stage, type View } from '../display/view';
import { box, enclose, type Box } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';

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

/** Shows the area and the starting cells, or only the area if cells would otherwise be under `smallest` pixels. */
export function challengeView(
  { area, start }: { readonly area?: Box; readonly start: readonly Point[] },
  stage: Stage,
  smallest: number,
): View {
  const parts = [...start.map(([x, y]) => box(x, y, 1, 1)), ...(area ? [area] : [])];
  const whole = parts.length > 0 ? parts.reduce(enclose) : OPEN_SPACE;
  const sizeFor = ({ width, height }: Box): number =>
    Math.floor(Math.min(stage.width / (Number(width) + 1), stage.height / (Number(height) + 1)));
  const shown = sizeFor(whole) < smallest && area ? area : whole;
  return {
    ...centreOf(shown),
    cellSize: Math.max(1, Math.min(LARGEST_CELL, sizeFor(shown))),
    isFitted: true,
  };
}
