import { useApp } from '../support/app';
import { accessibilityFaults, describeWithChromium, useBrowser } from '../support/browser';
import { jsonOf } from '../support/commandLine';

describeWithChromium('the Search page', () => {
  const app = useApp();
  const visit = useBrowser(app);

  test.each([true, false])(
    'finds what the command does, and plays a soup, with script %s',
    async (javaScriptEnabled) => {
      const { objects } = jsonOf(['search', '--soups', '30', '--rule', 'B36/S23']);
      const page = await visit({ javaScriptEnabled }, '/search?seed=life&soups=30&rule=B36/S23');
      await page.click('#start');
      if (!javaScriptEnabled) {
        while (await page.locator('#job').count()) await page.reload();
      }
      await page.locator('#summary', { hasText: '30 soups' }).waitFor();
      expect(await page.locator('#finds tbody .code').allTextContents()).toEqual(
        objects.map(({ apgcode }) => apgcode).reverse(),
      );
      if (javaScriptEnabled) expect(await accessibilityFaults(page)).toEqual([]);

      const opened = javaScriptEnabled ? page.context().waitForEvent('page') : page;
      await page.locator('#finds tbody button').first().click();
      await (await opened).waitForURL('/');
      const soup = jsonOf(['run', `soup:${objects.at(-1).samples[0]}`, '--rule', 'B36/S23']);
      const game = await page.request.get('/', { headers: { accept: 'application/json' } });
      expect(await game.json()).toMatchObject(soup);
    },
  );
});
