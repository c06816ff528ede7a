import type { Box, Position } from '../../../life/pattern/Box';
import { encodeArea } from '../../../protocol/area';
import type { GameDetail } from '../../../protocol/detail';
import { encodePosition } from '../../../protocol/editFields';
import { createElement, find, findAll } from '../../../viewer/dom';
import { Signal } from '../../../viewer/Signal';
import type { App } from '../../App';
import { isSecondClick } from '../../input/secondClick';
import { typeAhead } from '../../input/typeAhead';
import { waitForJob } from '../../sync/server';
import { Answers } from './Answers';
import { showAddress } from '../boards/address';
import { ChallengeCard } from '../challenge/ChallengeCard';
import { isPhone, showMore } from '../more';
import { addBoardsLink } from '../boards/masthead';
import { leaveFor } from '../boards/otherBoard';
import { errorMessageIn, detailIn, fetchPage, isWaiting, type Page } from '../pages';
import { watchPresses } from './presses';
import { refocus, Drafts } from './Drafts';
import { addDrawnWord, dataOf, fieldsOf } from './formFields';
import { keyOfForm, UnansweredForms } from './UnansweredForms';

const tabIn = (query: string): string | null => new URLSearchParams(query).get('panel');

/** A phone follows the next run of what such a form opens, but not of a ticker, which grows for ever. */
const followsRun = (form?: HTMLFormElement, fields?: URLSearchParams | FormData): boolean =>
  !!form && 'follows' in form.dataset && !fields?.has('ticker') && isPhone();

/** The server-rendered side panel. Its links and forms go through fetch, so the board keeps running. */
export class Panel {
  /** Its markup has been replaced. */
  readonly swapped = new Signal();
  private readonly element = find('.panel');
  readonly card: ChallengeCard;
  private readonly unanswered = new UnansweredForms();
  private readonly drafts = new Drafts(this.element);
  private readonly pressEnded = watchPresses((target) => this.contains(target));
  private readonly answers: Answers;
  private pendingLoads = 0;
  /** A reload was put off, because a field had the focus or a request was pending. */
  private isOutdated = false;
  /** The panel was reached by pointer or shortcut, so the canvas gets the focus back after a form. */
  private refocusesCanvas = false;

  constructor(private readonly app: App) {
    this.card = new ChallengeCard(app, () => this.load());
    this.answers = new Answers(app, this.element);
    app.session.edited.listen(() => this.drafts.onAction());
    const sending = new Set<string>();
    addEventListener('submit', (event) => {
      const form = event.target as HTMLFormElement;
      if ('file' in form.dataset || !(this.contains(form) || 'fetched' in form.dataset)) return;
      event.preventDefault();
      const pressed = event.submitter as HTMLButtonElement | null;
      const url = new URL(
        pressed?.getAttribute('formaction') ?? form.getAttribute('action') ?? '',
        location.href,
      );
      const data = dataOf(form, pressed);
      // Only an identical request is a duplicate. One with other values is queued.
      const key = keyOfForm(url, data);
      if (sending.has(key)) return;
      sending.add(key);
      app.attempt(() => this.submit(form, pressed, url, data).finally(() => sending.delete(key)));
    });
    // Deferred until the next element has the focus.
    this.element.addEventListener('focusout', () => setTimeout(() => this.isOutdated && this.reload()));
    addEventListener(
      'pointerdown',
      ({ target }) => (this.refocusesCanvas ||= this.contains(target as Element)),
    );
    addEventListener('keydown', ({ key }) => (this.refocusesCanvas &&= key !== 'Tab'));
    // The second click of a double click would press whatever has replaced the button.
    addEventListener('click', (event) => {
      const button = (event.target as Element).closest('button');
      if (isSecondClick(event) && button && this.contains(button)) event.preventDefault();
    });
    // The server autofocuses the last control used, which Space or Enter would then press again.
    document.querySelector<HTMLElement>(':is(.panel, .challenge) :is(a, button)[autofocus]')?.blur();
    this.element.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a');
      if (link?.origin !== location.origin || link.pathname !== '/') return;
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const isTab = !!link.closest('.tabs');
      app.attempt(async () => {
        await this.load(link.href);
        this.readMarkup(true);
        // On a phone the tabs can be the last thing in sight.
        if (isTab && isPhone()) find('.tools > *', this.element).scrollIntoView({ block: 'center' });
      });
    });
    if (location.pathname !== '/') showAddress(`/${this.query}`);
    find('.more').addEventListener('click', (event) => {
      event.preventDefault();
      this.toggleMore(event.currentTarget as HTMLAnchorElement);
    });
    this.readMarkup(true);
    // It would cover the objects that are marked.
    if (!app.editor.marks || app.editor.marks.focus) this.answers.repeatIfUnseen();
  }

  /** The query string that selects the open tab. */
  get query(): string {
    return find<HTMLAnchorElement>('.tabs [aria-current]').search;
  }

  get isExploring(): boolean {
    return !!this.element.querySelector('[data-picks-cell]');
  }

  get isBusy(): boolean {
    return this.pendingLoads > 0;
  }

  /** Opens a tab, and gives the focus to a control in it. */
  async show(tab: string, selector?: string): Promise<void> {
    await typeAhead(async () => {
      const control = await this.controlIn(tab, selector);
      showMore(true);
      this.readMarkup(true);
      control?.closest('details')?.toggleAttribute('open', true);
      control?.focus();
      control?.select?.();
      return control;
    });
  }

  async press(tab: string, selector: string): Promise<void> {
    (await this.controlIn(tab, selector))?.click();
  }

  async explain(cell: Position): Promise<void> {
    this.app.stop();
    await this.load(
      `/?${new URLSearchParams({ panel: 'explore', ...encodePosition(cell, this.app.camera.topology) })}`,
    );
    this.answers.repeatIfUnseen();
  }

  async identify(area?: Box): Promise<void> {
    const { isInspecting } = this.app.editor;
    await this.load(
      '/analyses?panel=explore',
      new URLSearchParams({ kind: 'identify', area: area ? encodeArea(area) : '' }),
    );
    // Opening Explore turns inspecting on, which Identify should not do.
    this.app.editor.set({ isInspecting });
    this.answers.repeatIfUnseen();
  }

  async open(file: File): Promise<void> {
    const body = new FormData();
    body.set('file', file);
    await this.load(`/load${this.query}`, body);
    this.answers.repeatIfUnseen();
  }

  /** Fetches the panel again after a change on the canvas. It waits for the player to leave a field, unless `isUrgent`. */
  reload(isUrgent: boolean = false): void {
    this.isOutdated = true;
    const isInField = !!this.element.querySelector(':is(input, textarea, select):focus');
    if (this.isBusy || (isInField && !isUrgent)) return;
    this.isOutdated = false;
    // If the server is unreachable, the old panel stays.
    this.load().catch(() => {});
  }

  clearNotices(): void {
    find('.notices', this.element).replaceChildren();
  }

  /** Shows an error beside the link or form that was used, since on a phone the board may be off screen. */
  warn(text: string | undefined, beside: Element): void {
    if (!text) return;
    if (!this.contains(beside)) return this.app.messages.warn(text);
    document.querySelector('.error.late')?.remove();
    const error = createElement('p', { className: 'error late', role: 'alert' }, text);
    if (this.card.contains(beside)) find('.challenge .words').prepend(error);
    else beside.closest('form, p')!.after(error);
    error.scrollIntoView({ block: 'nearest' });
  }

  private async controlIn(tab: string, selector?: string): Promise<HTMLInputElement | undefined> {
    await this.load(`/?panel=${tab}`);
    this.refocusesCanvas = true;
    return selector ? findAll<HTMLInputElement>(`.tools :is(${selector})`, this.element)[0] : undefined;
  }

  private toggleMore({ href, ariaExpanded }: HTMLAnchorElement): void {
    const isOpening = ariaExpanded !== 'true';
    showMore(isOpening);
    showAddress(href);
    // With the tools hidden, a tap must draw.
    if (!isOpening) this.app.editor.set({ tool: 'draw', brush: 1, isInspecting: false });
    if (!isOpening && tabIn(this.query) !== 'learn') this.load(href).catch(() => {});
  }

  /** The challenge's card is fetched and swapped with the panel. */
  private contains(target: Element): boolean {
    return this.element.contains(target) || this.card.contains(target);
  }

  private async submit(
    form: HTMLFormElement,
    submitter: HTMLButtonElement | null,
    url: URL,
    data: FormData,
  ): Promise<void> {
    const { canvas, touchZoom, loop } = this.app;
    if (data.has('word')) await addDrawnWord(data);
    const fields = fieldsOf(this.app, form, data, (sent) => this.unanswered.idOf(url, sent));
    const { version } = loop.status;
    const isOnCard = this.card.contains(form);
    // A drawing that has been rewound or brought back must wait at generation 0.
    const isReplacing = isOnCard && !submitter?.matches('#check, #hint');
    // Paused, so that a written word or an answer about one generation can be read.
    if (isReplacing || 'pauses' in form.dataset) this.app.stop();
    try {
      if (form.method === 'post') await this.load(url.href, fields, form);
      else await this.load(`${url.pathname}?${fields}`, undefined, form);
    } catch (error) {
      return this.warn((error as Error).message, form);
    }
    this.unanswered.clear();
    if (form.matches('.classic')) return (this.app.leave(), location.reload());
    const isEdited = loop.status.version !== version;
    if (this.refocusesCanvas && !this.element.querySelector('[aria-invalid=true]') && !this.drafts.isEditing)
      canvas.focus({ preventScroll: true });
    if (isOnCard) return this.answers.repeatIfUnseen('.problem');
    // What was found is larger than the selection that it came from.
    if (isEdited && form.querySelector('[data-selection]')) this.app.editor.deselect();
    if (isEdited && followsRun(form, fields)) touchZoom.followNextRun();
    if (isEdited && form.matches('.starter, :has([data-selection])') && isPhone()) showMore(false);
    // A rule takes several presses on its counts.
    if (submitter?.closest('.counts')) return;
    (isEdited ? canvas : this.answers.first)?.scrollIntoView({ block: 'nearest' });
    if (isEdited) this.answers.repeatIfUnseen();
  }

  /** Without a `url` it uses the page's URL at the time that the request is sent. */
  private async load(url?: string, body?: URLSearchParams | FormData, form?: HTMLFormElement): Promise<void> {
    const { session, progress } = this.app;
    const request = async (): Promise<GameDetail | undefined> => {
      this.isOutdated = false;
      let page = await fetchPage(url ?? location.href, body);
      while (isWaiting(page)) {
        await waitForJob();
        page = await fetchPage(page.next);
      }
      const detail = detailIn(page.document);
      if (detail && detail.board !== session.detail.board)
        return leaveFor(this.app, page.url, { board: detail.board, followsRun: followsRun(form, body) });
      await this.pressEnded();
      if (detail) this.swap(page, form);
      else if (page.isRefusal) throw new Error(errorMessageIn(page.document) ?? 'That did not work.');
      else location.assign(page.url);
      return detail;
    };
    const wasExploring = this.isExploring;
    if (body || form) this.drafts.onAction();
    this.countLoads(1);
    try {
      await progress.during(session.exchange(request, !!body));
    } finally {
      this.countLoads(-1);
    }
    this.readMarkup(!wasExploring);
    if (this.isOutdated) this.reload();
  }

  private countLoads(change: number): void {
    this.card.isBusy = (this.pendingLoads += change) > 0;
    this.element.ariaBusy = `${this.pendingLoads > 0}`;
  }

  private swap({ document: page, url, isRefusal }: Page, sent?: HTMLFormElement): void {
    const { element } = this;
    const focusable = (): HTMLElement[] => findAll('a, button, input, select, textarea, summary', element);
    const hadFocus = focusable().indexOf(document.activeElement as HTMLElement);
    const [query, { scrollTop, offsetTop }] = [this.query, find('.tools', element)];

    const wanted = page.querySelector<HTMLElement>('.tools [autofocus]');
    const wantedOnCard = sent ? page.querySelector<HTMLElement>('.challenge [autofocus]') : null;
    for (const field of findAll('[autofocus]', page)) field.removeAttribute('autofocus');
    this.card.swap(page, wantedOnCard);
    addBoardsLink(page);
    const typedIn = this.drafts.isEditing ? (document.activeElement as HTMLInputElement) : undefined;
    const restoreTyping = this.drafts.save(sent);
    element.replaceChildren(...find('.panel', page).children);
    restoreTyping();
    const tools = find('.tools', element);
    // Compensates for notices above the tools, so that no other button moves under the pointer.
    if (tabIn(query) === tabIn(this.query))
      tools.scrollTop = scrollTop && scrollTop + tools.offsetTop - offsetTop;
    showAddress(isRefusal ? `/${this.query}` : url);

    const invalid = element.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else if (typedIn) refocus(typedIn);
    else if (hadFocus >= 0) (wanted ?? focusable()[hadFocus])?.focus();
  }

  /** Opening Explore turns inspecting on, until the player picks the pencil or the eraser. */
  private readMarkup(isOpened: boolean): void {
    this.app.editor.set({
      marks: this.answers.marks,
      isInspecting: this.isExploring && (isOpened || this.app.editor.isInspecting),
    });
    this.answers.hideOutdated();
    this.swapped.emit();
  }
}
