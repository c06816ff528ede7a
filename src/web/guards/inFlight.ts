// Keeps one client from filling the work queue or the server's memory. Requests past a limit wait their
// turn unread, since a page of thumbnails rightly asks for dozens of pictures at once.
import type { Request, RequestHandler, Response } from 'express';
import { KeyedSemaphore } from '../../workers/KeyedSemaphore';
import { SMALL_BYTES } from '../bodies';
import { Refused } from '../errors';
import { addressOf, clientOf } from './cookie';

export const MAX_IN_FLIGHT = 256;
/** Work goes on for a moment after its client has gone, so hanging up must not free a turn at once. */
const ABANDONED_MS = 300;
const STALLED_MS = 30_000;

type Limit = readonly [keyOf: (req: Request) => string, semaphore: KeyedSemaphore];

const atOnce = (width: number, keyOf: Limit[0]): Limit => [keyOf, new KeyedSemaphore(width)];

function kindOf({ method, path, headers }: Request): 'page' | 'download' | 'upload' | 'form' {
  if (method === 'GET' || method === 'HEAD') return path.includes('.') ? 'download' : 'page';
  return 'transfer-encoding' in headers || Number(headers['content-length']) > SMALL_BYTES
    ? 'upload'
    : 'form';
}

/** A pipelined response hears nothing when its connection drops, so the socket is watched as well. */
function whenOver({ socket }: Request, res: Response, listener: () => void): void {
  function over(): void {
    socket.off('close', over);
    res.off('close', over);
    listener();
  }
  socket.on('close', over);
  res.on('close', over);
}

export function limitInFlight(): RequestHandler {
  const all = new KeyedSemaphore(Infinity);
  // Cookies are free to make up, so what is costly has a ceiling for each address too.
  const limits = {
    page: [atOnce(6, clientOf)],
    download: [atOnce(2, clientOf), atOnce(16, addressOf)],
    upload: [atOnce(1, clientOf), atOnce(4, addressOf), atOnce(8, () => 'server')],
    // A player's actions take turns already, and Cancel must never wait.
    form: [],
  };

  return async (req, res, next) => {
    if (all.count(clientOf(req)) >= MAX_IN_FLIGHT) {
      res.set('Retry-After', '5');
      throw new Refused(
        429,
        `You have ${MAX_IN_FLIGHT} requests unanswered. Wait for those, then try again.`,
      );
    }
    const kind = kindOf(req);
    const gone = new AbortController();
    const turns = [all.acquire(clientOf(req))];
    const leave = (): void => turns.forEach((turn) => turn.then((end) => end()).catch(() => {}));
    whenOver(req, res, () => {
      if (res.writableEnded) return leave();
      gone.abort();
      setTimeout(leave, ABANDONED_MS).unref();
    });

    for (const [keyOf, semaphore] of limits[kind]) {
      const turn = semaphore.acquire(keyOf(req), gone.signal);
      turns.push(turn);
      await turn.catch(() => {});
      if (gone.signal.aborted) return;
    }
    // A client that stops sending, or stops reading, would keep its turn for ever.
    if (kind === 'upload' || kind === 'download') {
      res.setTimeout(STALLED_MS, () => (res.headersSent || !req.complete) && res.destroy());
    }
    next();
  };
}
