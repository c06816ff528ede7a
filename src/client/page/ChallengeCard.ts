import { framingOf, type Guide } from '../../challenges/view';
import { box } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import { Rule } from '../../life/Rule';
import { find } from '../../viewer/dom';
import type { Change } from '../../viewer/worker/LocalGame';
import type { App } from '../App';

/** In CSS pixels: the smallest cell for a finger, the usual cell, and the foot of the canvas that its tools cover. */
const [FINGER, USUAL_CELL, TOOLBOX] = [22, 16, 50];

interface Shown {
  readonly element: HTMLElement;
  readonly slug: string;
  readonly keyframe: string;
  readonly guide: Guide;
  readonly start: readonly Point[];
}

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

  /** `renew` fetches the page again, which ends in `swap`. */
  constructor(
    private readonly app: App,
    renew: () => Promise<void>,
  ) {
    const { loop, session } = app;
    const { scene } = loop;
    loop.scene = () => ({ ...scene(), guide: this.guide });
    loop.changed.listen(() => this.show());
    session.detailArrived.listen(({ view }) => this.frame(!!view.isFitted));
    session.edited.listen((change) => {
      if (this.hasClearedTooMuch(change)) app.attempt(() => this.clearAgain());
      // With the server away the card stays as it is.
      else if (this.isStale) renew().catch(() => {});
    });
    this.frame(!!session.detail.view.isFitted);
    this.show();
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
    const news = after?.querySelector('#verdict, #hints li');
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
    if (!shown || shown.slug !== this.app.loop.status.keyframe.challenge) return undefined;
    if (this.hasRun) return { ...shown.guide, rings: [], letters: [] };
    return this.isChecked ? shown.guide : { ...shown.guide, letters: [] };
  }

  private show(): void {
    const { element } = this.shown ?? {};
    element?.querySelector('#rewind')?.toggleAttribute('hidden', !this.hasRun);
    element?.querySelector('#verdict')?.toggleAttribute('hidden', !this.isChecked);
  }

  /** Fits a new challenge to the canvas. After one, Undo would otherwise show the player's game far too large. */
  private frame(isServerFitted: boolean): void {
    const { shown, framed } = this;
    const { camera, canvas, worker } = this.app;
    this.framed = shown?.slug;
    if (shown && (isServerFitted || shown.slug !== framed)) {
      const { width, height } = canvas.getBoundingClientRect();
      const area = shown.guide.area && box(...shown.guide.area);
      const framing = framingOf({ area, start: shown.start }, { width, height: height - TOOLBOX }, FINGER);
      camera.show({ ...camera.view, cellSize: framing.cellSize });
      camera.approach(framing.shown, 1);
      camera.pan(0, (-TOOLBOX / 2) * camera.density);
    } else if (!shown && framed) {
      this.app.attempt(async () => camera.fit((await worker.bounds()) ?? camera.topology.box, USUAL_CELL));
    }
    this.show();
  }

  /** The canvas's Clear empties the board. In a challenge it should bring back the starting cells and the rule. */
  private hasClearedTooMuch({ post: { path, fields } }: Change): boolean {
    if (!this.shown || path !== '/clear' || fields.area) return false;
    return this.shown.start.length > 0 || this.app.loop.status.keyframe.laws !== Rule.LIFE.name;
  }

  private async clearAgain(): Promise<void> {
    const { session, progress } = this.app;
    await session.revisit('undo');
    await progress.during(session.ask('/clear'));
  }
}
