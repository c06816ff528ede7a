import { areaOf, stageOf, viewFromJson, windowOf } from '../../../src/display/view';
import { box, boxFromJson, contains } from '../../../src/life/pattern/Box';
import { Topology } from '../../../src/life/Topology';
import { useApp } from '../../support/app';
import { drawn } from '../../support/pictures';

const app = useApp();
let player;
beforeEach(() => (player = app.player()));

const fromCorner = (cells) => cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]);

test('a challenge offers neither Surprise me nor a word', async () => {
  const player = app.player();
  const offers = async () =>
    ((await player.page()) + (await player.page('/?panel=patterns'))).match(
      /action="\/(surprise|words)["?]/g,
    );
  expect(await offers()).toHaveLength(2);
  await player.post('/challenges/five-cells/start');
  expect(await offers()).toBeNull();
});

describe('a word', () => {
  test('is written in capitals, under the board’s rule, and can be undone', async () => {
    await player.post('/settings', { rule: 'B36/S23' });
    expect(await player.post('/words', { word: 'hi' })).toMatchObject({ rule: 'B36/S23' });
    const picture = 'O...O.OOO O...O..O. O...O..O. OOOOO..O. O...O..O. O...O..O. O...O.OOO';
    expect(fromCorner(await player.cells())).toEqual(drawn(picture).cells());
    expect(await player.post('/undo')).toMatchObject({ population: '36' });
  });

  test.each([
    ['ï', 'O.O ... OOO .O. .O. .O. .O. .O. OOO'],
    ['i\u0301', '..O .O. ... OOO .O. .O. .O. .O. .O. OOO'],
    ['ç', '.OOO. O...O O.... O.... O.... O...O .OOO. ..O.. .OO..'],
    ['ł', '.O... .O... .O.O. .OO.. OO... .O... .OOOO'],
  ])('such as %s keeps its accent', async (word, picture) => {
    await player.post('/words', { word });
    expect(fromCorner(await player.cells())).toEqual(fromCorner(drawn(picture).cells()));
  });

  test('leaves three rows between a cedilla and the accent on the next line', async () => {
    const { bounds } = await player.post('/words', { word: 'François Élodie' });
    expect(bounds.height).toBe(`${7 + 2 + 3 + 3 + 7}`);
  });

  test('may come as the cells that a browser has drawn', async () => {
    expect(await player.post('/words?detail', { word: 'Г', drawn: 'OOO/O//O' })).toMatchObject({ name: 'Г' });
    expect(fromCorner(await player.cells())).toEqual(drawn('OOO O.. ... O..').cells());
  });

  test.each([
    [{ drawn: '3o!' }, /rows of \. and O/],
    [{ drawn: './.' }, /Type a word/],
    [{ drawn: 'O'.repeat(201) + '/'.repeat(200) }, /too much/],
    [{ drawn: 'O/'.repeat(41), ticker: 1 }, /40 high/],
  ])('that is badly drawn is refused (%#)', async (fields, cause) => {
    const { body } = await player.attempt('/words', { word: 'Г', ...fields });
    expect(body.error).toMatch(cause);
    expect(await player.get()).toMatchObject({ population: '36' });
  });

  test('goes on a second line after a space, and stays text in the title', async () => {
    const { bounds } = await player.post('/words', { word: 'Salt & peppercorn' });
    expect(bounds.height).toBe('17');
    expect(await player.page()).toContain('<title>Salt &amp; peppercorn');
  });

  test.each(['Sophie', 'Max', 'Alexandra'])(
    'such as %s stays on a phone’s screen as it runs',
    async (word) => {
      const onPhone = (path, fields) => player.attempt(`${path}?detail`, fields).set('User-Agent', 'Mobile');
      const { view } = (await onPhone('/words', { word })).body;
      const shown = areaOf(windowOf(viewFromJson(view), Topology.PLANE, stageOf('Mobile')));
      for (let generation = 20; generation <= 100; generation += 20) {
        const { bounds } = (await onPhone('/generation', { generation })).body;
        expect(contains(shown, boxFromJson(bounds))).toBe(true);
      }
    },
  );

  test.each([
    ['Жук', /"Ж" needs your browser/],
    [' ', /Type a word/],
    ['\u0301', /Type a word/],
    ['a'.repeat(61), /at most 60/],
  ])('such as %j is refused, with the game unchanged', async (word, cause) => {
    const { status, body } = await player.attempt('/words', { word });
    expect([status, body.field, body.error]).toEqual([400, 'word', expect.stringMatching(cause)]);
    expect(await player.get()).toMatchObject({ population: '36' });
  });
});

describe('a ticker', () => {
  test.each(['Desktop', 'Mobile'])('opens on a %s with its word in view, and a speed', async (agent) => {
    const { body } = await player
      .attempt('/words?detail', { word: 'Sophie', ticker: 1 })
      .set('User-Agent', agent);
    expect(body).toMatchObject({ name: 'Ticker: Sophie', generation: '0', script: { gps: 20, step: 6 } });
    const shown = areaOf(windowOf(viewFromJson(body.view), Topology.PLANE, stageOf(agent)));
    // The word's 33 columns are 15 cells apart, and end at x = 0.
    expect(Number(body.bounds.x)).toBeLessThan(-32 * 15);
    expect(contains(shown, box(BigInt(body.bounds.x), 35, 33 * 15, 125))).toBe(true);
  });

  test('brings Conway’s rule and the plane, says so, and can be undone', async () => {
    await player.post('/settings', { rule: 'B36/S23:T60,60' });
    expect(await player.post('/words', { word: '-', ticker: 1 })).toMatchObject({ rule: 'B3/S23' });
    expect(await player.page()).toContain('A ticker needs Conway');
    expect(await player.post('/undo')).toMatchObject({ rule: 'B36/S23:T60,60' });
  });
});

test('each surprise runs by itself, and differs from the last', async () => {
  let last;
  for (let count = 0; count < 40; count++) {
    const { name, isRefreshing, population } = await player.post('/surprise?detail');
    expect([name === last, isRefreshing, population === '0']).toEqual([false, true, false]);
    last = name;
  }
});

test('colours of one’s own end a theme’s colouring by age', async () => {
  expect((await player.post('/look?detail', { theme: 'aurora' })).look.showAge).toBe(true);
  expect((await player.post('/look?detail', { live: '#ff0000' })).look).toMatchObject({
    live: '#ff0000',
    showAge: false,
  });
  expect((await player.post('/look?detail', { theme: 'plain' })).look).toMatchObject({
    live: null,
    dead: null,
  });
});

test('Clear leaves the view of a wide screen, and of a program, as it was', async () => {
  await player.post('/view', { cellSize: 4 });
  expect((await player.post('/clear?detail')).view.cellSize).toBe(4);
});
