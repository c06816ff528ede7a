import { releaseProxy } from 'comlink';
import { AREA, decodeArea } from '../../protocol/area';
import { find, prefersReducedMotion } from '../dom';
import { Playback, type Setup } from './Playback';
import { open } from './sources';
import { newGame } from './workers';

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);
const template = Object.assign(document.createElement('template'), { innerHTML: MARKUP });

/** An element that the parser has only just opened has no text yet. */
const parsed = new Promise((resolve) =>
  document.readyState === 'loading' ? addEventListener('DOMContentLoaded', resolve) : resolve(undefined),
);

/** <life-viewer>. It does nothing until it is in sight, and rests while it is not. docs/viewer.md has its attributes. */
export class LifeViewer extends HTMLElement {
  static observedAttributes = ['src', 'pattern'];
  /** The address of the app, if there is one. */
  static app?: string;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #sight = new IntersectionObserver((entries) => this.#see(entries.at(-1)!.isIntersecting));
  #isInSight = false;
  /** Aborted when the pattern is let go. */
  #showing?: AbortController;
  #playback?: Playback;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
  }

  get generation(): number {
    return Number(this.#playback?.loop.counters?.generation ?? 0);
  }

  set generation(generation: number) {
    void this.#playback?.goTo(BigInt(generation));
  }

  get population(): number {
    return Number(this.#playback?.loop.counters?.population ?? 0);
  }

  connectedCallback(): void {
    void parsed.then(() => this.isConnected && this.#sight.observe(this));
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#isInSight = false;
    this.#stop();
  }

  attributeChangedCallback(): void {
    this.#stop();
    this.#see(this.#isInSight);
  }

  #see(isInSight: boolean): void {
    this.#isInSight = isInSight;
    this.#playback?.setInSight(isInSight);
    if (isInSight && !this.#showing) void this.#start((this.#showing = new AbortController()).signal);
  }

  #stop(): void {
    this.#showing?.abort();
    this.#showing = this.#playback = undefined;
    this.#root.replaceChildren();
  }

  async #start(signal: AbortSignal): Promise<void> {
    this.#root.replaceChildren(template.content.cloneNode(true));
    const shell = find('.viewer', this.#root);
    const source = {
      src: this.getAttribute('src'),
      pattern: this.getAttribute('pattern'),
      text: this.textContent,
    };
    // Children that are not the pattern stand in for it until it is ready.
    find('slot', shell).hidden = !source.src && !source.pattern;
    try {
      const game = await newGame();
      const { path, ...loaded } = await open(game, source, LifeViewer.app);
      if (signal.aborted) return game[releaseProxy]();
      const playback = (this.#playback = new Playback(this, shell, game, signal));
      const link = this.getAttribute('href') ?? (LifeViewer.app && path && LifeViewer.app + path);
      await playback.start(loaded, { ...this.#setup(loaded.script.autostart), link });
      playback.setInSight(this.#isInSight);
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (signal.aborted) return;
      Object.assign(find('.fault', shell), { hidden: false, textContent: (error as Error).message });
      this.dispatchEvent(new Event('error'));
    }
  }

  #setup(autostart?: boolean): Setup {
    const view = this.getAttribute('view') ?? '';
    return {
      autoplay: (this.hasAttribute('autoplay') || !!autostart) && !prefersReducedMotion(),
      follow: this.hasAttribute('follow'),
      grid: this.hasAttribute('grid'),
      area: AREA.test(view) ? decodeArea(view) : undefined,
      zoom: Number(this.getAttribute('zoom')),
    };
  }
}
