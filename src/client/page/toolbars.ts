// The toolbars over the canvas, and the server-rendered buttons.
import { createElement, find, findAll, setText } from '../../viewer/dom';
import { ARROWS } from '../../viewer/keys';
import type { App } from '../App';
import { isSecondClick } from '../input/secondClick';
import { keysOf, showKey, type Commands } from '../commands/Command';
import type { Controls } from './Controls';

/** A double click on these acts once. A second click would make another soup, find nothing to cut, or undo the first. */
const ONCE = '[data-control=random], [data-control=cut], [data-control=record]';

/** Takes effect at once, so that the next stroke need not wait for the server. */
function choosePen({ session, editor }: App, chosen: HTMLButtonElement | HTMLSelectElement): void {
  const pen = Number(chosen.value);
  for (const button of findAll('[aria-pressed]', chosen.form!)) button.ariaPressed = `${button === chosen}`;
  findAll('div > i', chosen.form!)[0]?.style.setProperty('--state', `var(--${pen > 1 ? `s${pen}` : 'live'})`);
  for (const field of findAll<HTMLInputElement>('.tools input[name=state]')) field.value = chosen.value;
  session.restyle({ pen });
  editor.set({ tool: 'draw', isInspecting: false });
}

function showKeys({ board }: App, commands: Commands): void {
  for (const button of findAll('.icon-only[data-control], .for-stamp [data-control]', board)) {
    const [key] = keysOf(commands[button.dataset.control!]);
    button.title = (button.querySelector('span') ?? button).textContent + (key ? ` (${showKey(key)})` : '');
  }
  find('.commands').append(createElement('kbd', {}, showKey(keysOf(commands.commands)[0])));
}

export function listenToButtons(app: App, controls: Controls, commands: Commands): void {
  showKeys(app, commands);
  addEventListener('click', (event) => {
    const target = event.target as HTMLElement;
    // A notice may appear between two strokes, and the second must not close it unread.
    if (target instanceof HTMLDialogElement && target.role !== 'alertdialog') return target.close();
    const button = target.closest<HTMLButtonElement>('[data-control], [data-nudge], .states button');
    if (!button) return;
    event.preventDefault();
    // After a click on a tool or an edit, Space should run the game, and not press that again.
    if (event.detail > 0 && button.closest('.live-board, .history, [data-control=clear], .states'))
      app.canvas.focus({ preventScroll: true });
    if (isSecondClick(event) && button.matches(ONCE)) return;
    const { control = '', nudge } = button.dataset;
    // Choosing the pencil or the eraser offers its size.
    if (button.matches('.toolbox [aria-pressed]'))
      find('.for-brush').hidden = control !== 'draw' && control !== 'erase';
    if (button.name === 'pen') choosePen(app, button);
    else if (nudge) app.attempt(() => app.editor.nudge(...ARROWS[nudge]));
    else if (control === 'rule-change') app.attempt(() => app.goTo(app.loop.status.ruleChange!.generation));
    else app.attempt(commands[control].run);
  });
  addEventListener('change', ({ target }) => {
    if ((target as Element).matches('.states select')) choosePen(app, target as HTMLSelectElement);
  });
  find('.controls').addEventListener('submit', (event) => {
    event.preventDefault();
    app.attempt(() => ((event.target as Element).matches('.jump') ? controls.jump() : app.run()));
  });
}

export function showTools({ board, canvas, editor, loop }: App): void {
  const [forSelection, forStamp] = [find('.for-selection', board), find('.for-stamp', board)];
  const toggles = findAll('[aria-pressed]', board);

  function show(): void {
    const { tool, brush, selection, stamp, isInspecting } = editor;
    const pressed = [
      stamp || (isInspecting && (tool === 'draw' || tool === 'erase')) ? '' : tool,
      loop.isFollowing && 'follow',
      editor.showsPaths && 'paths',
      editor.isSnapping && 'snap',
      editor.isNudging && 'nudge',
    ];
    for (const toggle of toggles) {
      const state = `${pressed.includes(toggle.dataset.control!)}`;
      if (toggle.ariaPressed !== state) toggle.ariaPressed = state;
    }
    setText(find('.brush', board), `${brush}`);
    if (brush > 1 && (tool === 'draw' || tool === 'erase')) find('.for-brush', board).hidden = false;
    for (const [bar, subject] of [
      [forSelection, selection],
      [forStamp, stamp],
    ] as const) {
      if (!subject && bar.contains(document.activeElement)) canvas.focus({ preventScroll: true });
      bar.toggleAttribute('hidden', !subject);
    }
  }
  editor.changed.listen(show);
  loop.changed.listen(show);
  show();
}
