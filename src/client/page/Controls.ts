import { PACE, rateFor } from '../../display/look';
import { parseGenerations } from '../../life/notation/generations';
import { grouped } from '../../life/notation/numbers';
import { boxFromJson, intersect } from '../../life/pattern/Box';
import type { GameDetail } from '../../protocol/detail';
import { find, setText } from '../../viewer/dom';
import { SCRIPTED, SpeedMenu } from '../../viewer/SpeedMenu';
import type { App } from '../App';
import { readSession, writeSession } from '../storage';
import { showMore } from './more';

/** A jump further ahead than this is left to the server, which shows its progress and can be cancelled. */
const NEAR = 2048n;

/** Keeps the server-rendered controls and counters in sync with this tab's game. */
export class Controls {
  private readonly row = find('.controls');
  private readonly speeds: SpeedMenu;
  private readonly counters = { generation: find('#generation'), population: find('#population') };
  private renderedState = '';

  constructor(private readonly app: App) {
    const select = find<HTMLSelectElement>('#pace select');
    const speeds = (this.speeds = new SpeedMenu(select, app.loop));
    // The server stores the speeds that it supports. Faster ones are stored per tab and board.
    speeds.choose(readSession(this.speedKey), select.value);
    if (!speeds.isFast) speeds.choose(`${app.session.detail.pace}`);
    // Choosing a speed with the pointer returns the focus to the canvas; choosing by key does not.
    let isPointing = false;
    select.addEventListener('pointerdown', () => (isPointing = true));
    select.addEventListener('keydown', () => (isPointing = false));
    select.addEventListener('change', () => {
      this.changeSpeed(0);
      if (isPointing) app.canvas.focus({ preventScroll: true });
    });
    app.loop.changed.listen(() => this.show());
    this.show();
  }

  changeSpeed(steps: number): void {
    const { speeds, app } = this;
    speeds.shift(steps);
    const [{ value, text }] = speeds.select.selectedOptions;
    writeSession(this.speedKey, value);
    if (!speeds.isFast) app.session.restyle({ pace: Number(value) });
    if (steps) app.messages.announce(`${text}.`);
  }

  /** A pattern's script comes first, then a speed that the player chose, and then one that suits its size. */
  applyOpeningSpeed({ script, pace, pacedArea, descriptionId }: GameDetail): void {
    const chosen = readSession<string>(this.speedKey);
    const isOpen = pace === PACE.usual && (!chosen || chosen === SCRIPTED) && descriptionId;
    const inSight = isOpen && pacedArea && intersect(boxFromJson(pacedArea), this.app.camera.area);
    const gps = inSight && !script.gps && !script.step ? rateFor(inSight) : undefined;
    this.speeds.applyScript(gps ? { gps } : script, `${pace}`);
  }

  askForGeneration(): void {
    showMore(true);
    find('.game').classList.remove('is-new');
    find('.jump [name=generation]').focus();
  }

  async jumpTo(typed: string): Promise<void> {
    const { app } = this;
    const generation = parseGenerations(typed);
    const { edits, target } = app.loop.status;
    const isNear = generation >= edits[0] && generation <= target + NEAR;
    if (isNear) await app.goTo(generation);
    else {
      app.stop();
      await app.progress.during(app.session.postAction('/generation', { generation: `${generation}` }));
    }
  }

  async jump(): Promise<void> {
    const { app } = this;
    const input = find<HTMLInputElement>('.jump [name=generation]');
    const typed = input.value;
    await this.jumpTo(typed);
    // The player has started typing another generation.
    if (input.value !== typed) return;
    input.value = '';
    if (input.form!.contains(document.activeElement)) app.canvas.focus({ preventScroll: true });
  }

  private get speedKey(): string {
    return `speed-${this.app.session.detail.board}`;
  }

  private show(): void {
    const { counters, status, isRunning } = this.app.loop;
    if (counters) {
      for (const [name, counter] of Object.entries(this.counters)) {
        const count = counters[name as keyof typeof counters];
        setText(counter, `${count}`);
        setText(counter.previousElementSibling!, grouped(count));
      }
    }
    const { target, edits, undo, redo } = status;
    const enabled = { reset: target !== edits.at(-1), back: target > edits[0], undo, redo };
    const offered = JSON.stringify([enabled, isRunning]);
    if (offered === this.renderedState) return;
    this.renderedState = offered;

    for (const [name, isEnabled] of Object.entries(enabled)) {
      const button = this.control(name);
      // A disabled button that held the focus would swallow the keys.
      if (!isEnabled && button === document.activeElement) this.app.canvas.focus({ preventScroll: true });
      button.disabled = !isEnabled;
    }
    this.control('undo').title = `Undo ${undo ?? ''}`;
    this.control('redo').title = `Redo ${redo ?? ''}`;
    const run = this.control('run');
    const icon = find<SVGUseElement>('use', run).href;
    icon.baseVal = icon.baseVal.replace(/#.*/, isRunning ? '#pause' : '#play');
    setText(find('span', run), (run.title = isRunning ? 'Pause' : 'Run'));
  }

  private control(name: string): HTMLButtonElement {
    return find(`[data-control=${name}]`, this.row);
  }
}
