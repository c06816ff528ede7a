import type { Guide, Layout } from '../../../challenges/view';
import { Rule } from '../../../life/Rule';
import { find } from '../../../viewer/dom';
import type { App } from '../../App';
import { ChallengeCamera } from './ChallengeCamera';

interface Shown {
  readonly element: HTMLElement;
  readonly keyframe: string;
  readonly guide: Guide;
  readonly layout: Layout;
  readonly startsEmpty: boolean;
}

function shownIn(page: Document): Shown | undefined {
  const element = page.querySelector<HTMLElement>('.challenge');
  if (!element) return undefined;
  const data = element.dataset as Record<string, string>;
  const [guide, layout] = [JSON.parse(data.guide), JSON.parse(data.layout)];
  return { element, keyframe: data.keyframe, guide, layout, startsEmpty: data.population === '0' };
}

/** Keeps the server-rendered challenge card in sync with the canvas. */
export class ChallengeCard {
  private shown = shownIn(document);
  private readonly camera: ChallengeCamera;

  /** `reload` fetches the page again, and then calls `swap`. */
  constructor(
    private readonly app: App,
    reload: () => Promise<void>,
  ) {
    this.camera = new ChallengeCamera(app);
    const { loop, session } = app;
    const { scene } = loop;
    loop.scene = () => ({ ...scene(), guide: this.guide });
    loop.changed.listen(() => this.show());
    session.detailArrived.listen(({ view }) => this.frame(!!view.isFitted));
    session.edited.listen(() => {
      // If the server is unreachable, the old card stays.
      if (this.isStale) reload().catch(() => {});
    });
    // A stored view is rounded to whole cells, which can put a side of the frame out of view.
    this.frame(!!session.detail.view.isFitted || (!!this.shown?.guide.area && !this.hasRun));
  }

  get isOnBoard(): boolean {
    return !!this.shown;
  }

  /** Removes only the player's cells. Restoring starting cells or the rule needs the server. */
  async clear(): Promise<void> {
    const { editor, loop, progress, session } = this.app;
    const isPlain = this.shown?.startsEmpty && loop.status.keyframe.ruleAndGrid === Rule.LIFE.name;
    await (isPlain ? editor.fillOrClear('clear', null) : progress.during(session.postAction('/clear')));
    this.frame(true);
  }

  contains(target: Element): boolean {
    return !!this.shown?.element.contains(target);
  }

  set isBusy(isBusy: boolean) {
    if (this.shown) this.shown.element.ariaBusy = `${isBusy}`;
  }

  /** `focus` is the control that the server marked as autofocus. */
  swap(page: Document, focus: HTMLElement | null): void {
    const [before, after] = [this.shown?.element, (this.shown = shownIn(page))?.element];
    const active = before?.contains(document.activeElement) ? document.activeElement : null;
    before?.remove();
    if (after) find('.board-area').before(after);
    if (active)
      (focus ?? document.getElementById(active.id) ?? this.app.canvas).focus({ preventScroll: true });
    const message = after?.querySelector('.is-news li') ?? after?.querySelector('#verdict');
    if (message && focus) this.app.messages.announce(message.textContent.trim());
    this.app.loop.repaint();
  }

  /** Any edit outdates a verdict. */
  private get isStale(): boolean {
    return !!this.shown?.element.querySelector('#verdict') && !this.isChecked;
  }

  private get isChecked(): boolean {
    const { keyframe, edits } = this.app.loop.status;
    // Before the last edit's generation, an earlier keyframe is shown, so the verdict may still hold.
    return keyframe.id === this.shown?.keyframe || keyframe.generation !== edits.at(-1);
  }

  private get hasRun(): boolean {
    const { loop } = this.app;
    return loop.isRunning || loop.generation > 0n || loop.status.edits.at(-1)! > 0n;
  }

  private get guide(): Guide | undefined {
    const { shown } = this;
    if (!shown) return undefined;
    if (this.hasRun) return { ...shown.guide, rings: [], letters: [] };
    return this.isChecked ? shown.guide : { ...shown.guide, letters: [] };
  }

  private show(): void {
    const { element } = this.shown ?? {};
    element?.querySelector('#rewind')?.toggleAttribute('hidden', !this.hasRun);
    element?.querySelector('#verdict')?.toggleAttribute('hidden', !this.isChecked);
    // Following the gliders would lose sight of the machine, and of where they must go.
    if (!element?.matches('.with-tools')) this.camera.onRunChange(this.hasRun);
  }

  private frame(isWanted: boolean): void {
    this.show();
    if (this.shown && isWanted) this.camera.fit(this.shown.layout);
  }
}
