import { find, parsePage } from '../../viewer/dom';
import type { App } from '../App';
import { accepted, send, sleep } from '../sync/server';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

interface Fetched {
  readonly keyframe: string;
  /** None if the run has no ending, or the player has dismissed it. */
  card?: HTMLElement;
  isReached?: boolean;
}

/** Fetches the server's card once a run has begun, and shows it from the generation at which that run ends. */
export class EndingCard {
  private readonly announcer = Object.assign(document.createElement('p'), { className: 'unseen' });
  /** The server may be away when these are dismissed. */
  private readonly dismissed = new Set<string>();
  private fetched?: Fetched;
  private shown?: HTMLElement;
  private isFetching = false;

  constructor(private readonly app: App) {
    document.querySelector('.ending')?.remove();
    this.announcer.setAttribute('aria-live', 'polite');
    app.board.append(this.announcer);
    app.loop.changed.listen(() => this.update());
    this.update();
  }

  private get needsCard(): boolean {
    const { keyframe, generation } = this.app.loop.status;
    return keyframe.id !== this.fetched?.keyframe && generation > keyframe.generation;
  }

  private update(): void {
    const { keyframe, generation } = this.app.loop.status;
    // Another run may change the player's longest, so a card is not kept for a return to this one.
    if (this.fetched?.keyframe !== keyframe.id) this.fetched = undefined;
    if (this.needsCard && !this.isFetching) void this.fetchCard();
    const card = this.dismissed.has(keyframe.id) ? undefined : this.fetched?.card;
    this.show(card && generation >= BigInt(card.dataset.generation!) ? card : undefined);
  }

  private show(card?: HTMLElement): void {
    const { app, shown, fetched } = this;
    if (card === shown) return;
    if (shown?.contains(document.activeElement)) app.canvas.focus({ preventScroll: true });
    shown?.remove();
    this.shown = card;
    const news = card ? [...card.querySelectorAll('p')] : [];
    this.announcer.textContent = news.map(({ textContent }) => textContent).join(' ');
    if (!card) return;
    find('.above', app.board).append(card);
    if (!fetched!.isReached) void this.tell('/ending/reach', fetched!.keyframe);
    fetched!.isReached = true;
  }

  /** Nobody is waiting for an ending, so a server that is away is asked again and nothing is said. */
  private async fetchCard(): Promise<void> {
    const { loop, session } = this.app;
    this.isFetching = true;
    for (let wait = FIRST_RETRY_MS; this.needsCard; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      const keyframe = loop.status.keyframe.id;
      // The server must have the edit first.
      if (session.outbox.waiting.length > 0) await session.outbox.flush();
      const reply = await send(`/ending?keyframe=${keyframe}`).catch(() => undefined);
      if (reply?.status === 200) this.take(keyframe, parsePage(await reply.body.text()));
      else if (keyframe === loop.status.keyframe.id) await sleep(wait);
    }
    this.isFetching = false;
    this.update();
  }

  private take(keyframe: string, page: Document): void {
    const card = page.querySelector<HTMLElement>('.ending') ?? undefined;
    this.fetched = { keyframe, card };
    card?.querySelector('.dismiss')!.addEventListener('submit', (event) => {
      event.preventDefault();
      this.dismissed.add(keyframe);
      this.update();
      void this.tell('/ending/dismiss', keyframe);
    });
  }

  /** Tries for about half a minute. */
  private async tell(path: string, keyframe: string): Promise<void> {
    for (let wait = FIRST_RETRY_MS; wait <= 2 * LONGEST_RETRY_MS; wait *= 2) {
      if (await accepted(path, new URLSearchParams({ keyframe })).catch(() => false)) return;
      await sleep(wait);
    }
  }
}
