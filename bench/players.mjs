// Players without script who each tick once a second: a form's post, and then the whole page.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'undici';
import { startCluster } from '../test/support/cluster.cjs';
import { newCookie } from './player.mjs';
import { withServer } from './server.mjs';
import { percentile, rowsOf, several } from './support.mjs';

const [SECONDS, WARMING_SECONDS] = [10, 8];
const AIM_MS = 250;
const [FIRST_CROWD, STEP] = [200, 100];
/** A tick that is this late is left out, and counts as having taken that long. */
const GIVE_UP_MS = 2000;
const TICKS_A_SECOND = 100;

/** The same players come back, with their games, in each part of a run. */
const cookies = [];

/** The server compresses a page only for another machine. */
const FROM_AFAR = { 'x-forwarded-for': '192.0.2.1', 'accept-encoding': 'gzip, deflate, br' };

async function tick(client, own) {
  const headers = { ...own, accept: 'text/html', 'content-type': 'application/x-www-form-urlencoded' };
  const posted = await client.request({ method: 'POST', path: '/tick', headers, body: 'count=1' });
  await posted.body.dump();
  const page = await client.request({ method: 'GET', path: posted.headers.location ?? '/', headers });
  await page.body.dump({ limit: 2 ** 24 });
  if (posted.statusCode !== 303 || page.statusCode !== 200)
    throw new Error(`A tick was answered with ${posted.statusCode}, and its page with ${page.statusCode}.`);
}

/** A tick's time counts from when it was due, so a server that falls behind cannot slow the players down. */
async function play({ url }, players, seconds, warmingSeconds = 0, headers = {}) {
  const started = performance.now();
  const times = [];
  async function player(at) {
    const [client, cookie] = [new Client(url), (cookies[at] ??= newCookie())];
    for (let second = 0; second < warmingSeconds + seconds; second++) {
      const due = started + 1000 * (second + at / players);
      await sleep(due - performance.now());
      if (performance.now() < due + GIVE_UP_MS) await tick(client, { cookie, ...headers });
      if (second >= warmingSeconds) times.push(performance.now() - due);
    }
    await client.close();
  }
  await Promise.all(several(players, player));
  return percentile(times, 0.99);
}

function mostPlayers(name, options) {
  return withServer(options, async (server) => {
    await play(server, FIRST_CROWD, WARMING_SECONDS);
    const tried = [];
    for (let players = FIRST_CROWD, slowest = 0; slowest < AIM_MS; players += STEP) {
      slowest = await play(server, players, SECONDS, 1);
      tried.push(`${players}: ${Math.round(slowest)} ms`);
    }
    return { name: `${name}: players ticking once a second, 99th percentile`, measured: tried.join('; ') };
  });
}

function startUp(players) {
  return withServer({}, async (server) => {
    const cold = await play(server, players, 3);
    const warm = await play(server, players, 3, WARMING_SECONDS);
    const name = `${players} players in a server's first 3 seconds, against later: 99th percentile`;
    return { name, measured: `${Math.round(cold)} ms, ${Math.round(warm)} ms`, ratio: cold / warm };
  });
}

/** Of a process and its children, living or not. */
function cpuMilliseconds(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 17);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  return [...ticks.map((count) => (1000 * count) / TICKS_A_SECOND), ...children.map(cpuMilliseconds)].reduce(
    (a, b) => a + b,
  );
}

/** At a load that neither process struggles with, and with compressed pages. */
async function tickCost(cluster) {
  const players = 100;
  const env = { DATABASE_URL: await cluster.createDatabase(), LIFE_TRUST_PROXY: 'loopback' };
  return withServer({ env }, async (server) => {
    await play(server, players, 3 * WARMING_SECONDS, 0, FROM_AFAR);
    const used = () => [server.pid, cluster.pid()].map(cpuMilliseconds);
    const before = used();
    if ((await play(server, players, SECONDS, 0, FROM_AFAR)) > AIM_MS)
      throw new Error('The server fell behind.');
    const [own, database] = used().map((after, at) =>
      ((after - before[at]) / (players * SECONDS)).toFixed(2),
    );
    const measured = `${own} ms in the server, ${database} ms in PostgreSQL`;
    return { name: 'CPU time for a tick and its compressed page', measured };
  });
}

async function onPostgres(rows) {
  const cluster = await startCluster();
  return rows(cluster).finally(cluster.remove);
}

const PARTS = {
  sqlite: () => mostPlayers('SQLite', {}),
  postgresql: () =>
    onPostgres(async (cluster) =>
      mostPlayers('PostgreSQL', { env: { DATABASE_URL: await cluster.createDatabase() } }),
    ),
  async 'start-up'() {
    // So that the players' own code is warm.
    await withServer({}, (server) => play(server, 200, 3));
    return [await startUp(60), await startUp(200)];
  },
  cost: () => onPostgres(tickCost),
};

export default ({ isWanted }) => rowsOf(PARTS, isWanted);
