import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { readPattern } from '../../../src/formats/read';
import { useApp } from '../../support/app';
import { CYCLE, pictured } from '../../support/states';

const ruleFolder = mkdtempSync(join(tmpdir(), 'life-rules-'));
writeFileSync(join(ruleFolder, 'Kept.rule'), CYCLE.replace('Cycle', 'Kept'));
writeFileSync(join(ruleFolder, 'WireWorld.rule'), CYCLE.replace('Cycle', 'WireWorld'));
afterAll(() => rmSync(ruleFolder, { recursive: true }));

const [app, withFolder] = [useApp(), useApp({ ruleFolder })];
let player;
beforeEach(() => (player = app.player()));

const load = (rule, cells, more = '') =>
  player.post('/load', { text: `x = 0, y = 0, rule = ${rule}\n${cells}!\n${more}` });
const board = async (who = player) => pictured(readPattern(await who.page('/game.rle')).world.pattern);

test('a plain game has no picker, and the Rules panel offers the five by name', async () => {
  expect(await player.page()).not.toMatch(/Draw with|name="state"/);
  const offered = (await player.page('/?panel=rules')).replaceAll('&#39;', "'");
  for (const name of ["Brian's Brain", 'Star Wars', "Bosco's rule", 'WireWorld', "Langton's ant"])
    expect(offered).toContain(`>${name}</option>`);
  await player.post('/settings', { namedRule: 'WireWorld' });
  expect(await player.page('/?panel=rules')).toMatch(/Patterns for WireWorld[^]*value="wireworld-clock"/);
});

test('the Rules panel leads to a pattern of a rule that it does not list', async () => {
  expect(await player.page('/?panel=rules')).toMatch(
    /<summary>Other rules[^]*value="growing-wire"[^]*<\/details>/,
  );
  expect(await player.post('/load', { pattern: 'growing-wire' })).toMatchObject({ rule: 'JvN29' });
});

test('a long spelling is cut in headings and notices, and is whole in the Rule field', async () => {
  const rule = `NeumannBinary/3${'012'.repeat(81)}`;
  await player.post('/settings', { rule });
  const page = await player.page('/?panel=rules');
  expect(page).toContain(`<h2>${rule.slice(0, 40)}…</h2>`);
  expect(page).toContain(`value="${rule}"`);
  expect(page.replace(/<[^>]*>/g, '')).not.toContain(rule);
});

test('a typed name that has two meanings says which was taken', async () => {
  const { notices } = await player.post('/settings', { rule: 'Majority' });
  expect(notices).toEqual([expect.stringMatching(/^Majority was read as B45678\/S5678\..* R4,/)]);
});

test('one press turns Life into History, and another back', async () => {
  await load('B3/S23', '3o');
  expect(await player.page('/?panel=rules')).toContain('value="LifeHistory">Show trails');
  await player.post('/settings', { namedRule: 'LifeHistory' });
  expect(await player.post('/tick')).toMatchObject({ population: '3', states: { 1: '3', 2: '2' } });
  expect(await board()).toBe('.1. 212 .1.');
  expect(await player.page('/?panel=rules')).toContain('value="B3/S23">Drop trails');
  await player.post('/settings', { namedRule: 'B3/S23' });
  expect(await board()).toBe('1 1 1');
});

test('a change to fewer states says what it drops, and Undo brings it back', async () => {
  await load('345/2/4', 'AB2CA');
  const { notices } = await player.post('/settings', { rule: '/2/3' });
  expect([notices, await board()]).toEqual([[expect.stringContaining('drops 2 cells in state 3')], '12..1']);
  expect(await player.post('/undo')).toMatchObject({ rule: '345/2/4' });
  expect(await board()).toBe('12331');
});

test('the picker chooses the state that the grid’s form draws', async () => {
  await load('WireWorld', 'AB');
  await player.post('/look', { pen: 3 });
  const page = await player.page();
  expect(page).toContain('name="state" value="3"');
  expect(page).toMatch(/aria-pressed="true" title="State 3: Wire"/);
  expect(page.match(/<button name=cell[^>]*var\(--s2\)/g)).toHaveLength(1);
  await player.post('/cells', { row: 0, column: 2, state: 3 });
  await player.post('/strokes', { text: '3b2o!', state: 2 });
  expect(await board()).toBe('12322');
  await player.post('/settings', { rule: '/2/3' });
  expect(await player.page()).toContain('name="state" value="1"');
});

test('the preview of the next generation lies over a state’s colour', async () => {
  await load('WireWorld', 'AC');
  await player.post('/look', { showNext: true });
  expect(await player.page()).toMatch(/class="dying">[^]{0,80}class=born style="--state:var\(--s3\)"/);
});

test('a placed pattern says which marks it has lost', async () => {
  const { notices } = await player.post('/placements', { text: 'x = 2, y = 1, rule = LifeHistory\nAF!' });
  expect(notices).toEqual([expect.stringContaining('drops 1 cell in state 6')]);
});

test('an uploaded rule file becomes the board’s, and opens the patterns that name it', async () => {
  await player.browser
    .post('/load')
    .accept('json')
    .attach('file', Buffer.from(CYCLE), 'Cycle.rule')
    .expect(200);
  await load('Cycle', 'A.C');
  await player.post('/tick');
  expect([await board(), await player.page('/game.rule')]).toEqual(['2.1', CYCLE]);
  expect((await app.player().attempt('/settings', { rule: 'Cycle' })).body.error).toContain('Cycle.rule');
});

test('the server’s folder gives a rule by its name', async () => {
  player = withFolder.player();
  expect(await load('Kept', 'C')).toMatchObject({ rule: 'Kept' });
  expect(await withFolder.player().post('/settings', { rule: 'Kept:T40,20' })).toMatchObject({
    rule: 'Kept:T40,20',
  });
});

test('a file in that folder does not take the place of the panel’s WireWorld', async () => {
  player = withFolder.player();
  await load('WireWorld', 'A');
  await player.browser.get('/game.rule').expect(200);
  await player.post('/settings', { namedRule: 'WireWorld' });
  await player.post('/settings', { rule: 'WireWorld:T30,30' });
  await player.browser.get('/game.rule').expect(404);
  expect((await load('WireWorld', 'A')).notices).toEqual([
    expect.stringContaining('the other rule of that name'),
  ]);
});

test('a rule file by itself does not take the place of a spelling', async () => {
  const { notices } = await player.post('/load', { text: CYCLE.replace('Cycle', 'LifeHistory') });
  expect(notices).toEqual([expect.stringContaining('the file was not used')]);
  await player.browser.get('/game.rule').expect(404);
});

test('a save and a share carry their rule file', async () => {
  await load('Cycle', 'A.C', CYCLE);
  await player.post('/saves', { name: 'Mine' });
  const path = new URL((await player.post('/shares')).url).pathname;
  await player.post('/load', { pattern: 'glider' });
  await player.post(`/saves/${(await player.get('/saves'))[0].id}/load`);
  const other = app.player();
  expect(await other.page(path)).toContain('Cycle');
  await other.post(`${path}/copy`);
  for (const who of [player, other]) {
    await who.post('/tick');
    expect(await board(who)).toBe('2.1');
  }
});

test('a state’s name stays text', async () => {
  await load('Cycle', 'A', `${CYCLE}@NAMES\n1 <b>"bold"</b>\n`);
  expect(await player.page('/?panel=explore&row=0&column=0')).not.toContain('<b>"bold');
  expect(await player.page()).toContain('&lt;b&gt;&#34;bold');
});

test.each([
  ['/cells', { row: 0, column: 0, state: 4 }, /no state 4/],
  ['/fill', { state: 256 }, /state/],
  ['/load', { text: 'x = 1, y = 1, rule = /2/3\nC!' }, /state 3/],
  ['/load', { text: 'x = 1, y = 1, rule = Gone\nA!' }, /Gone\.rule/],
  ['/load', { text: `${CYCLE}9,9,9,9` }, /line 9/],
  ['/placements', { text: CYCLE }, /rule file, with no pattern/],
  ['/placements', { text: 'x = 1, y = 1, rule = 345/2/9\nH!' }, /no place for its state 8/],
  ['/settings', { rule: '../Kept' }, /Kept/],
  ['/settings', { rule: 'R5,C2,S1,B1:T8,8' }, /at least 10/],
  ['/analyses', { kind: 'census' }, /census cannot be taken/],
])('%s refuses %j, and the game is unchanged', async (path, fields, cause) => {
  await load('WireWorld', 'ABC');
  const before = await player.page('/game.rle');
  const { status, body } = await player.attempt(path, fields);
  expect([status, body.error]).toEqual([400, expect.stringMatching(cause)]);
  expect(await player.page('/game.rle')).toBe(before);
});

test('pictures have the rule’s colours', async () => {
  const COLOURS = ['10,20,30', '255,0,0', '0,255,0', '0,0,255'];
  await load(
    'Cycle',
    'A.B.C',
    `${CYCLE}@COLORS\n${COLOURS.map((colour, state) => `${state},${colour}`).join('\n')}`,
  );
  const bytesOf = async (path) => (await player.browser.get(path).responseType('blob').expect(200)).body;

  const { palette } = decode(await bytesOf('/game.png'));
  expect(palette.map((colour) => colour.slice(0, 3).join())).toEqual(expect.arrayContaining(COLOURS));
  expect(`${await bytesOf('/game.svg')}`).toMatch(/#ff0000[^]*#00ff00[^]*#0000ff/);

  const gif = new GifReader(await bytesOf('/game.gif?frames=2'));
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  const coloursIn = (frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const row = Array.from({ length: gif.width }, (_, x) => 4 * (x + gif.width * (gif.height >> 1)));
    return [...new Set(row.map((at) => COLOURS.indexOf(pixels.subarray(at, at + 3).join())))].filter(
      (state) => state > 0,
    );
  };
  expect([0, 1].map(coloursIn)).toEqual([
    [1, 2, 3],
    [2, 3, 1],
  ]);
});

test('every pattern of another rule has its page and its picture', async () => {
  for (const { slug } of app.services.library.search({ kind: 'other-rule' })) {
    await player.browser.get(`/library/${slug}`).expect(200);
    await player.browser.get(`/library/${slug}.png`).expect(200);
  }
});

test('a rule file that is opened alone says where its table ended', async () => {
  const { notices } = await player.post('/load', { text: `${CYCLE}\nThanks, Tom, Ann, and Bob\n` });
  expect(notices).toEqual([
    expect.stringContaining('ends before line 10'),
    expect.stringContaining('now Cycle'),
  ]);
});

test('a rule’s name stays text on the page, and its file can be downloaded', async () => {
  const name = 'a<i>"b';
  await load(name, 'A', CYCLE.replace('Cycle', name));
  const page = await player.page('/?panel=rules');
  expect([page.includes('a&lt;i&gt;'), page.includes('a<i>')]).toEqual([true, false]);
  expect(await player.page('/game.rule')).toContain(`@RULE ${name}\n`);
});
