// What views/partials/diagram.ejs draws: a small board as SVG inside a page, which is sharp at any size.
import type { Request } from 'express';
import { neighbourCounts, type Count } from '../../../display/counts';
import type { Snapshot } from '../../../game/Snapshot';
import { box, max, type Box } from '../../../life/pattern/Box';
import type { Point } from '../../../life/pattern/Pattern';
import type { Window } from '../../../life/pattern/raster';
import { frame } from '../../../pictures/framing';
import { Figure } from '../../../pictures/rare/figure';
import { linesOf, outlineOf } from '../../../pictures/svg';

/** Past this many cells a side, lines and numbers would hide them. */
const MOST_LINED = 48;

export interface Diagram {
  readonly columns: number;
  readonly rows: number;
  /** SVG paths, in which a dot of the window is one unit. */
  readonly cells: string;
  readonly lines: string;
  readonly counts: readonly Count[];
  readonly marks: readonly Point[];
}

interface Extras {
  readonly withCounts?: boolean;
  /** A challenge's dots. */
  readonly marks?: readonly Point[];
  /** For cells that are not squares. */
  readonly figure?: Figure;
}

export function diagramOf(
  window: Window,
  dots: Uint8Array,
  { withCounts, marks = [], figure }: Extras = {},
): Diagram {
  const { columns, rows, scale } = window;
  const isLined = scale === 0 && Math.max(columns, rows) <= MOST_LINED;
  const marked = isLined ? marks.map(([x, y]): Point => [x - Number(window.x), y - Number(window.y)]) : [];
  if (figure) {
    const middles = marked.map(([x, y]) => figure.spotOf(x + 0.5, y + 0.5));
    return {
      columns: figure.width,
      rows: figure.height,
      cells: figure.outlineOf(dots, 1),
      lines: isLined ? figure.lines : '',
      counts: [],
      marks: middles.map(([x, y]) => [x - 0.5, y - 0.5]),
    };
  }
  return {
    columns,
    rows,
    cells: outlineOf({ columns, rows, dots }, 1),
    lines: isLined ? linesOf(window) : '',
    counts: isLined && withCounts ? neighbourCounts(dots, columns) : [],
    marks: marked,
  };
}

/** The smallest square about an area's middle that holds it. */
export function squareAround({ x, y, width, height }: Box): Box {
  const side = max(width, height);
  return box(x - (side - width) / 2n, y - (side - height) / 2n, side, side);
}

/** Shows an area of a board, zoomed out if it is over `side` cells either way. */
export async function drawDiagram(
  req: Request,
  snapshot: Snapshot,
  area: Box,
  side: number,
  { withCounts, marks }: Extras = {},
): Promise<Diagram> {
  const { rule, topology } = snapshot.ruleAndGrid;
  const { window } = frame(area, topology, {}, side);
  const { dots } = await req.app.services.workers.run('raster', { snapshot, window });
  const figure = Figure.of(window, rule);
  return diagramOf(window, dots, { marks, figure, withCounts: withCounts && topology.isInfinitePlane });
}
