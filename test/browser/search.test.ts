import { readFileSync } from 'node:fs';
import { useApp } from '../support/app';
import { accessibilityFaults, describeWithChromium, PHONE, useBrowser } from '../support/browser';
import { jsonOf } from '../support/commandLine';

describeWithChromium('the Search page', () => {
  const app = useApp();
  const visit = useBrowser(app);

  const column = (page, selector) => page.locator(`#finds tbody ${selector}`).allTextContents();

  async function search(page, hasScript, hasText) {
    await page.click('#start');
    if (hasScript) await page.locator('#start:enabled').waitFor();
    else while (await page.locator('#job').count()) await page.reload();
    await page.locator('#summary', { hasText }).waitFor();
  }

  async function expectTableOf(page, flags) {
    const rarestFirst = jsonOf(['search', ...flags]).objects.toReversed();
    expect(await column(page, '.code')).toEqual(rarestFirst.map(({ apgcode }) => apgcode));
    expect(await column(page, '.count')).toEqual(rarestFirst.map(({ count }) => count.toLocaleString('en')));
    expect(await column(page, 'b')).toEqual(
      rarestFirst.map(({ name }) => name ?? expect.stringMatching(/^(Still life of|Oscillator|Spaceship)/)),
    );
    return rarestFirst;
  }

  test.each([true, false])(
    'finds what the command does, and shows a find in its soup, with script %s',
    async (javaScriptEnabled) => {
      const page = await visit({ javaScriptEnabled }, '/search?seed=life&soups=30&rule=B36/S23');
      await search(page, javaScriptEnabled, '30 soups');
      const [rarest] = await expectTableOf(page, ['--soups', '30', '--rule', 'B36/S23']);

      const opened = javaScriptEnabled ? page.context().waitForEvent('page') : page;
      await page.locator('#finds tbody button').first().click();
      const game = await opened;
      await game.locator(`.census [aria-current] img[src*="${rarest.apgcode}"]`).waitFor();
      const soup = [`soup:${rarest.samples[0]}`, '--rule', 'B36/S23'];
      const shown = await page.request.get('/', { headers: { accept: 'application/json' } });
      expect(await shown.json()).toMatchObject(
        jsonOf(['run', ...soup, '-g', jsonOf(['census', ...soup]).settlesAt]),
      );
    },
  );

  test.each([true, false])('sorts by each column, both ways, with script %s', async (javaScriptEnabled) => {
    const page = await visit({ javaScriptEnabled }, '/search?seed=life&soups=30');
    await search(page, javaScriptEnabled, '30 soups');
    const { objects } = jsonOf(['search', '--soups', '30']);
    const padded = (text) => text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(9, '0'));

    for (const [heading, cells, expected] of [
      ['Object', 'b', objects.map(({ name }) => name.toLowerCase()).sort()],
      ['apgcode', '.code', objects.map(({ apgcode }) => padded(apgcode)).sort()],
      ['Count', '.count', objects.map(({ count }) => padded(`${count}`)).sort()],
      ['In soup', '.soup button:first-child', objects.map(({ samples }) => padded(samples[0])).sort()],
    ]) {
      for (const [direction, texts] of [
        ['ascending', expected],
        ['descending', expected.toReversed()],
      ]) {
        await page.getByRole('button', { name: heading, exact: true }).press('Enter');
        await page.locator(`[aria-sort=${direction}] :focus`, { hasText: heading }).waitFor();
        await page.waitForLoadState();
        expect(await page.locator('[aria-sort]:not([aria-sort=none])').count()).toBe(1);
        expect((await column(page, cells)).map(padded)).toEqual(texts);
      }
    }
  });

  test('sorts while it runs, keeps the focus as rows come in, and keeps the order through a reload', async () => {
    const page = await visit({}, '/search?seed=life&soups=1e9');
    page.on('dialog', (dialog) => dialog.accept());
    async function expectCommonestFirst() {
      const counts = (await column(page, '.count')).map((text) => Number(text.replaceAll(',', '')));
      expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    }
    await page.click('#start');
    await page.getByRole('button', { name: 'Count' }).click();
    await expectCommonestFirst();
    for (const focused of ['[data-column=count] button', '#xq4_153 th button']) {
      await page.focus(focused);
      const rows = await page.locator('#finds tbody tr').count();
      await page.locator('#finds tbody tr').nth(rows).waitFor();
      expect(await page.locator(`${focused}:focus`).count()).toBe(1);
    }
    await page.reload();
    await page.locator('[data-column=count][aria-sort=descending]').waitFor();
    await expectCommonestFirst();
  });

  test('runs in the browser, fills its table as it goes, stops, and goes on', async () => {
    const page = await visit({}, '/search?seed=life&soups=1e9');
    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await page.click('#start');
    await page.locator('#finds tbody b', { hasText: /^Block$/ }).waitFor();
    expect(page.workers()).toHaveLength(await page.evaluate('navigator.hardwareConcurrency'));
    await page.click('#stop');
    await page.locator('#start:enabled').waitFor();

    const soups = Number(await page.inputValue('[name=from]')) + 20;
    await page.fill('[name=soups]', '20');
    await page.click('#start');
    await page.locator('#announcement', { hasText: `life0 to life${soups - 1})` }).waitFor();
    await expectTableOf(page, ['--soups', `${soups}`]);
    expect(posts).toEqual([]);
  });

  test('keeps its seed and its finds through a reload, even in the middle of a search, and through Back', async () => {
    const page = await visit({}, '/search');
    page.on('dialog', (dialog) => dialog.accept());
    const seed = await page.inputValue('[name=seed]');
    await page.reload();
    expect(await page.inputValue('[name=seed]')).toBe(seed);

    await page.fill('[name=seed]', 'life');
    await page.fill('[name=soups]', '1e9');
    await page.click('#start');
    await page.locator('#finds tbody tr').first().waitFor();
    await page.reload();
    await page.locator('#warning', { hasText: 'stopped the search' }).waitFor();
    const soups = Number(await page.inputValue('[name=from]')) + 20;
    await page.fill('[name=soups]', '20');
    await page.click('#start');
    await page.locator('#announcement', { hasText: `(life0 to life${soups - 1})` }).waitFor();
    await page.locator('#finds tbody b', { hasText: /^Block$/ }).waitFor();

    await page.goto('/library');
    await page.goBack();
    await expectTableOf(page, ['--soups', `${soups}`]);
    expect(await page.inputValue('[name=from]')).toBe(`${soups}`);
    await page.goto('/search?seed=other');
    expect([await page.inputValue('[name=seed]'), await page.inputValue('[name=from]')]).toEqual([
      'other',
      '0',
    ]);
  });

  test('draws each object, and its CSV is the server’s', async () => {
    const page = await visit({}, '/search?seed=é&soups=20');
    await page.click('#start');
    await page.locator('#announcement', { hasText: '20 soups' }).waitFor();
    const squares = await page
      .locator('tr', { hasText: 'xs6_696' })
      .locator('path')
      .first()
      .getAttribute('d');
    expect(squares.match(/M\d \d/g).sort()).toEqual(['M0 1', 'M0 2', 'M1 0', 'M1 3', 'M2 1', 'M2 2']);

    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#csv')]);
    const player = app.player();
    await player.post('/search', { seed: 'é', soups: 20 });
    expect(download.suggestedFilename()).toBe('soup-search.csv');
    expect(readFileSync(await download.path(), 'utf8')).toBe((await player.browser.get('/search.csv')).text);
  });

  test('ends without the names if the server hangs, and adds them when they come', async () => {
    const page = await visit({}, '/search?seed=life&soups=20');
    const held = {};
    await page.route('**/names.json', (route) => void (held.route = route));
    await page.click('#start');
    await page.locator('#announcement', { hasText: '20 soups' }).waitFor();
    await page.locator('#start:enabled').waitFor();
    expect(await column(page, 'b')).not.toContain('Block');
    await held.route.continue();
    await page.locator('#finds tbody b', { hasText: /^Block$/ }).waitFor();
  });

  test('names a bad field, and a rule that explodes', async () => {
    const page = await visit({}, '/search');
    await page.fill('[name=soups]', 'many');
    await page.click('#start');
    await page.locator('#warning', { hasText: 'The number of soups must be' }).waitFor();
    expect(await page.evaluate('document.activeElement.name')).toBe('soups');
    await page.fill('[name=soups]', '1e6');
    await page.fill('[name=rule]', 'B2/S');
    await page.click('#start');
    await page.locator('#warning', { hasText: 'B2/S explodes' }).waitFor();
  });

  test.each([
    ['a desktop', {}],
    ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
  ])('fits %s and has no accessibility faults, before and after a search', async (_name, options) => {
    const page = await visit(options, '/search?seed=life&soups=40&symmetry=D8_1');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.click('#start');
    await page.locator('#announcement', { hasText: '40 soups' }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(page.viewportSize().width);
  });
});
