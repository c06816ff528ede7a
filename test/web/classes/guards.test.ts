import { pino } from 'pino';
import { MAX_CLASSES_A_DAY } from '../../../src/store/classes/ClassTable';
import { CLASSES_AN_ADDRESS } from '../../../src/web/guards/ClassQuota';
import { WRONG_CODES } from '../../../src/web/guards/WrongCodes';
import { startApp } from '../../support/app';
import { BLOCK, classAt, handIn } from '../../support/classroom';

let app, logged;
beforeEach(async () => {
  logged = '';
  app = await startApp({ log: pino({ level: 'debug' }, { write: (line) => (logged += line) }) });
});
afterEach(() => (jest.restoreAllMocks(), app.stop()));

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const guess = async (player, code = 'CDFHJKMN') =>
  (await player.attempt('/join', { code, nickname: 'Sam' })).status;

test('a pupil’s pages hold nothing of another pupil, or of the teacher’s link', async () => {
  const room = await classAt(app, 'still-life');
  const [other, pupil] = [await room.join('Bartholomew'), await room.join('Sam')];
  await handIn(other, 'still-life', BLOCK);
  expect(await pupil.post('/challenges/still-life/start', { best: 1 })).toMatchObject({ population: '0' });
  for (const path of ['/', '/class', '/join', '/challenges', '/classes', '/transfers']) {
    const both = (await pupil.page(path)) + (await pupil.browser.get(path).accept('json')).text;
    for (const secret of ['Bartholomew', other.id, other.personalCode.slice(0, 5), room.path])
      expect(both).not.toContain(secret);
  }
});

test('nothing but the secret opens a teacher’s route', async () => {
  const room = await classAt(app, 'still-life');
  const pupil = await room.join('Sam');
  await handIn(pupil, 'still-life', BLOCK);
  const [row] = await app.database.query('SELECT * FROM classes');
  const of = `/pupils/${pupil.id}`;
  const reads = [
    '',
    '/wall',
    '/code',
    '/link',
    '/link?download',
    '/worksheet',
    '/results.csv',
    '/assignments',
    '/pupils',
    '/slips',
    `/slips?pupil=${pupil.id}`,
    of,
    `${of}/frame`,
    `${of}/now.rle`,
  ];
  const writes = [
    '/settings',
    '/hide',
    '/assignments',
    `${of}/rename`,
    `${of}/move`,
    `${of}/replace-code`,
    `${of}/delete`,
    '/assignments/still-life/delete',
    '/delete',
  ];
  const linkWrites = ['/replace-link', '/own-computer', '/close'];
  const unitWrites = ['/experiments', '/lessons/1/delete'];
  for (const key of [room.code, row.id, row.secret_hash, pupil.id, room.path.slice(9, -1)]) {
    for (const path of reads) await pupil.browser.get(`/classes/${key}${path}`).expect(404);
    for (const path of [...writes, ...linkWrites, ...unitWrites])
      await room.teacher.browser.post(`/classes/${key}${path}`).expect(404);
  }

  const { path } = await classAt(app, 'still-life');
  for (const read of reads.slice(-4)) await pupil.browser.get(path + read).expect(404);
  for (const write of writes.slice(3)) await pupil.attempt(path + write, { nickname: 'Changed' });
  expect(await room.pupils()).toMatchObject([{ nickname: 'Sam', results: [{ passed: true }] }]);
  for (const read of reads) await pupil.browser.get(room.path + read).expect(200);
});

test('the secret is in no table, log or Referer, and in no cookie but the class’s own', async () => {
  const { teacher, path, page } = await classAt(app, 'still-life');
  const secret = path.split('/')[2];
  expect(Buffer.from(secret, 'base64url')).toHaveLength(32);
  const visit = (request) => request.set('Upgrade-Insecure-Requests', '1');
  const answers = [
    await teacher.browser.get(path).expect(200),
    await teacher.browser.get(`${path}/pupils/nobody`).expect(404),
    await visit(teacher.browser.post(`${path}x/delete?id=${'x'.repeat(300)}`)).expect(400),
    await visit(teacher.browser.post(`${path}/settings`).send({ open: 'perhaps' })).expect(400),
    await visit(teacher.browser.post(`${path}/assignments`).send({ prompt: 'x'.repeat(300_000) })).expect(
      413,
    ),
  ];
  for (const { headers } of answers) {
    expect(headers).toMatchObject({ 'referrer-policy': 'strict-origin', 'cache-control': 'no-store' });
    for (const cookie of headers['set-cookie'] ?? []) expect(cookie).toContain(`; Path=${page};`);
  }
  for (const { name } of await app.database.query("SELECT name FROM sqlite_master WHERE type = 'table'"))
    expect(JSON.stringify(await app.database.query(`SELECT * FROM ${name}`))).not.toContain(secret);

  await app.database.close();
  const away = await teacher.browser.get(`${path}/wall`).expect(503);
  expect(away.text).toContain('http-equiv="refresh"');
  expect(logged).toMatch(/\/classes\/:key[^]*a request failed/);
  expect(logged).not.toContain(secret);
});

test('slips that could be no code do not count against anyone', async () => {
  const [room, pupil] = [await classAt(app), app.player()];
  for (let slips = 0; slips < 2 * WRONG_CODES.cookie.most; slips++)
    expect(await guess(pupil, 'CDF')).toBe(400);
  expect(await guess(pupil, room.code)).toBe(200);
});

test('30 pupils at one address who each mistype five times all get in', async () => {
  const room = await classAt(app);
  const statuses = await many(30, async () => {
    const pupil = app.player();
    for (let slips = 0; slips < 5; slips++) expect(await guess(pupil)).toBe(400);
    return guess(pupil, room.code);
  });
  expect(statuses).toEqual(Array(30).fill(200));
});

test('a guesser who keeps a cookie stops only themselves', async () => {
  const [room, guesser] = [await classAt(app), app.player()];
  for (let guesses = 0; guesses < 250; guesses++)
    expect(await guess(guesser)).toBe(guesses < WRONG_CODES.cookie.most ? 400 : 429);
  const { text } = await guesser.browser
    .post('/join')
    .type('form')
    .send({ code: room.code, nickname: 'Sam' })
    .expect(429);
  expect(text).toMatch(/value="Sam"[^]*too many wrong codes/);
  expect(await guess(app.player(), room.code)).toBe(200);
});

test.each(['CDFHJKMNPR', 'CDFHJKMNPRTW'])('guesses such as %s are limited with a class’s', async (wrong) => {
  const [room, maker, guesser] = [await classAt(app), app.player(), app.player()];
  const right = [room.code, (await room.join('Kit')).personalCode, (await maker.post('/transfers')).code];
  for (let guesses = 0; guesses < WRONG_CODES.cookie.most; guesses++)
    expect(await guess(guesser, wrong)).toBe(400);
  for (const code of [wrong, ...right]) expect(await guess(guesser, code)).toBe(429);
  for (const code of right) expect(await guess(app.player(), code)).toBe(200);
});

test('a guesser without one is stopped by address, and then cannot tell a right code', async () => {
  const room = await classAt(app, 'still-life');
  const pupil = await room.join('Kit');
  const statuses = await many(250, () => guess(app.player()));
  expect(statuses.filter((status) => status !== 429)).toEqual(Array(WRONG_CODES.address.most).fill(400));
  expect(await guess(app.player(), room.code)).toBe(429);
  expect(await handIn(pupil, 'still-life', BLOCK)).toMatchObject({ passed: true });
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + WRONG_CODES.address.minutes * 60_000);
  expect(await guess(app.player(), room.code)).toBe(200);
});

describe('the classes that may be made in a day', () => {
  const make = async (player, form) =>
    (await player.attempt('/classes', { title: 'Year 8', ...form })).status;
  const made = (statuses) => statuses.filter((status) => status !== 413);
  const withCookie = async () => {
    const player = app.player();
    await player.get('/job');
    return player;
  };

  test('senders with no cookie count as one at their address, and do not stop a teacher there', async () => {
    const statuses = await many(MAX_CLASSES_A_DAY + 5, () => make(app.player()));
    expect(made(statuses)).toEqual(Array(MAX_CLASSES_A_DAY).fill(200));
    expect(await make(await withCookie())).toBe(200);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3600 * 1000);
    expect(await make(app.player())).toBe(200);
  });

  test('new cookies meet their address’s ceiling, which one player’s refusals do not use up', async () => {
    await app.stop();
    jest.replaceProperty(CLASSES_AN_ADDRESS, 'most', MAX_CLASSES_A_DAY + 10);
    app = await startApp({ web: { trustProxy: 1 } });
    const greedy = await withCookie();
    for (let at = 0; at < MAX_CLASSES_A_DAY + 20; at++)
      expect(await make(greedy)).toBe(at < MAX_CLASSES_A_DAY ? 200 : 413);
    expect(made(await many(15, async () => make(await withCookie())))).toEqual(Array(10).fill(200));
    const elsewhere = await withCookie();
    elsewhere.browser.set('X-Forwarded-For', '203.0.113.7');
    expect(await make(elsewhere)).toBe(200);
  });

  test('a token that is sent again with no cookie makes no second class', async () => {
    const form = { title: 'Year 8', token: 'x'.repeat(22) };
    expect(await app.player().post('/classes', form)).toEqual(await app.player().post('/classes', form));
  });
});

test('titles, nicknames and prompts stay text in every page', async () => {
  const markup = `"'><img src=x>`;
  const teacher = app.player();
  const { code, teacherUrl } = await teacher.post('/classes', { title: markup });
  const [path, pupil] = [new URL(teacherUrl).pathname, app.player()];
  const { slug } = await teacher.post(`${path}/assignments`, {
    title: markup,
    prompt: markup,
    goal: 'predict',
  });
  await pupil.post('/join', { code, nickname: markup });
  await handIn(pupil, slug, BLOCK);
  const [{ id }] = (await teacher.get(path)).pupils;
  const pages = [
    '',
    `?assignment=${slug}`,
    '/wall',
    '/code',
    '/assignments',
    '/pupils',
    '/slips',
    `/pupils/${id}`,
    `/pupils/${id}/frame`,
    `/worksheet?from=${slug}`,
  ];
  for (const page of [
    ...pages.map((rest) => path + rest),
    '/',
    '/class',
    '/join',
    '/challenges',
    '/transfers',
  ]) {
    const html = await pupil.page(page);
    expect(html).toContain('&lt;img src=x&gt;');
    expect(html).not.toContain('<img src=x');
  }
});

test('formulas stay text in the CSV', async () => {
  const room = await classAt(app);
  const { slug } = await room.teacher.post(`${room.path}/assignments`, {
    title: '@SUM(1)',
    prompt: '=1+1',
    start: 'empty',
  });
  const cells = {
    '=A1': "'=A1",
    '+1': "'+1",
    '-1': "'-1",
    'a;=1': '"a;=1"',
    'a,"b"': '"a,""b"""',
    'a\n=1': 'a =1',
    Zoë: 'Zoë',
  };
  for (const nickname of Object.keys(cells)) await room.join(nickname);
  const rows = Object.values(cells).map((cell, at) => `${at + 1},${cell},${slug},no,0,,'@SUM(1),'=1+1\r\n`);
  expect(await room.teacher.page(`${room.path}/results.csv`)).toBe(
    `\uFEFFpupil,nickname,assignment,passed,attempts,best,title,prompt\r\n${rows.join('')}`,
  );
});
