import type { Box, Position } from '../../life/pattern/Box';
import type { GameDetail } from '../../protocol/detail';
import { encodeArea, encodePosition } from '../../protocol/editFields';
import type { App } from '../App';
import type { Marks } from '../board/scene';
import { find, findAll } from '../dom';
import { detailIn, fetchPage, isWaiting, type Page } from './pages';

/** These cover the view, which only the canvas knows. */
const COVERS = /^\/(random|fill|tiling)$/;

function marksIn(panel: Element): Marks | undefined {
  const json = panel.querySelector<HTMLElement>('[data-marks]')?.dataset.marks;
  if (!json) return undefined;
  const { generation, cells, faint = [], focus } = JSON.parse(json);
  const cellOf = ([x, y]: string[]): Position => ({ x: BigInt(x), y: BigInt(y) });
  return {
    generation: BigInt(generation),
    cells: cells.map(cellOf),
    faint: faint.map(cellOf),
    focus: focus && cellOf(focus),
  };
}

/** The side panel stays the server's HTML. Its links and forms are fetched, so the board never stops. */
export class Panel {
  private readonly element = find('.panel');
  private visits = 0;

  constructor(private readonly app: App) {
    addEventListener('submit', (event) => {
      const form = event.target as HTMLFormElement;
      if (!this.element.contains(form)) return;
      event.preventDefault();
      app.attempt(() => this.submit(form, event.submitter as HTMLButtonElement | null));
    });
    this.element.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a');
      if (link?.origin !== location.origin || link.pathname !== '/') return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      app.attempt(() => this.visit(link.href).then(() => this.readMarkup(true)));
    });
    this.readMarkup(true);
  }

  /** The query that brings a post back to the panel that is open. */
  get query(): string {
    return find<HTMLAnchorElement>('.tabs [aria-current]').search;
  }

  get isExploring(): boolean {
    return !!this.element.querySelector('[data-picks-cell]');
  }

  async show(name: string, focus: string): Promise<void> {
    await this.visit(`/?panel=${name}`);
    const field = this.element.querySelector<HTMLInputElement>(focus);
    field?.focus();
    field?.select?.();
  }

  async explain(cell: Position): Promise<void> {
    this.app.stop();
    await this.visit(
      `/?${new URLSearchParams({ panel: 'explore', ...encodePosition(cell, this.app.camera.topology) })}`,
    );
    this.repeatIfUnseen('.why');
  }

  async identify(area?: Box): Promise<void> {
    await this.visit(
      '/analyses?panel=explore',
      new URLSearchParams({ kind: 'identify', area: area ? encodeArea(area) : '' }),
    );
    this.repeatIfUnseen('.finding b');
  }

  open(file: File): Promise<void> {
    const body = new FormData();
    body.set('file', file);
    return this.visit(`/load${this.query}`, body);
  }

  /** Fetches the panel again after a change on the canvas, unless the player is busy with it. */
  async renew(): Promise<void> {
    if (this.visits === 0 && !this.element.querySelector(':is(input, textarea, select):focus'))
      await this.visit(location.href);
  }

  dropNotices(): void {
    find('.notices', this.element).replaceChildren();
  }

  /** On a phone the panel lies below the window, so its answer is also said over the board. */
  private repeatIfUnseen(selector: string): void {
    const answer = this.element.querySelector(selector);
    if (answer && answer.getBoundingClientRect().bottom > innerHeight)
      this.app.messages.tell(answer.textContent.trim());
  }

  private submit(form: HTMLFormElement, submitter: HTMLButtonElement | null): Promise<void> {
    const url = new URL(
      submitter?.getAttribute('formaction') ?? form.getAttribute('action') ?? '',
      location.href,
    );
    const data = new FormData(form, submitter);
    if (COVERS.test(url.pathname)) data.set('shown', encodeArea(this.app.camera.area));
    if (form.enctype === 'multipart/form-data') return this.visit(url.href, data);
    const fields = new URLSearchParams([...data] as string[][]);
    return form.method === 'post' ? this.visit(url.href, fields) : this.visit(`${url.pathname}?${fields}`);
  }

  private async visit(url: string, body?: BodyInit): Promise<void> {
    const { session, progress } = this.app;
    const talk = async (): Promise<GameDetail | undefined> => {
      let page = await fetchPage(url, body);
      while (isWaiting(page)) {
        await progress.untilIdle();
        page = await fetchPage(page.next);
      }
      const detail = detailIn(page.document);
      if (detail) this.swap(page);
      else if (page.isRefusal)
        throw new Error(page.document.querySelector('main p')?.textContent ?? 'That did not work.');
      else location.assign(page.url);
      return detail;
    };
    const wasExploring = this.isExploring;
    this.element.ariaBusy = `${++this.visits > 0}`;
    try {
      await progress.during(session.exchange(talk, !!body));
    } finally {
      this.element.ariaBusy = `${--this.visits > 0}`;
    }
    this.readMarkup(!wasExploring);
  }

  private swap({ document: page, url, isRefusal }: Page): void {
    const { element } = this;
    const focusable = (): HTMLElement[] => findAll('a, button, input, select, textarea, summary', element);
    const hadFocus = focusable().indexOf(document.activeElement as HTMLElement);
    const [query, { scrollTop }] = [this.query, find('.tools', element)];

    const wanted = page.querySelector<HTMLElement>('.panel [autofocus]');
    wanted?.removeAttribute('autofocus');
    element.replaceChildren(...find('.panel', page).children);
    if (query === this.query) find('.tools', element).scrollTop = scrollTop;
    history.replaceState(null, '', isRefusal ? `/${this.query}` : url);

    const fault = element.querySelector<HTMLElement>('[aria-invalid=true]');
    if (fault) fault.focus();
    else if (hadFocus >= 0) (wanted ?? focusable()[hadFocus])?.focus();
  }

  /** Opening Explore makes a click ask why, until the player picks the pencil or the eraser. */
  private readMarkup(isOpened: boolean): void {
    this.app.editor.set({
      marks: marksIn(this.element),
      isAsking: this.isExploring && (isOpened || this.app.editor.isAsking),
    });
  }
}
