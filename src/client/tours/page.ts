// The entry of the script on a tour's page. It keeps the page's forms in step with the player.
import { find, findAll } from '../../viewer/dom';

const viewer = document.querySelector('life-viewer');

/** Gets a pupil their tick. If that fails, the form's button is still there. */
async function handIn(form: HTMLFormElement): Promise<void> {
  const body = new URLSearchParams({ pupil: find<HTMLInputElement>('[name=pupil]', form).value });
  const sending = fetch(form.action, { method: 'POST', headers: { Accept: 'application/json' }, body });
  if (!(await sending.catch(() => undefined))?.ok) return;
  form.remove();
  find('[data-tour-finished]').hidden = false;
}

viewer?.addEventListener('step', (event) => {
  const { number, isLast } = (event as CustomEvent).detail;
  for (const button of findAll<HTMLButtonElement>('[data-step]')) button.value = number;
  if (isLast) find('.tour-end').classList.add('is-reached');
  if (isLast) findAll<HTMLFormElement>('[data-tour-finish]').forEach(handIn);
});

// The pictures need no player.
viewer?.addEventListener('error', () => find('main').classList.add('is-still'));
