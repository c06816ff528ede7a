import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseExceptions } from '../../../src/files/addresses';
import { useApp } from '../../support/app';
import { classAt } from '../../support/classroom';
import { until } from '../../support/server';
import { BLOCK, GLIDER, patternUnder, ruleFileOf, zipOf } from '../../support/zips';

const ONE = zipOf({ 'a/two cells.rle': patternUnder('Own'), 'a/Own.rule': ruleFileOf('Own', 3) });
const MANY = zipOf({ 'ships/glider.rle': GLIDER, '<b>.rle': BLOCK, 'bad.rle': patternUnder('Missing') });

const patterns = mkdtempSync(join(tmpdir(), 'zips-'));
writeFileSync(join(patterns, 'zip-of-one.zip'), ONE);
writeFileSync(join(patterns, 'zip-of-many.zip'), MANY);
afterAll(() => rmSync(patterns, { recursive: true }));

const app = useApp({ patterns, web: { imports: { exceptions: parseExceptions('127.0.0.1') } } });

const upload = (player, bytes, path = '/load') =>
  player.browser.post(path).attach('file', bytes, { filename: 'ships.zip' });
const choose = (player, fields) => player.browser.post('/load').accept('html').type('form').send(fields);
const choicesIn = (html) => [...html.matchAll(/name="entry" value="([^"]*)"/g)].map(([, name]) => name);

async function listAfterJob(player, waiting) {
  await until(async () => (await player.get('/job')).status === 'stopped');
  return (await player.browser.get(waiting).expect(303)).headers.location;
}

async function listOf(player, bytes = MANY) {
  const sent = (await upload(player, bytes).accept('html').expect(303)).headers.location;
  // On a busy machine even a small zip may become a job.
  const path = sent.includes('job=') ? await listAfterJob(player, sent) : sent;
  return { path, zip: path.split('/').at(-1) };
}

test('a zip of one opens, with its rule and its file’s name', async () => {
  const player = app.player();
  await upload(player, ONE).accept('json').expect(200);
  expect(await player.get('/?detail')).toMatchObject({ name: 'two cells', population: '2', rule: 'Own' });
});

test('a program gets the entries, and names one with the zip or with its id', async () => {
  const player = app.player();
  const { body } = await upload(player, MANY).accept('json').expect(400);
  expect(body).toMatchObject({ field: 'entry', error: expect.stringContaining('holds 3 patterns') });
  expect(body.entries).toContainEqual({ name: 'ships/glider.rle', size: GLIDER.length });
  expect((await player.post('/load', { zip: body.zip, entry: 'glider' })).population).toBe('5');
  expect((await upload(player, MANY).field('entry', '<b>.rle').accept('json')).body.population).toBe('4');
  expect((await player.get(`/zips/${body.zip}?q=SHIP`)).entries).toHaveLength(1);
});

test('a page goes to the list, opens one after another, and finds the list again under Files', async () => {
  const player = app.player();
  const { path, zip } = await listOf(player);
  const html = await player.page(path);
  expect(choicesIn(html)).toEqual(['&lt;b&gt;.rle', 'bad.rle', 'ships/glider.rle']);
  expect(html).not.toContain('<b>');
  for (const [entry, population] of [
    ['ships/glider.rle', '5'],
    ['<b>.rle', '4'],
  ]) {
    await choose(player, { zip, entry }).expect(303);
    expect((await player.get()).population).toBe(population);
  }
  expect(await player.page('/?panel=files')).toContain(`href="${path}"`);
});

test('a choice that does not open says why on the list', async () => {
  const player = app.player();
  const { text } = await choose(player, { zip: (await listOf(player)).zip, entry: 'bad.rle' }).expect(400);
  expect(text).toMatch(/role="alert">In &#34;bad.rle&#34;: .*Missing/);
  expect(choicesIn(text)).toHaveLength(3);
});

test('a choice that does not fit is offered a larger grid', async () => {
  const player = app.player();
  await player.post('/settings', { rule: 'B3/S23:T8,8', empty: '1' });
  const { zip } = await listOf(player, zipOf({ 'a.rle': GLIDER, 'line.rle': 'x = 20, y = 1\n20o!' }));
  const { text } = await choose(player, { zip, entry: 'line.rle' });
  expect(text).toMatch(
    new RegExp(`name="zip" value="${zip}".*name="entry" value="line.rle".*name="grow"`, 's'),
  );
});

test('a long list has pages and a search', async () => {
  const player = app.player();
  const files = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`p${n}.cells`, 'OO']));
  const { path } = await listOf(player, zipOf(files, { level: 0 }));
  expect(choicesIn(await player.page(path))).toHaveLength(120);
  expect(choicesIn(await player.page(`${path}?page=3`))).toEqual(Object.keys(files).slice(240));
  expect(choicesIn(await player.page(`${path}?q=p24+9`))).toEqual(['p249.cells']);
});

test('a zip is kept for its owner alone, and one that is not kept is asked for again', async () => {
  const [{ path, zip }, other] = [await listOf(app.player()), app.player()];
  expect((await other.browser.get(path).expect(404)).text).toContain('action="/zips"');
  const { text } = await choose(other, { zip, entry: 'ships/glider.rle' }).expect(400);
  expect(text).toMatch(/action="\/load".*name="entry" value="ships\/glider.rle".*type="file"/s);
  expect(choicesIn((await upload(other, MANY, '/zips').expect(200)).text)).toHaveLength(3);
  expect((await upload(other, Buffer.from(GLIDER), '/zips').expect(400)).text).toContain(
    'Choose a zip file.',
  );
});

test('a pupil’s zip does not pass to the next at that computer', async () => {
  const { code, join } = await classAt(app);
  const computer = await join('Sam');
  const { path, zip } = await listOf(computer);
  expect(await computer.page('/?panel=files')).toContain(path);
  await computer.post('/class/leave');
  await computer.post('/join', { code, nickname: 'Ali' });
  expect(await computer.page('/?panel=files')).not.toContain(path);
  await computer.browser.get(path).expect(404);
  await choose(computer, { zip, entry: 'ships/glider.rle' }).expect(400);
});

test('a player’s latest three zips are kept', async () => {
  const [player, statuses, paths] = [app.player(), [], []];
  for (const name of 'abcd')
    paths.push((await listOf(player, zipOf({ [`${name}.rle`]: GLIDER, 'z.rle': BLOCK }))).path);
  for (const path of paths) statuses.push((await player.browser.get(path)).status);
  expect(statuses).toEqual([404, 200, 200, 200]);
});

test('a slow link leads from its job to the list, once', async () => {
  const site = createServer();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    const [player, asked] = [app.player(), once(site, 'request')];
    const url = `http://127.0.0.1:${site.address().port}/all.zip`;
    const waiting = (await choose(player, { url }).expect(303)).headers.location;
    (await asked)[1].end(MANY);
    const list = await listAfterJob(player, waiting);
    expect(await player.page(list)).toContain('<h1>all.zip</h1>');
    await player.browser.get(waiting).expect(200);
  } finally {
    site.close().closeAllConnections();
  }
});

test('in a folder of patterns a zip of one opens, and a zip of many says what to do', async () => {
  const player = app.player();
  expect((await player.post('/load', { pattern: 'zip-of-one' })).population).toBe('2');
  expect((await player.attempt('/load', { pattern: 'zip-of-many' })).body.error).toMatch(
    /holds 3 patterns.*Unzip it, or upload it/,
  );
});
