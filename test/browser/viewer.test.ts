import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Library } from '../../src/library/Library';
import { packagePath } from '../../src/paths';
import { openSoup } from '../../src/search/soup';
import { accessibilityFaults, describeWithChromium, PHONE } from '../support/browser';
import { useServers } from '../support/server';
import { CYCLE } from '../support/states';
import { withoutRare } from '../support/withoutRare';
import { eventually, LiveBoard, useLiveBoard } from '../support/canvas';

const BUILT = packagePath('public/build/viewer/viewer.js');
const BLINKER = 'x = 3, y = 1\n3o!';
/** The R-pentomino's populations at generations 0 to 3. */
const R_PENTOMINO = [5, 6, 7, 9];

const countersOf = (viewer) => viewer.evaluate(({ generation, population }) => [generation, population]);
const generationOf = async (viewer) => (await countersOf(viewer))[0];
const isFollowing = (viewer) => viewer.getByRole('button', { name: 'Follow' }).getAttribute('aria-pressed');
const press = (viewer, name) => viewer.getByRole('button', { name, exact: true }).click();

/** The box of the live cells, in pixels from the canvas's middle. */
const liveBox = (viewer) =>
  viewer.locator('canvas').evaluate((canvas) => {
    const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const live = [...Array(width * height).keys()].filter((at) => data[4 * at] === 0x0f);
    const [xs, ys] = [live.map((at) => at % width), live.map((at) => Math.floor(at / width))];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return [left - (width >> 1), top - (height >> 1), Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  });

test('the viewer is one file of under 120 KB gzipped', () => {
  expect(gzipSync(readFileSync(BUILT)).length).toBeLessThan(120_000);
});

describeWithChromium('<life-viewer>', () => {
  const { app, visit, open } = useLiveBoard();
  const { folder } = useServers();
  const files = {};
  let [site, policy] = [];
  afterEach(() => (policy = undefined));
  beforeAll(async () => {
    site = createServer((req, res) => {
      if (policy) res.setHeader('Content-Security-Policy', policy);
      res.writeHead(req.url in files ? 200 : 404, { 'Content-Type': 'text/html' }).end(files[req.url]);
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => site.close());

  const pageWith = (body, script) =>
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A class</title><script nonce="abc" src="${script}"></script><main><h1>Life</h1>${body}</main>`;

  /** A page of another origin, and its first viewer. */
  async function onSite(body, device) {
    files['/'] = pageWith(body, `${app.url}/viewer.js`);
    const page = await visit(device, `http://127.0.0.1:${site.address().port}/`);
    return { page, viewer: page.locator('life-viewer').first() };
  }

  test('plays text, a file, a name and an apgcode, and a bad one says why while the rest go on', async () => {
    files['/r.rle.gz'] = gzipSync('b2o$2o$bo!');
    const { page } =
      await onSite(`<style>life-viewer { display: inline-block; width: 300px; height: 200px }</style>
      <life-viewer>${BLINKER}</life-viewer><life-viewer src="r.rle.gz"></life-viewer>
      <life-viewer src="${app.url}/library/pulsar.rle"></life-viewer><life-viewer>Gosper glider gun</life-viewer>
      <life-viewer pattern="xq4_6frc"></life-viewer><life-viewer>x = 3, y = 1, rule = B9/S\n3o!</life-viewer>
      <life-viewer pattern="glidr"></life-viewer><life-viewer src="gone.rle"></life-viewer>`);
    const populations = () => page.$$eval('life-viewer', (all) => all.map(({ population }) => population));
    await eventually(populations, [3, 5, 48, 36, 12, 0, 0, 0]);
    await eventually(
      () => page.getByRole('alert').allTextContents(),
      [/B9/, /Did you mean glider/, /gone\.rle.*404/].map((cause) => expect.stringMatching(cause)),
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('plays a soup, cells in pattern, and the app’s own pages, and says where a misplaced source goes', async () => {
    const player = app.player();
    await player.post('/load', { pattern: 'r-pentomino' });
    await player.post('/tick', { count: 3 });
    const share = `${app.url}/shares/${(await player.post('/shares')).id}`;
    files['/library/mine'] = BLINKER;
    const soup = Number(openSoup('soup:a.b/D2_+1').pattern.population);
    const viewers = [
      ['>soup:a.b/D2_+1', soup],
      [' pattern="soup:a.b/D2_+1">', soup],
      [' pattern="2o$2o!">', 4],
      [` src="${share}">`, R_PENTOMINO[0]],
      [` src="${share}/embed">`, R_PENTOMINO[0]],
      [` src="${app.url}/library/pulsar?from=post">`, 48],
      [` src="${app.url}/open#2o%242o!">`, 4],
      [' src="library/mine">', 3],
      [` src="${app.url}/shares/gone">`, 0, /no such shared link/],
      [` src="${app.url}/library">`, 0, /not a page/],
      [' src="http://">', 0, /not a valid address/],
      [' src="glider">', 0, /goes in pattern/],
      [`>${share}`, 0, /Give it in src/],
      ['>soup:a/C9', 0, /not a symmetry/],
    ];
    const { page, viewer } = await onSite(
      `<style>life-viewer { display: inline-block; width: 240px; height: 180px }</style>
      ${viewers.map(([rest]) => `<life-viewer${rest}</life-viewer>`).join('')}`,
    );
    await eventually(
      () => page.$$eval('life-viewer', (all) => all.map(({ population }) => population)),
      viewers.map(([, population]) => population),
    );
    await eventually(
      () => page.getByRole('alert').allTextContents(),
      viewers.flatMap(([, , cause]) => (cause ? expect.stringMatching(cause) : [])),
    );
    const linkOf = (locator) => locator.getByRole('link').getAttribute('href');
    expect(await linkOf(page.locator(`[src="${share}"]`))).toBe(share);
    expect(await (await fetch(await linkOf(viewer))).text()).toContain('<h1>soup:a.b/D2_+1</h1>');
  });

  test('shows what the reader dropped until that is dismissed, and a share’s ignored script too', async () => {
    const player = app.player();
    await player.post('/load', { text: `#C [[ PASTE 3o! 5 5 ]]\n${BLINKER}` });
    const { id } = await player.post('/shares');
    const { page, viewer } = await onSite(
      `<life-viewer>x = 3, y = 1\no%2o!</life-viewer><life-viewer src="${app.url}/shares/${id}"></life-viewer>`,
    );
    const notice = viewer.getByText('skipped, the first "%" on line 2');
    await notice.waitFor();
    await page.getByText('PASTE was ignored').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(viewer, 'Dismiss');
    await notice.waitFor({ state: 'hidden' });
  });

  test('leaves Follow off and keeps the view that was asked for, until a pattern leaves it', async () => {
    const { page } = await onSite(
      `<style>life-viewer { display: inline-block }</style>
      <life-viewer>Gosper glider gun</life-viewer>
      <life-viewer>#C [[ ZOOM 64 ]]\n2o98b2o$2o98b2o!</life-viewer>
      <life-viewer view="40,25,20,20" pattern="Gosper glider gun"></life-viewer>
      <life-viewer>glider</life-viewer>`,
    );
    const viewers = await page.locator('life-viewer').all();
    const following = () => Promise.all(viewers.map(isFollowing));
    expect(await following()).toEqual(['false', 'false', 'false', 'false']);
    for (const viewer of viewers) {
      await viewer.evaluate((element) => (element.generation = 600));
      await eventually(() => generationOf(viewer), 600);
    }
    await eventually(following, ['false', 'false', 'false', 'true']);
    await press(viewers[3], 'Reset');
    await eventually(() => generationOf(viewers[3]), 0);
    await eventually(following, ['false', 'false', 'false', 'false']);
  });

  describe('under a Content-Security-Policy', () => {
    const NONCE = "default-src 'none'; style-src 'nonce-abc'; script-src 'nonce-abc'";
    const LEAST = `${NONCE} 'wasm-unsafe-eval'; worker-src blob:`;
    const TYPED = `${LEAST}; require-trusted-types-for 'script'`;
    /** A glider, and a spaceship of four cells under Brian's Brain. */
    const SHIPS =
      '<life-viewer>glider</life-viewer><life-viewer>x = 2, y = 2, rule = /2/3\n2A$2B!</life-viewer>';

    test.each([
      `${NONCE} 'strict-dynamic' 'wasm-unsafe-eval'`,
      TYPED,
      `${TYPED}; trusted-types life-viewer`,
      `${LEAST}; trusted-types other`,
    ])('plays two states and many: %s', async (given) => {
      policy = given;
      const { page } = await onSite(`<script nonce="abc" src="${app.url}/viewer.js"></script>${SHIPS}`);
      await page.$$eval('life-viewer', (all) => all.forEach((element) => (element.generation = 4000)));
      const viewers = await page.locator('life-viewer').all();
      // prettier-ignore
      await eventually(() => Promise.all(viewers.map(countersOf)), [[4000, 5], [4000, 4]]);
    });

    test('plays a rare rule with only the app added to connect-src', async () => {
      policy = `${TYPED}; trusted-types life-viewer; connect-src ${app.url}`;
      const { viewer } = await onSite('<life-viewer>Growing wire</life-viewer>');
      const { population } = new Library().get('growing-wire').open().world.pattern;
      await eventually(() => countersOf(viewer), [0, Number(population)]);
    });

    test.each([
      ['worker-src blob:', `${NONCE} 'wasm-unsafe-eval'`, SHIPS],
      ["script-src 'wasm-unsafe-eval'", `${NONCE} 'strict-dynamic'`, SHIPS],
      ['trusted-types life-viewer', `${TYPED}; trusted-types other`, SHIPS],
      ['connect-src http://127.0.0.1', LEAST, '<life-viewer src="a.rle"></life-viewer>'],
    ])('says that it lacks %s', async (needed, given, body) => {
      policy = given;
      const { viewer } = await onSite(body);
      expect(await viewer.getByRole('alert').textContent()).toContain(`must allow ${needed}`);
    });
  });

  test('reads a page editor’s line breaks, takes a generation early and new text later, and Tab reaches it', async () => {
    const { page, viewer } = await onSite(
      `<life-viewer>.OO<br>\nOO.<br>.O.</life-viewer><script>document.querySelector('life-viewer').generation = 3</script>
      <div style="height: 3000px"></div><life-viewer id="far">block</life-viewer>`,
    );
    await eventually(() => countersOf(viewer), [3, R_PENTOMINO[3]]);
    await viewer.evaluate((element) => (element.textContent = 'pulsar'));
    await eventually(() => countersOf(viewer), [0, 48]);
    await viewer.getByRole('link').focus();
    await page.keyboard.press('Tab');
    await page.locator('#far canvas:focus').waitFor();
  });

  test('plays a rule file, and names one that is missing', async () => {
    const { page, viewer } = await onSite(
      `<life-viewer>${BLINKER}</life-viewer><life-viewer>block</life-viewer>`,
    );
    await eventually(() => countersOf(viewer), [0, 3]);
    await page.$$eval(
      'life-viewer',
      ([first, second], text) => {
        first.textContent = text;
        second.textContent = 'x = 1, y = 1, rule = Gone\nA!';
      },
      `x = 1, y = 1, rule = Cycle\nA!\n${CYCLE.replace('2,0,0,3', '2,0,0,0')}`,
    );
    await eventually(() => countersOf(viewer), [0, 1]);
    await viewer.evaluate((element) => (element.generation = 2));
    await eventually(() => countersOf(viewer), [2, 0]);
    await page.getByText('needs the file Gone.rule').waitFor();
  });

  test('copies a pattern with its grid', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, viewer } = await onSite(
      '<life-viewer>x = 3, y = 1, rule = B3/S23:T8,8\n3o!</life-viewer>',
      { permissions },
    );
    await press(viewer, 'Copy RLE');
    await viewer.getByText('Copied as RLE').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toContain('B3/S23:T8,8');
  });

  test('an embed plays in a sandboxed frame', async () => {
    const { page } = await onSite(
      `<iframe sandbox="allow-scripts" src="${app.url}/library/pulsar/embed" width="500" height="400"></iframe>`,
    );
    await eventually(
      async () => (await generationOf(page.frameLocator('iframe').locator('life-viewer'))) > 0,
      true,
    );
  });

  test('plays from a file on disk with no server, and knows every built-in pattern there but the machines', async () => {
    const place = folder();
    const onDisk = (script) => {
      copyFileSync(packagePath(`public/build/viewer/${script}`), join(place, script));
      writeFileSync(join(place, 'page.html'), pageWith('<life-viewer autoplay>LWSS</life-viewer>', script));
      return visit({ offline: true }, `${pathToFileURL(join(place, 'page.html'))}`);
    };
    const viewer = (await onDisk('viewer.js')).locator('life-viewer');
    await eventually(async () => (await generationOf(viewer)) > 3, true);
    expect(await viewer.getByRole('link').count()).toBe(0);

    // The machines come from the app, as do rare rules unless it is the full viewer.
    const entries = new Library().search({}).filter(({ kind }) => kind !== 'machine');
    const { readPattern } = withoutRare('formats/read');
    const isRare = (entry) => {
      try {
        return !readPattern(readFileSync(packagePath(`src/library/patterns/${entry.slug}.rle`)));
      } catch (error) {
        return error.name === 'InputError';
      }
    };
    await expectToKnow(
      viewer,
      entries.filter((entry) => !isRare(entry)),
    );
    await expectToKnow((await onDisk('full.js')).locator('life-viewer'), entries.filter(isRare));
  });

  async function expectToKnow(viewer, entries) {
    expect(entries).not.toEqual([]);
    const loaded = await viewer.evaluate(
      async (element, names) => {
        const found = [];
        element.removeAttribute('autoplay');
        for (const name of names) {
          element.setAttribute('pattern', name);
          await new Promise((resolve) => (element.onload = element.onerror = resolve));
          found.push(element.population);
        }
        return found;
      },
      entries.map(({ name }) => name),
    );
    expect(loaded).toEqual(entries.map((entry) => Number(entry.open().world.pattern.population)));
  }

  test('ticks, goes back, resets, copies, fills the screen, and opens its pattern in the app', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, viewer } = await onSite('<life-viewer>#N Mine\nb2o$2o$bo!</life-viewer>', { permissions });
    for (const [name, generation] of [
      ['Tick', 1],
      ['Tick', 2],
      ['Tick', 3],
      ['Back', 2],
      ['Reset', 0],
    ]) {
      await press(viewer, name);
      await eventually(() => countersOf(viewer), [generation, R_PENTOMINO[generation]]);
    }
    await press(viewer, 'Copy RLE');
    await viewer.getByText('Copied as RLE').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toMatch(/^#N Mine\n.*\nb2o\$2o\$bo!/);
    await viewer.getByLabel('Speed').selectOption('2^16 a frame');
    await press(viewer, 'Run');
    await eventually(async () => (await countersOf(viewer))[1], 116);
    await press(viewer, 'Full screen');
    await page.locator('life-viewer:fullscreen').waitFor();
    await press(viewer, 'Full screen');

    const [tab] = await Promise.all([page.waitForEvent('popup'), viewer.getByRole('link').click()]);
    await eventually(() => countersOf(tab.locator('life-viewer')), [0, 5]);
    await tab.getByRole('button', { name: 'Play a copy' }).click();
    await new LiveBoard(tab).ready();
    expect([await tab.textContent('h1'), await tab.textContent('#population')]).toEqual(['Mine', '5']);
  });

  test('obeys a script’s view, speed, STOP and LOOP', async () => {
    const script = (commands, cells = BLINKER) => `<life-viewer>#C [[ ${commands} ]]\n${cells}</life-viewer>`;
    const { page } = await onSite(
      script('THEME 3 ZOOM 10 X 5 Y -2 AUTOSTART GPS 30 STEP 4 STOP 10', '2o$2o!') +
        script('AUTOSTART GPS 8 LOOP 3'),
    );
    const [stopping, looping] = await page.locator('life-viewer').all();
    await eventually(() => generationOf(stopping), 10);
    await stopping.getByRole('button', { name: 'Run' }).waitFor();
    expect(await liveBox(stopping)).toEqual([-60, 10, 20, 20]);
    expect(await stopping.locator('option:checked').textContent()).toBe('120 a second');
    for (const generation of [2, 0, 2, 1]) await eventually(() => generationOf(looping), generation);
  });

  test('leaves the page its keys, wheel and styles, and takes them only when asked', async () => {
    const styles =
      '<style>* { color: red; font-size: 40px; --live: red } button, canvas { display: none }</style>';
    const { page, viewer } = await onSite(
      `${styles}<life-viewer>2o$2o!</life-viewer><p style="height: 300vh">.</p>`,
    );
    await eventually(() => liveBox(viewer), [-20, -20, 40, 40]);
    const styleOf = (locator) =>
      locator.evaluate((it, view = it.ownerDocument.defaultView) =>
        ['font-size', 'position'].map((name) => view.getComputedStyle(it).getPropertyValue(name)),
      );
    expect(await styleOf(viewer.locator('.note'))).toEqual(['13px', 'absolute']);
    expect(await styleOf(page.locator('main > p'))).toEqual(['40px', 'static']);

    await page.keyboard.press('n');
    await viewer.locator('canvas').hover();
    await page.mouse.wheel(0, 50);
    await eventually(() => page.evaluate('scrollY'), 50);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, 240);
    await page.keyboard.up('Control');
    await eventually(async () => (await liveBox(viewer))[2], 20);
    await viewer.locator('canvas').focus();
    for (const key of ['n', '0', 'ArrowDown']) await page.keyboard.press(key, { delay: 100 });
    await eventually(() => liveBox(viewer), [-20, -60, 40, 40]);
    expect([await generationOf(viewer), await page.evaluate('scrollY')]).toEqual([1, 50]);
  });

  test('on a phone one finger scrolls the page, and two zoom', async () => {
    const { page, viewer } = await onSite(
      '<life-viewer>2o$2o!</life-viewer><p style="height: 300vh">.</p>',
      PHONE,
    );
    await eventually(async () => (await liveBox(viewer))[2], 40);
    const fingers = new LiveBoard(page);
    // prettier-ignore
    await fingers.touch([[-2, 0], [2, 0]], [[-3, 0], [3, 0]], [[-4, 0], [4, 0]]);
    await eventually(async () => (await liveBox(viewer))[2], 80);
    await fingers.touch([[0, 6]], [[0, 3]], [[0, 0]], [[0, -3]]);
    await eventually(() => page.evaluate('scrollY > 0'), true);
  });

  test('of fifty only those in sight start, and one that leaves it rests until it is back', async () => {
    const { page, viewer } = await onSite('<life-viewer autoplay pattern="glider"></life-viewer>'.repeat(50));
    await eventually(async () => (await generationOf(viewer)) > 0, true);
    expect(await page.locator('canvas').count()).toBe(2);
    const last = page.locator('life-viewer').last();
    await last.scrollIntoViewIfNeeded();
    await eventually(async () => (await generationOf(last)) > 2, true);
    const rested = await generationOf(viewer);
    await eventually(async () => (await generationOf(last)) > 8, true);
    expect(await generationOf(viewer)).toBe(rested);
    await viewer.scrollIntoViewIfNeeded();
    await eventually(async () => (await generationOf(viewer)) > rested, true);
  });

  test('with reduced motion it waits for Run', async () => {
    const { viewer } = await onSite(`<life-viewer autoplay>#C [[ AUTOSTART ]]\n${BLINKER}</life-viewer>`, {
      reducedMotion: 'reduce',
    });
    await press(viewer, 'Copy RLE');
    expect(await countersOf(viewer)).toEqual([0, 3]);
    await press(viewer, 'Run');
    await eventually(async () => (await generationOf(viewer)) > 0, true);
  });

  test.each([true, false])(
    'an embed works in another site’s frame (script: %s)',
    async (javaScriptEnabled) => {
      const { page } = await onSite(
        `<iframe src="${app.url}/library/pulsar/embed" width="500" height="400"></iframe>`,
        {
          javaScriptEnabled,
        },
      );
      const frame = page.frameLocator('iframe');
      if (javaScriptEnabled)
        await eventually(async () => (await generationOf(frame.locator('life-viewer'))) > 0, true);
      else expect(await frame.locator('source').getAttribute('srcset')).toContain('/library/pulsar.gif');
      const [tab] = await Promise.all([page.waitForEvent('popup'), frame.getByRole('link').click()]);
      await tab.waitForURL(`${app.url}/library/pulsar`);
    },
  );

  test('Share is one press, keeps all that the canvas showed, and plays from the drawing', async () => {
    const far = [-45, 45].map((column) => ['/placements', { pattern: 'block', row: 0, column }]);
    const device = {
      viewport: { width: 1920, height: 1080 },
      permissions: ['clipboard-read', 'clipboard-write'],
    };
    const board = await open({ posts: [...far, ['/tick', { count: 500 }]], device });
    const { page } = board;
    await board.button('Share').click();
    await page.waitForURL(/shares/);
    await board.button('Copy link').click();
    await page.getByText('The link is copied').waitFor();
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(page.url());
    expect(await accessibilityFaults(page)).toEqual([]);

    const onPhone = (await visit(PHONE, page.url())).locator('life-viewer');
    await eventually(async () => (await generationOf(onPhone)) > 0, true);
    expect(await generationOf(onPhone)).toBeLessThan(500);
    const [, , width, height] = await liveBox(onPhone);
    expect(width / height).toBe(92 / 2);
    await onPhone.page().getByRole('button', { name: 'See generation 500' }).click();
    await eventually(() => generationOf(onPhone), 500);
  });

  test('a share of a glider that has flown far shows the glider, from the start and at its moment', async () => {
    const posts = [
      ['/load', { pattern: 'glider' }],
      ['/tick', { count: 2000 }],
      ['/view', { fit: 1 }],
    ];
    const board = await open({ posts });
    await board.button('Share').click();
    await board.page.waitForURL(/shares/);
    const viewer = board.page.locator('life-viewer');
    const isSquare = async () => ((box) => box?.[2] > 0 && box[2] === box[3])(await liveBox(viewer));
    await eventually(isSquare, true);
    expect(await generationOf(viewer)).toBeLessThan(1000);
    await board.button('See generation 2,000').click();
    await eventually(() => generationOf(viewer), 2000);
    await eventually(isSquare, true);
  });

  test('the game’s canvas obeys a script on loading, and drops its speed with the pattern', async () => {
    const board = await open({ path: '/?panel=files' });
    const speed = () => board.page.locator('#pace option:checked').textContent();
    await board.page
      .getByLabel('Or paste a pattern')
      .fill(`#C [[ AUTOSTART GPS 30 STEP 5 STOP 42 ]]\n${BLINKER}`);
    await board.button('Open the text').click();
    await board.standsAt(42);
    await board.button('Run').waitFor();
    expect(await speed()).toBe('150 a second');
    await board.button('Undo').click();
    await eventually(speed, '5 a second');
  });
});
