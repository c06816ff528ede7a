import { readPattern } from '../../../src/formats/read';
import { accessibilityFaults, describeWithChromium } from '../../support/browser';
import { CYCLE, pictured } from '../../support/states';
import { cellsIn, eventually, useLiveBoard } from '../../support/canvas';

const COLOURS = ['#ff0000', '#00c000', '#0000ff'];
const COLOURED = `${CYCLE}@COLORS\n1 255 0 0\n2 0 192 0\n3 0 0 255\n`;
const post = (cells) => `#CXRLE Pos=0,0\nx = 0, y = 0, rule = Cycle\n${cells}!\n${COLOURED}`;

const onServer = async (page) =>
  pictured(readPattern(await (await page.request.get('/game.rle')).text()).world.pattern);

/** Waits until the canvas, and then the server, hold these states from (0, 0) on. */
async function holds(board, picture) {
  for (const [at, colour] of COLOURS.entries())
    await eventually(() => board.shown(colour), cellsIn(picture.replaceAll(`${at + 1}`, 'O')));
  await eventually(() => onServer(board.page), picture);
}

describeWithChromium('many states', () => {
  const { open, visit } = useLiveBoard();
  const opened = (cells) =>
    open({
      posts: [
        ['/load', { text: post(cells) }],
        ['/view', { row: 0, column: 0, cellSize: 16 }],
      ],
    });

  test('the canvas shows them, steps them, draws the chosen one and undoes', async () => {
    const board = await opened('A.B');
    await holds(board, '1.2');
    await board.button('Tick').click();
    await holds(board, '2.3');
    await board.button('3').click();
    await board.page.locator('[name=pen][value="3"][aria-pressed=true]').waitFor();
    // prettier-ignore
    await board.drag([[0, 1], [2, 1]]);
    await board.drag([[0, 0]]);
    await holds(board, '3.3 333');
    await board.press('Control+z', 'Control+z');
    await holds(board, '2.3');
    // The panel is dimmed while it reloads.
    await board.page.locator('.panel:not([aria-busy=true])').waitFor();
    expect(await accessibilityFaults(board.page)).toEqual([]);
  });

  test('a selection is turned, copied and pasted with its states', async () => {
    const board = await opened('ABC$C$B');
    await board.press('Control+a');
    await board.button('Identify the selection').waitFor();
    await board.press('r');
    await eventually(() => onServer(board.page), '231 ..2 ..3');
    await board.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await board.press('Control+x');
    await eventually(() => board.serverCells(), []);
    await board.press('Control+v');
    await board.button('Put the stamp away').waitFor();
    await board.drag([[1, 1]]);
    await board.press('Escape', 'Escape');
    await holds(board, '231 ..2 ..3');
  });

  test('a plain game takes on trails, and Undo leads back to the plain game', async () => {
    const board = await open({ picture: 'OOO', path: '/?panel=rules' });
    await board.button('Tick').click();
    await board.standsAt(1);

    await board.page.getByText('Other rules').click();
    await board.button('Show trails (History)').click();
    await board.button('Drop trails and marks').waitFor();
    await board.button('Tick').click();
    await eventually(() => onServer(board.page), '.2. 111 .2.');
    await board.holds(cellsIn('OOO'));
    await board.button('Undo').click();
    await board.holds(cellsIn('O O O', 1, -1));
    await eventually(() => board.page.locator('.states').count(), 0);
  });

  test('a pasted post opens whole on an empty board, and among plain cells says what it loses', async () => {
    const board = await open({ device: { permissions: ['clipboard-read', 'clipboard-write'] } });
    await board.page.evaluate("navigator.clipboard.writeText('x = 3, y = 1, rule = LifeHistory\\nABF!')");
    await board.press('Control+v');
    await eventually(() => board.serverCells(), [[0, 0]]);
    expect(await onServer(board.page)).toBe('126');
    await eventually(() => board.page.textContent('#population'), '1');
    await board.button('Undo').click();
    await eventually(() => board.serverCells(), []);
    // A click flips the cell that the canvas shows, and the canvas follows the server's Undo a moment later.
    await eventually(() => board.page.textContent('#population'), '0');
    await board.drag([[0, 0]]);
    await board.press('Control+v');
    await board.page.locator('.note', { hasText: 'drops 2 cells in states 2 and 6' }).waitFor();
  });

  test('a rare rule fetches its worker, and Undo and a reload lead across the change', async () => {
    const board = await open({ picture: 'OOO' });
    const fetched = [];
    board.page.on('request', (request) => request.url().includes('full-worker') && fetched.push(request));
    await board.drag([[0, 4]]);
    await board.holds([...cellsIn('OOO'), [0, 4]]);
    expect(fetched).toEqual([]);
    await board.post('/settings', { rule: 'LifeInvestigator' });
    await board.page.evaluate("dispatchEvent(new Event('focus'))");
    await board.page.locator('.states').waitFor();
    await board.button('Tick').click();
    await eventually(() => board.page.textContent('#population'), '3');
    expect(fetched).toHaveLength(1);
    await board.button('Undo').click();
    await eventually(async () => (await board.detail()).rule, 'B3/S23');
    await board.page.reload();
    await board.ready();
    await board.button('Redo').click();
    await board.page.locator('.states').waitFor();
    await eventually(() => fetched.length, 2);
    await board.page.reload();
    await board.ready();
  });

  test('in a challenge, a pasted post is a stamp, and the challenge goes on', async () => {
    const device = { permissions: ['clipboard-read', 'clipboard-write'] };
    const board = await open({ device, posts: [['/challenges/oscillator/start']] });
    await board.page.evaluate("navigator.clipboard.writeText('x = 3, y = 1, rule = LifeHistory\\n3A!')");
    await board.press('Control+v');
    await board.button('Put the stamp away').waitFor();
    expect(await board.button('Check').isVisible()).toBe(true);
    expect((await board.detail()).rule).toBe('B3/S23');
  });

  test('a double click on the button that shows trails presses nothing that takes its place', async () => {
    const board = await open({ picture: 'OOO', path: '/?panel=rules' });
    const { keyframes } = await board.detail();
    await board.page.getByText('Other rules').click();
    await board.button('Show trails (History)').dblclick({ delay: 150 });
    await board.button('Drop trails and marks').waitFor();
    await board.page.locator('.panel[aria-busy=false]').waitFor();
    expect(await board.detail()).toMatchObject({ rule: 'LifeHistory', keyframes: keyframes + 1 });
  });

  test('one of 256 states is chosen from a list', async () => {
    const board = await open({ rule: '345/2/256:T3,3', path: '/?panel=draw' });
    await board.page.getByLabel('State', { exact: true }).selectOption('200');
    await board.drag([[0, 0]]);
    await eventually(async () => (await board.detail()).states, { 200: '1' });
    await board.button('Fill').click();
    await eventually(async () => (await board.detail()).states, { 200: '9' });
    await board.page.locator('.panel[aria-busy=false]').waitFor();
    await board.page.getByLabel('State', { exact: true }).press('Control+z');
    await eventually(async () => (await board.detail()).states, { 200: '1' });
  });

  test('without script, the picker and a click draw a state', async () => {
    const page = await visit({ javaScriptEnabled: false });
    await page.request.post('/load', { form: { text: 'x = 1, y = 1, rule = WireWorld\nB!' } });
    await page.goto('/');
    await page.getByRole('button', { name: '3 Wire' }).click();
    await page.locator('[name=pen][value="3"][aria-pressed=true]').waitFor();
    await page.locator('button.state + button').click();
    await eventually(() => onServer(page), '23');
  });
});
