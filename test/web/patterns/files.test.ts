import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { useApp } from '../../support/app';
import { drawn, GLIDER } from '../../support/pictures';

const FILE =
  '#CXRLE Pos=-3,2 Gen=7\n#N Möwe\n#O A. Player\n#C It glides.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n';
const patterns = mkdtempSync(join(tmpdir(), 'life-folder-'));
writeFileSync(join(patterns, 'My_Ship.rle'), FILE);
afterAll(() => rmSync(patterns, { recursive: true }));

const app = useApp({ patterns });
let player;
beforeEach(() => (player = app.player()));

const upload = (bytes) => player.browser.post('/load').accept('json').attach('file', bytes, 'anything.txt');

test.each([
  ['plain', Buffer.from(FILE)],
  ['gzipped', gzipSync(FILE)],
])('a %s upload keeps all that the file says', async (_, bytes) => {
  expect((await upload(bytes).expect(200)).body).toMatchObject({ rule: 'B36/S23', generation: '7' });
  expect(await player.cells()).toEqual(drawn(GLIDER, -3, 2).cells());
  await player.post('/tick', { count: 4 });
  const { text } = await player.browser.get('/game.rle');
  for (const part of ['Pos=-2,3', 'Gen=11', '#N Möwe', '#O A. Player', '#C It glides.', 'B36/S23'])
    expect(text).toContain(part);
});

test.each(['rle', 'cells', 'life', 'lif', 'mc'])(
  'the game downloads as .%s and loads again',
  async (extension) => {
    const other = app.player();
    await other.post('/load', { text: await player.page(`/game.${extension}`) });
    expect(await other.cells()).toEqual(await player.cells());
  },
);

test.each([
  ['png', 'image/png'],
  ['svg', 'image/svg+xml'],
  ['gif', 'image/gif'],
])('the game and the library have a %s', async (extension, type) => {
  for (const base of ['/game', '/library/glider', '/library/xq4_153']) {
    expect((await player.browser.get(`${base}.${extension}`).expect(200)).type).toBe(type);
  }
  await player.browser.get(`/game.${extension}?width=99999`).expect(413);
});

test("a reader's notices reach the player", async () => {
  await player.browser.post('/load').type('form').send({ text: 'x = 3, y = 1, rule = LifeHistory\n3A!' });
  expect(await player.page()).toMatch(/role="status"><p>[^<]*History/);
});

test('a description too long to carry is cut, with a notice', async () => {
  const text = `#N ${'n'.repeat(5000)}\n${`#C ${'c'.repeat(99)}\n`.repeat(5000)}x = 3, y = 1\n3o!`;
  expect((await player.post('/load', { text })).notices).toEqual([
    expect.stringMatching(/200 char/),
    expect.stringMatching(/256 KB/),
  ]);
});

test('an empty upload is refused', async () => {
  expect((await upload(Buffer.alloc(0)).expect(400)).body.error).toMatch(/empty/);
});

describe('the library', () => {
  const slugs = async (query) => (await player.get(`/library?${query}`)).map(({ slug }) => slug);

  test('is searched by words and by kind', async () => {
    expect(await slugs('q=gosper+gun')).toContain('gosper-glider-gun');
    expect(await slugs('kind=agar')).toHaveLength(7);
    expect(await player.page('/library?q=pulsar')).toContain('/library/pulsar.png');
    await player.browser.get('/library?q=xq4_153').expect('Location', '/library/xq4_153');
    expect(await player.page('/library/glider')).toContain('c/4 diagonal');
  });

  test("takes in a folder, and keeps the folder's path to itself", async () => {
    const entries = await player.get('/library?kind=folder');
    expect(JSON.stringify(entries)).not.toContain(patterns);
    expect(await player.post('/load', { pattern: entries[0].slug })).toMatchObject({
      generation: '7',
      population: '5',
    });
  });
});

describe('saves', () => {
  test('keep the board with its name, author and comments, and can be renamed and deleted', async () => {
    await player.post('/settings', { size: '64x40', rule: 'HighLife' });
    const saved = await player.post('/tick', { count: 9 });
    const { id } = await player.post('/saves', { name: 'First', author: 'Me', comments: 'one\r\ntwo' });
    expect(await player.page('/game.rle')).toContain('#N First');
    await player.post('/restart');
    await player.post(`/saves/${id}/rename`, { name: 'Second' });

    expect(await player.post(`/saves/${id}/load`)).toEqual(saved);
    expect(await player.page('/game.rle')).toContain('#N Second\n#O Me\n#C one\n#C two\n');
    expect(await player.page('/?panel=files')).toMatch(/name="author"[^>]*value="Me"/);
    await player.post(`/saves/${id}/delete`);
    expect(await player.get('/saves')).toEqual([]);
  });

  test("keep a file's author and all of its comments", async () => {
    const comments = Array.from(
      { length: 300 },
      (_, line) => `#C Line ${line} ${'of many '.repeat(8)}end\n`,
    ).join('');
    await player.post('/load', { text: `#N Old\n#O Finder\n${comments}x = 3, y = 1\n3o!` });
    expect(await player.page('/?panel=files')).not.toContain('name="comments"');
    const fileOf = async (form) => player.page(`/saves/${(await player.post('/saves', form)).id}.rle`);
    expect(await fileOf({ name: 'Old', author: '' })).toContain(`#O Finder\n${comments}`);
    expect(await fileOf({ name: 'New', author: 'Me' })).toContain(
      `#O Me\n${comments}#C Based on Old by Finder.`,
    );
  });

  test('under one name are both kept', async () => {
    await player.post('/saves', { name: 'Same' });
    await player.post('/saves', { name: 'Same' });
    expect(await player.get('/saves')).toHaveLength(2);
  });
});

describe('a share', () => {
  let path, shared, cookie;
  beforeEach(async () => {
    cookie = /life=([^;]+)/.exec((await player.browser.get('/')).headers['set-cookie'][0])[1];
    await player.post('/settings', { size: '64x40', rule: 'HighLife' });
    await player.post('/view', { cellSize: 32, row: 12, column: 20 });
    shared = await player.post('/tick', { count: 9 });
    path = new URL((await player.post('/shares', { title: 'For the class' })).url).pathname;
  });

  test('has a title, a preview and downloads, and nothing of the cookie', async () => {
    await player.post('/clear');
    const visitor = app.player();
    const page = await visitor.page(path);
    expect(page).toContain('<title>For the class');
    expect(page + path).not.toContain(cookie);
    expect(page).not.toContain('Delete the link');
    await visitor.browser
      .get(new URL(/og:image" content="([^"]+)/.exec(page)[1]).pathname)
      .expect('Content-Type', 'image/png');
    expect(await visitor.page(`${path}.rle`)).toContain('Gen=9');
    expect(await visitor.get(path)).toEqual(shared);
  });

  test('gives thirty students thirty games, with the view, and Undo returns their own', async () => {
    const { view } = await player.get('/?detail');
    const students = Array.from({ length: 30 }, app.player);
    for (const [index, student] of students.entries()) {
      await student.post('/load', { pattern: 'glider' });
      expect(await student.post(`${path}/copy?detail`)).toMatchObject({ ...shared, view });
      await student.post('/tick', { count: index });
    }
    for (const [index, student] of students.entries()) {
      expect((await student.get()).generation).toBe(`${9 + index}`);
      expect((await student.post('/undo')).population).toBe('5');
    }
  });

  test('is deleted only by its owner', async () => {
    await app.player().attempt(`${path}/delete`).expect(404);
    await player.post(`${path}/delete`);
    await app.player().browser.get(path).expect(404);
  });
});
