import { decode, convertIndexedToRgb } from 'fast-png';
import { readPattern } from '../../../src/formats/read';
import { useApp } from '../../support/app';
import { drawn, GLIDER } from '../../support/pictures';

const app = useApp();
let player, friend;
beforeEach(() => ([player, friend] = [app.player(), app.player()]));

const textOf = (page, id) =>
  new RegExp(`id="${id}"[^>]*>\n([^<]*)`)
    .exec(page)[1]
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/&lt;/g, '<')
    .replace(/&gt;/g, '>')
    .replace(/&amp;/g, '&');

async function sharedGlider(fields) {
  await player.post('/load', { text: '#C A note.\nx = 3, y = 3\nbo$2bo$3o!' });
  await player.post('/tick', { count: 8 });
  return `/shares/${(await player.post('/shares', fields)).id}`;
}

test('a share keeps its drawing, so a copy can go Back and Reset, and its files are still the moment', async () => {
  const path = await sharedGlider();
  const cellsOf = async (file) => readPattern(await friend.page(file)).world.pattern.cells();
  expect(await cellsOf(`${path}.rle`)).toEqual(drawn(GLIDER, 2, 2).cells());
  expect(await cellsOf(`${path}/drawing.rle`)).toEqual(drawn(GLIDER).cells());

  expect(await friend.post(`${path}/copy`)).toMatchObject({ generation: '8' });
  await friend.post('/back', { count: 4 });
  expect(await friend.cells()).toEqual(drawn(GLIDER, 1, 1).cells());
  expect(await friend.post('/reset')).toMatchObject({ generation: '0' });
  expect(await friend.page('/game.rle')).toContain('A note.');
});

test('only its owner deletes a share, and its drawing goes with it', async () => {
  const path = await sharedGlider();
  const rows = async () => (await app.database.query('SELECT id FROM saved_boards')).length;
  const before = await rows();
  await friend.attempt(`${path}/delete`).expect(404);
  expect(await rows()).toBe(before);
  await player.post(`${path}/delete`);
  expect(await rows()).toBe(before - 2);
  await friend.browser.get(`${path}/drawing.rle`).expect(404);
});

test('all that a large window showed is in the page, on a phone, in the PNG and in a copy', async () => {
  await player.post('/clear');
  const corners = [
    [-48, -30],
    [47, -30],
    [0, 0],
    [-48, 29],
    [47, 29],
  ];
  for (const [column, row] of [...corners, [500, 0]]) await player.post('/cells', { row, column });
  await player.post('/view', { row: 0, column: 0, cellSize: 16 });
  const path = `/shares/${(await player.post('/shares', { shown: '-48,-30,96,60' })).id}`;

  expect((await friend.page(path)).match(/<i class="live"/g)).toHaveLength(5);
  const onPhone = (await friend.browser.get(path).set('User-Agent', 'Mobile')).text;
  const dots = convertIndexedToRgb(decode(Buffer.from(/base64,(.*?)"/.exec(onPhone)[1], 'base64')));
  expect(dots.filter((alpha, at) => at % 4 === 3 && alpha)).toHaveLength(5);
  const { view } = await friend.post(`${path}/copy?detail`);
  const png = decode((await friend.browser.get(`${path}.png?dead=none&gridLines=0`)).body);
  expect(convertIndexedToRgb(png).filter((alpha, at) => at % 4 === 3 && alpha)).toHaveLength(
    5 * view.cellSize ** 2,
  );
});

test('a share’s page has the game’s words for its rule, and puts Play a copy before the comments', async () => {
  await player.post('/load', { text: '#C Long words.\nx = 3, y = 1, rule = B36/S23:P20,20\n3o!' });
  const page = await friend.page(`/shares/${(await player.post('/shares')).id}`);
  expect(page).toMatch(/HighLife on a 20×20 grid with dead edges[^]*Play a copy<[^]*Long words\./);
});

test('the embed HTML and the forum post hold a title as text, and the drawing', async () => {
  const path = await sharedGlider({ title: '"><b>[/code]' });
  const page = await friend.page(path);
  expect(textOf(page, 'share-embed')).toContain(
    `<iframe src="${app.url}${path}/embed" title="&#34;&gt;&lt;b&gt;[/code]"`,
  );
  const post = textOf(page, 'share-forum');
  expect(post.match(/\[\/code\]/g)).toHaveLength(1);
  expect(readPattern(post).world.pattern.cells()).toEqual(drawn(GLIDER).cells());
  expect(page).not.toContain('<b>[');
});

test('a library page gives kind and aliases, and an apgcode’s its name, period and speed', async () => {
  expect(await player.page('/library/lwss')).toMatch(/Kind<\/dt><dd>Spaceship<.*Also called<\/dt><dd>LWSS</);
  expect(await player.page('/library/xq7_3nw17862z6952')).toMatch(
    /<h1>Loafer<[^]*Period<\/dt><dd>7<.*c\/7 orthogonal/,
  );
});

test('other origins may fetch library and share files and frame embeds, and nothing else', async () => {
  const share = await sharedGlider();
  const save = `/saves/${(await player.post('/saves', { name: 'Mine' })).id}`;
  const allowed = async (path) => {
    const { headers } = await player.browser.get(path).set('Origin', 'https://school.example');
    const isFramed =
      !headers['x-frame-options'] && !/frame-ancestors/.test(headers['content-security-policy']);
    const isShown = headers['cross-origin-resource-policy'] === 'cross-origin';
    return headers['access-control-allow-origin'] === '*'
      ? 'fetch'
      : isFramed
        ? 'frame'
        : isShown
          ? 'show'
          : 'none';
  };
  const expected = {
    fetch: [
      '/viewer.js',
      '/viewer.js?full',
      '/assets/build/viewer/full-worker.js',
      '/assets/build/later/tilings.js',
      '/library/glider.rle',
      '/library/nothing.rle',
      `${share}.png`,
      `${share}/drawing.mc`,
    ],
    frame: ['/library/glider/embed', `${share}/embed`, '/shares/gone/embed'],
    none: [
      '/',
      '/game.rle',
      '/game.png',
      '/game.snapshot',
      '/history',
      `${save}.png`,
      share,
      '/library/glider',
      '/open',
    ],
  };
  for (const [use, paths] of Object.entries(expected))
    for (const path of paths) expect([path, await allowed(path)]).toEqual([path, use]);
});

test('without script a share shows its drawing, although the run that it shared has died', async () => {
  await player.post('/load', { pattern: 'diehard' });
  const pictureIn = async () => {
    const page = await friend.page(`/shares/${(await player.post('/shares')).id}`);
    return /<life-viewer.*<img src="(.*?)".*<\/life-viewer>/s.exec(page)?.[1].replaceAll('&amp;', '&');
  };
  expect(await pictureIn()).toBeUndefined();
  expect(await player.post('/tick', { count: 130 })).toMatchObject({ population: '0' });
  const { data } = decode((await friend.browser.get(await pictureIn()).expect(200)).body);
  expect(new Set(data).size).toBeGreaterThan(1);
});
