import { useApp } from '../../support/app';

const app = useApp();

test('a search under Generations leads to its soup, where the census marks the object', async () => {
  const player = app.player();
  // As apgsearch finds in that soup.
  const [rule, apgcode] = ['g4b34s23', 'xp24_oos777sooz113eee311_y0g'];
  await player.post('/search', { rule, from: 14, soups: 1 });
  expect(await player.page('/search')).toContain(`object=${apgcode}`);

  await player.post('/search/soup', { pattern: 'soup:life14', rule, object: apgcode });
  const panel = await player.page('/?panel=explore');
  expect(panel).toContain('data-marks=');
  const picture = `/library/${apgcode}%2F23%2F34%2F4.png`;
  expect(panel).toContain(picture);
  await player.browser.get(picture).expect(200).expect('Content-Type', 'image/png');
});

test('an apgcode opens with its rule, and Identify links to Catagolue', async () => {
  const player = app.player();
  await player.post('/load', { pattern: 'xq1_03_3/g3b2s' });
  await player.post('/analyses', { kind: 'identify' });
  expect(await player.page('/?panel=explore')).toContain('catagolue.hatsya.com/object/xq1_03_3/g3b2s');
});

test('under a hexagonal rule, the census and Why have pictures of hexagons', async () => {
  const player = app.player();
  await player.post('/load', { text: 'x = 1, y = 2, rule = B2/S34H\no$o!' });
  await player.post('/analyses', { kind: 'census' });
  const panel = await player.page('/?panel=explore&row=0&column=0');
  expect(panel).toContain('why of-hexagons');
  const picture = '/library/xp2_3%2FB2%2FS34H';
  expect(panel).toContain(`${picture}.png`);
  expect((await player.browser.get(`${picture}.rle`).buffer().expect(200)).text).toContain('B2/S34H');
});
