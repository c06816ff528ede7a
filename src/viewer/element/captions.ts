import { createElement, find, setText } from '../dom';
import type { TourPlayer } from './TourPlayer';

/** Keeps a viewer's caption, and the buttons beside it, in step with its tour. */
export function showCaptions(player: TourPlayer, shell: HTMLElement): void {
  const { steps } = player.script;
  const [box, choices] = [find('.tour', shell), find('.choices', shell)];
  const [earlier, later] = ['earlier', 'later'].map((name) => find(`[data-control=${name}]`, box));
  let shown: number | undefined;
  box.hidden = !steps.some(({ caption }) => caption);
  shell.classList.toggle('is-tour', !box.hidden);
  // Each caption lies under the one on show, so the box is as tall as the longest and the board never jumps.
  find('.captions', box).append(...steps.map(({ caption }) => createElement('span', {}, caption)));

  player.changed.listen(() => {
    const { at, step, isFree, isLast } = player;
    shell.classList.toggle('is-at-stop', isFree && !!step.isStop);
    find<HTMLSelectElement>('select', shell).disabled = !isFree;
    if (shown === at) return;
    shown = at;
    setText(find('p', box), step.caption);
    Object.assign(find('progress', box), { max: steps.length, value: at + 1 });
    // A disabled button would drop the focus.
    [earlier.ariaDisabled, later.ariaDisabled] = [`${at === 0}`, `${isLast}`];
    choices.replaceChildren(
      ...(step.choices ?? []).map(({ label }, index) => {
        const onclick = (): void => {
          for (const other of choices.children) other.ariaPressed = `${other === button}`;
          void player.choose(index);
        };
        const button = createElement('button', { onclick, ariaPressed: 'false' }, label);
        return button;
      }),
    );
  });
}
