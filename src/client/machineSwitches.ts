// A machine's switches, without leaving its page. The server still says what each setting does.
import { find, findAll, parsePage } from '../viewer/dom';

async function toolsAt(path: string, signal: AbortSignal): Promise<Element> {
  const response = await fetch(path, { signal });
  if (!response.ok) throw new Error(response.statusText);
  return find('.tools', parsePage(await response.text()));
}

/** Every setting's page has the same parts. The switches stay to keep the focus, and the status to be read aloud. */
function showTools(tools: Element, switches: HTMLElement): void {
  const parts = [...tools.children];
  [...switches.parentElement!.children].forEach((part, at) => {
    if (part === switches || part.isEqualNode(parts[at])) return;
    if (part.matches('[role=status]')) part.replaceChildren(...parts[at].childNodes);
    else part.replaceWith(parts[at]);
  });
}

export function enableSwitches(switches: HTMLElement, onShown: () => void): void {
  const buttons = findAll('button', switches);
  const isOn = (button: Element): boolean => button.getAttribute('aria-checked') === 'true';
  let asking: AbortController | undefined;

  switches.addEventListener('submit', async (event) => {
    event.preventDefault();
    event.submitter!.setAttribute('aria-checked', `${!isOn(event.submitter!)}`);
    const name = `${switches.dataset.machine}:${buttons.map((button) => Number(isOn(button))).join('')}`;
    const path = `/library/${name}`;
    history.replaceState(null, '', path);
    // These do not wait for the page, so that on a slow link they never act on the setting before.
    for (const field of findAll('[name=pattern]')) field.setAttribute('value', name);
    const viewer = find('life-viewer');
    viewer.replaceChildren();
    viewer.setAttribute('src', `${path}.snapshot`);

    asking?.abort();
    const { signal } = (asking = new AbortController());
    switches.classList.add('is-waiting');
    try {
      showTools(await toolsAt(path, signal), switches);
      switches.classList.remove('is-waiting');
      onShown();
    } catch {
      // The browser, or the server's own page, then says what is wrong.
      if (!signal.aborted) location.reload();
    }
  });
}
