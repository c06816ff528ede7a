import { Board } from '../../../src/life/Board';
import { ruleAndGridOf } from '../../../src/life/notation/ruleAndGrid';
import { useApp } from '../../support/app';
import { BLOCK, classAt, diagramsIn, draw } from '../../support/classroom';
import { hiddenFieldsIn, submit } from '../../support/forms';

const app = useApp();
const RULES = ['B3/S23', 'B2/S'];
const SETTINGS = { title: 'Soups', prompt: 'Why?', rule1: 'Life', rule2: 'Seeds', size: 12, generations: 8 };

async function experimentIn(settings = {}) {
  const room = await classAt(app, 'still-life');
  const { slug } = await room.teacher.post(`${room.path}/experiments`, { ...SETTINGS, ...settings });
  const [page, action] = [`/class/experiments/${slug}`, `/class/assignments/${slug}/hand-in`];
  return { ...room, slug, page, action, figures: `${room.path}/experiments/${slug}` };
}

/** Runs the soup that a pupil's page shows, and gives each rule's boards. */
function runsFrom(html) {
  const [soup] = diagramsIn(html);
  return RULES.map((name) => {
    const { rule, topology } = ruleAndGridOf(`${name}:T12,12`);
    const boards = [new Board(soup, rule, topology)];
    while (boards.length <= 8) boards.push(boards.at(-1).tick());
    return boards;
  });
}

const populationOf = ({ cells }) => cells.flat().filter(Boolean).length;
const dotsIn = (html) => [...html.matchAll(/<circle cx="(.*?)%" cy="(.*?)%" r="0.35em"><title>(.*?)</g)];

test('each pupil is dealt a seed and a density, and the figures are `Board`’s whatever is posted', async () => {
  const room = await experimentIn({ densities: '30, 50%' });
  const rows = ['pupil,nickname,rule,seed,size,density,last,0,1,2,3,4,5,6,7,8'];
  const [soups, lastBoards] = [new Set(), []];
  for (const [at, name] of ['Ada', '=Ben', 'Cy'].entries()) {
    const pupil = await room.join(name);
    const html = await pupil.page(`${room.page}?at=0`);
    const runs = runsFrom(html);
    const [populations, density] = [runs.map((run) => run.map(populationOf)), [30, 50, 30][at]];
    const figures = await pupil.post(room.action, { seed: 'mine', populations: [[1], [2]], figures: '{}' });
    expect(figures).toMatchObject({ passed: true, density, populations });
    expect(html).toContain(figures.seed);
    soups.add(`${runs[0][0].cells}`);
    lastBoards.push(runs[0][8].cells);
    for (const [rule, label] of ["Conway's Life (B3/S23)", 'Seeds (B2/S)'].entries()) {
      const curve = populations[rule];
      rows.push(
        [at + 1, name.replace('=', "'="), label, figures.seed, '12x12', density, curve[8], curve].join(),
      );
    }
  }
  expect(soups.size).toBe(3);
  expect((await room.teacher.page(`${room.figures}.csv`)).trim().split('\r\n')).toEqual(rows);
  expect(await room.teacher.page(`${room.path}/results.csv`)).toContain(
    `1,Ada,${room.slug},yes,1,,Soups,Why?`,
  );
  const wall = await room.teacher.page(`${room.path}/wall?assignment=${room.slug}`);
  expect(wall).toContain('Soups: 3 of 3 pupils done');
  expect(diagramsIn(wall)).toEqual(lastBoards);
  expect(dotsIn(wall)).toHaveLength(6);
});

test('the graph puts each dot at its figures, and the line at their average', async () => {
  // On a full torus all 144 cells have eight neighbours, and on an empty one none is born.
  const room = await experimentIn({ rule1: 'B/S8', rule2: '', densities: '0 100' });
  for (const name of ['Ada', 'Ben', 'Cy', 'Di']) await (await room.join(name)).post(room.action);
  const html = await room.teacher.page(room.figures);
  expect(html).toContain('y="0%" dy="0.35em" text-anchor="end">200<');
  expect(
    dotsIn(html)
      .map((match) => match.slice(1))
      .slice(0, 2),
  ).toEqual([
    ['0', '100', 'Ada: 0 from 0%'],
    ['100', '28', 'Ben: 144 from 100%'],
  ]);
  expect(html).toContain('class="mean" d="M0,100L100,28"');
  expect(await room.teacher.page(`${room.figures}?by=generation`)).toContain(
    'ends at 0 to 144, on average 72',
  );
  expect(await room.teacher.page(`${room.figures}?by=generation`)).toMatch(
    /class="mean" d="M0,64L12.5,64.*L100,64"/,
  );
});

test('a pupil sees the class’s graph only after handing in, and no name on it', async () => {
  const room = await experimentIn();
  const [other, pupil] = [await room.join('Bartholomew'), await room.join('Sam')];
  const { seed } = await other.post(room.action);
  const before = await pupil.page(room.page);
  expect(dotsIn(before)).toEqual([]);
  const { headers } = await submit(pupil, room.action, hiddenFieldsIn(before, room.action)).expect(303);
  const after = await pupil.page(headers.location);
  expect(
    dotsIn(after)
      .map(([, , , title]) => title.startsWith('You: '))
      .sort(),
  ).toEqual([false, false, true, true]);
  for (const secret of ['Bartholomew', 'Pupil 1', other.id, seed])
    expect(after + JSON.stringify(await pupil.get(room.page))).not.toContain(secret);
  await app.player().browser.get(room.page).expect(404);
  await (await (await classAt(app)).join('Sam')).attempt(room.action).expect(404);
});

test('Hide names changes the graph and its table, also on a wall that is open', async () => {
  const room = await experimentIn();
  const pupil = await room.join('Bartholomew');
  await pupil.post(room.action);
  const [wall, picked] = [`${room.path}/wall?assignment=${room.slug}`, `${room.figures}?pupil=${pupil.id}`];
  const had = [...(await room.teacher.page(wall)).matchAll(/data-version="([\w-]+)"/g)]
    .map(([, version]) => version)
    .join('.');
  expect(dotsIn(await room.teacher.page(`${wall}&had=${had}`))).toEqual([]);
  expect(await room.teacher.page(picked)).toContain('Ringed: <b><bdi>Bartholomew');

  const form = { hideNames: 'true', from: 'experiments' };
  await room.teacher.browser
    .post(`${room.path}/settings?assignment=${room.slug}`)
    .type('form')
    .send(form)
    .expect('Location', room.figures);
  for (const path of [`${wall}&had=${had}`, picked]) {
    const html = await room.teacher.page(path);
    expect(dotsIn(html)[0][3]).toMatch(/^Pupil 1: /);
    expect(html).not.toContain('Bartholomew');
  }
});

test('a chosen density must be on the list, another replaces it, and the same again is no attempt', async () => {
  const room = await experimentIn({ densities: '10,20', choose: 'on' });
  const pupil = await room.join('Sam');
  expect(diagramsIn(await pupil.page(room.page))).toEqual([]);
  for (const density of [undefined, 15])
    await pupil.attempt(room.action, { density }).expect(400, /The density must be 10 or 20/);
  for (const density of [10, 20, 20]) await pupil.post(room.action, { density });
  expect((await room.teacher.get(room.figures)).pupils).toMatchObject([{ density: 20 }]);
  expect((await room.pupils())[0].results[1]).toMatchObject({ passed: true, attempts: 2 });

  const dealt = await experimentIn({ densities: '10,20' });
  await (await dealt.join('Sam')).attempt(dealt.action, { density: 20 }).expect(400, /must be 10\./);
});

test('the soup follows a pupil to another computer, and an older tab hands in for nobody else', async () => {
  const room = await experimentIn();
  const [pupil, elsewhere] = [await room.join('Ada'), app.player()];
  const html = await pupil.page(room.page);
  await elsewhere.post('/join', { code: pupil.personalCode });
  expect(diagramsIn(await elsewhere.page(room.page))).toEqual(diagramsIn(html));
  await pupil.post('/join', { code: room.code, nickname: 'Ben' });
  await submit(pupil, room.action, hiddenFieldsIn(html, room.action)).expect(409, /nothing was handed in/);
  expect((await room.teacher.get(room.figures)).pupils).toEqual([]);
});

test('a tile shows the experiment from its hand-in until the pupil draws again', async () => {
  const room = await experimentIn();
  const pupil = await room.join('Sam');
  await draw(pupil, 'still-life', BLOCK);
  await pupil.post(room.action);
  expect(await room.teacher.page(`${room.path}/wall`)).toMatch(/<span>Soups<\/span><span>\d+ cells?</);
  await pupil.post('/cells', { row: 0, column: 0 });
  expect(await room.teacher.page(`${room.path}/wall`)).toContain('<span>Sit still</span>');
});

test('figures go with their pupil, their experiment or their class, and damaged ones are left out', async () => {
  const room = await experimentIn();
  const stored = async () =>
    (await app.database.query('SELECT 1 FROM hand_ins WHERE challenge = ?', room.slug)).length;
  const pupils = [await room.join('Ada'), await room.join('Ben'), await room.join('Cy')];
  for (const pupil of pupils) await pupil.post(room.action);
  await room.teacher.post(`${pupils[0].path}/delete`);
  const damage = "UPDATE hand_ins SET figures = REPLACE(figures, '35', '36') WHERE pupil = ?";
  await app.database.transact('', [{ sql: damage, values: [pupils[1].id] }]);
  expect((await room.teacher.get(room.figures)).pupils).toMatchObject([{ nickname: 'Cy' }]);
  await pupils[1].post(room.action);
  expect((await room.teacher.get(room.figures)).pupils).toHaveLength(2);

  await room.teacher.post(`${room.path}/assignments/${room.slug}/delete`);
  expect(await stored()).toBe(0);
  await pupils[1].attempt(room.action).expect(404);
  await room.teacher.post(`${room.path}/experiments`, SETTINGS);
  await pupils[1].post(room.action);
  expect(await stored()).toBe(1);
  await room.teacher.post(`${room.path}/delete`);
  expect(await stored()).toBe(0);
});

test('only the secret opens the figures, and the same form twice sets one experiment', async () => {
  const room = await experimentIn();
  await room.teacher.post(`${room.path}/experiments`, SETTINGS);
  expect((await room.teacher.get(room.path)).assignments).toHaveLength(2);
  const [pupil, other] = [await room.join('Sam'), await classAt(app)];
  for (const path of [`/classes/${room.code}`, other.path])
    for (const end of ['', '.csv'])
      await pupil.browser.get(`${path}/experiments/${room.slug}${end}`).expect(404);
  await pupil.attempt('/class/assignments/still-life/hand-in').expect(409);
});

test.each([
  [{ densities: '10, lots' }, 'densities', /not &#34;lots/],
  [{ densities: '101' }, 'densities', /from 0 to 100/],
  [{ densities: [...Array(21).keys()].join() }, 'densities', /at most 20/],
  [{ size: 129 }, 'size', /from 8 to 128/],
  [{ generations: 2001 }, 'generations', /from 1 to 2000/],
  [{ rule2: 'B0/S' }, 'rule2', /brings empty space to life/],
])('%j is refused beside its field, with the form unfolded and kept', async (settings, field, message) => {
  const room = await classAt(app);
  const form = { ...SETTINGS, title: '<Mine>', ...settings };
  await room.teacher.page(room.path);
  const { text } = await submit(room.teacher, `${room.page}/experiments`, form).expect(400);
  expect(new RegExp(`id="experiment-${field}-error".*`).exec(text)[0]).toMatch(message);
  expect(text).toMatch(/ open>\s*<summary>An experiment[^]*value="&lt;Mine&gt;"/);
});
