import { useApp } from '../../support/app';
import { BLOCK, classAt, handIn } from '../../support/classroom';
import { hiddenFieldsIn, submit } from '../../support/forms';

const app = useApp();
const ACTION = '/class/assignments/tour-soups/hand-in';

/** Gives the hand-in at the end of a tour's page. */
const endingFor = (pupil) => async (path) =>
  /<div class="tour-hand-in"[^]*?<\/div>/.exec(await pupil.page(path))?.[0] ?? '';

test('a pupil gets one tick for finishing a tour that their class has been set', async () => {
  const room = await classAt(app);
  const set = await room.teacher.post(`${room.path}/assignments`, { tour: ['soups', 'eaters'] });
  expect(set.slugs).toEqual(['tour-soups', 'tour-eaters']);
  const pupil = await room.join('Sam');
  const ending = endingFor(pupil);
  expect(await pupil.page('/class')).toContain('href="/tours/soups"');
  expect(await ending('/tours/backward')).toBe('');
  await pupil.attempt('/class/assignments/tour-backward/hand-in').expect(404);

  const html = await ending('/tours/soups');
  expect(html).toMatch(/data-tour-finish>[^]*data-tour-finished hidden/);
  for (let clicks = 0; clicks < 2; clicks++)
    await submit(pupil, ACTION, hiddenFieldsIn(html, ACTION)).expect('Location', '/class');
  expect(await ending('/tours/soups')).toMatch(/^(?![^]*<form)[^]*data-tour-finished>/);
  expect((await pupil.get('/class')).assignments).toMatchObject([
    { kind: 'tour', passed: true, attempts: 1 },
    { kind: 'tour', passed: false, attempts: 0 },
  ]);
  expect(await room.teacher.page(`${room.path}/results.csv`)).toContain('1,Sam,tour-soups,yes,1,');
  expect(await room.teacher.page(`${room.path}/wall?assignment=tour-soups`)).toMatch(
    /1 of 1 pupil done[^]*Finished/,
  );
  await room.teacher.browser.get(`${pupil.path}?assignment=tour-soups`).expect(200);

  await pupil.post('/class/leave');
  expect(await ending('/tours/soups')).toBe('');
  await pupil.attempt(ACTION).expect(404);
});

test('a teacher’s own tour is set by its link, and its ticks outlast the link', async () => {
  const { teacher, path, join } = await classAt(app);
  const save = await teacher.post('/tours');
  await teacher.post(`/saves/${save.id}/tour/steps`, { generation: 30, caption: 'A glider!' });
  const { id } = await teacher.post(`/saves/${save.id}/tour/share`, { title: '<My gun>' });
  const { slug } = await teacher.post(`${path}/assignments`, {
    share: `http://192.168.1.20:3000/shares/${id}#x`,
  });
  expect(await teacher.post(`${path}/assignments`, { share: id })).toMatchObject({ slug });

  const pupil = await join('Sam');
  expect(await pupil.page('/class')).toMatch(new RegExp(`href="/shares/${id}"[^]*&lt;My gun&gt;`));
  expect(await endingFor(pupil)(`/shares/${id}`)).toContain(`/class/assignments/${slug}/hand-in`);
  await pupil.post(`/class/assignments/${slug}/hand-in`);
  await teacher.post(`/shares/${id}/delete`);
  expect(await teacher.page(`${path}/assignments`)).toMatch(/shared link no longer works[^]*1 of 1 done/);
});

test('what is not a tour is refused by name, and nothing beside it is set', async () => {
  const { teacher, path } = await classAt(app);
  const { url } = await teacher.post('/shares');
  for (const [form, message] of [
    [{ tour: 'nowhere' }, /no tour called/],
    [{ tour: 'soups', share: url }, /shows a board, and not a tour/],
    [{ share: 'my tour' }, /no such shared link/],
    [{ share: '' }, /Tick a tour first/],
  ])
    await teacher.attempt(`${path}/assignments`, form).expect(400, message);
  expect((await teacher.get(path)).assignments).toEqual([]);
});

test('after a challenge, Next leads to the tour that follows it', async () => {
  const room = await classAt(app, 'still-life');
  await room.teacher.post(`${room.path}/assignments`, { tour: 'soups' });
  const pupil = await room.join('Sam');
  await handIn(pupil, 'still-life', BLOCK);
  expect(await pupil.page()).toMatch(/Class: 1 of 2[^]*id="next" href="\/tours\/soups"/);
  await pupil.post(ACTION);
  expect(await pupil.page()).toContain('All done!');
});
