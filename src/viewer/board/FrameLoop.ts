import { transfer, type Remote } from 'comlink';
import { DYING, LIVE } from '../../display/dots';
import { PACE, penOf, USUAL_LOOK, type Look } from '../../display/look';
import { stopsAt, type ViewerScript } from '../../formats/viewerScript';
import type { Moment } from '../../game/Game';
import type { Position } from '../../life/pattern/Box';
import { Topology } from '../../life/Topology';
import { prefersReducedMotion } from '../dom';
import { loadTilings } from '../later';
import { Signal } from '../Signal';
import type { Frame, Status } from '../worker/messages';
import type { PlayedGame } from '../worker/PlayedGame';
import type { Camera } from './Camera';
import { coloursOf, type Colours } from './colours';
import { Follower } from './Follower';
import { Painter } from './Painter';
import type { Scene } from './scene';

/** `step` generations every `seconds`. Zero seconds means every frame. */
export interface Speed {
  readonly seconds: number;
  readonly step: bigint;
}

/** While running, the counters are updated at most this often. */
const COUNT_MS = 80;
const FOLLOW_SHARE = 0.12;

/** Requests frames from the worker, one at a time and only after a change, and paints them. */
export class FrameLoop {
  /** The counters or the status have changed. */
  readonly changed = new Signal();
  readonly failed = new Signal<Error>();
  /** The worker needs the server's board for this moment. */
  readonly needsBoard = new Signal<Moment>();
  status!: Status;
  counters?: { generation: bigint; population: bigint };
  speed: Speed = { seconds: PACE.usual, step: 1n };
  isRunning = false;
  isFollowing = false;
  look = USUAL_LOOK;
  /** Its STOP and LOOP apply while running. */
  script: ViewerScript = {};
  scene: () => Scene = () => ({ pendingStrokes: [] });

  private painter: Painter;
  private colours: Colours;
  private frame?: Frame;
  private spare?: ArrayBuffer;
  private isStale = false;
  private isRequesting = false;
  private isScheduled = false;
  private needsPaint = false;
  private isStepDue = false;
  private steppedAt = 0;
  private countedAt = 0;
  private follower?: Follower;
  private waiting: (() => void)[] = [];

  /** `themed` is an element of the page whose styles give the colours. */
  constructor(
    private readonly worker: Pick<Remote<PlayedGame>, 'status' | 'frame'>,
    private readonly camera: Camera,
    private readonly canvas: HTMLCanvasElement,
    private readonly themed: Element,
  ) {
    this.painter = new Painter(canvas, camera);
    this.colours = coloursOf(this.look, themed);
    camera.moved.listen(() => this.refresh());
  }

  /** The generation to report to the server. */
  get generation(): bigint {
    return this.isRunning ? this.status.generation : this.status.target;
  }

  /** There are live cells, but none in view. */
  get isPatternOutOfView(): boolean {
    const { frame, counters } = this;
    return (
      !!frame &&
      !!counters?.population &&
      !frame.isPartial &&
      !(frame.states && !frame.status.hasTrails ? frame.states.some(Boolean) : frame.dots.includes(LIVE))
    );
  }

  /** The state to draw, or undefined for 1. */
  get pen(): number | undefined {
    return penOf(this.look, this.status.palette?.length);
  }

  /** As the last frame shows it. */
  stateAt({ x, y }: Position): number {
    if (!this.frame || this.frame.window.scale > 0) return 0;
    const { window, dots, states } = this.frame;
    const [column, row] = [Number(x - window.x), Number(y - window.y)];
    const at = column >= 0 && column < window.columns ? row * window.columns + column : -1;
    return states?.[at] ?? +[LIVE, DYING].includes(dots[at]);
  }

  restyle(look: Look = this.look): void {
    this.look = look;
    const [dead, live] = this.status?.palette ?? [];
    this.colours = coloursOf({ ...look, dead: dead ?? look.dead, live: live ?? look.live }, this.themed);
    this.refresh();
  }

  setRunning(isRunning: boolean): void {
    this.isRunning = isRunning;
    this.isStepDue = false;
    this.steppedAt = -Infinity;
    this.refresh();
    this.changed.emit();
  }

  setFollowing(isFollowing: boolean): void {
    if (isFollowing === this.isFollowing) return;
    this.isFollowing = isFollowing;
    this.follower = isFollowing ? new Follower(this.camera) : undefined;
    this.refresh();
    this.changed.emit();
  }

  /** To be awaited after a call that moved or edited the worker's game. */
  async syncStatus(): Promise<void> {
    this.setStatus(await this.worker.status());
    this.refresh();
    this.changed.emit();
  }

  /** Resolves when a frame that includes every change so far has arrived. */
  nextFrame(): Promise<void> {
    this.refresh();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Requests a new frame, because the cells or their look have changed. */
  refresh(): void {
    this.isStale = true;
    this.repaint();
    queueMicrotask(() => this.requestFrame());
  }

  /** Repaints the last frame, because only the overlays have changed. */
  repaint(): void {
    this.needsPaint = true;
    this.schedule();
  }

  private setStatus(status: Status): void {
    const { surface, width, height, seam, shift } = status.topology;
    this.camera.topology = new Topology(surface, width, height, seam, shift);
    const baseColoursOf = ({ palette = [] }: Partial<Status> = {}): string =>
      `${palette[0] ?? ''}${palette[1] ?? ''}`;
    const isRecoloured = baseColoursOf(status) !== baseColoursOf(this.status);
    const isRetiled = status.tiling !== this.status?.tiling;
    this.status = status;
    if (isRecoloured) this.restyle();
    if (isRetiled) void this.retile();
  }

  /** Cells are drawn as squares until the code for their shape has come. */
  private async retile(): Promise<void> {
    const loaded = this.status.tiling && (await loadTilings());
    const tiling = loaded?.TILINGS[this.status.tiling!];
    this.painter = new (tiling ? loaded.TiledPainter : Painter)(this.canvas, this.camera);
    this.camera.setTiling(tiling);
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    requestAnimationFrame((time) => this.animate(time));
  }

  private animate(time: number): void {
    this.isScheduled = false;
    if (this.isRunning) {
      const wait = this.speed.seconds * 1000;
      if (time - this.steppedAt >= wait - 1) {
        // Counting from when the step was due keeps the pace steady; a late one is not made up for.
        this.steppedAt = time - this.steppedAt < 2 * wait ? this.steppedAt + wait : time;
        this.isStepDue = true;
      }
      this.schedule();
    }
    // The worker starts on the next frame while this thread paints the last.
    this.requestFrame();
    if (!this.needsPaint || !this.frame) return;
    this.needsPaint = false;
    this.painter.paint(this.frame, this.scene(), this.colours, this.look);
    if (this.isFollowing && this.frame.bounds && !prefersReducedMotion())
      this.camera.approach(this.frame.bounds, FOLLOW_SHARE);
  }

  private async requestFrame(): Promise<void> {
    if (this.isRequesting || !this.status || !(this.isStale || this.isStepDue)) return;
    const { look, isFollowing, spare, waiting } = this;
    const { window } = this.camera;
    const shouldCount = !this.isRunning || performance.now() - this.countedAt >= COUNT_MS;
    const step = this.isStepDue ? this.speed.step : 0n;
    Object.assign(this, {
      isRequesting: true,
      isStale: false,
      isStepDue: false,
      spare: undefined,
      waiting: [],
    });
    if (shouldCount) this.countedAt = performance.now();
    try {
      const { showPrevious, showNext, showAge } = look;
      const [{ floating }, { palette }] = [this.scene(), this.colours];
      const overlays = { showPrevious, showNext, showAge, floating, palette };
      const request = { window, step, isFollowing, shouldCount, spare, script: this.script, ...overlays };
      const frame = await this.worker.frame(transfer(request, spare ? [spare] : []));
      this.receive(frame);
      if (step && stopsAt(this.script, frame.status.edits[0], frame.status.target)) this.setRunning(false);
      if (frame.bounds)
        this.follower?.follow(
          frame.bounds,
          frame.window.x !== window.x || frame.window.y !== window.y,
          this.isRunning,
        );
    } catch (error) {
      Object.assign(this, { isRunning: false, isStale: false, isStepDue: false });
      this.changed.emit();
      this.failed.emit(error as Error);
    }
    this.isRequesting = false;
    for (const resolve of waiting) resolve();
    this.requestFrame();
  }

  private receive(frame: Frame): void {
    const { status, population, missing } = frame;
    this.spare = this.frame?.pixels;
    this.frame = frame;
    this.setStatus(status);
    this.isStale ||= frame.isPartial;
    this.repaint();
    if (missing !== undefined) this.needsBoard.emit(missing);
    if (population === undefined) return;
    this.counters = { generation: status.generation, population };
    this.changed.emit();
  }
}
