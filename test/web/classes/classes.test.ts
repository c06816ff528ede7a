import { challengeNamed } from '../../../src/play/challenges/course';
import { MAX_ATTEMPTS } from '../../../src/store/classes/HandInTable';
import { CODE_LETTERS } from '../../../src/teaching/codes';
import { useApp } from '../../support/app';
import { BLINKER, BLOCK, classAt, diagramsIn, draw, handIn, R_PENTOMINO } from '../../support/classroom';
import { cellsOf } from '../../support/pictures';

const app = useApp();
afterEach(() => jest.restoreAllMocks());

const submit = ({ browser }, path, fields = {}) => browser.post(path).type('form').send(fields);

/** Of every board that Undo reaches. */
async function populationsIn(player) {
  const seen = new Set([(await player.get('/')).population]);
  for (let undone; (undone = await player.attempt('/undo')).status === 200;) seen.add(undone.body.population);
  return [...seen];
}

const nicknamesIn = async (room) => (await room.pupils()).map(({ nickname }) => nickname);

describe('making and joining a class', () => {
  test('one form gives a class with a code and a QR code', async () => {
    const teacher = app.player();
    const [, token] = /name="token" value="(.*?)"/.exec(await teacher.page('/classes'));
    const form = { token, title: 'Year 8', lesson: 'on' };
    const [one, again] = await Promise.all([1, 2].map(() => submit(teacher, '/classes', form).expect(303)));
    expect(again.headers.location).toBe(one.headers.location);

    const { code, assignments } = await teacher.get(one.headers.location);
    expect(code).toMatch(new RegExp(`^[${CODE_LETTERS}]{8}$`));
    expect(assignments.map(({ slug }) => slug)).toEqual([
      'lonely',
      'just-right',
      'born',
      'crowded',
      'three-in-a-row',
      'tour-four-rules',
      'still-life',
      'oscillator',
      'vanish-at-3',
      'five-cells',
    ]);
    const page = await teacher.page(one.headers.location);
    expect(page).toContain(`${code.slice(0, 4)} ${code.slice(4)}`);
    expect(page).toMatch(/class="qr-code"[^>]*><svg/);
    expect(page).toMatch(/<summary>Other devices cannot open this address.*\s*<p>Only this computer.*--host/);
  });

  test('no code has a character that looks like another', () => {
    expect(CODE_LETTERS).not.toMatch(/[0OQ1IL2Z5S6G8BUV]/);
  });

  test('a code is read in any case and spacing, and a scanned one is filled in', async () => {
    const room = await classAt(app);
    const lower = room.code.toLowerCase();
    for (const code of [lower, ` ${[...lower].join(' ')} `, `${room.code.slice(0, 4)}-${lower.slice(4)}`])
      expect(await app.player().post('/join', { code, nickname: 'Sam' })).toMatchObject({ title: 'Year 8' });
    expect(await app.player().page(`/join?code=${room.code}`)).toContain(`value="${room.code}"`);
  });

  test('pupils with one nickname are told apart, even if they join together', async () => {
    const room = await classAt(app);
    await Promise.all([1, 2, 3].map(() => app.player().post('/join', { code: room.code, nickname: 'Sam' })));
    await room.join('s\u200bam\u202e');
    expect(await nicknamesIn(room)).toEqual(['Sam', 'Sam (2)', 'Sam (3)', 's\u200bam (4)']);
  });

  test('a second join is the same pupil, even once joining is closed', async () => {
    const [room, pupil] = [await classAt(app), app.player()];
    await pupil.page('/join');
    await Promise.all([1, 2].map(() => pupil.post('/join', { code: room.code, nickname: 'Sam' })));
    await room.teacher.post(`${room.path}/settings`, { open: false });
    const again = await submit(pupil, '/join', { code: room.code, nickname: 'Kit' }).redirects(1);
    expect(again.text).toContain('This computer had joined already');

    const late = await submit(app.player(), '/join', { code: room.code, nickname: 'Late' }).expect(409);
    expect(late.text).toMatch(/value="Late"[^]*closed to new pupils/);
    await room.teacher.post(`${room.path}/settings`, { open: true });
    await room.join('Late');
    expect(await nicknamesIn(room)).toEqual(['Sam', 'Late']);
  });

  test.each([
    [{ code: 'CDFH JKMO', nickname: 'Sam' }, 'No code has O in it'],
    [{ code: 'CDFH', nickname: 'Sam' }, 'and that has 4'],
    [{ code: 'CDFH JKMN', nickname: 'Sam' }, 'No class has that code'],
    [{ code: '', nickname: 'Sam' }, 'Type the code'],
    [{ nickname: '\u200b' }, 'Type a nickname'],
    [{ nickname: 'x'.repeat(31) }, 'at most 30 characters'],
  ])('joining with %j says why not, and keeps what was typed', async (fields, message) => {
    const form = { code: (await classAt(app)).code, ...fields };
    const { text } = await submit(app.player(), '/join', form).expect(400);
    for (const part of [message, `value="${form.code}"`, `value="${form.nickname}"`])
      expect(text).toContain(part);
  });

  test('a pupil in two classes hands each assignment in to the class that set it', async () => {
    const [maths, art] = [await classAt(app, 'still-life'), await classAt(app, 'oscillator')];
    const pupil = await maths.join('Sam');
    await pupil.post('/join', { code: art.code, nickname: 'sam' });
    await handIn(pupil, 'still-life', BLOCK);
    expect(await maths.pupils()).toMatchObject([{ results: [{ passed: true }] }]);
    expect(await art.pupils()).toMatchObject([{ results: [{ attempts: 0 }] }]);
    await pupil.post('/join', { code: maths.code });
    expect(await pupil.get('/class')).toMatchObject({ nickname: 'Sam' });
  });
});

describe('changing computers', () => {
  test('a code from the teacher brings back the ticks, the hand-ins and the drawing in hand', async () => {
    const room = await classAt(app, 'still-life', 'oscillator', 'spaceship');
    const [before, after] = [await room.join('Sam'), app.player()];
    await handIn(before, 'still-life', BLOCK);
    await handIn(before, 'spaceship', BLINKER);
    await draw(before, 'oscillator', R_PENTOMINO);
    const inHand = await before.cells();
    await room.teacher.post(`${room.path}/settings`, { open: false });
    const { code } = await room.teacher.post(`${before.path}/move`);
    expect(await room.teacher.post(`${before.path}/move`)).toEqual({ code });

    for (let click = 0; click < 2; click++)
      expect(await after.post('/join', { code })).toMatchObject({ nickname: 'Sam' });
    expect(await after.cells()).toEqual(inHand);
    expect(await before.page()).toContain('has moved to another computer');
    expect(await populationsIn(before)).toEqual(['36']);
    expect((await after.get('/class')).assignments).toMatchObject([
      { passed: true },
      { attempts: 0 },
      { attempts: 1 },
    ]);
    expect(await after.post('/challenges/spaceship/start', { best: 1 })).toMatchObject({ population: '3' });
    expect(await after.post('/challenges/still-life/start', { best: 1 })).toMatchObject({ population: '4' });

    expect((await app.player().attempt('/join', { code, nickname: 'Thief' })).status).toBe(400);
    await before.browser.get('/class').accept('json').expect(404);
    await handIn(before, 'oscillator', BLINKER);
    expect(await room.pupils()).toMatchObject([{ results: [{}, { attempts: 0 }, {}] }]);
  });

  test('the code runs out', async () => {
    const room = await classAt(app);
    const { code } = await room.teacher.post(`${(await room.join('Sam')).path}/move`);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 31 * 60_000);
    expect((await app.player().attempt('/join', { code })).status).toBe(400);
  });

  test('the next pupil at a computer starts afresh', async () => {
    const room = await classAt(app, 'still-life');
    const computer = await room.join('Sam');
    await handIn(computer, 'still-life', BLOCK);
    const tickOn = async () =>
      (await computer.get('/challenges')).find(({ slug }) => slug === 'still-life').passed;
    expect(await tickOn()).toBe(true);
    await computer.post('/class/leave');
    expect(await tickOn()).toBe(false);
    expect((await computer.attempt('/challenges/still-life/start', { best: 1 })).status).toBe(400);
    expect(await populationsIn(computer)).toEqual(['36']);
    await computer.post('/join', { code: room.code, nickname: 'Kit' });
    expect(await computer.post('/challenges/still-life/start', { best: 1 })).toMatchObject({
      population: '0',
    });
    expect(await computer.page()).not.toContain('Bring back');
    expect(await room.pupils()).toMatchObject([
      { results: [{ passed: true }] },
      { results: [{ passed: false }] },
    ]);
  });

  test('a pupil of the next class does not become the one who forgot to leave', async () => {
    const [morning, afternoon] = [await classAt(app, 'still-life'), await classAt(app, 'oscillator')];
    const computer = await morning.join('Sam');
    await draw(computer, 'still-life', BLOCK);
    await computer.post('/join', { code: afternoon.code, nickname: 'Kit' });
    expect(await computer.page('/class')).not.toContain(morning.code);
    expect(await populationsIn(computer)).toEqual(['36']);
    await handIn(computer, 'still-life', BLOCK);
    expect(await morning.pupils()).toMatchObject([{ results: [{ attempts: 0 }] }]);
  });
});

describe('assignments', () => {
  test('a drawing that was never checked is there when the pupil comes back to it', async () => {
    const pupil = await (await classAt(app, 'still-life', 'oscillator')).join('Sam');
    await draw(pupil, 'oscillator', R_PENTOMINO);
    await draw(pupil, 'still-life', BLOCK);
    await pupil.post('/challenges/oscillator/start');
    expect(await pupil.post('/challenges/oscillator/start', { best: 1 })).toMatchObject({ population: '5' });
  });

  test('Check in a tab that was left behind does not hand in the pupil’s own game', async () => {
    const room = await classAt(app, 'still-life');
    const pupil = await room.join('Sam');
    await submit(pupil, '/challenges/still-life/check').expect(303);
    expect(await pupil.page()).toContain('was not handed in');
    expect(await room.pupils()).toMatchObject([{ results: [{ attempts: 0 }] }]);
  });

  test('a prediction whose answer would be an empty board is refused', async () => {
    const { teacher, path } = await classAt(app);
    await teacher.post('/load', { text: 'OO\n..' });
    const { body } = await teacher.attempt(`${path}/assignments`, { prompt: 'Next?', goal: 'predict' });
    expect(body.error).toMatch(/All of those cells die/);
  });

  test('every Check is a hand-in, a pass stays, and a double click is one attempt', async () => {
    const room = await classAt(app, 'still-life', 'five-cells');
    const pupil = await room.join('Sam');
    for (const text of [BLINKER, BLOCK, BLINKER]) await handIn(pupil, 'still-life', text);
    await draw(pupil, 'five-cells', R_PENTOMINO);
    await Promise.all([1, 2].map(() => submit(pupil, '/challenges/five-cells/check').expect(303)));
    await handIn(pupil, 'oscillator', BLINKER);
    await room.join('Kit');

    const { text, headers } = await app.player().browser.get(`${room.path}/results.csv`).expect(200);
    expect(headers['content-type']).toMatch(/^text\/csv/);
    expect(text.split('\r\n').map((row) => row.split(',').slice(0, 6).join())).toEqual([
      'pupil,nickname,assignment,passed,attempts,best',
      '1,Sam,still-life,yes,3,',
      '1,Sam,five-cells,yes,1,1103',
      '2,Kit,still-life,no,0,',
      '2,Kit,five-cells,no,0,',
      '',
    ]);
    expect((await pupil.get('/challenges')).filter(({ passed }) => passed)).toHaveLength(3);
  });

  test('the card follows the class’s list, and keeps the answer until it is earned', async () => {
    const pupil = await (await classAt(app, 'still-life', 'lonely')).join('Sam');
    await pupil.post('/challenges/still-life/start');
    await pupil.post('/challenges/still-life/hints', { count: 2 });
    expect(await pupil.page()).toMatch(/href="\/class">Class: 1 of 2[^]*Hint 2[^]*>Hide</);
    expect((await pupil.attempt('/challenges/still-life/hints', { count: 3 })).status).toBe(400);
    await handIn(pupil, 'still-life', BLOCK);
    expect(await pupil.page()).toMatch(/handed in to your teacher[^]*\/challenges\/lonely\/start/);
    expect((await pupil.post('/challenges/still-life/hints', { count: 3 })).solution).toHaveLength(4);
  });

  test('past the limit, a Check says so', async () => {
    const room = await classAt(app, 'still-life');
    const pupil = await room.join('Sam');
    await handIn(pupil, 'still-life', BLINKER);
    const sql = 'UPDATE hand_ins SET attempts = ? WHERE pupil = ?';
    await app.database.transact('', [{ sql, values: [MAX_ATTEMPTS, pupil.id] }]);
    const { status, body } = await pupil.attempt('/challenges/still-life/check');
    expect([status, body.error]).toEqual([413, expect.stringContaining('500 times')]);
  });

  /** The teacher's board, the goal's fields, and cells to add that miss and that pass. */
  test.each([
    ['', { goal: 'none' }, null, R_PENTOMINO],
    ['...\nOOO', { goal: 'predict' }, '...\nOOO', '.O.\n.O.\n.O.'],
    [BLOCK, { goal: 'parent' }, BLINKER, 'OO\nO.'],
    ['OO\nO.', { goal: 'still-life', most: 1 }, '..\n..\n.O', '..\n.O'],
    ['', { goal: 'oscillator', period: 2 }, BLOCK, BLINKER],
    ['', { goal: 'spaceship', heading: 'down and right' }, 'OOO\nO..\n.O.', '.O.\n..O\nOOO'],
    ['', { goal: 'vanishes', generation: 2 }, 'O.\n..', 'O..\n.O.\n..O'],
    ['', { goal: 'outlives', generation: 1102 }, BLOCK, R_PENTOMINO],
    ['', { goal: 'grows-to', population: 116 }, 'OO\nO.', R_PENTOMINO],
    ['', { goal: 'settles', generation: 5 }, R_PENTOMINO, 'OO\nO.'],
    ['', { goal: 'leaves', object: 'Beehive' }, 'OO\nO.', 'OOOO\n....'],
    ['O.\n..', { goal: 'eats' }, '.O\n..', '....OO\n....OO'],
  ])('the teacher’s own board %j with %j is judged', async (board, goal, miss, pass) => {
    const room = await classAt(app);
    await room.teacher.post('/clear');
    if (board) await room.teacher.post('/strokes', { text: board });
    const form = { prompt: 'Try this', ...goal };
    const { slug } = await room.teacher.post(`${room.path}/assignments`, form);
    await room.teacher.post(`${room.path}/assignments`, form);
    await room.teacher.post('/fill');

    const pupil = await room.join('Sam');
    await pupil.post(`/challenges/${slug}/start`);
    if (miss) await pupil.post('/strokes', { text: miss });
    expect((await pupil.post(`/challenges/${slug}/check`)).passed).toBe(false);
    await pupil.post('/clear');
    await pupil.post('/strokes', { text: pass });
    expect(await pupil.post(`/challenges/${slug}/check`)).toMatchObject({ passed: true });
    expect(await pupil.page()).toMatch(/Try this[^]*You did it!/);
    expect(await room.pupils()).toMatchObject([{ results: [{ slug, passed: true, attempts: 2 }] }]);
  });

  test.each([
    [{ goal: 'outlives' }, 400, 'Type the generation'],
    [{ goal: 'leaves', object: 'acorn' }, 400, 'is not a still life'],
    [{ goal: 'predict', start: 'empty' }, 400, 'there are none'],
    [{ goal: 'fly' }, 400, 'The goal must be one of'],
    [{}, 400, 'your board follows B36/S23', ['/settings', { rule: 'HighLife' }]],
    [{}, 413, 'at most 2,000 cells', ['/fill', { width: 50, height: 50 }]],
  ])(
    'an own board with %j is refused, and its prompt is kept',
    async (fields, status, message, setUp = []) => {
      const { teacher, path, page } = await classAt(app);
      await teacher.page(path);
      if (setUp.length > 0) await teacher.post(...setUp);
      const { text } = await submit(teacher, `${page}/assignments`, {
        prompt: 'A long prompt',
        ...fields,
      }).expect(status);
      expect(text).toContain(message);
      expect(text).toContain('A long prompt</textarea>');
      expect((await teacher.get(path)).assignments).toEqual([]);
    },
  );

  test('one unknown challenge sets none', async () => {
    const { teacher, path } = await classAt(app);
    const { body } = await teacher.attempt(`${path}/assignments`, { challenge: ['born', 'nope'] });
    expect(body).toEqual({ error: 'There is no challenge called "nope".', field: 'challenge' });
    expect((await teacher.get(path)).assignments).toEqual([]);
  });
});

describe('the teacher’s pages', () => {
  const versionsIn = (html) =>
    [...html.matchAll(/data-version="(.*?)"/g)].map(([, version]) => version).join('.');

  test('the wall shows drawings as they are made, and sends only the tiles that have changed', async () => {
    const room = await classAt(app, 'still-life');
    const [sam, kit] = [await room.join('Sam'), await room.join('Kit')];
    await draw(sam, 'still-life', BLOCK);
    const wall = await room.teacher.page(`${room.path}/wall`);
    expect(diagramsIn(wall)).toEqual([cellsOf('.... .OO. .OO. ....')]);
    expect(wall).toContain('http-equiv="refresh" content="2"');
    expect(wall).not.toMatch(/<(a|button|input) /);

    await handIn(kit, 'still-life', BLINKER);
    await sam.post('/tick');
    const news = await room.teacher.page(`${room.path}/wall?had=${encodeURIComponent(versionsIn(wall))}`);
    expect(diagramsIn(news)).toEqual([cellsOf('..... ..... .OOO. ..... .....')]);
    expect(news).toMatch(/Kit[^]*Sit still: 1 attempt/);
    expect(news).not.toContain('Sam');
  });

  test('a pupil’s own game stays off the wall, which shows their hand-in in its place', async () => {
    const room = await classAt(app, 'still-life');
    const pupil = await room.join('Sam');
    await draw(pupil, 'oscillator', BLINKER);
    expect(diagramsIn(await room.teacher.page(room.path))).toEqual([]);
    await room.teacher.browser.get(`${pupil.path}/now.rle`).expect(404);
    await handIn(pupil, 'still-life', BLOCK);
    await pupil.post('/load', { pattern: 'acorn' });
    expect(diagramsIn(await room.teacher.page(room.path))).toEqual([cellsOf('.... .OO. .OO. ....')]);
  });

  test('a huge drawing is said to be too large, and one that is far flung is shown', async () => {
    const room = await classAt(app, 'still-life');
    const [huge, far] = [await room.join('Huge'), await room.join('Far')];
    await draw(huge, 'still-life', BLOCK);
    await huge.post('/random', { area: '0,0,600,600', seed: 1 });
    await draw(far, 'still-life', BLOCK);
    await far.post('/cells', { row: 0, column: `${10n ** 30n}` });
    const wall = await room.teacher.page(room.path);
    expect(wall).toContain('Too large to show');
    expect(diagramsIn(wall).flat(2).filter(Boolean)).toHaveLength(2);
    expect(await room.teacher.page(huge.path)).toContain('too large to show');
  });

  test('the projector steps a drawing without script, with neighbour counts', async () => {
    const room = await classAt(app, 'oscillator');
    const pupil = await room.join('Sam');
    await handIn(pupil, 'oscillator', BLINKER);
    const page = await room.teacher.page(`${pupil.path}/frame?generation=1&counts=1`);
    expect(diagramsIn(page)).toEqual([cellsOf('....... ....... ...O... ...O... ...O... ....... .......')]);
    expect([...page.matchAll(/>(\d)<\/text>/g)].map(([, count]) => count).join('')).toBe(
      '111' + '212' + '323' + '212' + '111',
    );
    expect(page).toMatch(/content="1;url=[^"]*generation=2"/);
  });

  test('for a prediction, the projector counts and runs the dots', async () => {
    const room = await classAt(app, 'three-in-a-row');
    const pupil = await room.join('Sam');
    await handIn(pupil, 'three-in-a-row', BLOCK);
    const rowsAt = async (query) =>
      diagramsIn(await room.teacher.page(pupil.path + query))[0]
        .map((row) => row.filter(Boolean).length)
        .filter(Boolean);
    expect(await rowsAt('')).toEqual([2, 2]);
    expect(await rowsAt('?counts=1')).toEqual([3]);
    expect(await rowsAt('?generation=1')).toEqual([1, 1, 1]);
  });

  test('the projector plays a machine whole, with its labels, and fast enough to watch', async () => {
    const room = await classAt(app, 'both-at-once', 'pull-the-block', 'close-the-loop');
    const pupil = await room.join('Sam');
    for (const [slug, rate, labels] of [
      ['both-at-once', 15, ['A', 'B', 'Out']],
      ['pull-the-block', 15, []],
      ['close-the-loop', 30, []],
    ] as const) {
      await pupil.post(`/challenges/${slug}/start`);
      await pupil.post('/labels', { row: 1, column: 9, text: 'Mine' });
      await pupil.post(`/challenges/${slug}/check`);
      const page = await room.teacher.page(`${pupil.path}?assignment=${slug}`);
      const [, , width, height] = /<life-viewer[^>]* view="(.*?)"/.exec(page)[1].split(',').map(BigInt);
      const { view } = challengeNamed(slug);
      expect([width >= view.width, height >= view.height]).toEqual([true, true]);
      const { text } = await room.teacher.browser.get(`${pupil.path}/${slug}.rle`).buffer();
      expect(text).toContain(`[[ GPS ${rate} ]]`);
      expect([...text.matchAll(/LABEL.*"(.*)"/g)].map(([, label]) => label)).toEqual(labels);
    }
  });

  test('hidden names are on neither the wall nor the projector', async () => {
    const room = await classAt(app, 'still-life');
    const pupil = await room.join('Bartholomew');
    await handIn(pupil, 'still-life', BLOCK);
    await room.teacher.post(`${room.path}/settings`, { hideNames: true });
    for (const path of [room.path, `${room.path}/wall`, pupil.path]) {
      const page = await room.teacher.page(path);
      expect(page).toContain('Pupil 1');
      expect(page).not.toContain('Bartholomew');
    }
  });

  test('a pupil is renamed, and removed', async () => {
    const room = await classAt(app, 'still-life');
    const [, rude] = [await room.join('Sam'), await room.join('Rude')];
    await room.teacher.post(`${rude.path}/rename`, { nickname: 'sam' });
    expect(await rude.get('/class')).toMatchObject({ nickname: 'sam (2)' });
    const rename = `${room.page}/pupils/${rude.id}/rename`;
    await room.teacher.page(room.path);
    const { text } = await submit(room.teacher, rename, { nickname: 'x'.repeat(40) }).expect(400);
    expect(text).toMatch(/<details open>[^]*value="x{40}"[^]*at most 30/);
    await room.teacher.browser.get(rename).expect('Location', room.page);

    for (let click = 0; click < 2; click++) await room.teacher.post(`${rude.path}/delete`);
    expect(await rude.page()).toContain('taken you out of the class');
    await handIn(rude, 'still-life', BLOCK);
    expect(await nicknamesIn(room)).toEqual(['Sam']);
    await rude.browser.get('/class').expect('Location', '/join');
  });

  test('deleting the class ends its link, its code and its assignments, and gives a pupil their own game back', async () => {
    const room = await classAt(app);
    const { slug } = await room.teacher.post(`${room.path}/assignments`, { prompt: 'Mine', start: 'empty' });
    const pupil = await room.join('Sam');
    await handIn(pupil, slug, BLOCK);
    await room.teacher.post(`${room.path}/delete`);
    await room.teacher.browser.get(room.path).expect(404);
    expect((await pupil.attempt('/join', { code: room.code, nickname: 'Sam' })).status).toBe(400);
    expect((await pupil.attempt(`/challenges/${slug}/check`)).status).toBe(404);
    expect(await pupil.page()).not.toContain('Mine');
    expect(await populationsIn(pupil)).toEqual(['36']);
  });

  test.each([
    ['deleted the class', (room) => room.teacher.post(`${room.path}/delete`)],
    ['taken you out', (room, pupil) => room.teacher.post(`${pupil.path}/delete`)],
    [
      'moved to another',
      async (room, { path }) => app.player().post('/join', await room.teacher.post(`${path}/move`)),
    ],
  ])('“%s” is on a pupil’s pages until they have read it', async (words, change) => {
    const [other, room] = [await classAt(app), await classAt(app)];
    const [pupil, inTwo] = [await room.join('Sam'), await other.join('Kit')];
    await change(room, pupil);
    await pupil.post('/tick');
    expect((await pupil.browser.get('/class').redirects(1)).text).toContain(words);
    expect((await pupil.get('/class/notice')).notice).toContain(words);
    await submit(pupil, '/class/notice/dismiss').expect(303);
    expect(await pupil.page('/join')).not.toContain(words);

    const second = await classAt(app);
    await inTwo.post('/join', { code: second.code, nickname: 'Kit' });
    const [{ id }] = await second.pupils();
    await inTwo.browser.get(`/class?pupil=${id}`).expect(200);
    await change(second, { path: `${second.path}/pupils/${id}` });
    await inTwo.browser.get(`/class?pupil=${id}`).expect(404);
    expect(await inTwo.page('/class')).toContain(words);
    await inTwo.post('/join', { code: other.code });
    expect(await inTwo.page('/class')).not.toContain(words);
  });

  test('every pupil has the reason by the time that their class is gone', async () => {
    const room = await classAt(app);
    const pupils = [await room.join('Sam'), await room.join('Kit')];
    const { classes } = app.services;
    const [remove, pages] = [classes.delete.bind(classes), []];
    jest.spyOn(classes, 'delete').mockImplementation(async (record) => {
      await remove(record);
      for (const { browser } of pupils) pages.push((await browser.get('/class').redirects(1)).text);
    });
    await room.teacher.post(`${room.path}/delete`);
    expect(pages.map((page) => /deleted the class[^]*Join a class/.test(page))).toEqual([true, true]);
  });

  test('OK on the notice keeps the code that was scanned for the next class', async () => {
    const [room, next] = [await classAt(app), await classAt(app)];
    const pupil = await room.join('Sam');
    await room.teacher.post(`${room.path}/delete`);
    const [form] = /<form class="notice[^]*?<\/form>/.exec(await pupil.page(`/join?code=${next.code}`));
    const [, code] = /name="code" value="(.*?)"/.exec(form);
    const { text } = await submit(pupil, '/class/notice/dismiss', { code }).redirects(1);
    expect([text.includes(`value="${next.code}"`), text.includes('deleted')]).toEqual([true, false]);
  });

  test('a double click on Delete says twice that the class is deleted, and its id alone deletes nothing', async () => {
    const room = await classAt(app);
    const [, action, query] = /action="([^"]*\/delete(\?[^"]*))"/.exec(
      await room.teacher.page(`${room.path}/pupils`),
    );
    await room.teacher.browser.post(`/classes/wrong/delete${query}`).expect(404);
    await room.teacher.browser.get(room.path).expect(200);
    for (let click = 0; click < 2; click++)
      await submit(room.teacher, action, {}).expect(303).expect('Location', '/classes?deleted');
    await room.teacher.browser.get(room.path).expect(404);
  });

  test('the secret deletes its class, whatever id comes with it', async () => {
    const room = await classAt(app);
    await submit(room.teacher, `${room.path}/delete?id=other`, {}).expect(303);
    await room.teacher.browser.get(room.path).expect(404);
  });

  test('a damaged assignment or drawing does not stop the class', async () => {
    const room = await classAt(app, 'still-life');
    const { slug } = await room.teacher.post(`${room.path}/assignments`, { prompt: 'Mine', start: 'empty' });
    const pupil = await room.join('Sam');
    await handIn(pupil, 'still-life', BLINKER);
    // Without its board, the hand-in is the only drawing to go back to.
    await pupil.post(
      `/boards/${(await pupil.get('/boards')).boards.find(({ current }) => current).id}/delete`,
    );
    await pupil.post(`/challenges/${slug}/start`);
    await app.database.transact('', [
      { sql: "UPDATE assignments SET own = '{' WHERE challenge = ?", values: [slug] },
      { sql: "UPDATE hand_ins SET drawing = X'00' WHERE pupil = ?", values: [pupil.id] },
    ]);
    expect(await room.teacher.page(room.path)).toContain('Sit still: 1 attempt');
    const elsewhere = app.player();
    await elsewhere.post('/join', await room.teacher.post(`${pupil.path}/move`));
    expect(await elsewhere.post('/challenges/still-life/start', { best: 1 })).toMatchObject({
      population: '0',
    });
  });
});
