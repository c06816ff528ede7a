import type { Remote } from 'comlink';
import type { Position } from '../../life/pattern/Box';
import {
  GLIDE_SECONDS,
  leadSecondsOf,
  runSecondsOf,
  secondsOf,
  startOf,
  type Area,
  type Note,
  type Script,
  type Step,
} from '../../tours/Tour';
import type { Camera } from '../board/Camera';
import type { FrameLoop } from '../board/FrameLoop';
import { prefersReducedMotion } from '../dom';
import { Signal } from '../Signal';
import { areaShownBy, showArea } from './areas';
import type { Loaded, ViewerGame } from './ViewerGame';

/** A slow frame, or a tab that was hidden, delays the tour and skips none of it. */
const LONGEST_FRAME_SECONDS = 0.1;
/** The largest cells for a step that shows the whole pattern. */
const FITTED_CELL = 32;

/** Plays a tour's steps on a viewer's board. All that it shows follows from a step and the seconds since it began. */
export class TourPlayer {
  readonly changed = new Signal();
  /** Another pattern has been loaded. */
  readonly loaded = new Signal<Loaded>();
  at = 0;
  /** It goes on from step to step. Otherwise it finishes a step's run, and waits. */
  isPlaying = false;
  /** The step's run is over. */
  hasArrived = false;
  /** Which of a stop's choices is on the board. */
  chosen?: number;
  /** It was playing when it came to this stop, and plays on from the next step. */
  private isWaiting = false;
  private seconds = 0;
  /** Each start of the clock has a new number, which stops the one before. */
  private clock = 0;
  private pattern?: string;
  /** Where the view moves from. */
  private from?: Area;
  private isViewMoved = false;
  private isFraming = false;

  constructor(
    readonly script: Script,
    private readonly game: Remote<ViewerGame>,
    private readonly loop: FrameLoop,
    private readonly camera: Camera,
    /** False if the page has chosen the view. */
    readonly movesView: boolean,
  ) {}

  get step(): Step {
    return this.script.steps[this.at];
  }

  get isLast(): boolean {
    return this.at === this.script.steps.length - 1;
  }

  /** At a stop, and at the end, the board is the visitor's. */
  get isFree(): boolean {
    return this.hasArrived && !this.isPlaying && (!!this.step.isStop || (this.isLast && !this.isLooping));
  }

  /** The step's labels and arrows tell of one moment, so they go when the visitor leaves it. */
  get notes(): readonly Note[] {
    const { generation, edits } = this.loop.status;
    const isShown =
      this.hasArrived && (this.step.isStop || Number(generation - edits[0]) === this.step.generation);
    return isShown ? this.step.notes : [];
  }

  private get isLooping(): boolean {
    return this.script.after === 'loop';
  }

  /** `isInstant` shows how the step ends, without its run. */
  async goTo(at: number, isInstant?: boolean): Promise<void> {
    const { steps } = this.script;
    if (!steps[at]) return;
    this.isPlaying ||= this.isWaiting;
    isInstant ??= !this.isPlaying && prefersReducedMotion();
    const isContinued = at === this.at + 1 && steps[at].pattern === undefined;
    const clock = ++this.clock;
    this.from = isContinued ? areaShownBy(this.camera) : steps[at].pattern ? undefined : steps[at - 1]?.view;
    Object.assign(this, { at, hasArrived: false, isWaiting: false, isViewMoved: false, chosen: undefined });
    this.seconds = isInstant ? this.moveSeconds : -leadSecondsOf(steps, at);
    this.changed.emit();
    this.loop.setRunning(false);
    await this.load(steps.findLast((step, index) => index <= at && step.pattern)?.pattern);
    if (clock === this.clock) await this.show();
    if (clock === this.clock && (at > 0 || this.isPlaying || this.hasArrived)) void this.run();
  }

  play(): void {
    const { steps } = this.script;
    const { target, edits } = this.loop.status;
    const age = Number(target - edits[0]);
    // The visitor has ticked meanwhile, and the tour goes on from there if it can.
    if (age !== this.generation && !steps[0].pattern) {
      const at = steps.findIndex(({ generation }) => generation >= age);
      this.at = at < 0 ? steps.length - 1 : at;
      if (at < 0 && !this.isLooping) return this.end(true);
      this.seekTo(age);
    }
    this.isPlaying = true;
    this.changed.emit();
    void this.run();
  }

  pause(): void {
    this.clock++;
    this.isPlaying = false;
    this.changed.emit();
  }

  /** Back to the start of the tour, or at a stop to what the visitor was given. */
  reset(): Promise<void> {
    const { isStop } = this.step;
    if (!isStop) this.pause();
    return isStop ? this.goTo(this.at, true) : this.goTo(0);
  }

  /** Swaps in one of a stop's patterns, and runs it. */
  async choose(index: number): Promise<void> {
    this.chosen = index;
    this.end(false);
    const { clock } = this;
    await this.load(this.step.choices![index].pattern);
    if (clock === this.clock) await this.game.goToAge(0);
    await this.loop.syncStatus();
    if (clock === this.clock) this.loop.setRunning(true);
  }

  async flip(cell: Position): Promise<void> {
    if (!this.isFree || !this.step.isStop || this.camera.scale > 0) return;
    await this.game.flip(cell);
    await this.loop.syncStatus();
  }

  /** The visitor's own view stays until the next step. */
  onCameraMoved(isResized: boolean): void {
    if (isResized) this.frame();
    else if (!this.isFraming && !this.loop.isFollowing) this.isViewMoved = true;
  }

  /** How long the step's cells and view are on the move. */
  private get moveSeconds(): number {
    return runSecondsOf(this.script.steps, this.at) || (this.from ? (this.step.glide ?? GLIDE_SECONDS) : 0);
  }

  private get share(): number {
    return this.seconds < this.moveSeconds ? Math.max(0, this.seconds) / this.moveSeconds : 1;
  }

  private get generation(): number {
    const start = startOf(this.script.steps, this.at);
    return start + Math.floor(this.share * (this.step.generation - start) + 1e-6);
  }

  private async load(pattern?: string): Promise<void> {
    if (pattern === this.pattern) return;
    this.pattern = pattern;
    this.loaded.emit(await this.game.loadFile(pattern!));
  }

  private async run(): Promise<void> {
    const clock = ++this.clock;
    const { steps, pausesAt = Infinity, after } = this.script;
    for (let last = performance.now(); ;) {
      await new Promise(requestAnimationFrame);
      if (clock !== this.clock) return;
      const [now, before] = [performance.now(), this.generation];
      this.seconds += Math.min((now - last) / 1000, LONGEST_FRAME_SECONDS);
      last = now;
      if (before < pausesAt && this.generation >= pausesAt) {
        this.seekTo(pausesAt);
        this.pause();
        return this.show();
      }
      await this.show();
      if (clock !== this.clock) return;
      if (!this.hasArrived) continue;
      this.isWaiting = this.isPlaying && !!this.step.isStop;
      if (!this.isPlaying || this.isWaiting) return this.pause();
      if (this.seconds < secondsOf(steps, this.at)) continue;
      if (!this.isLast || this.isLooping) return this.goTo(this.isLast ? 0 : this.at + 1);
      return this.end(after === 'run');
    }
  }

  private end(runsOn: boolean): void {
    this.hasArrived = true;
    this.pause();
    this.loop.setRunning(runsOn);
  }

  private seekTo(generation: number): void {
    this.seconds = Math.max(0, generation - startOf(this.script.steps, this.at)) / this.step.speed;
  }

  private async show(): Promise<void> {
    const { loop, at } = this;
    this.frame();
    await this.game.goToAge(this.generation);
    await loop.nextFrame();
    const hasArrived = this.share === 1 && loop.status.generation === loop.status.target;
    if (at !== this.at || hasArrived === this.hasArrived) return;
    this.hasArrived = hasArrived;
    this.changed.emit();
    loop.repaint();
  }

  private frame(): void {
    const { camera, loop, step, share } = this;
    if (this.isViewMoved || !this.movesView) return;
    const { view } = step;
    this.isFraming = true;
    if (view) {
      const from = (!prefersReducedMotion() && this.from) || view;
      // An even pace keeps up with a spaceship.
      const part = runSecondsOf(this.script.steps, this.at) ? share : share * share * (3 - 2 * share);
      const [width, height] = [2, 3].map((side) => from[side] * (view[side] / from[side]) ** part);
      const [x, y] = [0, 1].map((axis) => {
        const [start, end] = [from, view].map((area) => area[axis] + area[axis + 2] / 2);
        return start + part * (end - start);
      });
      showArea(camera, [x - width / 2, y - height / 2, width, height]);
    } else if (!loop.isFollowing) camera.show({ ...camera.view, cellSize: FITTED_CELL });
    loop.setFollowing(!view);
    this.isFraming = false;
  }
}
