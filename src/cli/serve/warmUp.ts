// A new process must compile its templates and its code as it goes, which would keep the first players waiting.
// So before it says that it is ready, it answers a few requests of its own. They use no socket, and store nothing.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type Server } from 'node:http';
import { duplexPair } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import type { Services } from '../../play/services';
import { createApp } from '../../web/app';

const ROUNDS = 20;
const MOST_MS = 500;

/** The page, a later board, and a tick that is refused as out of date. */
const REQUESTS = [
  { method: 'GET', path: '/' },
  { method: 'GET', path: '/game.snapshot?generation=1' },
  { method: 'POST', path: '/tick', body: 'base=warm-up' },
];

async function send(
  server: Server,
  { body, ...line }: (typeof REQUESTS)[number],
  signal: AbortSignal,
): Promise<void> {
  // Without a socket nothing waits for the event loop, so signals, players and the time limit would get no turn.
  await setImmediate(undefined, { signal });
  const [near, far] = duplexPair();
  // The app drops its work for a client that has gone.
  near.on('close', () => far.destroy());
  server.emit('connection', Object.assign(far, { setTimeout: () => far }));
  const headers = {
    cookie: `life=${randomBytes(32).toString('base64url')}`,
    accept: 'text/html',
    'content-type': 'application/x-www-form-urlencoded',
  };
  const sent = request({ ...line, headers, signal, createConnection: () => near }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  await finished(response.resume());
}

export async function warmUp(services: Services): Promise<void> {
  const log = services.log.child({}, { level: 'silent' });
  const server = createServer(createApp({ ...services, log }, { rateLimit: 0 }));
  const signal = AbortSignal.timeout(MOST_MS);
  try {
    for (let round = 0; round < ROUNDS; round++)
      for (const each of REQUESTS) await send(server, each, signal);
  } catch {
    // Its time is up. Any other fault will be reported when a player meets it.
  }
}
