import { useApp } from '../../support/app';
import { submit } from '../../support/forms';

const POST =
  '#C [[ "A <b>glider</b>" PAUSE 1 T 8 "It has moved" ARROW 0 0 3 3 32 ]]\nx = 3, y = 3\nbo$2bo$3o!';

const app = useApp();
let player;
beforeEach(() => (player = app.player()));

const captionsOf = ({ steps }) => steps.map(({ generation, caption }) => [generation, caption]);

async function newTour() {
  await player.post('/load', { pattern: 'r-pentomino' });
  await player.post('/tick', { count: 5 });
  const { id } = await player.post('/tours');
  return { id, path: `/saves/${id}/tour` };
}

describe('a forum post', () => {
  test('is offered as a tour until it is edited, and plays as text', async () => {
    expect((await player.browser.get('/tour')).status).toBe(404);
    await player.post('/load', { text: POST });
    expect(await player.page()).toContain('Play the tour');
    const page = await player.page('/tour');
    expect(page).toContain('A &lt;b&gt;glider');
    expect(page.match(/<line /g)).toHaveLength(2);
    await player.browser.get(/<life-viewer src="([^"]+)"/.exec(page)[1].replaceAll('&amp;', '&')).expect(200);
    await player.post('/cells', { row: 9, column: 9 });
    expect(await player.page()).not.toContain('Play the tour');
  });

  test('is shared as a tour', async () => {
    await player.post('/load', { text: POST });
    await player.post('/tick', { count: 3 });
    expect(await app.player().page(`/shares/${(await player.post('/shares')).id}`)).toContain('It has moved');
  });

  test('with no caption is shared as a pattern, whose waypoints still move the view', async () => {
    await player.post('/load', { text: '#C [[ T 40 X 10 Y 10 ]]\nx = 3, y = 3\nbo$2bo$3o!' });
    const page = await player.page(`/shares/${(await player.post('/shares')).id}`);
    expect(page).toContain('Play a copy');
    expect(page).not.toMatch(/<life-viewer[^>]* (unscripted|view)/);
  });

  test('whose generation is out of reach still gets its page', async () => {
    await player.post('/load', {
      text: '#C [[ "Now" T 1000000000000 "Never" ]]\nx = 3, y = 3, rule = B2/S\n2o$2o$bo!',
    });
    expect((await player.page('/tour')).match(/class="tour-picture"|has no picture/g)).toEqual([
      'class="tour-picture"',
      'has no picture',
    ]);
  });
});

describe('a player’s own', () => {
  test('starts with the drawing and the generation on show, and its steps keep in order', async () => {
    const { path } = await newTour();
    const { steps } = await player.get(path);
    await player.post(`${path}/steps`, { generation: 2, caption: 'Two' });
    await player.post(`${path}/steps`, { step: steps[0].key, generation: 0, caption: 'Five cells' });
    const tour = await player.post(`${path}/steps/delete`, { step: steps[1].key });
    expect(captionsOf(tour)).toEqual([
      [0, 'Five cells'],
      [2, 'Two'],
    ]);
    expect(await player.page('/tours')).toContain(path);
  });

  test('loses and doubles nothing on a double click, or from an older tab', async () => {
    const { path } = await newTour();
    const [first, second] = (await player.get(path)).steps;
    const twice = (to, form) => Promise.all([player.post(path + to, form), player.post(path + to, form)]);
    await twice('/steps', { generation: 9, caption: 'Say "nine"', view: '-5,-5,11,10', label: 'Here' });
    await twice('/steps/delete', { step: second.key });
    await twice('/steps', { step: first.key, generation: 0, caption: 'First' });
    const tour = await player.post(`${path}/steps`, { step: second.key, generation: 5, caption: 'Late' });
    expect(captionsOf(tour)).toEqual([
      [0, 'First'],
      [5, 'Late'],
      [9, 'Say “nine”'],
    ]);
    expect(tour.steps[2].notes).toEqual([{ x: 0, y: 0, text: 'Here' }]);
  });

  test('puts a label with no place and no view in the pattern’s middle', async () => {
    await player.post('/load', { text: '#CXRLE Pos=100,-50\nx = 3, y = 3\nbo$2bo$3o!' });
    const { id } = await player.post('/tours');
    const { steps } = await player.post(`/saves/${id}/tour/steps`, { generation: 1, label: 'Here' });
    expect(steps[1].notes).toEqual([{ x: 101, y: -49, text: 'Here' }]);
  });

  test('keeps what was typed in a refused step', async () => {
    const { path } = await newTour();
    const { status, text } = await submit(player, `${path}/steps`, {
      generation: 'soon',
      caption: 'Keep <me>',
    });
    expect([status, text.match(/Keep &lt;me&gt;/g)]).toEqual([400, ['Keep &lt;me&gt;']]);
    expect(text).toContain('The generation must be a whole number');
  });

  test('is private until it is shared, and the link keeps it as it was', async () => {
    const [{ path }, other] = [await newTour(), app.player()];
    await player.post(`${path}/steps`, { generation: 7, caption: 'Before' });
    const { id } = await player.post(`${path}/share`, { title: 'Mine' });
    await player.post(`${path}/steps`, { generation: 8, caption: 'After' });
    for (const to of ['/steps', '/share'])
      expect((await other.attempt(path + to, { generation: 1 })).status).toBe(404);
    expect((await other.browser.get(path)).status).toBe(404);
    expect((await other.page(`/shares/${id}`)).match(/>(Before|After)</g)).toEqual(['>Before<']);
    expect(await other.page(`/shares/${id}/embed`)).not.toMatch(/<life-viewer[^>]* (unscripted|view)/);
    await other.post(`/shares/${id}/copy`);
    expect(captionsOf(await other.get('/tour'))).toContainEqual([7, 'Before']);
  });

  test('needs cells and a step, and an ordinary save is none', async () => {
    const { path } = await newTour();
    const [first, second] = (await player.get(path)).steps;
    await player.post(`${path}/steps/delete`, { step: first.key });
    expect((await player.attempt(`${path}/steps/delete`, { step: second.key })).body.error).toMatch(
      /needs one step/,
    );
    await player.post('/load', { text: POST });
    const { id } = await player.post('/saves', { name: 'Plain' });
    expect((await player.attempt(`/saves/${id}/tour/steps`, { generation: 1 })).status).toBe(404);
    await player.post('/clear');
    expect((await player.attempt('/tours')).body.error).toMatch(/board is empty/);
  });
});
