import { createElement, find, setText } from '../dom';
import type { TourPlayer } from './TourPlayer';

/** Keeps a viewer's caption, and the buttons beside it, in step with its tour. */
export function showCaptions(player: TourPlayer, shell: HTMLElement): void {
  const { steps } = player.script;
  const [box, choices] = [find('.tour', shell), find('.choices', shell)];
  const [earlier, later] = ['earlier', 'later'].map((name) => find(`[data-control=${name}]`, box));
  let shown: number | undefined;
  box.hidden = !steps.some(({ caption, isStop }) => caption || isStop);
  shell.classList.toggle('is-tour', !box.hidden);
  // Each caption lies under the one on show, so the box is as tall as the longest and the board never jumps.
  find('.captions', box).append(...steps.map(({ caption }) => createElement('span', {}, caption)));

  function showStep({ at, step, isLast }: TourPlayer): void {
    shown = at;
    setText(find('p', box), step.caption);
    Object.assign(find('progress', box), { max: steps.length, value: at + 1 });
    // A disabled button would drop the focus.
    [earlier.ariaDisabled, later.ariaDisabled] = [`${at === 0}`, `${isLast}`];
    choices.replaceChildren(
      ...(step.choices ?? []).map(({ label }, index) =>
        createElement('button', { onclick: () => player.choose(index) }, label),
      ),
    );
  }

  player.changed.listen(() => {
    const { at, step, isFree, chosen } = player;
    shell.classList.toggle('is-at-stop', isFree && !!step.isStop);
    find<HTMLSelectElement>('select', shell).disabled = !isFree;
    if (shown !== at) showStep(player);
    [...choices.children].forEach((button, index) => (button.ariaPressed = `${index === chosen}`));
  });
}
