import type { Remote } from 'comlink';
import { areaOf } from '../../display/view';
import type { Lift } from '../../game/edits';
import { USUAL_DENSITY } from '../../game/density';
import { combined, PASTE_MODES, type Move } from '../../game/placement';
import { box, contains, enclose, intersect, type Box, type Position } from '../../life/pattern/Box';
import type { Camera } from '../../viewer/board/Camera';
import type { FrameLoop } from '../../viewer/board/FrameLoop';
import type { Marks, Scene } from '../../viewer/board/scene';
import { Signal } from '../../viewer/Signal';
import type { LocalGame } from '../LocalGame';
import type { Session } from '../sync/Session';
import { Lifter } from './Lifter';
import { ghostAt, type Ghost, type Stamp } from './stamp';
import { Stroke } from './Stroke';

export type Tool = 'draw' | 'erase' | 'select' | 'pan';

/** Snaps a piece to a path. It is loaded only once a stamp is in hand. */
export interface Fitter {
  /** Whether the stamp is an eater or a reflector, and the board has a path for it. */
  canSnap(stamp: Stamp): boolean;
  /** The fit that is shown for a cell, or soon will be. */
  fitAt(stamp: Stamp, cell: Position): Promise<Ghost | undefined>;
  nextFit(): Promise<void>;
  paint: Scene['paths'];
}

type Setting =
  | 'tool'
  | 'brush'
  | 'marks'
  | 'isInspecting'
  | 'selection'
  | 'anchor'
  | 'draggedTo'
  | 'stamp'
  | 'snapped'
  | 'isAimed'
  | 'isSnapping'
  | 'isNudging'
  | 'showsPaths';

const BRUSHES = [1, 2, 3, 5, 8, 13, 21, 34];

export const boxOf = ({ x, y }: Position): Box => box(x, y, 1, 1);

/** The editing state: tool, stroke, selection and stamp. Mouse, touch and keys share it. */
export class Editor {
  readonly changed = new Signal();
  /** The cursor has moved. */
  readonly pointed = new Signal();
  tool: Tool = 'draw';
  brush = 1;
  /** The cell under the pointer, or the keyboard cursor. */
  cursor?: Position;
  selection?: Box;
  /** The fixed corner of a selection that is still being made. */
  anchor?: Position;
  /** Where the selection has been dragged to, before it is dropped. */
  draggedTo?: Box;
  stamp?: Stamp;
  fitter?: Fitter;
  showsPaths = false;
  isSnapping = true;
  /** The buttons that move a selection or a stamp by a cell are showing. */
  isNudging = false;
  /** A finger has put the ghost in place, and a tap on it will place the stamp. */
  isAimed = false;
  /** Where the stamp has snapped to. */
  snapped?: Ghost;
  marks?: Marks;
  /** A click explains a cell instead of drawing. */
  isInspecting = false;
  private pendingStrokes: Stroke[] = [];
  private readonly lifter: Lifter;

  constructor(
    private readonly session: Session,
    private readonly loop: FrameLoop,
    private readonly camera: Camera,
    private readonly worker: Remote<LocalGame>,
  ) {
    this.lifter = new Lifter(session, loop);
  }

  get ghost(): Ghost | undefined {
    return this.stamp && (this.snapped ?? ghostAt(this.activeCell, this.stamp));
  }

  get isSnappingPiece(): boolean {
    return this.isSnapping && !!this.stamp && !!this.fitter?.canSnap(this.stamp);
  }

  get scene(): Scene {
    const { pendingStrokes, marks, ghost, selection, draggedTo, cursor } = this;
    if (ghost) return { pendingStrokes, marks, outline: ghost, floating: ghost };
    if (draggedTo)
      return { pendingStrokes, outline: draggedTo, floating: { ...draggedTo, moves: [], from: selection } };
    const isBrush = (this.tool === 'draw' || this.tool === 'erase') && !this.isInspecting && !selection;
    const [side, reach] = isBrush ? [this.brush, BigInt(this.brush >> 1)] : [1, 0n];
    const brush = cursor && box(cursor.x - reach, cursor.y - reach, side, side);
    return { pendingStrokes, marks, outline: selection, cursor: this.camera.scale === 0 ? brush : undefined };
  }

  /** The cursor, or the middle of the view if the cursor is unset or out of view. */
  get activeCell(): Position {
    const { cursor, camera } = this;
    return cursor && contains(areaOf(camera.window), boxOf(cursor))
      ? cursor
      : camera.nearestOnGrid(camera.view);
  }

  set(changes: Partial<Pick<Editor, Setting>>): void {
    if ('stamp' in changes) [this.snapped, this.isAimed] = [undefined, false];
    Object.assign(this, changes);
    this.loop.refresh();
    this.changed.emit();
  }

  /** Drops the stamp and the selection. */
  deselect(): void {
    this.set({ stamp: undefined, selection: undefined, anchor: undefined, draggedTo: undefined });
  }

  pointAt(cell: Position | undefined): void {
    if (cell?.x === this.cursor?.x && cell?.y === this.cursor?.y) return;
    this.cursor = cell;
    if (cell && this.anchor) this.select(enclose(boxOf(this.anchor), boxOf(cell)));
    else if (this.stamp) this.loop.refresh();
    else this.loop.repaint();
    this.pointed.emit();
  }

  resizeBrush(steps: number): void {
    this.set({ brush: BRUSHES[BRUSHES.indexOf(this.brush) + steps] ?? this.brush });
  }

  beginStroke(cell: Position, isErasing: boolean): Stroke {
    const pending = this.pendingStrokes.findLast((other) => other.covers(cell));
    const { pen } = this.loop;
    const isDrawn = pending
      ? !pending.isErasing && pending.state === pen
      : this.loop.stateAt(cell) === (pen ?? 1);
    const stroke = new Stroke(cell, this.brush, isErasing, isDrawn, pen);
    this.pendingStrokes.push(stroke);
    this.loop.repaint();
    return stroke;
  }

  async endStroke(stroke: Stroke, isCompleted: boolean): Promise<void> {
    stroke.finish();
    this.loop.repaint();
    const { x, y, side, corners, isErasing, state } = stroke;
    try {
      if (isCompleted)
        await this.session.edit(
          { kind: isErasing ? 'erase' : 'draw', state },
          { brushPath: { x, y, side, corners } },
        );
    } finally {
      await this.loop.nextFrame();
      this.pendingStrokes = this.pendingStrokes.filter((other) => other !== stroke);
    }
  }

  select(area: Box | null): void {
    this.set({
      stamp: undefined,
      selection: (area && intersect(area, this.camera.topology.across(area))) ?? undefined,
    });
  }

  async placeStamp(): Promise<void> {
    const { stamp, fitter, activeCell } = this;
    if (!stamp) return;
    const { moves, mode, fields } = stamp;
    // Deselected first, so that a double click cannot place it twice.
    if (stamp.isSingleUse) this.deselect();
    else this.set({ isAimed: false });
    try {
      await this.session.editInTurn(async () => {
        const ghost = (await fitter?.fitAt(stamp, activeCell)) ?? ghostAt(activeCell, { ...stamp, moves });
        const { x, y, generations, asOf } = ghost;
        return [
          { kind: 'place', x, y, moves: ghost.moves, generations, mode },
          { fields, asOf },
        ];
      });
    } catch (error) {
      if (!this.stamp) this.set({ stamp });
      throw error;
    }
  }

  /** Turns or mirrors the stamp, or else the selection about its middle. */
  async reorient(move: '1' | 'h' | 'v'): Promise<void> {
    const { stamp, selection } = this;
    // A fit has its own turn, so the only way to turn it is to take another.
    if (this.snapped) return this.fitter!.nextFit();
    const moves = this.camera.tiling?.symmetries[move] ?? [move];
    if (stamp) {
      stamp.moves = combined([...stamp.moves, ...moves]);
      return this.set({});
    }
    if (!selection) return;
    const { x, y, width, height } = selection;
    const turned = box(x + (width - height) / 2n, y + (height - width) / 2n, height, width);
    await this.moveSelection(moves.includes('1') ? turned : selection, moves);
  }

  /** Runs the stamp, or else the selection, a step forward or back. */
  async step(way: 1n | -1n): Promise<void> {
    const { stamp, selection, worker } = this;
    const count = way * this.loop.status.leastStep;
    if (selection) return this.lift({ kind: 'advance', area: selection, generations: count }, selection);
    if (!stamp) return;
    if (this.snapped) throw new Error('A fit sets its own timing. Turn Snap off to set it yourself.');
    await this.session.enqueue(async () => {
      const generations = (stamp.phase?.generations ?? 0n) + count;
      stamp.phase = { generations, bounds: await worker.stampBoundsAfter(generations) };
    });
    this.set({});
  }

  nextMode(): void {
    const { stamp } = this;
    if (stamp) stamp.mode = PASTE_MODES[PASTE_MODES.indexOf(stamp.mode ?? 'or') + 1];
    this.set({});
  }

  /** Moves the selection, if one is complete, and otherwise the cursor, which a stamp follows. */
  async nudge(right: bigint, down: bigint): Promise<void> {
    const { selection, camera } = this;
    if (selection && !this.anchor)
      return this.moveSelection({ ...selection, x: selection.x + right, y: selection.y + down });
    const { x, y } = this.activeCell;
    const cell = camera.nearestOnGrid({ x: x + right, y: y + down });
    this.loop.setFollowing(false);
    if (this.stamp && this.isNudging) this.isAimed = true;
    this.pointAt(cell);
    camera.reveal(cell);
  }

  async moveSelection(to: Box, moves: Move[] = []): Promise<void> {
    const area = this.selection!;
    // Set now, because the next turn may start before this one is done.
    this.set({ selection: to, draggedTo: undefined });
    try {
      await this.lift({ kind: 'move', area, x: to.x, y: to.y, moves }, to);
    } catch (error) {
      this.set({ selection: area });
      throw error;
    }
  }

  /**
   * Acts on the selection. Without one it starts a new board, except that a fill of an unbounded grid covers
   * only the view.
   */
  async fillOrClear(
    kind: 'clear' | 'fill' | 'random',
    selection: Box | null = this.selection ?? null,
  ): Promise<void> {
    const { topology, area } = this.camera;
    const anew = !selection && (kind === 'clear' || !!topology.box);
    const fill = { area: selection ?? topology.across(area), anew, state: this.loop.pen };
    const seed = `${Math.floor(Math.random() * 1e6)}`;
    await this.session.edit(
      kind === 'random' ? { kind, ...fill, density: USUAL_DENSITY, seed } : { kind, ...fill },
    );
  }

  private async lift(edit: Lift, to: Box): Promise<void> {
    // Paused, because consecutive lifts can be merged only within one generation.
    this.loop.setRunning(false);
    const held = await this.lifter.lift(edit, to);
    if (held && this.selection && this.lifter.holds(this.selection)) this.set({ selection: held });
  }
}
