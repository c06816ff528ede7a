import { releaseProxy } from 'comlink';
import { AREA, decodeArea } from '../../protocol/area';
import type { Area } from '../../tours/Tour';
import { Queue, sleep } from '../async';
import { find, prefersReducedMotion } from '../dom';
import { areaShownBy, showArea } from './areas';
import { Playback, type Setup } from './Playback';
import { checkWebAssembly } from './policy';
import { newBoardAndControls, newPlaceholder, newShell } from './shell';
import { open, textIn } from './sources';
import type { Loaded } from './ViewerGame';
import { newGame } from './workers';

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

/** An element that the parser has only just opened has no text yet. */
const parsed = new Promise((resolve) =>
  document.readyState === 'loading' ? addEventListener('DOMContentLoaded', resolve) : resolve(undefined),
);

/** Viewers that become visible together would otherwise start in one long task. */
const starts = new Queue();

/** <life-viewer>. It starts when first visible, and pauses while off screen. docs/viewer.md has its attributes. */
export class LifeViewer extends HTMLElement {
  static observedAttributes = ['src', 'pattern', 'counts'];
  /** The address of the app, if there is one. */
  static app?: string;
  /** The address of the worker that has the rare rules. */
  static fullWorker?: string;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #visibility = new IntersectionObserver((entries) =>
    this.#setVisible(entries.at(-1)!.isIntersecting),
  );
  readonly #text = new MutationObserver(() => this.matches('[src], [pattern]') || this.#restart());
  readonly #placeholder = newPlaceholder();
  #isVisible = false;
  /** A generation that was set before the pattern had loaded. */
  #wanted?: bigint;
  /** Aborted when the pattern is unloaded. */
  #showing?: AbortController;
  #playback?: Playback;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#placeholder);
  }

  get generation(): number {
    return Number(this.#playback?.loop.counters?.generation ?? 0);
  }

  set generation(generation: number) {
    if (this.#playback) void this.#playback.goTo(BigInt(generation));
    else this.#wanted = BigInt(generation);
  }

  get population(): number {
    return Number(this.#playback?.loop.counters?.population ?? 0);
  }

  /** The cells in view, as x, y, width and height. */
  get area(): Area | undefined {
    return this.#playback && areaShownBy(this.#playback.camera);
  }

  set area(area: Area) {
    if (this.#playback) showArea(this.#playback.camera, area);
  }

  connectedCallback(): void {
    void parsed.then(() => {
      if (!this.isConnected) return;
      this.#visibility.observe(this);
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    });
  }

  disconnectedCallback(): void {
    this.#visibility.disconnect();
    this.#text.disconnect();
    this.#isVisible = false;
    this.#stop();
  }

  attributeChangedCallback(name: string): void {
    if (name === 'counts') this.#playback?.loop.repaint();
    else this.#restart();
  }

  #restart(): void {
    this.#stop();
    this.#setVisible(this.#isVisible);
  }

  #setVisible(isVisible: boolean): void {
    this.#isVisible = isVisible;
    this.#playback?.setVisible(isVisible);
    // Returns the keyboard to the page.
    if (!isVisible && this.#showing) (this.#root.activeElement as HTMLElement | null)?.blur();
    if (isVisible && !this.#showing) void this.#start((this.#showing = new AbortController()).signal);
  }

  #stop(): void {
    this.#showing?.abort();
    this.#showing = this.#playback = undefined;
    this.#root.replaceChildren(this.#placeholder);
  }

  async #start(signal: AbortSignal): Promise<void> {
    await starts.run(() => sleep(0));
    if (signal.aborted) return;
    const shell = this.#root.appendChild(newShell());
    const source = {
      src: this.getAttribute('src'),
      pattern: this.getAttribute('pattern'),
      text: textIn(this),
    };
    // With `src` or `pattern`, the children are a placeholder until it has loaded.
    find('slot', shell).hidden = !source.src && !source.pattern;
    try {
      shell.prepend(newBoardAndControls());
      checkWebAssembly();
      const game = await newGame(LifeViewer.fullWorker);
      const loaded = await open(game, source, LifeViewer.app);
      if (signal.aborted) return game[releaseProxy]();
      const playback = new Playback(this, shell, game, signal);
      const link = this.getAttribute('href') ?? loaded.link;
      const { script = {}, tour }: Partial<Loaded> = this.hasAttribute('unscripted') ? {} : loaded;
      await playback.start({ ...loaded, script, tour }, { ...this.#setup(script.autostart), link });
      if (signal.aborted) return;
      this.#playback = playback;
      if (this.#wanted !== undefined) void playback.goTo(this.#wanted);
      this.#wanted = undefined;
      playback.setVisible(this.#isVisible);
      if (this.#placeholder.matches(':focus')) find('canvas', shell).focus();
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (signal.aborted) return;
      Object.assign(find('.fault', shell), { hidden: false, textContent: (error as Error).message });
      this.dispatchEvent(new Event('error'));
    }
    this.#placeholder.remove();
  }

  #setup(autostart?: boolean): Setup {
    const view = this.getAttribute('view') ?? '';
    return {
      autoplay: (this.hasAttribute('autoplay') || !!autostart) && !prefersReducedMotion(),
      follow: this.hasAttribute('follow'),
      autofollow: this.hasAttribute('autofollow'),
      grid: this.hasAttribute('grid'),
      area: AREA.test(view) ? decodeArea(view) : undefined,
      zoom: Number(this.getAttribute('zoom')),
    };
  }
}
