// A client of the server, for benchmarks.
import { randomBytes } from 'node:crypto';
import { Client } from 'undici';

export const newCookie = () => `life=${randomBytes(32).toString('base64url')}`;

/** A player with a cookie and a connection of their own. */
export function playerAt({ url }, cookie = newCookie()) {
  const client = new Client(url, { headersTimeout: 60_000 });

  async function send(method, path, fields, accept = 'application/json') {
    const headers = { cookie, accept, 'content-type': 'application/json' };
    const { statusCode, body } = await client.request({
      method,
      path,
      headers,
      body: JSON.stringify(fields),
    });
    const text = await body.text();
    if (statusCode >= 400) throw new Error(`${path} answered ${statusCode}: ${text}`);
    return accept === 'text/html' ? text : JSON.parse(text);
  }
  const post = (path, fields = {}, accept) => send('POST', path, fields, accept);

  /** Ticks `count` times, and gives how long each took. */
  async function ticks(count) {
    const times = [];
    while (times.length < count) {
      const started = performance.now();
      await post('/tick');
      times.push(performance.now() - started);
    }
    return times;
  }
  return {
    cookie,
    get: (path) => send('GET', path),
    page: (path) => send('GET', path, undefined, 'text/html'),
    post,
    ticks,
  };
}

export const soup = (size, rule) => async (player) => {
  await player.post('/settings', { size, rule, edges: 'wrap', empty: true });
  await player.post('/random', { seed: 'load', density: 30 });
};
