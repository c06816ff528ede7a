import { useApp } from '../support/app';
import { accessibilityFaults, describeWithChromium, PHONE, useBrowser } from '../support/browser';
import { eventually } from '../support/canvas';
import { phoneFaults } from '../support/phone';

describeWithChromium('a machine’s page', () => {
  const visit = useBrowser(useApp());

  test('switches in place, and keeps up with two presses on a slow link', async () => {
    const page = await visit({ ...PHONE, reducedMotion: 'reduce' }, '/library/half-adder:00');
    await page.evaluate(() => (window.isSamePage = true));
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/half-adder:\d\d$/, (route) => held.then(() => route.continue()));

    for (const name of ['Input A', 'Input B']) await page.getByRole('switch', { name }).tap();
    const start = page.getByRole('button', { name: 'Start from this pattern' });
    expect(await start.getAttribute('value')).toBe('half-adder:11');
    release();

    await page.getByRole('status').getByText('1 + 1 = 2').waitFor();
    const cells = Number(await page.locator('dt:text-is("Cells") + dd').textContent());
    await eventually(() => page.locator('life-viewer').evaluate((viewer) => viewer.population), cells);
    expect(await page.inputValue('#share-link')).toMatch(/half-adder:11$/);
    expect(await page.getByRole('button', { name: 'Copy link' }).isVisible()).toBe(true);
    expect(await page.evaluate(() => [location.pathname, window.isSamePage])).toEqual([
      '/library/half-adder:11',
      true,
    ]);
    expect([...(await phoneFaults(page)), ...(await accessibilityFaults(page))]).toEqual([]);
  });
});
