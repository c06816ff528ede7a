// What views/partials/board/board.ejs draws: a mark for each dot of the window.
import type { Request } from 'express';
import { BORN, DYING, LIVE, markNext, markPrevious, WAS } from '../../display/dots';
import { penOf, type Look } from '../../display/look';
import { shownOf, type Shown } from '../../display/shown';
import { tilingNameOf, type TilingName } from '../../display/tilingName';
import { areaOf, centreOf, windowOf, type View } from '../../display/view';
import { placeOf, type RowAndColumn } from '../../game/placement';
import type { Snapshot } from '../../game/Snapshot';
import type { Window } from '../../life/pattern/raster';
import type { Summary } from '../../life/pattern/summary';
import { traitsOf } from '../../life/pattern/traits';
import { MAX_STATES } from '../../life/states/ManyStateRule';
import type { Palette } from '../../life/states/palettes';
import { toPng } from '../../pictures/png';
import type { OpenGame } from '../../play/games/OpenGame';
import { lookOf } from '../../play/games/scripts';
import type { Grid } from '../responses/grid';
import { labelsIn, type PlacedLabel } from './labels';
import { stageFor, viewFor } from '../requests/stage';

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

/** After those come the marks that let a state's colour show, each once for every state. */
const OVER_STATES = ['state', 'born', 'dying'];
const STATE_MARKS = [
  ...MARKS,
  ...OVER_STATES.flatMap((name) => Array.from({ length: MAX_STATES }, (_, state) => ({ name, state }))),
];

/** Triangles have each mark twice: pointing down, and then up. */
const TRIANGLE_MARKS = new Map<Grid['marks'], Grid['marks']>(
  [MARKS, STATE_MARKS].map((marks) => [
    marks,
    [...marks, ...marks.map((mark) => ({ ...mark, name: `${mark.name} up`.trim() }))],
  ]),
);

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
  /** Undefined for squares. */
  readonly tiling?: TilingName;
  /** Indexes into MARKS, row by row. */
  readonly dots: Uint8Array;
  /** The same for the grid's cells, where a state above 1 takes the place of a plain cell. */
  grid(): Grid;
  /** The CSS properties that give the cells their colours. */
  readonly colours: string;
  /** The state to draw, under a rule that has a choice. */
  readonly pen?: number;
  readonly labels: readonly PlacedLabel[];
  /** The board as a data URL, when its cells are too small to be buttons. */
  image(): string | undefined;
}

function gridOf(dots: Uint8Array, states?: Uint8Array): Grid {
  if (!states) return { dots, marks: MARKS };
  const marked = new Uint16Array(dots);
  for (let at = 0; at < dots.length; at++)
    if (states[at] > 1 && dots[at] <= DYING)
      marked[at] = MARKS.length + MAX_STATES * Math.max(0, dots[at] - WAS) + states[at];
  return { dots: marked, marks: STATE_MARKS };
}

function asTriangles({ dots, marks }: Grid, { x, y, columns }: Window): Grid {
  const first = Number((x + y) & 1n);
  const pointsUp = (at: number): number => (first + (at % columns) + Math.floor(at / columns)) & 1;
  return {
    dots: Uint16Array.from(dots, (dot, at) => dot + pointsUp(at) * marks.length),
    marks: TRIANGLE_MARKS.get(marks)!,
  };
}

/** Draws at the first call, by when the dots have their marks. It holds no snapshot, so it is cheap to keep. */
function imageOf(
  grid: () => Grid,
  { columns, rows }: Window,
  chosen: Palette,
  own: Palette,
): BoardModel['image'] {
  function draw(): string {
    const { dots: marked, marks } = grid();
    const plain = MARKS.map(({ colour }, mark) => chosen[mark] ?? colour);
    const colours = marks.map(({ name, state }, mark) =>
      state === undefined
        ? plain[mark]
        : name === 'state'
          ? (own[state] ?? null)
          : plain[name === 'born' ? BORN : DYING],
    );
    // A PNG has room for 256 colours, so a rule's last few states may have to share.
    const palette = [...new Set(colours)].slice(0, 256);
    const indexes = colours.map((colour) => palette.indexOf(colour) & 255);
    const dots = new Uint8Array(marked.length);
    for (let at = 0; at < dots.length; at++) dots[at] = indexes[marked[at]];
    const png = toPng({ columns, rows, dots, palette, dotSize: 1 });
    return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  }
  let url: string | undefined;
  return () => (url ??= draw());
}

function cssOf([dead, live, was]: Palette, own: Palette): string {
  const states = own.slice(2).map((colour, at) => [`s${at + 2}`, colour]);
  const given = [...Object.entries({ live, dead, was }), ...states].filter(([, colour]) => colour);
  return given.map(([name, colour]) => `--${name}:${colour}`).join(';');
}

async function shownIn(snapshot: Snapshot, window: Window, req: Request): Promise<Shown> {
  return shownOf(
    (await req.app.services.workers.run('raster', { snapshot, window })).dots,
    snapshot.ruleAndGrid.rule,
  );
}

export async function plainBoard(
  snapshot: Snapshot,
  view: View,
  look: Look,
  req: Request,
): Promise<BoardModel> {
  const { rule, topology } = snapshot.ruleAndGrid;
  const stage = stageFor(req);
  const needed = windowOf(view, topology, stage);
  const tiling = tilingNameOf(rule);
  const spareHeight = 'panel' in req.query || topology.height || tiling ? 0 : (stage.spareHeight ?? 0);
  const window = windowOf(view, topology, { ...stage, height: stage.height + spareHeight });
  const { dots, states } = await shownIn(snapshot, window, req);
  const grid = (): Grid => gridOf(dots, states);
  const own = traitsOf(rule).palette;
  const chosen = [own[0] ?? look.dead, own[1] ?? look.live, look.previous];
  return {
    summary: snapshot.summary,
    window,
    neededRows: needed.rows,
    cellSize: view.cellSize,
    look,
    corner: placeOf(topology, window),
    middle: placeOf(topology, centreOf(areaOf(window))),
    isBounded: !topology.isInfinitePlane,
    tiling,
    dots,
    grid: tiling === 'triangular' ? () => asTriangles(grid(), window) : grid,
    colours: cssOf(chosen, own),
    pen: own.length > 2 ? (penOf(look, own.length) ?? 1) : undefined,
    labels: labelsIn(window, snapshot.about.labels),
    image: view.cellSize < stage.smallestButton ? imageOf(grid, window, chosen, own) : () => undefined,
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
    if (snapshot) mark(dots, (await shownIn(snapshot, window, req)).dots);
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
  return { ...board, labels: labelsIn(window, game.about.labels) };
}
