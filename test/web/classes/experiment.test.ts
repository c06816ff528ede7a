import { Board } from '../../../src/life/Board';
import { ruleAndGridOf } from '../../../src/life/notation/ruleAndGrid';
import { useApp } from '../../support/app';
import { PHONE } from '../../support/browser';
import { diagramsIn, NAVIGATION } from '../../support/classroom';

const app = useApp();
const RULES = ['B3/S23', 'B2/S', 'B3/S2-i34q', 'B35/S236'];
const QUERY = `${RULES.map((rule, at) => `rule${at + 1}=${rule}`).join('&')}&seed=pond&size=20&density=40&generations=30`;

const populationOf = ({ cells }) => cells.flat().filter(Boolean).length;

test('every rule starts from the game’s own soup, and the pictures and figures are `Board`’s', async () => {
  const player = app.player();
  await player.post('/settings', { size: '20x20', edges: 'wrap', empty: true });
  await player.post('/random', { seed: 'pond', density: 40 });
  const soup = Array.from({ length: 20 }, () => Array(20).fill(0));
  for (const [x, y] of await player.cells()) soup[y + 10][x + 10] = 1;

  let boards = RULES.map((name) => ruleAndGridOf(`${name}:T20,20`)).map(
    ({ rule, topology }) => new Board(soup, rule, topology),
  );
  const rows = [
    "generation,Conway's Life (B3/S23),Seeds (B2/S),tlife (B3/S2-i34q),B35/S236,seed,size,density",
  ];
  for (let generation = 0; generation <= 30; generation++, boards = boards.map((board) => board.tick())) {
    rows.push(`${generation},${boards.map(populationOf)},pond,20x20,40`);
    if (generation % 15 > 0) continue;
    const html = await player.page(`/experiment?${QUERY}&at=${generation}`);
    expect(diagramsIn(html)).toEqual(boards.map(({ cells }) => cells));
    expect(html.match(/class="curve"/g)).toHaveLength(4);
  }
  expect(await player.page(`/experiment.csv?${QUERY}`)).toBe(`${rows.join('\r\n')}\r\n`);
});

test('another device, with another game, gets the same figures', async () => {
  const phone = app.player();
  await phone.post('/settings', { size: '9x9', rule: 'Maze', empty: true });
  const { text } = await phone.browser.get('/experiment.csv').set('User-Agent', PHONE.userAgent).expect(200);
  expect(text).toBe(await app.player().page('/experiment.csv'));
});

test.each(['seed=', 'seed=pond&another=1'])('%s draws a seed, and the address keeps it', async (query) => {
  const draw = async () => {
    const { headers } = await app
      .player()
      .browser.get(`/experiment?size=9&${query}`)
      .set(NAVIGATION)
      .expect(303);
    return /^\/experiment\?.*&seed=(\d+)&size=9&density=35&generations=200$/.exec(headers.location)[1];
  };
  expect(new Set([await draw(), await draw(), await draw()]).size).toBeGreaterThan(1);
});

test('a seed that is a formula stays text', async () => {
  expect(await app.player().page('/experiment.csv?seed==1%2B1&generations=1')).toContain(",'=1+1,64x64,35");
});

test('a rule may have a published name, or one of MCell’s spellings', async () => {
  const csv = await app.player().page('/experiment.csv?rule1=Amoeba&rule2=Vote/46789&size=8&generations=1');
  expect(csv).toContain('generation,B357/S1358,Anneal (B4678/S35678),');
});

test.each([
  ['rule1=Life&rule2=Bloomerang', 'is not a two-state rule'],
  ['rule1=&rule2=', 'one to four rules'],
  ['rule1=Life&rule2=B9/S', 'B9/S'],
  ['rule1=Life&rule2=B03/S23', 'brings empty space to life'],
  ['size=129', 'from 8 to 128'],
  ['generations=1e9', 'from 1 to 2000'],
])('%s is refused beside its field, and the form is kept', async (query, message) => {
  const { text } = await app.player().browser.get(`/experiment?${query}&seed=mine`).expect(400);
  expect(/class="error"[^>]*>(.*)/.exec(text)[1]).toContain(message);
  expect(text).toContain('value="mine"');
});
