import { MAX_TEXT_BYTES, MEGABYTE } from '../../formats/limits';
import { quoted } from '../../InputError';
import { refusal, wasBlocked } from './policy';

const IDLE_TIMEOUT_MS = 30_000;

async function bytesOf(
  stream: ReadableStream<Uint8Array>,
  onChunk?: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: BlobPart[] = [];
  for (let length = 0, reader = stream.getReader(); ; onChunk?.()) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    if ((length += value.length) > MAX_TEXT_BYTES) {
      void reader.cancel();
      throw new RangeError(`The file is over ${MAX_TEXT_BYTES / MEGABYTE} MB.`);
    }
    chunks.push(value as BlobPart);
  }
}

/** A file's bytes, unzipped. */
export async function download(url: URL): Promise<Uint8Array> {
  const name = quoted(url.pathname.split('/').at(-1) || url.href);
  const aborter = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(), IDLE_TIMEOUT_MS);
  };
  const unreachable = async (error: Error): Promise<never> => {
    if (error instanceof RangeError) throw error;
    if (await wasBlocked(url))
      throw refusal(`fetch ${name}`, `connect-src ${url.host ? url.origin : url.protocol}`);
    const cause = aborter.signal.aborted
      ? 'Its server did not answer.'
      : url.protocol === 'file:'
        ? 'A page on disk cannot fetch the files beside it.'
        : 'Its server may be away, or may not let other sites fetch it. It must be a pattern file, not a page.';
    throw new Error(`${name} could not be fetched. ${cause}`);
  };
  wait();
  const response = await fetch(url, {
    signal: aborter.signal,
    headers: { Accept: 'application/json, */*;q=0.9' },
  }).catch(unreachable);
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({}));
    const { status } = response;
    throw new Error(typeof error === 'string' ? error : `${name} answered ${status}.`, { cause: status });
  }
  const bytes = await bytesOf(response.body!, wait).catch(unreachable);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return bytesOf(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).catch((error) => {
    throw error instanceof RangeError ? error : new Error('The gzip file is damaged or cut short.');
  });
}
