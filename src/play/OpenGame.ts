import { EDIT_LABELS, startsRun, type Edit } from '../game/edits';
import { snapshotName, type Game, type Keyframe, type Moment } from '../game/Game';
import type { Snapshot } from '../game/Snapshot';
import { InputError, LimitError } from '../InputError';
import { MAX_GENERATIONS } from '../life/notation/generations';
import { max } from '../life/pattern/Box';
import type { About } from '../life/pattern/World';
import type { JobRecord } from '../store/JobTable';
import type { Control } from '../workers/Workers';
import type { Workshop } from '../workers/Workshop';
import { randomId } from './ids';
import type { Opening } from './opening';
import type { PlayerState } from './PlayerState';
import type { Snapshots } from './Snapshots';

/** The label of a game's first keyframe, which has no lasting id until the game is stored. */
export const FIRST_LABEL = 'start';

/** So many generations are quick to run again. */
const NEAR = 64n;

export interface Tools {
  readonly snapshots: Snapshots;
  readonly workshop: Workshop;
  readonly opening: Opening;
}

/** A Control that is also told which generations a jump spans. */
export interface JumpControl extends Control {
  readonly onJump?: (from: bigint, to: bigint) => void;
}

/** One player's game for the length of a request. Nothing here is stored until Players commits it. */
export class OpenGame {
  /** The snapshots made since the game was read, by key. */
  readonly made = new Map<string, Snapshot>();
  control: JumpControl = {};

  constructor(
    private readonly tools: Tools,
    readonly player: string,
    readonly revision: number,
    public state: PlayerState,
    /** The board where the player stands. */
    public snapshot: Snapshot,
    readonly job?: JobRecord,
  ) {}

  get history(): Game {
    return this.state.game;
  }

  get about(): About {
    return { ...this.snapshot.about, ...this.history.about };
  }

  /** The board under the name that the player gave it, for a download or a share. */
  get described(): Snapshot {
    return this.history.about ? this.snapshot.describedAs(this.about) : this.snapshot;
  }

  /** Changes with every edit, undo and redo, so a client can tell that another has been at work. */
  get version(): string {
    return this.history.lastEdit.label === FIRST_LABEL ? FIRST_LABEL : this.history.lastEdit.id;
  }

  set(changes: Partial<PlayerState>): void {
    this.state = { ...this.state, ...changes };
  }

  notify(...notices: string[]): void {
    this.set({ notices: [...this.state.notices, ...notices] });
  }

  tick(count: bigint = 1n): Promise<void> {
    return this.goTo(this.history.generation + count);
  }

  back(count: bigint = 1n): Promise<void> {
    return this.goTo(this.history.generation - count);
  }

  /** Returns to the last edit. */
  reset(): Promise<void> {
    return this.goTo(this.history.lastEdit.generation);
  }

  async goTo(generation: bigint): Promise<void> {
    if (generation > MAX_GENERATIONS)
      throw new LimitError('A game cannot pass generation 2^512.', 'generation');
    // Going back means running forward from a checkpoint. One left a little short makes the next Back quick.
    const distance = generation - this.history.nearest(this.history.momentAt(generation)).generation;
    if (generation < this.history.generation && distance > NEAR) {
      await this.stand(this.history, generation - max(NEAR / 4n, distance / NEAR));
    }
    await this.stand(this.history, generation);
  }

  async undo(): Promise<void> {
    if (!this.history.undoable) throw new InputError('There is nothing to undo.');
    await this.revisit(this.history.undone(), this.history.lastEdit);
  }

  async redo(): Promise<void> {
    if (!this.history.redoable) throw new InputError('There is nothing to redo.');
    await this.revisit(this.history.redone(), this.history.redoable);
  }

  async edit(edit: Edit, stamp?: Snapshot): Promise<void> {
    const before = this.snapshot.summary.rule.split(':')[1];
    const after = await this.tools.workshop.edit(this.snapshot, edit, stamp, this.control);
    const keepsGrid = after.summary.rule.split(':')[1] === before;
    this.record(
      after,
      EDIT_LABELS[edit.kind],
      startsRun(edit),
      keepsGrid && this.history.lastEdit.borrowsGrid,
    );
    if (!keepsGrid) this.set({ view: null });
  }

  /** Replaces the board with a pattern: on its own grid if it has one, or else on the player's. */
  async load(pattern: Snapshot, grow?: boolean): Promise<void> {
    const { rule, topology } = pattern.laws;
    const before = this.snapshot.laws.rule;
    if (!rule.equals(before)) {
      this.notify(
        `The rule is now ${rule.name}, not ${before.name}: a pattern brings its own, or Conway's if it names none.`,
      );
    }
    const chosen = topology.isInfinitePlane ? await this.lastOnChosenGrid() : undefined;
    if (chosen && !chosen.laws.topology.isInfinitePlane) {
      this.replace(await this.tools.workshop.centre(pattern, chosen.summary.rule, grow), 'load a pattern');
    } else this.replace(pattern, 'load a pattern', !topology.isInfinitePlane);
  }

  /** Starts a new run from exactly this board. */
  replace(snapshot: Snapshot, label: string, borrowsGrid: boolean = false): void {
    this.record(snapshot, label, true, borrowsGrid);
    this.set({ view: null });
  }

  startAgain(): void {
    const { snapshot, borrowsGrid } = this.tools.opening;
    this.replace(snapshot, 'start again', borrowsGrid);
  }

  /** The board at a moment of this game, computed from the nearest one that is stored. */
  async snapshotAt(moment: Moment, game: Game = this.history): Promise<Snapshot> {
    const from = await this.nearest(moment, game);
    if (from.generation === moment.generation) return from;
    this.control.onJump?.(from.generation, moment.generation);
    return this.tools.snapshots.remember(
      moment,
      await this.tools.workshop.advance(from, moment.generation, this.control),
    );
  }

  /** The generation before or after this one, unless there is none or it would keep the page waiting. */
  async glimpse(step: -1n | 1n): Promise<Snapshot | undefined> {
    const { now, earliest } = this.history;
    const generation = now.generation + step;
    if (generation < earliest) return undefined;
    const moment = step < 0n ? this.history.momentAt(generation) : { ...now, generation };
    const from = await this.nearest(moment, this.history);
    if (from.generation === generation) return from;
    const found = await this.tools.workshop.advanceBriefly(from, generation);
    return found && this.tools.snapshots.remember(moment, found);
  }

  /** The latest board whose grid was the player's choice, and not a file's. */
  private async lastOnChosenGrid(): Promise<Snapshot | undefined> {
    const { keyframes, cursor } = this.history;
    if (!keyframes[cursor].borrowsGrid) return this.snapshot;
    const edit = keyframes.findLast(({ borrowsGrid }, at) => at < cursor && !borrowsGrid);
    return edit && this.snapshotAt({ keyframe: edit.id, generation: edit.generation });
  }

  private async nearest(moment: Moment, game: Game): Promise<Snapshot> {
    const { snapshots } = this.tools;
    const stored = game.nearest(moment);
    return (
      snapshots.cached(moment) ?? this.made.get(snapshotName(stored)) ?? snapshots.stored(this.player, stored)
    );
  }

  private async revisit(game: Game, passed: Keyframe): Promise<void> {
    const laws = this.snapshot.summary.rule;
    await this.stand(game, game.generation);
    if (passed.startsRun || this.snapshot.summary.rule !== laws) this.set({ view: null });
  }

  private async stand(game: Game, generation: bigint): Promise<void> {
    const snapshot = await this.snapshotAt(game.momentAt(generation), game);
    this.show(game.standingAt(generation, snapshot.bytes.length), snapshot);
  }

  private record(snapshot: Snapshot, label: string, startsRun: boolean, borrowsGrid: boolean): void {
    const { generation, bytes } = snapshot;
    const keyframe = { id: randomId(12), label, generation, startsRun, borrowsGrid, bytes: bytes.length };
    this.show(this.history.edited(keyframe), snapshot);
    this.set({ findings: undefined });
  }

  private show(game: Game, snapshot: Snapshot): void {
    this.set({ game });
    this.snapshot = snapshot;
    this.made.set(snapshotName(game.now), snapshot);
  }
}
