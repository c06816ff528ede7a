import { describeWithChromium } from '../../support/browser';
import { eventually, LiveBoard, useLiveBoard } from '../../support/canvas';

const ROOT_3 = Math.sqrt(3);

/** Whether the canvas has the live colour so many pixels from its middle. */
const isLiveAt = (page, offset) =>
  page.evaluate(([right, down]) => {
    const canvas = document.querySelector('canvas');
    const [x, y] = [canvas.width / 2 + right, canvas.height / 2 + down];
    return canvas.getContext('2d').getImageData(x, y, 1, 1).data[0] < 60;
  }, offset);

describeWithChromium('hexagons and triangles', () => {
  const { open, visit } = useLiveBoard();

  test('the canvas follows the rule’s shape, and a click fills the cell under the pointer', async () => {
    const board = await open({ rule: 'B2/S34H', posts: [['/cells', { row: 8, column: 0 }]] });
    const { page } = board;
    const hexagon = (x, y) => [((x + 0.25 - y / 2) * 32) / ROOT_3, (y + 0.5) * 16];
    await eventually(() => isLiveAt(page, hexagon(0, 8)), true);
    const { x, y, width, height } = await page.locator('canvas').boundingBox();
    const [right, down] = hexagon(2, -5);
    // Near its top corner, which lies in the row above.
    await page.mouse.click(x + width / 2 + right, y + height / 2 + down - 9.2);
    await eventually(
      () => board.serverCells(),
      [
        [2, -5],
        [0, 8],
      ],
    );
    await eventually(() => isLiveAt(page, [right, down]), true);
  });

  test('without script, a press near a cell’s corner reaches its own button', async () => {
    const board = new LiveBoard(await visit({ javaScriptEnabled: false }, 'about:blank'));
    const { page } = board;
    // From the middle of a 4×4 grid, in columns' widths, to just inside a corner of a cell.
    for (const [rule, right, down, cell] of [
      ['B2/S34H', -0.75, (0.5 + 0.58) * (ROOT_3 / 2), [-1, 0]],
      ['B45/S34L', 1.25, 0.1 * ROOT_3, [0, 0]],
      ['B45/S34L', 0.75, 0.9 * ROOT_3, [1, 0]],
    ]) {
      await board.post('/settings', { rule, size: '4x4', empty: true });
      await board.post('/view', { cellSize: 48 });
      await page.goto('/');
      const { x, y, width, height } = await page.locator('.sheet').boundingBox();
      await Promise.all([
        page.waitForEvent('load'),
        page.mouse.click(x + width / 2 + 48 * right, y + height / 2 + 48 * down),
      ]);
      expect(await board.serverCells()).toEqual([cell]);
    }
  });
});
