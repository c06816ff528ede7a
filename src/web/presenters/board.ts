// What views/partials/board.ejs draws: a mark for each dot of the window.
import type { Request } from 'express';
import { DYING, LIVE, markNext, markPrevious } from '../../display/dots';
import type { Look } from '../../display/look';
import { areaOf, centreOf, windowOf, type View } from '../../display/view';
import { placeOf, type RowAndColumn } from '../../game/placement';
import type { Snapshot } from '../../game/Snapshot';
import type { Window } from '../../life/pattern/raster';
import type { Summary } from '../../life/pattern/summary';
import { toPng } from '../../pictures/png';
import type { OpenGame } from '../../play/OpenGame';
import { lookOf } from '../../play/scripts';
import { stageFor, viewFor } from '../stage';

/** Each mark's CSS class. Its colour in an image is the same in both themes, so it must suit both. */
const MARKS = [
  { name: '', colour: null },
  { name: 'live', colour: '#14a394' },
  { name: 'was', colour: '#a78bfa' },
  { name: 'born', colour: '#60a5fa' },
  { name: 'dying', colour: '#f0643c' },
  { name: 'marked', colour: '#d9480f' },
  { name: 'chosen', colour: '#ec4899' },
  { name: 'chosen live', colour: '#ec4899' },
  { name: 'faint', colour: '#fde2b0' },
  { name: 'faint halo', colour: '#fbbf24' },
] as const;

const [MARKED, CHOSEN, CHOSEN_LIVE, FAINT, HALO] = [...MARKS.keys()].slice(DYING + 1);

type CellJson = readonly [x: string, y: string];

/** Cells to pick out at one generation, and one to ring. The canvas reads the same from the page. */
export interface Marks {
  readonly generation: string;
  readonly cells: readonly CellJson[];
  /** Dead cells that matter too. */
  readonly faint?: readonly CellJson[];
  readonly focus?: CellJson;
}

/** Where a cell is among a window's dots, or −1. */
function dotAt([x, y]: CellJson, window: Window): number {
  const column = Number((BigInt(x) - window.x) >> BigInt(window.scale));
  const row = Number((BigInt(y) - window.y) >> BigInt(window.scale));
  return column >= 0 && column < window.columns && row >= 0 && row < window.rows
    ? row * window.columns + column
    : -1;
}

export interface BoardModel {
  readonly summary: Summary;
  readonly window: Window;
  /** The rows about the middle that must be in sight. The page may crop the rest. */
  readonly neededRows: number;
  readonly cellSize: number;
  readonly look: Look;
  /** The top-left cell and the middle one, in the player's rows and columns. */
  readonly corner: RowAndColumn;
  readonly middle: RowAndColumn;
  readonly isBounded: boolean;
  /** Indexes into MARKS, row by row. */
  readonly dots: Uint8Array;
  readonly marks: string[];
  /** The board as a data URL, when its cells are too small to be buttons. */
  image(): string | undefined;
}

/** Draws at the first call, by when the dots have their marks. It holds no snapshot, so it is cheap to keep. */
function imageOf(
  dots: Uint8Array,
  { columns, rows }: Window,
  isImage: boolean,
  look: Look,
): BoardModel['image'] {
  let url: string | undefined;
  return () => {
    if (url || !isImage) return url;
    const chosen = [look.dead, look.live, look.previous];
    const palette = MARKS.map(({ colour }, mark) => chosen[mark] ?? colour);
    const png = toPng({ columns, rows, dots, palette, dotSize: 1 });
    return (url = `data:image/png;base64,${Buffer.from(png).toString('base64')}`);
  };
}

export async function plainBoard(
  snapshot: Snapshot,
  view: View,
  look: Look,
  req: Request,
): Promise<BoardModel> {
  const { topology } = snapshot.laws;
  const stage = stageFor(req);
  const needed = windowOf(view, topology, stage);
  const spareHeight = 'panel' in req.query || topology.height ? 0 : (stage.spareHeight ?? 0);
  const window = windowOf(view, topology, { ...stage, height: stage.height + spareHeight });
  const { dots } = await req.app.services.workers.run('raster', { snapshot, window });
  return {
    summary: snapshot.summary,
    window,
    neededRows: needed.rows,
    cellSize: view.cellSize,
    look,
    corner: placeOf(topology, window),
    middle: placeOf(topology, centreOf(areaOf(window))),
    isBounded: !topology.isInfinitePlane,
    dots,
    marks: MARKS.map(({ name }) => name),
    image: imageOf(dots, window, view.cellSize < stage.smallestButton, look),
  };
}

/** In an image a marked cell is a speck, so the dead dots within `reach` of it are marked too. */
function markAround({ dots, window }: BoardModel, cells: Marks['cells'], reach: number): void {
  const { columns, rows } = window;
  for (const at of new Set(cells.map((cell) => dotAt(cell, window)))) {
    if (at < 0) continue;
    const [x, y] = [at % columns, Math.floor(at / columns)];
    for (let row = Math.max(0, y - reach); row <= Math.min(rows - 1, y + reach); row++)
      for (let column = Math.max(0, x - reach); column <= Math.min(columns - 1, x + reach); column++)
        dots[row * columns + column] ||= HALO;
  }
}

/** The player's board, with the neighbouring generations that they asked to see. */
export async function boardOf(game: OpenGame, req: Request, marks?: Marks): Promise<BoardModel> {
  const look = lookOf(game);
  const board = await plainBoard(game.snapshot, viewFor(game, req), look, req);
  const { dots, window } = board;
  async function markAdjacent(step: -1n | 1n, mark: typeof markNext): Promise<void> {
    const snapshot = await game.adjacent(step);
    if (snapshot) mark(dots, (await req.app.services.workers.run('raster', { snapshot, window })).dots);
  }
  if (look.showNext) await markAdjacent(1n, markNext);
  if (look.showPrevious) await markAdjacent(-1n, markPrevious);
  const { smallestButton } = stageFor(req);
  if (marks && !marks.focus && board.cellSize < smallestButton)
    markAround(board, marks.cells, Math.ceil(smallestButton / 2 / Math.max(1, board.cellSize)));
  for (const cell of marks?.faint ?? []) dots[dotAt(cell, window)] = FAINT;
  for (const cell of marks?.cells ?? []) dots[dotAt(cell, window)] = MARKED;
  if (marks?.focus) {
    const at = dotAt(marks.focus, window);
    dots[at] = dots[at] === LIVE || dots[at] === DYING ? CHOSEN_LIVE : CHOSEN;
  }
  return board;
}
