// The entry of the script on a tour's page. It keeps the page's forms in step with the player.
import { find, findAll } from '../../viewer/dom';

const viewer = document.querySelector('life-viewer');

viewer?.addEventListener('step', (event) => {
  const { number, isLast } = (event as CustomEvent).detail;
  for (const button of findAll<HTMLButtonElement>('[data-step]')) button.value = number;
  if (isLast) find('.tour-end').classList.add('is-reached');
});

// The pictures need no player.
viewer?.addEventListener('error', () => find('main').classList.add('is-still'));
