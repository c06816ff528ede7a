import { useApp } from '../../support/app';

const app = useApp();

const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

async function cellsAt(pattern) {
  const player = app.player();
  await player.post('/load', { pattern });
  return player.cells();
}

test('a machine’s page has its switches, its outputs and its truth table, and starts from its setting', async () => {
  const page = await app.player().page('/library/Half%20adder:01?flipped=B');
  const switches = [...page.matchAll(/aria-checked="(\w+)" formaction="([^"]*)"[^>]*?( autofocus)?>(.*?)</g)];
  expect(switches.map((found) => found.slice(1))).toEqual([
    ['false', '/library/half-adder:11', undefined, 'Input A'],
    ['true', '/library/half-adder:00', ' autofocus', 'Input B'],
  ]);
  expect(textOf(page)).toContain('Carry is off Sum is on 0 + 1 = 1');
  expect(textOf(page)).toContain('A B Carry Sum 0 0 0 0 0 1 0 1 1 0 0 1 1 1 1 0');
  expect(textOf(/<tr aria-current.*/.exec(page)[0])).toBe('0 1 0 1');
  expect(page).toMatch(/value="half-adder:01">.*Start from this pattern/);
});

test.each(['png', 'gif'])('without script, the labels lie on their cells in the %s', async (format) => {
  const { browser, page } = app.player();
  const html = await page('/library/not-gate:1/embed');
  const [, address] = new RegExp(`"([^"]*\\.${format}\\?[^"]*)"`).exec(html);
  const { body } = await browser.get(address.replaceAll('&amp;', '&')).expect(200);
  const size =
    format === 'png'
      ? [16, 20].map((at) => body.readUInt32BE(at))
      : [6, 8].map((at) => body.readUInt16LE(at));
  // The machine is 90×56, and has a margin of one cell.
  expect(size).toEqual([92 * 5, 58 * 5]);
  const [, left, top] = /left:([\d.]+)%;top:([\d.]+)%">NOT A</.exec(html);
  expect([left * 0.92 - 1, top * 0.58 - 1].map(Math.floor)).toEqual([79, 53]);
});

test('a bad setting is refused with its cause, and the board is kept', async () => {
  const player = app.player();
  await player.post('/load', { pattern: 'glider' });
  const { status, body } = await player.attempt('/load', { pattern: 'or-gate:12' });
  expect([status, body.error]).toEqual([400, expect.stringContaining('is no setting of or-gate')]);
  expect(await player.cells()).toHaveLength(5);
  expect((await player.browser.get('/library/or-gate:12').expect(404)).text).toContain('is no setting of');
});

test('the labels go on to a board, and into downloads', async () => {
  const player = app.player();
  await player.post('/load', { pattern: 'and-gate:11' });
  for (const path of ['/game.rle', '/library/and-gate:11.rle']) {
    const labels = [...(await player.page(path)).matchAll(/LABEL .*"(.*)"/g)].map(([, text]) => text);
    expect(labels).toEqual(['A', 'B', 'A AND B', 'Power']);
  }
});

test('on a board, B goes on when its eater is rubbed out, and A off when one is fitted in place of a glider', async () => {
  const player = app.player();
  await player.post('/load', { pattern: 'half-adder' });
  await player.post('/clear', { area: '77,30,4,4' });
  await player.post('/tick', { count: 360 });
  expect(await player.cells()).toEqual(await cellsAt('half-adder:11'));

  await player.post('/clear', { area: '55,17,5,5' });
  await player.post('/placements', { pattern: 'eater-1', fit: 1, row: 18, column: 57 });
  await player.post('/tick', { count: 360 });
  expect(await player.cells()).toEqual(await cellsAt('half-adder:01'));
});
