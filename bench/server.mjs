// Starts the built app as a process of its own, for benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LIFE = fileURLToPath(new URL('../dist/life.js', import.meta.url));

/** Runs `life serve` on a free loopback port, with a scratch data folder and no rate limit. */
export async function startServer({ args = [], env = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'life-bench-'));
  const usual = {
    HOST: '127.0.0.1',
    LIFE_LOG_LEVEL: 'warn',
    DATABASE_URL: '',
    LIFE_DATA_DIR: folder,
    LIFE_RATE_LIMIT: '0',
  };
  const child = spawn(process.execPath, [LIFE, 'serve', '--port', '0', ...args], {
    env: { ...process.env, ...usual, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit').finally(() => rmSync(folder, { recursive: true, force: true }));

  const port = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const [, port] = /http:\/\/localhost:(\d+)/.exec(text) ?? [];
      if (port) resolve(port);
    });
    ended.then(([code]) => reject(new Error(`life serve ended with code ${code}.`)), reject);
  });

  async function stop() {
    child.kill();
    await ended;
  }
  const memory = (measure) =>
    readFileSync(`/proc/${child.pid}/status`, 'utf8').match(`${measure}:\\s*(\\d+)`)[1] / 1024;
  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid,
    megabytes: () => memory('VmRSS'),
    peakMegabytes: () => memory('VmHWM'),
    stop,
  };
}

export async function withServer(options, work) {
  const server = await startServer(options);
  return work(server).finally(server.stop);
}
