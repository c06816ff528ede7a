import { encodeArea } from '../../../protocol/area';
import { findAll } from '../../../viewer/dom';
import type { App } from '../../App';
import { loadScript } from '../../loadScript';

type Fields = FormData | URLSearchParams;

/** What a form asks for. Its `base` and `page` differ with each rendering, and only serve a page without script. */
export function dataOf(form: HTMLFormElement, pressed: HTMLElement | null): FormData {
  const data = new FormData(form, pressed);
  for (const name of ['base', 'page']) data.delete(name);
  return data;
}

/** Has the browser's fonts draw a word that the server's may lack. Without them the server does what it can. */
export async function addDrawnWord(data: FormData): Promise<void> {
  const word = `${data.get('word')}`;
  if (!/[^a-z\d ]/i.test(word)) return;
  const fonts = await loadScript<typeof import('../../fonts')>('fonts').catch(() => {});
  data.set('drawn', fonts?.drawWord(word, data.has('ticker')) ?? '');
}

/**
 * A form's fields, with this tab's view, selection, cells and version in place of those that the server rendered. Some are
 * filled in only when the player's earlier actions have taken effect, which is before the form is sent.
 */
export function fieldsOf(
  { camera, editor, loop, session }: App,
  form: HTMLFormElement,
  data: FormData,
  requestIdOf: (fields: Fields) => string,
): Fields {
  for (const { name } of findAll<HTMLInputElement>('[data-view]', form))
    data.set(name, encodeArea(camera.topology.across(camera.area)));
  for (const { name } of findAll<HTMLInputElement>('[data-selection]', form))
    data.set(name, editor.selection ? encodeArea(editor.selection) : '');
  const fields = form.enctype === 'multipart/form-data' ? data : new URLSearchParams([...data] as string[][]);
  void session.enqueue(() => {
    for (const { name } of findAll<HTMLInputElement>('[data-moment]', form))
      fields.set(name, session.shownMoment[name]);
    if (form.method !== 'post') return;
    fields.set('request', requestIdOf(fields));
    if (form.elements.namedItem('base')) fields.set('base', loop.status.version);
  });
  return fields;
}
