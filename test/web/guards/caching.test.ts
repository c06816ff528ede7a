import supertest from 'supertest';
import { routes } from '../../../src/web/routes';
import { useApp } from '../../support/app';
import { BLOCK, classAt, handIn } from '../../support/classroom';

const app = useApp();

const ROUTES = routes()
  .stack.filter(({ route }) => route)
  .flatMap(({ route }) =>
    ['get', 'post']
      .filter((method) => route.methods[method] && typeof route.path === 'string')
      .map((method) => [method, route.path]),
  );

/** A route's path, naming things that exist. They are made afresh, since some routes delete them. */
async function pathTo(route) {
  const names = { slug: 'lonely', name: 'glider', extension: 'rle', work: 'now', rest: 'none' };
  if (route.startsWith('/classes/')) {
    const room = await classAt(app, names.slug);
    const pupil = await room.join('Sam');
    await handIn(pupil, names.slug, BLOCK);
    Object.assign(names, { key: room.path.split('/')[2], id: pupil.id });
    if (route.includes('/experiments/'))
      names.slug = (await room.teacher.post(`${room.path}/experiments`, { title: 'Soups' })).slug;
  } else if (route.includes(':id')) names.id = (await app.player().post('/shares')).id;
  return route.replace(/[:*](\w+)/g, (_, name) => names[name] ?? 'none').replace(/[{}]/g, '');
}

test('the list has the routes that may be cached', () => {
  expect(ROUTES).toEqual(
    expect.arrayContaining([
      ['get', '/viewer.js'],
      ['get', '/library/:name.:extension'],
    ]),
  );
});

test.each(ROUTES)(
  '%s %s gives a new visitor a cookie that no shared cache may keep',
  async (method, route) => {
    for (const type of ['html', 'json']) {
      const path = await pathTo(route);
      const { headers, status } = await supertest(app.url)[method](path).accept(type);
      if (method === 'get' && /^\/(classes|shares)\//.test(route) && type === 'html')
        expect(status).toBeLessThan(400);
      expect(headers['set-cookie'][0]).toMatch(/^life=/);
      expect(headers['cache-control']).toMatch(/^(no-store|private, max-age=\d+)$/);
    }
  },
);

test('what a shared cache may keep sets no cookie', async () => {
  const { headers } = await supertest(app.url).get('/assets/favicon.svg').expect(200);
  expect([headers['cache-control'], headers['set-cookie']]).toEqual(['public, max-age=86400', undefined]);
});

test.each(['/assets/none.js', '/nowhere', '/tick'])('%s, which is no page, is not cached', async (path) => {
  expect((await supertest(app.url).get(path)).headers['cache-control']).toBe('no-store');
});

test.each(['life', 'life-frame', 'life-problem', 'life-teacher', 'life-classes'])(
  'the cookie %s is only ever text',
  async (name) => {
    for (const value of ['j:{"toString":1}', 'j:[]', '%', '{']) {
      const statusOf = async (path) =>
        (await supertest(app.url).get(path).set('Cookie', `${name}=${value}`)).status;
      expect([await statusOf('/'), await statusOf('/classes/none')]).toEqual([200, 404]);
    }
  },
);

test('the code for rare rules goes only to a page or a viewer of this release', async () => {
  const get = (path) => supertest(app.url).get(path);
  const [, page] = /data-full-worker="(.*?)"/.exec((await get('/').accept('html')).text);
  const [, version] = /full-worker\.js\?v=(\w+)/.exec((await get('/viewer.js')).text);
  const viewer = ['viewer/full-worker', 'later/tilings'].map(
    (name) => `/assets/build/${name}.js?v=${version}`,
  );
  for (const path of [page, ...viewer]) {
    await get(path).expect(200);
    const { body, headers } = await get(`${path}0`).expect(410).expect('Cache-Control', 'no-store');
    expect([headers['access-control-allow-origin'], body.error]).toEqual([
      '*',
      expect.stringContaining('Reload'),
    ]);
  }
});
