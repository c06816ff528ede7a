import { pino } from 'pino';
import supertest from 'supertest';
import { listen } from '../../src/cli/serve/listening';
import { Library } from '../../src/library/Library';
import { defaultGameOf } from '../../src/play/games/defaultGame';
import { createServices } from '../../src/play/services';
import { GameStore } from '../../src/store/GameStore';
import { SqliteDatabase } from '../../src/store/databases/SqliteDatabase';
import { createApp } from '../../src/web/app';
import { httpClasses } from '../../src/web/httpClasses';
import { Workers } from '../../src/workers/Workers';

/** The real app on a loopback port, with a database in memory unless one is given. */
export async function startApp({ database, defaultGame, patterns, ruleFolder, jobLimits, log, web } = {}) {
  database ??= new SqliteDatabase(':memory:');
  const library = new Library(patterns);
  const services = createServices({
    store: new GameStore(database),
    workers: new Workers(jobLimits),
    library,
    ruleFolder,
    defaultGame: defaultGameOf(library, defaultGame),
    log: log ?? pino({ level: 'silent' }),
  });
  const classes = httpClasses();
  const server = await listen(0, '127.0.0.1', classes.options);
  server.on('request', classes.adopt(createApp(services, { rateLimit: 0, ...web })));
  const url = `http://127.0.0.1:${server.address().port}`;

  async function stop() {
    server.closeAllConnections();
    server.close();
    await services.jobs.stopAll();
    await services.workers.close();
    await services.store.close();
  }
  return { url, server, services, database, stop, player: () => playerAt(url) };
}

/** One app for a whole test file. The object is filled in before the first test. */
export function useApp(options) {
  const app = {};
  beforeAll(async () => Object.assign(app, await startApp(options)));
  afterAll(() => app.stop());
  return app;
}

/** A client with a cookie jar. `browser` posts forms and reads pages; the rest speak JSON. */
export function playerAt(url) {
  const browser = supertest.agent(url);
  const attempt = (path, body = {}) => browser.post(path).accept('json').send(body);
  const succeeding = async (request) => {
    const { status, body } = await request;
    if (status !== 200) throw new Error(`${status}: ${body.error}`);
    return body;
  };
  return {
    browser,
    attempt,
    post: (path, body) => succeeding(attempt(path, body)),
    get: (path = '/') => succeeding(browser.get(path).accept('json')),
    page: async (path = '/') => (await browser.get(path)).text,
    /** The live cells as [x, y], in reading order. */
    async cells() {
      const lines = (await browser.get('/game.lif').expect(200)).text
        .split('\n')
        .filter((line) => /^-?\d/.test(line));
      return lines.map((line) => line.split(' ').map(Number)).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    },
  };
}
