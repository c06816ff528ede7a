// HTTP client for the app's routes.
import type { Moment } from '../../game/Game';
import type { GameDetail } from '../../protocol/detail';
import type { PostFields } from '../../protocol/editFields';
import { OWNER_HEADER } from '../../protocol/ids';
import { sleep } from '../../viewer/async';
import { Signal } from '../../viewer/Signal';
import { owner } from '../owner';

/** The server was unreachable, timed out, or responded with 429 or 5xx. */
export class ServerUnavailable extends Error {
  constructor(reason: string = 'That needs the server, which is not answering. Try again in a moment.') {
    super(reason);
  }
}

export class ServerRefused extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export interface JobState {
  readonly status: string;
  readonly title?: string;
  readonly reached?: string;
  readonly fraction?: number;
  readonly message?: string;
}

/** Long work becomes a job and gets its response sooner, so this much silence means that the server has hung. */
const IDLE_TIMEOUT_MS = 8000;
/** The slowest upload speed that the timeout allows for. */
const BYTES_PER_MS = 16;
export const JOB_POLL_MS = 300;
/** Waiting for a job fails after this many unanswered polls in a row. */
const MISSED_POLLS = 5;
/** Browsers limit the size of keepalive requests, which outlive the page. */
const KEEPALIVE_BYTES = 16_000;

export const isWorking = ({ status }: JobState): boolean => status === 'running' || status === 'cancelling';

type Body = URLSearchParams | FormData;

export interface Reply extends Pick<Response, 'ok' | 'status' | 'url' | 'headers'> {
  readonly body: Blob;
}

function sizeOf(body: Body | undefined): number {
  return [...(body?.values() ?? [])].reduce(
    (sum, value) => sum + (typeof value === 'string' ? value.length : value.size),
    0,
  );
}

/** The page's board has been deleted, or its owner has left this browser. Carries the server's reason. */
export const boardGone = new Signal<string>();

let board = '';

/** From now on every request names this board and its owner, since another tab may change which are current. */
export function useBoard(id: string): void {
  board = id;
}

/** Names the page's board in `url`, unless that names a board already, or is a file that all boards share. */
export function withBoard(url: string): string {
  const [path] = url.split('#');
  if (!board || /^\/assets\/|[?&]board=/.test(path)) return url;
  return `${path}${path.includes('?') ? '&' : '?'}board=${board}`;
}

/** Gets `url`, or posts a body to it, and reads the whole response. `timeout` applies until the headers arrive. */
export async function send(
  url: string,
  headers: Record<string, string> = {},
  body?: Body,
  timeout: number = IDLE_TIMEOUT_MS,
): Promise<Reply> {
  const [aborter, size] = [new AbortController(), sizeOf(body)];
  let timer = setTimeout(() => aborter.abort(), timeout + size / BYTES_PER_MS);
  try {
    const keepalive = !!body && size < KEEPALIVE_BYTES;
    const response = await fetch(withBoard(url), {
      method: body ? 'POST' : 'GET',
      headers: board ? { ...headers, [OWNER_HEADER]: owner } : headers,
      body,
      keepalive,
      signal: aborter.signal,
    });
    const { ok, status } = response;
    const chunks: BlobPart[] = [];
    for (const reader = response.body!.getReader(); ;) {
      clearTimeout(timer);
      timer = setTimeout(() => aborter.abort(), IDLE_TIMEOUT_MS);
      const { value } = await reader.read();
      if (!value) return { ok, status, url: response.url, headers: response.headers, body: new Blob(chunks) };
      chunks.push(value);
    }
  } catch {
    throw new ServerUnavailable();
  } finally {
    clearTimeout(timer);
  }
}

export const isTemporary = ({ status }: Reply): boolean => status === 429 || status >= 500;

export async function sendChecked(url: string, body?: Body, timeout?: number): Promise<Reply> {
  const reply = await send(url, { Accept: 'application/json', Prefer: 'respond-async' }, body, timeout);
  if (reply.ok) return reply;
  const { error, code } = (await jsonIn<{ error?: unknown; code?: unknown } | null>(reply)) ?? {};
  if (typeof error !== 'string') throw new ServerUnavailable();
  if (code === 'no-board') {
    boardGone.emit(error);
    // Not a refusal: the board may come back, and its unsent edits are then still good.
    throw new ServerUnavailable(error);
  }
  throw isTemporary(reply) ? new ServerUnavailable(error) : new ServerRefused(reply.status, error);
}

/** A response that is not JSON came from a proxy or a captive portal. */
const jsonIn = <T>({ body }: Reply): Promise<T> =>
  body
    .text()
    .then(JSON.parse)
    .catch(() => Promise.reject(new ServerUnavailable()));

export const getJson = async <T>(url: string): Promise<T> => jsonIn(await sendChecked(url));

export const getDetail = (): Promise<GameDetail> => getJson('/?detail');

/** Asks for the board, only so that `boardGone` is emitted if it is. */
export const checkBoard = (): Promise<unknown> => getDetail().catch(() => {});

export const getBytes = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await sendChecked(url)).body.arrayBuffer());

export const getBoard = ({ keyframe, generation }: Moment): Promise<Uint8Array> =>
  getBytes(`/game.snapshot?keyframe=${keyframe}&generation=${generation}`);

/** Polls, since a proxy may time out a request that lasts as long as a job. */
export async function waitForJob(): Promise<JobState> {
  for (let missed = 0; missed < MISSED_POLLS; await sleep(JOB_POLL_MS)) {
    const job = await getJson<JobState>('/job').catch(() => undefined);
    if (job && !isWorking(job)) return job;
    missed = job ? 0 : missed + 1;
  }
  throw new ServerUnavailable();
}

export async function post(path: string, fields: PostFields = {}): Promise<GameDetail> {
  const reply = await sendChecked(`${path}?detail`, new URLSearchParams(fields));
  if (reply.status !== 202) return jsonIn(reply);
  const { message } = await waitForJob();
  if (message) throw new ServerRefused(422, message);
  return getDetail();
}
