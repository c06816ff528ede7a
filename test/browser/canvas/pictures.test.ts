import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { describeWithChromium } from '../../support/browser';
import { eventually, useLiveBoard } from '../../support/canvas';

describeWithChromium('pictures and words on the canvas', () => {
  const { open } = useLiveBoard();
  const downloaded = async (page, step) => (await Promise.all([page.waitForEvent('download'), step()]))[0];

  test('a paused board is recorded through a resize, and a GIF takes a step', async () => {
    const board = await open({ posts: [['/load', { pattern: 'pentadecathlon' }]], path: '/?panel=files' });
    const { page } = board;
    // Typed before the list's script has loaded.
    await board.press('Control+k', ...'video', 'Enter');
    await page.locator('.recording', { hasText: /0:0[1-9]/ }).waitFor();
    await page.setViewportSize({ width: 1001, height: 701 });
    await page.locator('.recording', { hasText: /0:(0[2-9]|[1-5])/ }).waitFor();
    const video = await downloaded(page, () => board.button('Stop recording').click());
    expect(video.suggestedFilename()).toMatch(/^pentadecathlon\.(mp4|webm)$/);
    expect(await page.locator('.recording').isVisible()).toBe(false);

    await page.locator('.tools > .formats summary').click();
    await page.getByLabel('Generations a frame').fill('5');
    const gif = await downloaded(page, () => board.button('Make a GIF').click());
    expect(new GifReader(readFileSync(await gif.path())).numFrames()).toBe(3);

    await page.goto('about:blank');
    const source = `data:video/mp4;base64,${readFileSync(await video.path()).toString('base64')}`;
    const seconds = await page.evaluate(`new Promise((resolve, reject) => {
      const video = Object.assign(document.createElement('video'), { src: '${source}', muted: true, playbackRate: 8 });
      video.onended = () => resolve(video.currentTime);
      video.play().catch(reject);
    })`);
    expect(seconds).toBeGreaterThan(1);
  });

  test('the browser’s font draws a sign that the built-in one lacks', async () => {
    const board = await open({ path: '/?panel=patterns' });
    // Any font has this one, and draws it long and low.
    await board.page.getByLabel('Or write a word in cells').fill('____');
    await board.button('Write').click();
    await eventually(async () => (await board.detail()).name, '____');
    const { width, height } = (await board.detail()).bounds;
    expect([Number(width) > 15, Number(height) <= 2]).toEqual([true, true]);
  });
});
