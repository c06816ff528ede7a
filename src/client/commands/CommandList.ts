// The entry of the script that the game page loads when the command list is first opened.
import { parseGenerations } from '../../life/notation/generations';
import { createElement, find } from '../../viewer/dom';
import { keyOf } from '../../viewer/keys';
import type { App } from '../App';
import type { Controls } from '../page/Controls';
import type { Panel } from '../page/panel/Panel';
import { command, keysOf, showKey, type Command, type Commands } from './Command';
import { panelCommands, visit } from './panels';

export interface ListParts {
  readonly app: App;
  readonly controls: Controls;
  readonly panel: Panel;
  readonly ofBoard: Commands;
  readonly ofPanel: Commands;
  /** The page's own, which saw the click that opened the list. */
  readonly isSecondClick: (event: MouseEvent) => boolean;
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Each typed word must start one of the command's. Those whose label starts with the text come first. */
export function search(commands: Command[], text: string): Command[] {
  const typed = wordsIn(text);
  if (text && typed.length === 0) return [];
  const matches = (known: string): boolean =>
    typed.every((start) => wordsIn(known).some((word) => word.startsWith(start)));
  const rank = ({ label }: Command): number =>
    label.toLowerCase().startsWith(text.toLowerCase()) ? 0 : matches(label) ? 1 : 2;
  return commands
    .filter(({ label, words = '' }) => matches(`${label} ${words}`))
    .sort((a, b) => rank(a) - rank(b));
}

function isGeneration(text: string): boolean {
  try {
    return parseGenerations(text) >= 0n;
  } catch {
    return false;
  }
}

/** The dialog that names every command, with its keys. */
export class CommandList {
  private readonly dialog = find<HTMLDialogElement>('#commands');
  private readonly input = find<HTMLInputElement>('input', this.dialog);
  private readonly list = find('[role=listbox]', this.dialog);
  private shown: Command[] = [];
  private chosen = 0;
  private readonly commands: Commands;

  constructor(private readonly parts: ListParts) {
    this.commands = { ...parts.ofBoard, ...panelCommands(parts.app, parts.panel, parts.ofPanel) };
    this.input.addEventListener('input', () => this.fill());
    this.dialog.addEventListener('keydown', (event) => {
      // The focus lingers for a frame in a dialog that has just closed.
      if (!this.dialog.open) return;
      if (keyOf(event) === 'k' && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        event.stopPropagation();
        return event.repeat ? undefined : this.dialog.close();
      }
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const isEnter = event.key === 'Enter' && !(event.target instanceof HTMLButtonElement);
      if (event.isComposing || (!step && !isEnter)) return;
      event.preventDefault();
      event.stopPropagation();
      if (step) this.choose((this.chosen + step + this.shown.length) % this.shown.length);
      else this.run(this.shown[this.chosen]);
    });
  }

  /** Fills the open dialog. If Enter has already been pressed, it runs the best match. */
  show(isEntered: boolean = false): void {
    if (!this.dialog.open) return;
    this.fill();
    if (isEntered) return this.run(this.shown[0]);
    // On a phone the keyboard would cover the list.
    if (matchMedia('(pointer: coarse)').matches) this.list.focus();
  }

  private found(text: string): Command[] {
    const known = search(Object.values(this.commands), text);
    if (!text) return known;
    const inLibrary = (): void => visit(`/library?${new URLSearchParams({ q: text })}`);
    const jump = command(`Go to generation ${text}`, '', () => this.parts.controls.jumpTo(text));
    return [
      ...(isGeneration(text) ? [jump] : []),
      ...known,
      command(`Find “${text}” in the library`, '', inLibrary),
    ];
  }

  private fill(): void {
    this.shown = this.found(this.input.value.trim());
    const options = this.shown.map((shown, at) => {
      const need = shown.needs?.();
      return createElement(
        'div',
        {
          id: `command-${at}`,
          role: 'option',
          ariaDisabled: `${!!need}`,
          onclick: (event) => this.parts.isSecondClick(event) || this.run(shown),
        },
        createElement('span', {}, shown.label),
        ...(need ? [createElement('small', {}, need)] : []),
        ...keysOf(shown).map((key) => createElement('kbd', {}, showKey(key))),
      );
    });
    this.list.replaceChildren(...options);
    this.choose(0);
  }

  private choose(at: number): void {
    const options = [...this.list.children];
    const chosen = options[(this.chosen = at)];
    for (const option of options) option.ariaSelected = `${option === chosen}`;
    for (const owner of [this.input, this.list]) owner.setAttribute('aria-activedescendant', chosen.id);
    chosen.scrollIntoView({ block: 'nearest' });
  }

  private run({ needs, run }: Command): void {
    if (needs?.()) return;
    this.dialog.close();
    this.parts.app.canvas.focus({ preventScroll: true });
    this.parts.app.attempt(run);
  }
}
