import type { App } from '../App';
import { isSecondClick } from '../input/secondClick';
import { saveFile } from '../saveFile';
import { sendChecked } from '../sync/server';
import type { Panel } from './panel/Panel';

/** Writing a large file is not a job, so its request needs a long timeout. */
const DOWNLOAD_MS = 300_000;

/** Uses fetch, so that an error can be shown on the page. Returns the server's notice about the file. */
async function download(url: string): Promise<string> {
  const { body, headers } = await sendChecked(url, undefined, DOWNLOAD_MS);
  const disposition = headers.get('Content-Disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(disposition)?.[1];
  saveFile(body, name ?? 'life');
  return decodeURI(headers.get('Life-Notice') ?? '');
}

/** Updates a link's keyframe and generation, which date from when the panel was rendered. */
function addressNow({ session }: App, href: string): Promise<string> {
  return session.enqueue(() => {
    const url = new URL(href);
    if (url.searchParams.has('keyframe'))
      for (const [name, value] of Object.entries(session.shownMoment)) url.searchParams.set(name, value);
    return url.href;
  });
}

/** The other pages act on the current board and lead back to it, so that must be the one that the player came from. */
async function makeCurrent({ session: { detail } }: App): Promise<void> {
  if (detail.hasOthers) await sendChecked(`/boards/${detail.board}/open`, new URLSearchParams());
}

/** Syncs with the server before following a link, so that the download or page gets the game as shown. */
export function listenToLinks(app: App, panel: Panel): void {
  const pending = new Set<string>();
  function follow(href: string, source: HTMLElement): void {
    if (pending.has(href)) return;
    pending.add(href);
    const isFile = 'file' in source.dataset;
    app.attempt(() =>
      app.progress
        .during(Promise.all([addressNow(app, href), app.session.sync(), isFile || makeCurrent(app)]))
        .then(async ([url]) => (isFile ? panel.warn(await download(url), source) : location.assign(url)))
        .catch(({ message }) => panel.warn(message, source))
        .finally(() => pending.delete(href)),
    );
  }
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
    if (link?.origin !== location.origin || link.hash || !isPlain) return;
    event.preventDefault();
    if (!isSecondClick(event)) follow(link.href, link);
  });
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (!('file' in form.dataset)) return;
    event.preventDefault();
    follow(`${form.action}?${new URLSearchParams([...new FormData(form)] as string[][])}`, form);
  });
}
