import { execFileSync } from 'node:child_process';
import { describeWithPostgres, PASSWORD, sqlAt, useCluster } from '../support/postgres';
import { describeWith, findProgram } from '../support/programs';
import { until, useServers, visitor } from '../support/server';

const servers = useServers();
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

async function expectOutage(server, player) {
  for (let tries = 0; tries < 3; tries++) {
    const { status, headers, text } = await player.submit(server, '/tick');
    expect([status, headers.get('retry-after')]).toEqual([503, '5']);
    expect(text).toMatch(/<h1>[^]*Try again in a moment/);
    expect([await health(server), await health(server)]).toEqual([503, 503]);
  }
}

async function expectRecovery(server, player, generation) {
  await until(async () => (await health(server)) === 200);
  expect((await player.post(server, '/tick')).generation).toBe(`${generation + 1}`);
}

// A limit on the size of its files makes the server's writes fail as they do on a full disk.
describeWith('prlimit', findProgram('prlimit'))('SQLite on a full disk', () => {
  const limitFiles = ({ pid }, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

  test('gives a 503 page and a failing /healthz, still shows the game, and recovers', async () => {
    const [server, player] = [await servers.start(), visitor()];
    limitFiles(server, 600_000);
    let generation = 0;
    while (generation < 1000 && (await player.attempt(server, '/tick')).status === 200) generation++;
    await expectOutage(server, player);
    expect((await player.get(server)).generation).toBe(`${generation}`);
    limitFiles(server, 'unlimited');
    await expectRecovery(server, player, generation);
  });

  test('fails /healthz although a small write would still fit', async () => {
    const [server, player] = [await servers.start(), visitor()];
    await player.post(server, '/settings', { size: '2048x2048' });
    limitFiles(server, 600_000);
    expect(await health(server)).toBe(200);
    expect((await player.attempt(server, '/random')).status).toBe(503);
    expect([await health(server), await health(server)]).toEqual([503, 503]);
    limitFiles(server, 'unlimited');
    await expectRecovery(server, player, 0);
  });
});

describeWithPostgres('PostgreSQL', () => {
  const cluster = useCluster();

  test('while it is away there is a 503 page and a failing /healthz, and then all is as it was', async () => {
    const env = { DATABASE_URL: await cluster.createDatabase() };
    const [server, player] = [await servers.start({ env }), visitor()];
    await player.post(server, '/tick', { count: 5 });
    cluster.crash();
    try {
      await expectOutage(server, player);
      expect((await player.page(server)).status).toBe(503);
      expect(await servers.refusal({ env })).toMatch(/DATABASE_URL.*ECONNREFUSED/);
    } finally {
      cluster.start();
    }
    await expectRecovery(server, player, 5);
    expect(server.stderr).toContain('The database is not available');
    expect(server.stderr).not.toContain(PASSWORD);
    expect(server.stderr).not.toContain(player.secret);
  });

  test('so too while it takes no writes, as when a host finds its disk full', async () => {
    const DATABASE_URL = await cluster.createDatabase();
    const [server, player] = [await servers.start({ env: { DATABASE_URL } }), visitor()];
    async function setReadOnly(value) {
      await sqlAt(DATABASE_URL, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
      await sqlAt(DATABASE_URL, 'SELECT pg_reload_conf()');
    }
    await player.post(server, '/tick');
    await setReadOnly('on');
    try {
      await until(async () => (await health(server)) === 503);
      await expectOutage(server, player);
    } finally {
      await setReadOnly('off');
    }
    await expectRecovery(server, player, 1);
  });

  test('a URL that asks for TLS never goes without it', async () => {
    const DATABASE_URL = `${await cluster.createDatabase()}?sslmode=no-verify`;
    expect(await servers.refusal({ env: { DATABASE_URL } })).toContain('does not support SSL');
  });

  test('a wrong password stops start-up, and is not repeated', async () => {
    const DATABASE_URL = (await cluster.createDatabase()).replace(PASSWORD, 'a-wrong-secret');
    const line = await servers.refusal({ env: { DATABASE_URL } });
    expect(line).toContain('password authentication failed');
    expect(line).not.toContain('a-wrong-secret');
  });
});
