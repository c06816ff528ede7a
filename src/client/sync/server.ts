// The app's own routes, as a client that accepts JSON sees them.
import type { Moment } from '../../game/Game';
import type { GameDetail } from '../../protocol/detail';
import type { PostFields } from '../../protocol/editFields';

/** The server could not be reached, or asked to be tried later. */
export class ServerAway extends Error {
  constructor() {
    super('That needs the server, which is not answering. Try again in a moment.');
  }
}

export class Refusal extends Error {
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
}

export const isWorking = ({ status }: JobState): boolean => status === 'running' || status === 'cancelling';

const TRY_LATER = [429, 502, 503, 504];

/** A connection can also break while the body is on its way. */
const orAway = <T>(promise: Promise<T>): Promise<T> => promise.catch(() => Promise.reject(new ServerAway()));

export async function send(url: string, options?: RequestInit): Promise<Response> {
  const response = await orAway(fetch(url, options));
  if (TRY_LATER.includes(response.status)) throw new ServerAway();
  return response;
}

async function accepted(url: string, options?: RequestInit): Promise<Response> {
  const response = await send(url, { ...options, headers: { Accept: 'application/json' } });
  if (response.ok) return response;
  const { error = 'The server refused that.' } = await response.json().catch(() => ({}));
  throw new Refusal(response.status, error);
}

export const getJson = async <T>(url: string): Promise<T> => orAway((await accepted(url)).json());

export const getDetail = (): Promise<GameDetail> => getJson('/?detail');

export const getBytes = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await orAway((await accepted(url)).arrayBuffer()));

export const getBoard = ({ keyframe, generation }: Moment): Promise<Uint8Array> =>
  getBytes(`/game.snapshot?keyframe=${keyframe}&generation=${generation}`);

/** A browser lets this much be posted by a page that is closing. */
const KEEPALIVE_BYTES = 16_000;

export async function post(path: string, fields: PostFields = {}): Promise<GameDetail> {
  const body = new URLSearchParams(fields);
  const keepalive = Object.values(fields).join('').length < KEEPALIVE_BYTES;
  return orAway((await accepted(`${path}?detail`, { method: 'POST', body, keepalive })).json());
}
