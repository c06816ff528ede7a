import { releaseProxy, type Remote } from 'comlink';
import { USUAL_LOOK } from '../../display/look';
import { areaOf, CELL_SIZES, scriptedView } from '../../display/view';
import type { ViewerScript } from '../../formats/viewerScript';
import { grouped } from '../../life/notation/numbers';
import { contains, type Box, type Position } from '../../life/pattern/Box';
import { Camera } from '../board/Camera';
import { FrameLoop } from '../board/FrameLoop';
import { matchSize } from '../board/matchSize';
import { distance, Pointers } from '../board/Pointers';
import { copyText } from '../copyText';
import { DARK_THEME, find, setText } from '../dom';
import { SpeedMenu } from '../SpeedMenu';
import { showCaptions } from './captions';
import { listenToKeys } from './keys';
import { withNotes } from './notes';
import { TourPlayer } from './TourPlayer';
import type { Loaded, ViewerGame } from './ViewerGame';

/** The element's attributes. */
export interface Setup {
  readonly autoplay: boolean;
  readonly follow: boolean;
  /** Follow may turn on even if the first view did not hold the whole pattern. */
  readonly autofollow: boolean;
  readonly grid: boolean;
  /** What must be in view, and the largest cells to show it with. */
  readonly area?: Box;
  readonly zoom?: number;
  readonly link?: string;
}

const FITTED_CELL = 20;
/** In CSS pixels, the room that the counters and the view's buttons take. */
const MARGIN = 36;
const NOTE_MS = 2500;
/** A press that moves no further than this is a tap. */
const TAP_PIXELS = 6;

/** One viewer's board and its controls. */
export class Playback {
  readonly loop: FrameLoop;
  readonly camera = new Camera();
  private readonly canvas: HTMLCanvasElement;
  private readonly speeds: SpeedMenu;
  /** While it plays a tour, that has charge of the generation and the view. */
  private player?: TourPlayer;
  private showFirstView = (): void => {};
  /** The view has not been moved, so a resize refits it. */
  private isFirstView = true;
  /** Follow turns on when no cell is in the first view. */
  private mayFollow = false;
  /** How many view changes are waiting for a frame. Until then, `isPatternOutOfView` is out of date. */
  private unshownViews = 0;
  /** Follow is on because the pattern left the first view. */
  private isAutoFollowing = false;
  private runsWhenVisible = false;
  private hiding?: ReturnType<typeof setTimeout>;

  /** By the name in `data-control` or the key map. */
  private readonly commands: Record<string, () => unknown> = {
    run: () => (this.isRunning ? this.pause() : this.run()),
    tick: () => this.move(() => this.game.goBy(1n)),
    back: () => this.move(() => this.game.goBy(-1n)),
    reset: () => (this.player ? this.player.reset() : this.goTo(0n).then(this.showFirstView)),
    earlier: () => this.player?.goTo(this.player.at - 1),
    later: () => this.player?.goTo(this.player.at + 1),
    slower: () => this.speeds.shift(-1),
    faster: () => this.speeds.shift(1),
    'zoom-in': () => this.camera.zoomSteps(1),
    'zoom-out': () => this.camera.zoomSteps(-1),
    fit: async () => this.camera.fit((await this.game.bounds()) ?? this.camera.topology.box, FITTED_CELL),
    follow: () => this.loop.setFollowing(!this.loop.isFollowing),
    'full-screen': () => (this.isFullScreen ? document.exitFullscreen() : this.host.requestFullscreen()),
    dismiss: () => {
      this.showNotices([]);
      this.canvas.focus();
    },
    copy: async () =>
      this.showNote((await copyText(this.game.copy())) ? 'Copied as RLE.' : 'The browser would not copy.'),
  };

  constructor(
    private readonly host: HTMLElement,
    private readonly shell: HTMLElement,
    private readonly game: Remote<ViewerGame>,
    private readonly signal: AbortSignal,
  ) {
    const canvas = (this.canvas = find<HTMLCanvasElement>('canvas', shell));
    const loop = (this.loop = new FrameLoop(game, this.camera, canvas, shell));
    this.camera.margin = host.hasAttribute('bare') ? 0 : MARGIN;
    this.speeds = new SpeedMenu(find('select', shell), loop);
    const pointers = new Pointers(canvas, this.camera, loop);
    // The plain wheel and one finger scroll the page.
    pointers.shouldHandle = (event) =>
      this.isFullScreen || ('touches' in event ? event.touches.length > 1 : event.ctrlKey || event.metaKey);
    pointers.begin = (_, start) => {
      let isDrag = false;
      return {
        move: (spot, last) => {
          const from = isDrag ? last : start;
          isDrag ||= distance(spot, start) > TAP_PIXELS * this.camera.density;
          if (isDrag) pointers.panning.move!(spot, from);
        },
        end: (isCompleted) => isCompleted && !isDrag && this.tap(this.camera.cellAt(start)),
      };
    };
    shell.addEventListener('click', ({ target }) => {
      const name = (target as Element).closest<HTMLElement>('[data-control]')?.dataset.control;
      if (name) this.perform(name);
    });
    listenToKeys(
      shell,
      (name) => this.perform(name),
      (right, down) => pointers.pan(right, down),
    );
    loop.changed.listen(() => this.show());
    loop.failed.listen(({ message }) => this.showNotices([message]));
    DARK_THEME.addEventListener('change', () => loop.restyle(), { signal });
    signal.addEventListener('abort', () => {
      this.halt();
      void loop.nextFrame().then(() => game[releaseProxy]());
    });
  }

  async start(
    { name, bounds, script, labels = [], tour, notices }: Loaded,
    { area, zoom, link, ...setup }: Setup,
  ): Promise<void> {
    const { loop, camera, canvas, shell } = this;
    await loop.syncStatus();
    loop.script = script;
    const player = (this.player =
      tour?.steps[0] && !this.host.hasAttribute('bare')
        ? new TourPlayer(tour, this.game, loop, camera, !area && !setup.follow)
        : undefined);
    player?.loaded.listen((loaded) => (labels = loaded.labels ?? []));
    loop.scene = () => ({
      pendingStrokes: [],
      showsCounts: this.host.hasAttribute('counts') || player?.step.counts,
      ...withNotes(labels, [...(tour?.notes ?? []), ...(player?.notes ?? [])], loop, camera),
    });
    loop.restyle({ ...USUAL_LOOK, gridLines: script.grid ?? setup.grid });
    this.speeds.applyScript(script, this.speeds.select.value);
    if (name) canvas.ariaLabel = `${name}. ${canvas.ariaLabel}`;
    if (link && /^https?:$/.test(new URL(link, document.baseURI).protocol))
      Object.assign(find('a', shell), { href: link, hidden: false });
    find('[data-control=full-screen]', shell).hidden = !document.fullscreenEnabled;
    this.showNotices(notices);

    let size = '';
    this.showFirstView = () => {
      camera.fit(
        area ?? camera.topology.box ?? bounds,
        zoom! > 0 ? Math.min(zoom!, CELL_SIZES[0]) : FITTED_CELL,
      );
      const fitted = camera.view;
      const scripted = scriptedView(fitted, area ? {} : script);
      if (scripted !== fitted) camera.show(scripted);
      this.isFirstView = true;
      // A view of only a part of the pattern, or of where it will arrive, is the author's choice.
      this.mayFollow = setup.autofollow || (!!bounds && contains(areaOf(camera.window), bounds));
      this.unshownViews++;
      void loop.nextFrame().then(() => {
        this.unshownViews--;
        this.keepInView();
      });
    };
    camera.moved.listen(() => {
      // Hexagons and triangles come late, and need the view made again as a new size does.
      const isResized = size !== (size = `${camera.width} ${camera.height} ${!camera.tiling}`);
      if (player?.movesView) player.onCameraMoved(isResized);
      else if (isResized && this.isFirstView) this.showFirstView();
      else if (!isResized) this.isFirstView = false;
    });
    matchSize(camera, canvas, this.signal);
    loop.setFollowing(setup.follow);
    loop.changed.listen(() => this.keepInView());
    if (player) await this.startTour(player, script);
    await loop.nextFrame();
    shell.classList.add('is-ready');
    // At a stop, Run would run the visitor's cells.
    if (setup.autoplay && player?.step.isStop) player.play();
    else this.runsWhenVisible = setup.autoplay;
  }

  setVisible(isVisible: boolean): void {
    const { isRunning } = this;
    if (isVisible && this.runsWhenVisible) this.run();
    if (!isVisible && isRunning) this.halt();
    this.runsWhenVisible = !isVisible && (isRunning || this.runsWhenVisible);
  }

  async goTo(generation: bigint): Promise<void> {
    await this.move(() => this.game.goTo(generation));
    if (!this.isAutoFollowing) return;
    this.isAutoFollowing = false;
    this.loop.setFollowing(false);
    this.showFirstView();
  }

  private startTour(player: TourPlayer, script: ViewerScript): Promise<void> {
    let shown: number | undefined;
    showCaptions(player, this.shell);
    player.changed.listen(() => {
      const { at, step } = player;
      this.show();
      if (shown === at) return;
      shown = at;
      this.speeds.applyScript({ gps: step.speed }, '');
      // A visitor's own run has no end.
      this.loop.script = step.isStop ? {} : script;
      this.host.dispatchEvent(new CustomEvent('step', { detail: { number: at + 1, isLast: player.isLast } }));
    });
    return player.goTo(0);
  }

  private tap(cell: Position): void {
    void this.player?.flip(cell);
    this.host.dispatchEvent(new CustomEvent('tap', { detail: { x: Number(cell.x), y: Number(cell.y) } }));
  }

  private get isRunning(): boolean {
    return this.loop.isRunning || !!this.player?.isPlaying;
  }

  private run(): void {
    if (this.player && !this.player.isFree) this.player.play();
    else this.loop.setRunning(true);
  }

  private halt(): void {
    this.player?.pause();
    this.loop.setRunning(false);
  }

  /** Turns Follow on when the pattern leaves a view that the visitor has not moved. */
  private keepInView(): void {
    if (!this.mayFollow || !this.isFirstView || this.unshownViews > 0) return;
    if (this.loop.isFollowing || !this.loop.isPatternOutOfView) return;
    this.isAutoFollowing = true;
    this.loop.setFollowing(true);
  }

  private get isFullScreen(): boolean {
    return this.host.matches(':fullscreen');
  }

  private perform(name: string): void {
    (async () => this.commands[name]())().catch(({ message }) => this.showNote(message));
  }

  /** Also cancels a long step. */
  private pause(): Promise<void> {
    return this.move(() => this.game.cancelStep());
  }

  private async move(call: () => Promise<void>): Promise<void> {
    this.runsWhenVisible = false;
    this.halt();
    await call();
    await this.loop.syncStatus();
  }

  /** They stay until they are dismissed. */
  private showNotices(notices: readonly string[]): void {
    const box = find('.notices', this.shell);
    box.hidden = notices.length === 0;
    setText(find('p', box), notices.join(' '));
  }

  private showNote(text: string): void {
    const note = find('.note', this.shell);
    note.textContent = text;
    clearTimeout(this.hiding);
    this.hiding = setTimeout(() => (note.textContent = ''), NOTE_MS);
  }

  private show(): void {
    const {
      shell,
      isRunning,
      loop: { counters, isFollowing },
    } = this;
    const [run, label] = [find('[data-control=run]', shell), isRunning ? 'Pause' : 'Run'];
    setText(find('.generation', shell), grouped(counters?.generation));
    setText(find('.population', shell), grouped(counters?.population));
    setText(find('span', run), label);
    shell.classList.toggle('is-running', isRunning);
    // A screen reader announces the counters only while paused.
    find('.counters', shell).ariaLive = isRunning ? 'off' : 'polite';
    find('[data-control=follow]', shell).ariaPressed = `${isFollowing}`;
  }
}
