import { useApp } from '../support/app';
import { describeWithChromium, PHONE, useBrowser } from '../support/browser';
import { BLOCK, classAt, handIn } from '../support/classroom';
import { phoneFaults } from '../support/phone';

const NO_SCRIPT = { ...PHONE, javaScriptEnabled: false };

describeWithChromium('on a phone', () => {
  const app = useApp();
  const visit = useBrowser(app);

  test('the measure finds small text and small targets, and nothing else', async () => {
    const page = await visit(PHONE, 'about:blank');
    await page.setContent(`
      <meta name="viewport" content="width=device-width">
      <style>button { width: 44px; height: 44px } .low { height: 43px }</style>
      <p style="font-size: 12px">Enough, with <b><a href="/">a link in a sentence</a></b>.</p>
      <p style="font-size: 11px">Small</p>
      <p><a href="/" style="display: block; width: 50px; height: 20px">Alone</a></p>
      <button>Big</button><button class="low">Low</button><button class="low" hidden>Hidden</button>
      <p style="clip-path: inset(50%)"><button class="low">Clipped</button></p>
      <div class="sheet"><button class="low">Cell</button></div>
      <label style="display: block; height: 44px"><input type="checkbox">Labelled</label>
      <svg width="50" viewBox="0 0 100 100"><text y="50" font-size="20">Scaled</text></svg>
      <div><template shadowrootmode="open"><button style="width: 30px; height: 50px">In</button></template></div>`);
    expect(await phoneFaults(page)).toEqual([
      '11.0 px text: <p> Small',
      '50×20 px target: <a> Alone',
      '44×43 px target: <button> Low',
      '10.0 px text: <text> Scaled',
      '30×50 px target: <button> In',
    ]);
  });

  const post = async (page, path, form = {}) =>
    (await page.request.post(path, { form, headers: { accept: 'application/json' } })).json();

  /** The faults of each of these pages that has any, with its disclosures open. */
  async function faultsAt(page, paths) {
    const found = {};
    for (const path of paths) {
      await page.goto(path);
      if (await page.evaluate("!!document.querySelector('life-viewer:defined:not([bare])')"))
        await page.locator('life-viewer canvas').first().waitFor();
      const width = await page.evaluate(() => {
        for (const details of document.querySelectorAll('main details')) details.open = true;
        return document.documentElement.scrollWidth;
      });
      const faults = await phoneFaults(page);
      if (width > PHONE.viewport.width) faults.push(`It scrolls sideways, to ${width} px`);
      if (faults.length > 0) found[path] = faults;
    }
    return found;
  }

  test('a player’s pages have no small text or target, and do not scroll sideways', async () => {
    const page = await visit(PHONE, '/join');
    await post(page, '/load', { pattern: 'r-pentomino' });
    await post(page, '/tick', { count: 9 });
    await post(page, '/saves', { name: 'Kept' });
    const share = (await post(page, '/shares')).url;
    await post(page, '/boards', { title: 'W'.repeat(200) });
    await post(page, '/search', { soups: 5, symmetry: 'D8_1' });
    const paths = [
      ...['/library', '/library?kind=gun', '/library/glider', '/library/glider/embed', share, '/open'],
      ...['/search', '/find', '/challenges', '/boards', '/transfers', '/join', '/classes', '/nowhere'],
      ...['/experiment', '/worksheet', '/tours', `/saves/${(await post(page, '/tours')).id}/tour/steps`],
    ];
    expect(await faultsAt(page, paths)).toEqual({});
    expect(
      await faultsAt(await visit(NO_SCRIPT, '/join'), ['/library/glider', share, '/experiment']),
    ).toEqual({});
  }, 120_000);

  test('nor have a teacher’s and a pupil’s', async () => {
    const room = await classAt(app, 'still-life', 'oscillator');
    await room.teacher.post(`${room.path}/assignments`, { lesson: 1 });
    const pupil = await room.join('Ada');
    await handIn(pupil, 'oscillator', BLOCK);
    await handIn(pupil, 'still-life', BLOCK);
    const page = await visit(PHONE, room.path);
    const work = `/pupils/${pupil.id}`;
    const tabs = ['', '/assignments', '/pupils', '/code', '/link', '/slips', work, `${work}?generation=0`];
    expect(await faultsAt(page, [...tabs.map((tab) => room.page + tab), '/classes'])).toEqual({});
    expect(await faultsAt(await visit(NO_SCRIPT, room.path), [room.page, room.page + work])).toEqual({});

    const seated = await visit(PHONE, '/join');
    expect(await faultsAt(seated, [`/join?code=${room.code}`, `/join?code=${pupil.personalCode}`])).toEqual(
      {},
    );
    await post(seated, '/join', { code: pupil.personalCode });
    expect(await faultsAt(seated, ['/class', '/transfers'])).toEqual({});
  }, 120_000);
});
