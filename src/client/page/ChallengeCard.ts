import { framingOf, type Guide } from '../../challenges/view';
import { box } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import { Rule } from '../../life/Rule';
import type { Camera } from '../../viewer/board/Camera';
import { find } from '../../viewer/dom';
import type { App } from '../App';

/** In CSS pixels: the smallest cell for a finger, and the usual one. */
const [FINGER, USUAL_CELL] = [22, 16];

interface Shown {
  readonly element: HTMLElement;
  readonly slug: string;
  readonly keyframe: string;
  readonly guide: Guide;
  readonly start: readonly Point[];
}

type CameraState = Record<'view' | 'size', string>;

const stateOf = ({ view, width, height }: Camera): CameraState => ({
  view: `${view.x} ${view.y} ${view.cellSize}`,
  size: `${width} ${height}`,
});

function shownIn(page: Document): Shown | undefined {
  const element = page.querySelector<HTMLElement>('.challenge');
  if (!element) return undefined;
  const { slug, keyframe, guide, start } = element.dataset as Record<string, string>;
  return { element, slug, keyframe, guide: JSON.parse(guide), start: JSON.parse(start) };
}

/** The task beside the board stays the server's HTML, like the panel. This keeps it true while the canvas plays. */
export class ChallengeCard {
  private shown = shownIn(document);
  /** The challenge that the camera was last set for. */
  private framed = this.shown?.slug;
  /** The camera as it was when the challenge was fitted to the canvas. */
  private fitted?: CameraState;

  /** `renew` fetches the page again, which ends in `swap`. */
  constructor(
    private readonly app: App,
    renew: () => Promise<void>,
  ) {
    const { camera, loop, session } = app;
    const { scene } = loop;
    loop.scene = () => ({ ...scene(), guide: this.guide });
    loop.changed.listen(() => this.show());
    session.detailArrived.listen(({ view }) => this.frame(!!view.isFitted));
    session.edited.listen(() => {
      // With the server away the card stays as it is.
      if (this.isStale) renew().catch(() => {});
    });
    // Turning a phone, or opening More, resizes the canvas. A view that the player has chosen stays.
    camera.moved.listen(() => {
      const [before, now] = [this.fitted, stateOf(camera)];
      if (before?.view === now.view && before.size !== now.size) this.fit();
    });
    // A stored view is rounded to whole cells, which can put a side of the frame out of sight.
    this.frame(!!session.detail.view.isFitted || (!!this.shown?.guide.area && !this.hasRun));
  }

  get isOnBoard(): boolean {
    return !!this.shown && this.shown.slug === this.app.loop.status.keyframe.challenge;
  }

  /** Takes away only what the player did. Starting cells and the rule can come back only from the server. */
  async clear(): Promise<void> {
    const { editor, loop, progress, session } = this.app;
    const isPlain = this.shown?.start.length === 0 && loop.status.keyframe.laws === Rule.LIFE.name;
    await (isPlain ? editor.cover('clear', null) : this.replacing(progress.during(session.ask('/clear'))));
    this.fit();
  }

  /** Until `work` has brought the new board, the canvas takes no taps, since the server would refuse them. */
  async replacing(work: Promise<void>): Promise<void> {
    const { canvas } = this.app;
    canvas.ariaBusy = 'true';
    await work.finally(() => (canvas.ariaBusy = null));
  }

  contains(target: Element): boolean {
    return !!this.shown?.element.contains(target);
  }

  set isBusy(isBusy: boolean) {
    if (this.shown) this.shown.element.ariaBusy = `${isBusy}`;
  }

  /** `focus` is the control that the server would put the keyboard on. */
  swap(page: Document, focus: HTMLElement | null): void {
    const [before, after] = [this.shown?.element, (this.shown = shownIn(page))?.element];
    const active = before?.contains(document.activeElement) ? document.activeElement : null;
    before?.remove();
    if (after) find('.table').before(after);
    if (active)
      (focus ?? document.getElementById(active.id) ?? this.app.canvas).focus({ preventScroll: true });
    const news = after?.querySelector('.is-news li') ?? after?.querySelector('#verdict');
    if (news && focus) this.app.messages.announce(news.textContent.trim());
    this.app.loop.repaint();
  }

  /** Undo and Redo can leave a challenge or enter one, and any edit outdates a verdict. */
  private get isStale(): boolean {
    const { shown, app } = this;
    const { challenge } = app.loop.status.keyframe;
    return challenge !== shown?.slug || (!!shown?.element.querySelector('#verdict') && !this.isChecked);
  }

  private get isChecked(): boolean {
    const { keyframe, edits } = this.app.loop.status;
    // Before a later edit, the last one is not the keyframe on show.
    return keyframe.id === this.shown?.keyframe || keyframe.generation !== edits.at(-1);
  }

  private get hasRun(): boolean {
    const { loop } = this.app;
    return loop.isRunning || loop.generation > 0n || loop.status.edits.at(-1)! > 0n;
  }

  private get guide(): Guide | undefined {
    const { shown } = this;
    if (!shown || !this.isOnBoard) return undefined;
    if (this.hasRun) return { ...shown.guide, rings: [], letters: [] };
    return this.isChecked ? shown.guide : { ...shown.guide, letters: [] };
  }

  private show(): void {
    const { element } = this.shown ?? {};
    element?.querySelector('#rewind')?.toggleAttribute('hidden', !this.hasRun);
    element?.querySelector('#verdict')?.toggleAttribute('hidden', !this.isChecked);
  }

  /** Fits a new challenge to the canvas. After one, Undo would otherwise show the player's game far too large. */
  private frame(isWanted: boolean): void {
    const { shown, framed } = this;
    const { camera, worker } = this.app;
    this.framed = shown?.slug;
    if (shown && (isWanted || shown.slug !== framed)) this.fit();
    else if (!shown && framed)
      this.app.attempt(async () => camera.fit((await worker.bounds()) ?? camera.topology.box, USUAL_CELL));
    this.show();
  }

  private fit(): void {
    const { camera, canvas, loop } = this.app;
    if (!this.shown) return;
    const { guide, start } = this.shown;
    const { width, height } = canvas.getBoundingClientRect();
    const covered = find('.toolbox').offsetParent ? camera.margin : 0;
    const puzzle = { area: guide.area && box(...guide.area), start };
    const { shown, cellSize } = framingOf(puzzle, { width, height: height - covered }, FINGER);
    this.fitted = undefined;
    loop.setFollowing(false);
    camera.show({ ...camera.view, cellSize });
    camera.approach(shown, 1);
    camera.pan(0, (-covered / 2) * camera.density);
    this.fitted = stateOf(camera);
  }
}
