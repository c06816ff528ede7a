import { placeOf } from '../../game/placement';
import type { Position } from '../../life/pattern/Box';
import type { Topology } from '../../life/Topology';
import { find } from '../../viewer/dom';

/** Of a burst of news, a screen reader hears only the last. */
const QUIET_MS = 400;
const NOTE_MS = 4000;
const WARNING_MS = 9000;

export interface Offer {
  readonly label: string;
  readonly accept: () => void;
  readonly decline: () => void;
}

/** What the board has to say: in a note over the canvas, or only to screen readers. */
export class Messages {
  private readonly note: HTMLElement;
  private readonly announcer: HTMLElement;
  private offer?: Offer;
  private announcing?: ReturnType<typeof setTimeout>;
  private hiding?: ReturnType<typeof setTimeout>;

  constructor(board: HTMLElement) {
    this.note = find('.note', board);
    this.announcer = find('.announcer', board);
    this.note.addEventListener('click', ({ target }) => {
      const button = (target as Element).closest('button');
      if (!button) return;
      const { offer } = this;
      this.note.hidden = true;
      this.offer = undefined;
      if (button.matches('.offer')) offer?.accept();
      else offer?.decline();
    });
  }

  withdrawOffer(): void {
    if (this.offer) this.note.hidden = true;
    this.offer = undefined;
  }

  /** A warning stays. */
  hideNote(): void {
    if (!this.note.matches('.warning')) this.note.hidden = true;
  }

  retract(text: string): void {
    if (!this.offer && find('p', this.note).textContent === text) this.note.hidden = true;
  }

  announce(text: string): void {
    clearTimeout(this.announcing);
    this.announcing = setTimeout(() => (this.announcer.textContent = text), QUIET_MS);
  }

  announceCell(topology: Topology, cell: Position, state: number): void {
    const { row, column } = placeOf(topology, cell);
    this.announce(`Row ${row}, column ${column}, ${['empty', 'alive'][state] ?? `state ${state}`}.`);
  }

  tell(text: string): void {
    if (!this.offer) this.show(text, false);
  }

  /** With an offer, it stays until the player answers. */
  warn(text: string, offer?: Offer): void {
    if (this.offer && !offer) return this.announce(text);
    this.offer = offer;
    this.show(text, true);
  }

  private show(text: string, isWarning: boolean): void {
    const { note, offer } = this;
    note.hidden = false;
    note.classList.toggle('warning', isWarning);
    find('p', note).textContent = text;
    Object.assign(find('.offer', note), { hidden: !offer, textContent: offer?.label });
    find('.decline', note).hidden = !offer;
    find('.terse', note).hidden = !!offer;
    this.announce(text);
    clearTimeout(this.hiding);
    if (!offer) this.hiding = setTimeout(() => (note.hidden = true), isWarning ? WARNING_MS : NOTE_MS);
  }
}
