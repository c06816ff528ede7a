import { UNIT } from '../../../src/play/classes/unit';
import { COURSE } from '../../../src/play/challenges/course';
import { useApp } from '../../support/app';
import { BLINKER, BLOCK, classAt, handIn } from '../../support/classroom';

const app = useApp();
const countOf = (html, pattern) => html.split(pattern).length - 1;

async function classWith(...lessons) {
  const room = await classAt(app);
  const assign = (lesson) => room.teacher.post(`${room.path}/assignments`, { lesson });
  for (const lesson of lessons) await assign(lesson);
  return { ...room, assign, read: () => room.teacher.get(room.path) };
}

test('anyone can read every plan, and each of its links opens', async () => {
  const visitor = app.player();
  const html = await visitor.page('/lessons');
  for (const { question, answer } of UNIT.flatMap(({ plan }) => plan.flatMap(({ ask }) => ask)))
    expect(html).toContain(`<dt>${question}</dt><dd>${answer}</dd>`);
  const links = new Set(
    [...html.slice(html.indexOf('<article')).matchAll(/href="(.*?)"/g)].map(([, path]) => path),
  );
  expect(html).toMatch(/<a href="\/experiment\?[^"]*">How full should it start\?/);
  expect(links.size).toBeGreaterThan(40);
  for (const path of links) {
    const { status } = await visitor.browser.get(path.replaceAll('&amp;', '&')).accept('json');
    expect([path, status]).toEqual([path, 200]);
  }
  expect(countOf(await visitor.page('/lessons/5'), '<article')).toBe(1);
  await visitor.browser.get('/lessons/6').expect(404);
});

test('`lesson` is a number, or as a flag the first', async () => {
  const room = await classWith();
  expect(await room.assign(true)).toMatchObject({ slug: 'lonely' });
  expect(await room.assign('3')).toMatchObject({ slug: 'steer' });
  for (const lesson of [6, 1.5, 'two'])
    await room.teacher.attempt(`${room.path}/assignments`, { lesson }).expect(400, /from 1 to 5/);
  await room.teacher.attempt(`${room.path}/settings`, { lesson: 2 }).expect(400, /not been set lesson 2/);
  const { teacherUrl } = await room.teacher.post('/classes', { title: 'None', lesson: 0 });
  expect((await room.teacher.get(new URL(teacherUrl).pathname)).assignments).toEqual([]);
});

test('with all five set, the wall, Results and a pupil’s list show only today’s and the teacher’s own', async () => {
  const room = await classWith(1, 2, 3, 4, 5, 5);
  await room.teacher.post(`${room.path}/assignments`, { challenge: 'eater' });
  const pupil = await room.join('Sam');
  expect((await room.read()).assignments).toHaveLength(31);
  for (const [lesson, shown] of [
    [undefined, 11],
    [5, 5],
  ]) {
    await room.teacher.post(`${room.path}/settings`, { lesson });
    for (const tab of ['/wall', '/pupils'])
      expect(countOf(await room.teacher.page(room.path + tab), /class="mark[" ]/)).toBe(shown);
    const list = await pupil.page('/class');
    expect(countOf(list, 'id="set-')).toBe(31);
    expect(countOf(list.replace(/<details[^]*?<\/details>/g, ''), 'id="set-')).toBe(shown);
  }
  expect(countOf(await room.teacher.page(`${room.path}/pupils?lesson=2`), /class="mark[" ]/)).toBe(7);
  expect(countOf(await room.teacher.page(`${room.path}/results.csv`), '1,Sam,')).toBe(31);
});

test('a new lesson becomes today’s once today’s has been taught', async () => {
  const room = await classWith(1, 3);
  expect(await room.read()).toMatchObject({ lesson: 1 });
  await handIn(await room.join('Sam'), 'still-life', BLOCK);
  await room.assign(2);
  await room.assign(1);
  expect(await room.read()).toMatchObject({ lesson: 2 });
  await room.teacher.post(`${room.path}/lessons/2/delete`);
  expect(await room.read()).toMatchObject({ lesson: 1 });
});

test('a lesson takes in a challenge that was set before, and its removal takes only its own', async () => {
  const room = await classWith();
  await room.teacher.post(`${room.path}/assignments`, { challenge: ['still-life', 'eater'] });
  await handIn(await room.join('Sam'), 'still-life', BLOCK);
  const { slugs } = await room.assign(1);
  const { results } = (await room.pupils())[0];
  expect(results.map(({ slug }) => slug)).toEqual(['eater', ...slugs]);
  expect(results.filter(({ passed }) => passed)).toMatchObject([{ slug: 'still-life' }]);

  await room.teacher.post(`${room.path}/assignments/born/delete`);
  expect(await room.teacher.page(`${room.path}/assignments`)).toContain('Assign the rest of lesson 1');
  for (let clicks = 0; clicks < 2; clicks++) await room.teacher.post(`${room.path}/lessons/1/delete`);
  expect((await room.read()).assignments).toMatchObject([{ slug: 'eater' }]);
  await room.assign(1);
  expect((await room.pupils())[0].results.filter(({ attempts }) => attempts > 0)).toEqual([]);
});

test('a lesson that does not fit is refused whole', async () => {
  const room = await classWith();
  await room.teacher.post(`${room.path}/assignments`, {
    challenge: COURSE.slice(0, 48).map(({ slug }) => slug),
  });
  const before = await room.read();
  await room.teacher.attempt(`${room.path}/assignments`, { lesson: 2 }).expect(413, /at most 50/);
  expect(await room.read()).toEqual(before);
});

test('Next goes between a lesson and what the teacher has added to it', async () => {
  const room = await classWith(1);
  const others = (await room.read()).assignments.filter(({ slug }) => slug !== 'still-life');
  for (const { slug } of others) await room.teacher.post(`${room.path}/assignments/${slug}/delete`);
  await room.teacher.post(`${room.path}/assignments`, { challenge: 'oscillator' });
  for (const [slug, drawing, next] of [
    ['still-life', BLOCK, 'oscillator'],
    ['oscillator', BLINKER, 'still-life'],
  ]) {
    const pupil = await room.join(slug);
    await handIn(pupil, slug, drawing);
    expect(/id="next" formaction="\/challenges\/([\w-]+)/.exec(await pupil.page())?.[1]).toBe(next);
  }
});
