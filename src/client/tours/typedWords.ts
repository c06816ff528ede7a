// Each step is a form of its own, and sending one loads a new page. So the words in the others are saved first.
import { createElement, findAll } from '../../viewer/dom';

const wordsIn = (form: HTMLFormElement): HTMLInputElement[] =>
  findAll<HTMLInputElement>('[name=caption], [name=label]', form);

const unsavedBesides = (sent?: HTMLFormElement): HTMLFormElement[] =>
  findAll<HTMLFormElement>('.step-form').filter(
    (form) => form !== sent && wordsIn(form).some(({ value, defaultValue }) => value !== defaultValue),
  );

/** Why it was not saved, if it was not. */
async function save(form: HTMLFormElement): Promise<string | undefined> {
  const body = new URLSearchParams([...new FormData(form)] as string[][]);
  try {
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { Accept: 'application/json' },
      body,
    });
    const { error, key } = await response.json();
    if (!response.ok) return error;
    // A step's key changes with its caption.
    form.querySelector('[name=step]')?.remove();
    form.append(createElement('input', { type: 'hidden', name: 'step', value: key }));
  } catch {
    return 'This step could not be saved. Check your connection, and try again.';
  }
  for (const field of wordsIn(form)) field.defaultValue = field.value;
  return undefined;
}

export function keepTypedWords(): void {
  const fault = createElement('p', { className: 'error', role: 'alert' });
  let [sent, isSaving]: [HTMLFormElement | undefined, boolean] = [undefined, false];

  /** It stops at a step that is refused, and opens that one. */
  async function saveAll(forms: HTMLFormElement[]): Promise<boolean> {
    for (const form of forms) {
      const error = await save(form);
      if (!error) continue;
      fault.textContent = error;
      form.prepend(fault);
      form.closest('details')!.open = true;
      wordsIn(form)[0].focus();
      return false;
    }
    return true;
  }

  addEventListener('submit', async (event) => {
    const form = event.target as HTMLFormElement;
    const others = unsavedBesides(form);
    if (others.length === 0) return void (sent = form);
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    const areSaved = await saveAll(others);
    isSaving = false;
    if (areSaved) form.requestSubmit(event.submitter);
  });

  addEventListener('beforeunload', (event) => {
    if (unsavedBesides(sent).length > 0) event.preventDefault();
  });
}
