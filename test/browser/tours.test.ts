import { useApp } from '../support/app';
import { accessibilityFaults, describeWithChromium, PHONE, useBrowser } from '../support/browser';
import { eventually } from '../support/canvas';
import { phoneFaults } from '../support/phone';

/** A blinker, whose middle cell is in the middle of the view. */
const POST = `#C [[ ZOOM 32 X 0.5 Y 0.5 "One" T 6 "Two" PAUSE 0 "Try it: Tap" T 9 "Last" STOP 9 ]]
x = 3, y = 1
3o!`;

const countersOf = (page) =>
  page.$eval('life-viewer', ({ generation, population }) => [generation, population]);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const captionOf = (page) => page.locator('.captions p').textContent();

describeWithChromium('a tour', () => {
  const app = useApp();
  const visit = useBrowser(app);

  async function opened(options) {
    const page = await visit(options, '/join');
    await page.request.post('/load', { form: { text: POST } });
    await page.goto('/tour');
    return page;
  }

  test('plays to its stop, takes a tap there, and goes on from its own cells', async () => {
    const page = await opened();
    await page.locator('.is-at-stop').waitFor();
    expect([await captionOf(page), await countersOf(page)]).toEqual(['Tap', [6, 3]]);
    await page.locator('canvas').click();
    await eventually(() => countersOf(page), [6, 2]);
    await press(page, 'Tick');
    await eventually(() => countersOf(page), [7, 0]);
    await press(page, 'Next step');
    await eventually(() => countersOf(page), [9, 3]);
    expect(await captionOf(page)).toBe('Last');
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('waits at a first step that is a stop, and plays on from it', async () => {
    const page = await visit({}, '/join');
    await page.request.post('/load', { form: { text: POST.replace('"One"', '"Try it: One"') } });
    await page.goto('/tour');
    await page.locator('.is-ready.is-at-stop:not(.is-running)').waitFor();
    expect(await countersOf(page)).toEqual([0, 3]);
    await press(page, 'Next step');
    await eventually(() => captionOf(page), 'Tap');
  });

  test('waits with reduced motion, jumps from step to step, and fits a phone', async () => {
    const page = await visit({ ...PHONE, reducedMotion: 'reduce' }, '/tours/r-pentomino');
    const { steps } = await app.player().get('/tours/r-pentomino');
    await page.locator('.is-ready:not(.is-running)').waitFor();
    for (const { caption, generation } of steps.slice(1, 5)) {
      await press(page, 'Next step');
      await eventually(
        async () => [await captionOf(page), (await countersOf(page))[0]],
        [caption, generation],
      );
    }
    expect(await phoneFaults(page)).toEqual([]);
    const bar = await page.locator('life-viewer .bar').boundingBox();
    expect(bar.y + bar.height).toBeLessThanOrEqual(PHONE.viewport.height);
  });

  test('drops a choice that Reset or the next step has overtaken', async () => {
    const page = await visit({ reducedMotion: 'reduce' }, '/tours/glider-gun');
    const { steps } = await app.player().get('/tours/glider-gun');
    const stop = steps.findIndex(({ choices }) => choices);
    const pressAtOnce = (...selectors) =>
      page.$eval(
        'life-viewer',
        ({ shadowRoot }, all) => all.forEach((selector) => shadowRoot.querySelector(selector).click()),
        selectors,
      );
    await page.locator('.is-ready').waitFor();
    await pressAtOnce(...Array(stop).fill('[data-control=later]'));
    await pressAtOnce('.choices button', '[data-control=reset]');
    await page.locator('.is-at-stop:not(.is-running)').waitFor();
    expect(await page.locator('.choices [aria-pressed=true]').count()).toBe(0);
    await pressAtOnce('.choices button', '[data-control=later]');
    await eventually(async () => (await countersOf(page))[0], steps[stop + 1].generation);
    expect(await page.locator('.is-running').count()).toBe(0);
  });

  test('is edited at the moment that its viewer shows, and saving one step keeps the words in another', async () => {
    const page = await opened({ reducedMotion: 'reduce' });
    await press(page, 'Change a copy of this tour');
    await eventually(() => countersOf(page), [9, 3]);
    await press(page, 'Tick');
    await eventually(() => page.inputValue('#generation-new'), '10');
    await page.fill('#caption-new', 'Upright no more');
    await page.click('#step-1 summary');
    await page.fill('#caption-1', 'Flat');
    await press(page, 'Save the step');
    await page.locator('#step-5', { hasText: /Upright no more\s+Generation 10/ }).waitFor();
    expect(await page.textContent('#step-1 summary')).toContain('Flat');
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
