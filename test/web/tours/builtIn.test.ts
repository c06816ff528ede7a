import { readPattern } from '../../../src/formats/read';
import { TOURS } from '../../../src/play/tours/builtIn';
import { useApp } from '../../support/app';
import { submit } from '../../support/forms';

const app = useApp();
let player;
beforeEach(() => (player = app.player()));

test('the list has at least eight, as JSON and with a picture each', async () => {
  const tours = await player.get('/tours');
  expect(tours.length).toBeGreaterThanOrEqual(8);
  expect(tours[0]).toMatchObject({ slug: 'four-rules', title: expect.any(String) });
  expect((await player.page('/tours')).match(/class="tour-picture"/g)).toHaveLength(tours.length);
});

test.each(TOURS.map(({ slug }) => slug))(
  '%s has a captioned picture of every step, and an ending',
  async (slug) => {
    const [{ steps }, page] = [await player.get(`/tours/${slug}`), await player.page(`/tours/${slug}`)];
    expect(page.match(/class="tour-picture"/g)).toHaveLength(steps.length);
    for (const { caption, pattern, choices = [] } of steps) {
      expect(page).toContain(caption.split(/["'&<>]/)[0]);
      for (const text of [pattern ?? [], choices.map((choice) => choice.pattern)].flat())
        expect(readPattern(text).notices).toEqual([]);
    }
    const [, action, name, value] =
      /action="([^"]+)"><button class="primary" name="(\w+)" value="([^"]+)">Your turn/.exec(page);
    expect((await player.attempt(action, { [name]: value })).status).toBe(200);
  },
);

test('other sites may fetch a tour and frame it', async () => {
  const { headers } = await player.browser.get('/tours/four-rules.json').expect(200);
  expect(headers['access-control-allow-origin']).toBe('*');
  const frame = await player.browser.get('/tours/four-rules/embed').expect(200);
  expect([frame.headers['x-frame-options'], frame.text.includes('masthead')]).toEqual([undefined, false]);
});

test('a step opens on a board at its generation, and a drawing is kept', async () => {
  const { steps } = await player.get('/tours/r-pentomino');
  const step = steps.findIndex(({ generation }) => generation === 1103) + 1;
  await player.post('/cells', { row: 20, column: 20 });
  await submit(player, '/tours/r-pentomino/open', { step });
  expect(await player.get()).toMatchObject({ generation: '1103', population: '116' });
  expect((await player.get('/boards')).boards).toHaveLength(2);
});

test.each([
  ['/tours/nowhere/open', { step: 1 }, 404, /no tour called/],
  ['/tours/four-rules/open', {}, 400, /which step/],
  ['/tours/four-rules/open', { step: 999 }, 400, /has \d+ steps/],
  ['/tours/four-rules/open', { step: 1, choice: 1 }, 400, /no such choice/],
])('%s with %j is refused', async (path, form, status, cause) => {
  expect(await player.attempt(path, form)).toMatchObject({
    status,
    body: { error: expect.stringMatching(cause) },
  });
});
