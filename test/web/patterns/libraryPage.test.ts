import { readPattern } from '../../../src/formats/read';
import { useApp } from '../../support/app';

const app = useApp();

test('a page past the end of the library shows the last one', async () => {
  const cardsOn = async (query) => (await app.player().page(`/library?${query}`)).match(/<h2>.*<\/h2>/g);
  expect(await cardsOn('kind=agar&page=9')).toHaveLength(7);
  expect(await cardsOn('page=999')).toEqual(await cardsOn('page=5'));
});

test('the page and the JSON mark suggestions as such', async () => {
  const player = app.player();
  expect((await player.get('/library?q=glidr'))[0]).toMatchObject({ slug: 'glider', suggested: true });
  expect((await player.get('/library?q=glider'))[0]).not.toHaveProperty('suggested');
  expect(await player.page('/library?q=glidr')).toMatch(
    /Nothing matches “glidr”[^]*href="\/library\/glider"/,
  );
});

describe('the rest of the Lexicon', () => {
  const found = (query) => app.player().get(`/library?${query}`);

  test('is left out of the first pages and of the picker’s first view, which link to it', async () => {
    expect((await found('q=&kind=')).filter(({ from }) => from)).toEqual([]);
    const rest = await found('from=lexicon');
    expect(rest.filter(({ from }) => from !== 'lexicon')).toEqual([]);
    expect(await app.player().page('/library')).toContain(`from=lexicon">${rest.length} more`);
  });

  test.each([
    ['kind=gun', { kind: 'gun' }, 'p45-gun'],
    ['period=5', { period: 5 }, 'pseudo-barberpole'],
    ['speed=4c/10', { speed: '2c/5 orthogonal' }, '30p5h2v0'],
    ['speed=c/4+diagonal&kind=spaceship&period=4', { speed: 'c/4 diagonal', period: 4 }, 'b29'],
  ])('is found by %s, after the chosen patterns', async (query, facts, slug) => {
    const entries = await found(query);
    for (const entry of entries) expect(entry).toMatchObject(facts);
    expect(entries.map((entry) => entry.slug)).toContain(slug);
    expect(entries).toEqual(entries.toSorted((a, b) => Number(!!a.from) - Number(!!b.from)));
  });

  test('has a form that keeps what was asked, as the links do', async () => {
    const page = await app.player().page('/library?period=5&speed=2c/5+orthogonal');
    expect(page).toContain('<option value="5" selected>');
    expect(page).toContain('<option value="2c/5 orthogonal" selected>');
    expect(page).toMatch(/href="\/library\?[^"]*kind=spaceship[^"]*period=5&amp;speed=2c%2F5\+orthogonal"/);
  });

  test.each([
    ['speed=fast', /The speed must be/],
    ['period=0', /The period must be/],
  ])('refuses %s', async (query, cause) => {
    const request = app.player().browser.get(`/library?${query}`).accept('json');
    expect((await request.expect(400)).body.error).toMatch(cause);
  });

  test.each(['Pseudo-barberpole', 'eater/block frob', '$rats', '(23,5)c/79 Herschel climber', '25P3H1V0.1'])(
    'gives %s to a board, and as a file with its licence',
    async (name) => {
      const player = app.player();
      const file = await player.page(`/library/${encodeURIComponent(name)}.rle`);
      expect(file.toLowerCase()).toContain(`#n ${name.toLowerCase()}\n`);
      expect(file).toMatch(/Life Lexicon, by Stephen Silver[^]*CC BY-SA 3\.0/);
      const { population } = await player.post('/load', { pattern: name });
      expect(population).toBe(`${readPattern(file).world.pattern.population}`);
    },
  );

  test('is linked from Identify and the census, and links on to Catagolue', async () => {
    const player = app.player();
    await player.post('/load', { pattern: 'pseudo-barberpole' });
    await player.post('/analyses', { kind: 'identify' });
    await player.post('/analyses', { kind: 'census' });
    const panel = await player.page('/?panel=explore');
    expect(panel).toContain('<a href="/library/pseudo-barberpole">Pseudo-barberpole in the library');
    expect(panel).toContain('In the library: <a href="/library/Pseudo-barberpole">');
    expect(await player.page('/library/Pseudo-barberpole')).toContain('catagolue.hatsya.com/object/xp5_');
  });
});

test('a page of the Lexicon’s shows its credit, and a dot in its name starts no extension', async () => {
  const player = app.player();
  await player.browser.get('/library/25P3H1V0.1').expect('Location', '/library/25p3h1v0-1');
  expect(await player.page('/library/25p3h1v0-1')).toMatch(
    /Dean Hickerson[^]*Stephen Silver[^]*CC BY-SA 3\.0/,
  );
});
