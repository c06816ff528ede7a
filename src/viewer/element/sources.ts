// The ways that a viewer is given its pattern.
import type { Remote } from 'comlink';
import { MAX_TEXT_BYTES, MEGABYTE } from '../../formats/limits';
import { quoted } from '../../InputError';
import type { Loaded, ViewerGame } from './ViewerGame';

export interface Source {
  readonly src: string | null;
  readonly pattern: string | null;
  readonly text: string;
}

/** `path` is the app's page for the pattern. */
export type Opened = Loaded & { readonly path?: string };

const SILENCE_MS = 30_000;
/** Browsers refuse a link of over 2 MB, and escapes can triple a text. */
const LONGEST_LINKED_TEXT = 600_000;
/** No format's cells are a few words. */
const LIKE_A_NAME = /^(?=.*[a-np-z]{2})[\w '-]{1,80}$/i;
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

async function bytesOf(
  stream: ReadableStream<Uint8Array>,
  onPiece?: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: BlobPart[] = [];
  for (let length = 0, reader = stream.getReader(); ; onPiece?.()) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    if ((length += value.length) > MAX_TEXT_BYTES) {
      void reader.cancel();
      throw new RangeError(`The file is over ${MAX_TEXT_BYTES / MEGABYTE} MB.`);
    }
    pieces.push(value as BlobPart);
  }
}

async function download(url: string): Promise<Uint8Array> {
  const aborter = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(), SILENCE_MS);
  };
  const unreachable = (error: Error): never => {
    if (error instanceof RangeError) throw error;
    const cause = aborter.signal.aborted
      ? 'Its server did not answer.'
      : 'Its server may be away, or closed to other sites; a page on disk cannot fetch the files beside it.';
    throw new Error(`${quoted(url)} could not be fetched. ${cause}`);
  };
  wait();
  const response = await fetch(url, {
    signal: aborter.signal,
    headers: { Accept: 'application/json, */*;q=0.9' },
  }).catch(unreachable);
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({}));
    throw new Error(typeof error === 'string' ? error : `${quoted(url)} answered ${response.status}.`);
  }
  const bytes = await bytesOf(response.body!, wait).catch(unreachable);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return bytesOf(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).catch((error) => {
    throw error instanceof RangeError ? error : new Error('The gzip file is damaged or cut short.');
  });
}

async function openFile(game: Remote<ViewerGame>, content: string | Uint8Array): Promise<Opened> {
  const loaded = await game.loadFile(content);
  if (content.length > LONGEST_LINKED_TEXT) return loaded;
  const text = typeof content === 'string' ? content : new TextDecoder().decode(content);
  return { ...loaded, path: `/open#${encodeURIComponent(text.toWellFormed())}` };
}

export async function open(
  game: Remote<ViewerGame>,
  { src, pattern, text }: Source,
  app?: string,
): Promise<Opened> {
  if (src) {
    const bytes = await download(src);
    return /\.snapshot($|[?#])/.test(src) ? game.loadSnapshot(bytes) : openFile(game, bytes);
  }
  const name = (pattern ?? text).trim();
  if (!name) throw new Error('There is no pattern. Give one as text, or in src or pattern.');
  const known = name.length < LONGEST_NAME && !name.includes('\n') && (await game.loadNamed(name));
  if (known) return { ...known, path: `/library/${known.slug}` };
  if (!pattern && !LIKE_A_NAME.test(name)) return openFile(game, text);
  if (!app) throw new Error(`The library has no pattern called ${quoted(name)}.`);
  // The app may have a folder of its own, and suggests a name if it has not.
  const path = `/library/${encodeURIComponent(name)}`;
  return { ...(await game.loadSnapshot(await download(`${app}${path}.snapshot`))), path };
}
