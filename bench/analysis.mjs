import { buildSync } from 'esbuild';
import { equal, throws } from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { startServer } from './server.mjs';
import { alternate, LIFE, printTable, scratchPath } from './support.mjs';

const GENERATIONS = 300;
const FOLDER_FILES = 20_000;
const LOOKUP_MS = 50;
const PATTERNS = ['gosper-glider-gun', 'glider', 'pulsar', 'r-pentomino'];

/** The naming code by itself. It is bundled into dist/, from where it finds the library. */
function loadNaming() {
  const outfile = fileURLToPath(new URL('../dist/naming.cjs', import.meta.url));
  const contents = ['library/Names', 'library/Library', 'engine/Simulation']
    .map((path) => `export * from './${path}';`)
    .join('');
  const stdin = { contents, resolveDir: fileURLToPath(new URL('../src', import.meta.url)) };
  buildSync({
    stdin,
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    loader: { '.wasm': 'binary' },
  });
  const naming = createRequire(import.meta.url)(outfile);
  rmSync(outfile);
  return naming;
}

function millisecondsToName({ Library, Names, advance }, pattern) {
  const library = new Library();
  const names = new Names(library);
  const worlds = [library.get(pattern).open().world];
  while (worlds.length < GENERATIONS) worlds.push(advance(worlds.at(-1), 1n));
  const pass = () => {
    const started = performance.now();
    for (const world of worlds) names.quickName(world);
    return (performance.now() - started) / GENERATIONS;
  };
  pass();
  return pass();
}

/** What a mistyped name and a search cost in a folder of names that are all alike. */
function lookupRows({ Library }) {
  const folder = scratchPath('patterns');
  mkdirSync(folder);
  for (let at = 0; at < FOLDER_FILES; at++) writeFileSync(`${folder}/pattern-number-${at}.rle`, '');
  const library = new Library(folder);
  library.prepare();
  const lookups = {
    'A mistyped name': () => throws(() => library.get('patern-number-12345'), /mean pattern-number-12345/),
    'A search': () => equal(library.search({ query: 'pattern 12345' }).length, 1),
  };
  return Object.entries(lookups).map(([name, lookup]) => {
    const started = performance.now();
    for (let pass = 0; pass < 5; pass++) lookup();
    const ms = (performance.now() - started) / 5;
    return {
      name: `${name} among ${FOLDER_FILES} files, against ${LOOKUP_MS} ms`,
      measured: `${ms.toFixed(0)} ms`,
      ratio: ms / LOOKUP_MS,
      atMost: 1,
    };
  });
}

/** A tick as a browser makes it: the post, and the page that it leads to. */
async function millisecondsToTick(url, pattern) {
  const agent = new Agent({ keepAlive: true });
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const send = (method, path, body) =>
    new Promise((resolve, reject) => {
      const sent = request(url + path, { method, agent, headers }, (response) => {
        headers.cookie ??= response.headers['set-cookie'][0].split(';')[0];
        response.resume().on('end', resolve);
      });
      sent.on('error', reject).end(body);
    });
  const pass = async () => {
    await send('POST', '/load', `pattern=${pattern}`);
    const started = performance.now();
    for (let ticks = 0; ticks < GENERATIONS; ticks++)
      await send('POST', '/tick').then(() => send('GET', '/'));
    return (performance.now() - started) / GENERATIONS;
  };
  await pass();
  return pass().finally(() => agent.destroy());
}

export default async function analysis() {
  const [census] = alternate([[process.execPath, [LIFE, 'census', 'acorn', '--json']]]);
  if (JSON.parse(census.stdout).population !== '633') throw new Error("Acorn's census is wrong.");
  const rows = [
    {
      name: 'life census acorn, against one second',
      measured: `${census.seconds.toFixed(2)} s`,
      ratio: census.seconds,
      atMost: 1,
    },
  ];

  const naming = loadNaming();
  rows.push(...lookupRows(naming));
  const server = await startServer();
  try {
    for (const pattern of PATTERNS) {
      const [name, tick] = [
        millisecondsToName(naming, pattern),
        await millisecondsToTick(server.url, pattern),
      ];
      const measured = `${Math.round(name * 1000)} µs of ${Math.round(tick * 1000)} µs`;
      rows.push({
        name: `A tick with the automatic name, ${pattern}`,
        measured,
        ratio: tick / (tick - name),
        atMost: 1.1,
      });
    }
  } finally {
    await server.stop();
  }
  return printTable('Analysis', rows);
}
