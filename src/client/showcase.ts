// The entry of the small script on the pages that show one pattern. Each button stays hidden unless it can work.
import { copyText } from '../viewer/copyText';
import { find, findAll } from '../viewer/dom';
import type { LifeViewer } from '../viewer/element/LifeViewer';
import { enableSwitches } from './machineSwitches';

const viewer = find<LifeViewer>('life-viewer');

function enable(selector: string, press: (button: HTMLElement) => unknown): void {
  for (const button of findAll(selector)) {
    button.hidden = false;
    button.onclick = () => press(button);
  }
}

function enableSharing(): void {
  enable('[data-copies]', async ({ dataset: { copies, done } }) => {
    const field = find<HTMLInputElement>(`#${copies}`);
    const isCopied = await copyText(Promise.resolve(field.value));
    find('#copied').textContent = isCopied ? done! : 'The browser would not copy, so it is selected for you.';
    if (isCopied) return;
    field.closest('details')?.setAttribute('open', '');
    field.select();
  });

  if ('share' in navigator) {
    // Closing the share sheet rejects.
    enable('[data-shares]', ({ dataset }) =>
      navigator.share({ title: document.title, url: dataset.shares }).catch(() => {}),
    );
  }
}

enableSharing();

const switches = document.querySelector<HTMLElement>('[data-machine]');
if (switches) enableSwitches(switches, enableSharing);

viewer?.addEventListener(
  'load',
  () => enable('[data-goes-to]', ({ dataset }) => (viewer.generation = Number(dataset.goesTo))),
  { once: true },
);

// A viewer on another site cannot post to the app, so its link carries the pattern in the fragment.
const sent = document.querySelector<HTMLTextAreaElement>('[data-from-link]');
if (sent && location.hash) {
  const shown = document.createElement('life-viewer');
  try {
    shown.textContent = sent.value = decodeURIComponent(location.hash.slice(1));
  } catch {
    shown.textContent = sent.value = location.hash.slice(1);
  }
  shown.toggleAttribute('grid');
  find('.showcase').prepend(shown);
}
