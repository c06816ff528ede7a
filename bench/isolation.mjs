// One request cannot hurt the others. Each burden is put on a new server while a bystander plays there.
// These rows are part of the load suite; `npm run bench -- isolation [NAME]` runs them alone.
import { setTimeout as sleep } from 'node:timers/promises';
import { BURDENS } from './burdens.mjs';
import { playerAt } from './player.mjs';
import { withServer } from './server.mjs';
import { median, printTable, scratchPath } from './support.mjs';

/** A request may take this many times its idle time, or ALWAYS_ALLOWED_MS if that is more. */
const ALLOWED_SLOWING = 3;
const ALWAYS_ALLOWED_MS = 250;
const ALLOWED_MEGABYTES = 1024;
const IDLE_ROUNDS = 20;
const PAUSE_MS = 20;

const REQUESTS = {
  health: (player) => player.page('/healthz'),
  paste: (player) => player.post('/load', { text: 'x = 3, y = 3\nb2o$2o$bo!' }),
  tick: (player) => player.post('/tick'),
  page: (player) => player.page('/'),
};

/** Makes each request in turn until `isDone`, and gives each one's times. */
async function play(player, isDone) {
  const times = Object.fromEntries(Object.keys(REQUESTS).map((name) => [name, []]));
  for (let round = 1; round === 1 || !isDone(round); round++) {
    for (const [name, send] of Object.entries(REQUESTS)) {
      const started = performance.now();
      await send(player);
      times[name].push(performance.now() - started);
      await sleep(PAUSE_MS);
    }
  }
  return times;
}

/** A freeze shows in one request alone, so each kind is judged by its slowest. */
async function measure(server, run) {
  const bystander = playerAt(server);
  const idle = await play(bystander, (round) => round > IDLE_ROUNDS);
  let isOver = false;
  const [busy, note] = await Promise.all([
    play(bystander, () => isOver),
    run().finally(() => (isOver = true)),
  ]);

  const slowest = Object.entries(busy).map(([name, times]) => [name, Math.max(...times)]);
  const allowed = (name) => Math.max(ALWAYS_ALLOWED_MS, ALLOWED_SLOWING * median(idle[name]));
  const megabytes = server.peakMegabytes();
  const times = slowest.map(([name, time]) => `${name} ${Math.round(time)}`).join(', ');
  return {
    measured: [`${times} ms`, `${Math.round(megabytes)} MB`, note].filter(Boolean).join('; '),
    ratio: Math.max(megabytes / ALLOWED_MEGABYTES, ...slowest.map(([name, time]) => time / allowed(name))),
  };
}

/** Boards are prepared on an earlier server, so that the measured one starts with nothing in memory. */
async function rowOf({ name, args, prepare, run }, at) {
  const env = { LIFE_DATA_DIR: scratchPath(`isolation-${at}`) };
  const prepared = prepare && (await withServer({ env }, prepare));
  const result = await withServer({ env, args: args?.() }, (server) =>
    measure(server, () => run(server, prepared)),
  ).catch((error) => ({ measured: `failed: ${error.message}`, ratio: Infinity }));
  return { name: `Beside ${name}, against the allowance`, ...result, atMost: 1 };
}

export async function isolationRows(filter = '') {
  const rows = [];
  for (const burden of BURDENS.filter(({ name }) => name.includes(filter)))
    rows.push(await rowOf(burden, rows.length));
  return rows;
}

export default async (filter) => printTable('Isolation', await isolationRows(filter));
