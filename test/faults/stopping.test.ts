import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { THREADS } from '../../src/workers/ThreadPool';
import { ENDLESS, LIFE, until, useServers, visitor } from '../support/server';

const servers = useServers();

describe('SIGTERM', () => {
  test('finishes the request in hand, takes no more, and exits with 0', async () => {
    const [env, player] = [{ LIFE_DATA_DIR: servers.folder() }, visitor()];
    const server = await servers.start({ env });
    // On a busy machine a thread can take over a second to start, which would make the tick a job.
    await visitor().post(server, '/tick', { count: 7 });
    const headers = {
      cookie: `life=${player.secret}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const tick = request(`${server.url}/tick`, { method: 'POST', headers });
    await once(tick, 'continue');

    const ended = server.kill('SIGTERM');
    await until(() => server.stderr.includes('stopping'));
    await expect(player.get(server)).rejects.toThrow('fetch failed');
    const [response] = await once(tick.end('{"count": 7}'), 'response');
    expect(response.resume().statusCode).toBe(303);
    expect(await ended).toBe(0);
    expect((await player.get(await servers.start({ env }))).generation).toBe('7');
  });

  test('tells the owner of a long job', async () => {
    const [env, player] = [{ LIFE_DATA_DIR: servers.folder() }, visitor()];
    const server = await servers.start({ env });
    await player.startEndlessJump(server);
    expect(await server.kill('SIGTERM')).toBe(0);
    const { text } = await player.page(await servers.start({ env }));
    expect(text).toMatch(/stopped by a server restart at generation [1-9]/);
  });
});

describe('workers', () => {
  test('one that dies is replaced, and its player is told', async () => {
    const command = [process.execPath, '--require', join(__dirname, 'endThreads.cjs'), LIFE, 'serve'];
    const [server, player] = [await servers.start({ command }), visitor()];
    await player.startEndlessJump(server);
    process.kill(server.pid, 'SIGUSR2');
    await until(() => server.stdout.includes('threads ended'));
    await until(async () => (await player.get(server, '/job')).status === 'stopped');
    expect((await player.page(server)).text).toMatch(/lost its worker at generation [1-9]/);
    expect((await player.post(server, '/tick', { count: 20_000 })).generation).toBe('20000');
  });

  test('a full queue is a 503 that says what to do, and a waiting job gets a cancelled one’s thread', async () => {
    const server = await servers.start({ env: { LIFE_JOB_QUEUE: '1' } });
    const running = Array.from({ length: THREADS }, () => visitor());
    for (const player of running) await player.startEndlessJump(server);

    const late = [visitor(), visitor()];
    const jumps = late.map(async (player) => {
      await player.post(server, '/settings', ENDLESS);
      await player.post(server, '/random', { seed: 'late', density: 20 });
      return { player, ...(await player.attempt(server, '/tick', { count: '1e12' })) };
    });
    const refused = await Promise.race(jumps);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5']);
    expect(refused.json.error).toContain('Try again in a minute');
    expect((await visitor().post(server, '/tick')).generation).toBe('1');

    const waiting = late.find((player) => player !== refused.player);
    await Promise.all(running.map((player) => player.post(server, '/job/cancel')));
    await until(async () => (await waiting.get(server, '/job')).reached > 0);
    await waiting.post(server, '/job/cancel');
    expect((await Promise.all(jumps)).map(({ status }) => status).sort()).toEqual([409, 503]);
  });

  test('a job that uses up LIFE_JOB_SECONDS says how far it got, and leaves the game whole', async () => {
    const [server, player] = [await servers.start({ env: { LIFE_JOB_SECONDS: '1' } }), visitor()];
    await player.post(server, '/settings', ENDLESS);
    const before = await player.post(server, '/random', { seed: 'budget', density: 20 });
    const { status, json } = await player.attempt(server, '/tick', { count: '1e12' });
    expect([status, json.error]).toEqual([
      422,
      expect.stringMatching(/used up its 1 seconds? at generation [1-9]/),
    ]);
    expect(await player.get(server)).toEqual(before);
  });
});
