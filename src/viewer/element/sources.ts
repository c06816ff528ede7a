// The ways that a viewer is given its pattern.
import type { Remote } from 'comlink';
import { quoted } from '../../InputError';
import { download } from './download';
import type { Loaded, ViewerGame } from './ViewerGame';

interface Source {
  readonly src: string | null;
  readonly pattern: string | null;
  readonly text: string;
}

/** `link` is the app's page for the pattern. */
export type Opened = Loaded & { readonly link?: string };

interface Loader {
  readonly game: Remote<ViewerGame>;
  readonly app?: string;
}

/** Browsers refuse a link of over 2 MB, and escapes can triple a text. */
const LONGEST_LINKED_TEXT = 600_000;
/** Text of a few words is a name, since no pattern format looks like that. */
const LIKE_A_NAME = /^(?=.*[a-np-z]{2})[\w '-]{1,80}$/i;
const LIKE_RLE = /.\$|[bo]!$/;
const LINK = /^https?:\/\/\S+$/i;
const APP_PAGE = /^(.*\/(?:shares|library|tours)\/[^/.]+)(?:\/embed)?\/?$/;
const LINE_ENDING = /^(BR|P|DIV)$/;
const LONGEST_NAME = 100_000;

/** Page editors write line breaks as elements, and spaces as non-breaking ones. */
export function textIn(node: Node): string {
  if (node instanceof Text) {
    const { data, previousSibling } = node;
    const isOnNewLine = LINE_ENDING.test(`${previousSibling?.nodeName}`);
    return (isOnNewLine ? data.replace(/^\s*\n/, '') : data).replaceAll('\xa0', ' ');
  }
  const text = [...node.childNodes].map(textIn).join('');
  const endsLine = LINE_ENDING.test(node.nodeName) && !text.endsWith('\n');
  return endsLine ? `${text}\n` : text;
}

/** A dot would start an extension. */
const libraryPath = (name: string): string => `/library/${encodeURIComponent(name).replaceAll('.', '%2E')}`;

async function openFile({ game, app }: Loader, content: string | Uint8Array): Promise<Opened> {
  const loaded = await game.loadFile(content);
  if (!app || content.length > LONGEST_LINKED_TEXT) return loaded;
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return { ...loaded, link: `${app}/open#${encodeURIComponent(text.toWellFormed())}` };
}

/** Other sites cannot fetch the page of a share, a library pattern or a tour, but can fetch the file that it plays. */
async function openPage({ game }: Loader, link: string): Promise<Opened> {
  if (/\/tours\/[^/]+$/.test(link)) {
    const { steps } = JSON.parse(new TextDecoder().decode(await download(new URL(`${link}.json`))));
    return { ...(await game.loadFile(steps[0].pattern)), tour: { steps, notes: [] }, link };
  }
  const file = /\/shares\/[^/]+$/.test(link) ? `${link}/drawing.snapshot` : `${link}.snapshot`;
  return { ...(await game.loadSnapshot(await download(new URL(file, document.baseURI)))), link };
}

/** The app's library may have more patterns, and its error suggests a similar name. */
async function openFromLibrary(loader: Loader, name: string): Promise<Opened> {
  if (!loader.app)
    throw new Error(
      `The viewer has no pattern called ${quoted(name)}. The app has more, and its /viewer.js?full has those of rare rules.`,
    );
  return openPage(loader, loader.app + libraryPath(name));
}

/** `isName` disambiguates text such as "101", which could be a name or cells. */
async function openText(loader: Loader, text: string, isName: boolean = false): Promise<Opened> {
  const { game, app } = loader;
  const name = text.trim();
  if (!name) throw new Error('There is no pattern. Give one as text, or in src or pattern.');
  if (name.length > LONGEST_NAME || name.includes('\n')) return openFile(loader, text);
  // Text may come from a page's visitors, who should not choose what its readers fetch.
  if (LINK.test(name)) throw new Error(`${quoted(name)} is a link. Give it in src.`);
  const known = await game.loadNamed(name);
  if (known) return { ...known, link: app && app + libraryPath(known.slug) };
  const mayBeName = !LIKE_RLE.test(name);
  if (isName ? mayBeName : LIKE_A_NAME.test(name)) return openFromLibrary(loader, name);
  return openFile(loader, text).catch((error) => {
    // Such as "17c/45 reaction" or "25P3H1V0.1".
    if (!mayBeName || name.length > 80) throw error;
    return openFromLibrary(loader, name).catch(() => Promise.reject(error));
  });
}

/** `text` is the pattern in a link that a viewer has made. */
function parseAddress(src: string): { url: URL; text?: string } {
  try {
    const url = new URL(src, document.baseURI);
    return url.pathname.endsWith('/open') ? { url, text: decodeURIComponent(url.hash.slice(1)) } : { url };
  } catch {
    throw new Error(`${quoted(src)} is not a valid address.`);
  }
}

async function openAddress(loader: Loader, src: string): Promise<Opened> {
  const { url, text } = parseAddress(src);
  const { origin, pathname, protocol } = url;
  if (text || protocol === 'soup:') return openText(loader, text || src);
  const openAsFile = async (): Promise<Opened> => {
    const bytes = await download(url).catch((error) => {
      if (!/[./]/.test(src)) error.message += ' A name or an apgcode goes in pattern, not in src.';
      throw error;
    });
    return pathname.endsWith('.snapshot') ? loader.game.loadSnapshot(bytes) : openFile(loader, bytes);
  };
  const [, page] = APP_PAGE.exec(pathname) ?? [];
  if (!page) return openAsFile();
  // Another site may keep a file at such an address.
  return openPage(loader, origin + page).catch((error) =>
    origin === loader.app ? Promise.reject(error) : openAsFile().catch(() => Promise.reject(error)),
  );
}

export function open(
  game: Remote<ViewerGame>,
  { src, pattern, text }: Source,
  app?: string,
): Promise<Opened> {
  const loader = { game, app };
  return src ? openAddress(loader, src) : openText(loader, pattern || text, !!pattern);
}
