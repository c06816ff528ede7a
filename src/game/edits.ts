// Every way to change the cells by hand. The server and the browser both run these, so they agree.
import type { Supervision } from '../engine/Engine';
import { InputError } from '../InputError';
import { describeSize } from '../life/notation/gridNotation';
import { ruleAndGridOf } from '../life/notation/ruleAndGrid';
import { shortened } from '../life/notation/ruleNames';
import { box, intersect, ORIGIN, type Box, type Position } from '../life/pattern/Box';
import { Pattern } from '../life/pattern/Pattern';
import { traitsOf } from '../life/pattern/traits';
import { fitsOn, stateCountOf, type World } from '../life/pattern/World';
import { Topology } from '../life/Topology';
import { solid, soup, tiled } from './fills';
import { centredOnGrid, keptOnGrid, movedNear } from './fitting';
import type { HistoryEntry } from './Game';
import { combined, oriented, orientedBox, placeOf, type PasteMode, type Target } from './placement';
import { runAlone } from './timing/running';
import { withRuleAndGrid } from './underRule';

export interface Fill {
  readonly area: Box;
  /** Replace the whole board and start a new timeline, and not only the area. */
  readonly anew: boolean;
}

/** The state that an edit draws. Without one it is 1. */
type Pen = { readonly state?: number };

/** Edits are plain data in Golly's x and y. One that adds cells takes them as a separate `stamp`. */
export type Edit =
  | ({ readonly kind: 'flip' } & Position & Pen)
  | ({ readonly kind: 'draw' | 'erase' } & Pen)
  | ({ readonly kind: 'place'; readonly mode?: PasteMode; readonly grow?: boolean } & Target)
  | ({ readonly kind: 'move'; readonly area: Box } & Target)
  | { readonly kind: 'advance'; readonly area: Box; readonly generations: bigint }
  | ({ readonly kind: 'clear' | 'fill' } & Fill & Pen)
  | ({ readonly kind: 'random'; readonly density: number; readonly seed: string } & Fill & Pen)
  | ({ readonly kind: 'tile'; readonly tile: Box } & Fill)
  | { readonly kind: 'rule'; readonly rule: string; readonly ruleFile?: string; readonly grow?: boolean };

/** An edit that lifts an area's cells off the board, and puts them down changed. */
export type Lift = Extract<Edit, { kind: 'move' | 'advance' }>;

export const historyEntryOf = (edit: Edit): HistoryEntry => ({
  kind: edit.kind,
  startsTimeline: 'anew' in edit && edit.anew,
});

export function applyEdit(
  world: World,
  edit: Edit,
  stamp: Pattern = Pattern.EMPTY,
  supervision?: Supervision,
): World {
  const { pattern, topology } = world;
  const showing = (cells: Pattern): World => ({ ...world, pattern: cells });
  const inPenState = (cells: Pattern): Pattern => inState(cells, world, edit as Pen);

  switch (edit.kind) {
    case 'flip': {
      const area = cellOnGrid(topology, edit);
      const cell = inPenState(solid(area));
      return showing(pattern.crop(area).equals(cell) ? pattern.subtract(cell) : pattern.union(cell));
    }
    case 'draw':
      return showing(
        pattern.union(inPenState(stamp.bounds ? stamp.crop(topology.across(stamp.bounds)) : stamp)),
      );
    case 'erase':
      return showing(pattern.subtract(stamp));
    case 'place': {
      const phase = stampAfter(world, stamp, edit.generations, supervision);
      const cells = stampPlaced(world, oriented(phase, edit.moves), edit);
      return keptOnGrid(showing(pasted(pattern, cells, edit.mode)), cells.bounds, edit.grow);
    }
    case 'move':
    case 'advance':
      return showing(pattern.erase(edit.area).union(lifted(world, edit, supervision)));
    case 'clear':
      return filled(world, edit, () => Pattern.EMPTY);
    case 'fill':
      return filled(world, edit, (area) => inPenState(solid(area)));
    case 'random':
      return filled(world, edit, (area) => inPenState(soup(area, edit.density, edit.seed)));
    case 'tile':
      return filled(world, edit, (area) => tiled(area, stamp, edit.tile));
    case 'rule': {
      const changed = withRuleAndGrid(world, ruleAndGridOf(edit.rule, edit.ruleFile));
      return fitsOn(changed.topology, changed.pattern.bounds) ? changed : centredOnGrid(changed, edit.grow);
    }
  }
}

function inState(cells: Pattern, { rule }: World, { state }: Pen): Pattern {
  if (state === undefined) return cells;
  const states = stateCountOf(rule);
  if (state < states) return cells.inState(state);
  throw new InputError(
    `The rule ${shortened(rule.name)} has no state ${state}: its highest is ${states - 1}.`,
    'state',
  );
}

/** The box of one cell, which must lie on the grid. */
export function cellOnGrid(topology: Topology, { x, y }: Position): Box {
  const cell = box(x, y, 1, 1);
  if (fitsOn(topology, cell)) return cell;
  const { row, column } = placeOf(topology, cell);
  const [field, at, side] =
    topology.height && (row < 0n || row >= topology.height)
      ? ['row', row, topology.height]
      : ['column', column, topology.width];
  throw new InputError(
    `There is no ${field} ${at} on ${describeSize(topology)}: use 0 to ${side - 1}.`,
    field,
  );
}

/** A stamp runs on the plane, under the board's rule. */
export function stampAfter(
  world: World,
  stamp: Pattern,
  generations?: bigint,
  supervision?: Supervision,
): Pattern {
  const { x, y } = traitsOf(world.rule).originNear(ORIGIN, world.generation);
  const cells = runAlone(
    { ...world, pattern: stamp.translate(x, y), topology: Topology.PLANE },
    generations,
    supervision,
  );
  if (generations && cells.isEmpty)
    throw new InputError(`That pattern has died out by generation ${generations}.`, 'generations');
  return cells.translate(-x, -y);
}

/** Moves cells that have been turned and mirrored to their target, or next to it if their parity needs that. */
function placed(world: World, cells: Pattern, target: Target): Pattern {
  // A triangle mirrored left and right still points the same way, though its x has changed parity.
  const [first, turns = first] = combined(target.moves);
  const isReversed = traitsOf(world.rule).tiling === 'triangular' && (first === 'h') !== +turns >= 2;
  return movedNear(world, cells.translate(+isReversed, 0), target);
}

/** The same for a stamp, whose cells lie as in generation 0. */
export function stampPlaced(world: World, cells: Pattern, target: Target): Pattern {
  const { x, y } = traitsOf(world.rule).originNear(ORIGIN, world.generation);
  return placed(world, cells.translate(x, y), target);
}

export function pasted(board: Pattern, cells: Pattern, mode?: PasteMode): Pattern {
  if (mode === 'xor') return board.toggle(cells);
  return (mode === 'copy' && cells.bounds ? board.erase(cells.bounds) : board).union(cells);
}

/** What becomes of the area's cells. A move turns and flips them with its outline, whose corner goes to (x, y). */
export function lifted(world: World, edit: Lift, supervision?: Supervision): Pattern {
  let pattern = world.pattern.crop(edit.area);
  if (edit.kind === 'move') {
    const outline = orientedBox(edit.area, edit.moves);
    pattern = oriented(pattern, edit.moves);
    const { x, y } = pattern.bounds ?? outline;
    pattern = placed(world, pattern, { ...edit, x: x + edit.x - outline.x, y: y + edit.y - outline.y });
    keptOnGrid(world, pattern.bounds, false);
  }
  return runAlone({ ...world, pattern }, edit.generations, supervision);
}

function filled(world: World, { area, anew }: Fill, cover: (area: Box) => Pattern): World {
  const onGrid = intersect(area, world.topology.across(area));
  const cells = onGrid ? cover(onGrid) : Pattern.EMPTY;
  return anew
    ? { ...world, pattern: cells, generation: 0n }
    : { ...world, pattern: world.pattern.erase(area).union(cells) };
}
