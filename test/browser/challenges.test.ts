import { challengeNamed, COURSE } from '../../src/play/challenges/course';
import { accessibilityFaults, describeWithChromium, DESKTOP, PHONE, useMenu } from '../support/browser';
import { eventually, inOrder, LiveBoard, useLiveBoard } from '../support/canvas';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const FIRST = COURSE.slice(0, 3);

/** Runs in the page. The box around all that the canvas shows in the frame's colour. */
function findFrame() {
  const canvas = document.querySelector('canvas');
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const marked = getComputedStyle(canvas).getPropertyValue('--marked').match(/\w\w/g);
  const found = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let at = 0; at < data.length / 4; at++) {
    if (marked.some((part, channel) => data[4 * at + channel] !== parseInt(part, 16))) continue;
    const [column, row] = [at % canvas.width, Math.floor(at / canvas.width)];
    Object.assign(found, { left: Math.min(found.left, column), right: Math.max(found.right, column) });
    Object.assign(found, { top: Math.min(found.top, row), bottom: row });
  }
  const { left, top, right, bottom } = found;
  const isWhole = left > 0 && top > 0 && right > left && right < width - 1 && bottom < height - 1;
  return { x: x + left, y: y + top, width: right - left, height: bottom - top, isWhole };
}

class ChallengeBoard extends LiveBoard {
  async shows({ title }) {
    await this.page.locator('.challenge:not([aria-busy=true]) h2', { hasText: title }).waitFor();
  }

  says(words) {
    return this.page.locator('#verdict', { hasText: words }).waitFor();
  }

  /** Waits until all of a square frame is in sight, and gives it. */
  async frame() {
    let frame;
    await eventually(async () => {
      frame = await this.page.evaluate(`(${findFrame})()`);
      return frame.isWhole && Math.abs(frame.width - frame.height) <= 1;
    }, true);
    return frame;
  }

  /** Taps cells where the frame on the canvas says that they are. */
  async tap({ area }, cells) {
    const { x, y, width } = await this.frame();
    const side = width / Number(area.width);
    for (const [column, row] of cells) {
      const [right, down] = [column - Number(area.x) + 0.5, row - Number(area.y) + 0.5];
      await this.page.touchscreen.tap(x + right * side, y + down * side);
    }
    return side;
  }

  async isAccessible() {
    expect(await accessibilityFaults(this.page)).toEqual([]);
    expect(await this.page.evaluate('document.documentElement.scrollWidth')).toBe(
      this.page.viewportSize().width,
    );
  }

  async hasPassed(count) {
    await this.page.goto('/challenges');
    expect(await this.page.textContent('#tally')).toBe(`${count} of ${COURSE.length} done`);
  }
}

describeWithChromium('challenges', () => {
  const { app, open, visit } = useLiveBoard();

  async function playing(slug, device = SMALL_PHONE) {
    const { page } = await open({ device, picture: 'OOO', posts: [[`/challenges/${slug}/start`]] });
    return [new ChallengeBoard(page), challengeNamed(slug)];
  }

  /** Has the server sit on its next change to a game, as a slow link would. */
  function holdNextAction() {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const { games } = app.services;
    const act = Object.getPrototypeOf(games).act.bind(games);
    jest.spyOn(games, 'act').mockImplementationOnce((...args) => released.then(() => act(...args)));
    return release;
  }

  test('a child on a phone misses, takes a hint, and finishes the first ones, pressing everything twice', async () => {
    const board = new ChallengeBoard(await visit(SMALL_PHONE));
    await useMenu(board.page, 'Learn');
    await board.button(`Begin: ${FIRST[0].title}`).dblclick();
    await board.ready();
    await board.tap(FIRST[0], [[1, 1]]);
    await board.button('Check').dblclick();
    await board.says(/2 cells are wrong[^]*lonely/);
    await board.button('Hint').dblclick();
    await eventually(() => board.page.locator('#hints li').count(), 1);
    await board.isAccessible();
    await board.button('Clear').tap();
    await board.page.locator('#verdict').waitFor({ state: 'detached' });

    for (const challenge of FIRST) {
      await board.shows(challenge);
      expect(await board.tap(challenge, challenge.solution)).toBeGreaterThanOrEqual(44);
      await board.button('Check').dblclick();
      await board.says('You did it!');
      if (challenge === FIRST[0]) await board.isAccessible();
      await board.follow(() => board.button('Next').dblclick());
      expect(await board.page.locator('#verdict, #hints, .note').count()).toBe(0);
    }
    await board.shows(COURSE[FIRST.length]);
    await board.hasPassed(FIRST.length);
    await board.isAccessible();
  }, 240_000);

  test('the keyboard alone finishes them, and each verdict is announced', async () => {
    const board = new ChallengeBoard(await visit({ ...DESKTOP, colorScheme: 'dark' }, '/challenges'));
    const { page } = board;
    const isFocused = (selector) => page.evaluate(`document.activeElement.matches('${selector}')`);
    async function tabTo(selector, key = 'Tab') {
      for (let presses = 0; presses < 40 && !(await isFocused(selector)); presses++) await board.press(key);
      expect([selector, await isFocused(selector)]).toEqual([selector, true]);
    }
    const announcer = page.locator('.announcer');
    /** As a screen reader's user does, it learns where the cursor is from what is said. */
    async function findCursor() {
      await announcer.evaluate((element) => element.replaceChildren());
      await board.press('ArrowLeft');
      const said = await announcer.filter({ hasText: 'Row' }).textContent();
      return said.match(/-?\d+/g).map(Number).reverse();
    }
    const presses = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);

    await tabTo('.primary');
    await board.press('Enter');
    await board.ready();
    for (const challenge of FIRST) {
      await board.shows(challenge);
      await tabTo('canvas');
      let [x, y] = await findCursor();
      for (const [column, row] of challenge.solution) {
        await board.press(...presses(column - x, 'ArrowLeft', 'ArrowRight'));
        await board.press(...presses(row - y, 'ArrowUp', 'ArrowDown'), 'x');
        [x, y] = [column, row];
      }
      await tabTo('#check', 'Shift+Tab');
      await board.press('Enter');
      await announcer.filter({ hasText: challenge.lesson }).waitFor();
      expect(await isFocused('#next')).toBe(true);
      if (challenge === FIRST[0]) await board.isAccessible();
      await board.follow(() => board.press('Enter'));
      expect(await isFocused('canvas')).toBe(true);
    }
    await board.shows(COURSE[FIRST.length]);
    await board.hasPassed(FIRST.length);
    await board.isAccessible();
  }, 240_000);

  test.each([
    ['a phone finishes them', SMALL_PHONE, FIRST],
    ['a desktop finishes one', DESKTOP, FIRST.slice(0, 1)],
  ])(
    'with script off, %s',
    async (_, device, challenges) => {
      const board = new ChallengeBoard(await visit({ ...device, javaScriptEnabled: false }, '/challenges'));
      const { page } = board;
      const leadingOn = (step) => Promise.all([page.waitForEvent('load'), step]);
      await leadingOn(board.button(`Begin: ${FIRST[0].title}`).click());
      for (const challenge of challenges) {
        await board.shows(challenge);
        for (const [column, row] of challenge.solution) {
          const { x, y, width } = await page.locator('.guide rect').boundingBox();
          const side = width / Number(challenge.area.width);
          await leadingOn(page.mouse.click(x + (column + 0.5) * side, y + (row + 0.5) * side));
        }
        await leadingOn(board.button('Check').click());
        await board.says('You did it!');
        await leadingOn(board.button('Next').click());
      }
      await board.hasPassed(challenges.length);
    },
    240_000,
  );

  test.each(['light', 'dark'])(
    'the server’s own card passes axe-core in the %s theme',
    async (colorScheme) => {
      // axe-core needs script, so ours is kept out instead.
      const board = new ChallengeBoard(await visit({ ...SMALL_PHONE, colorScheme }, '/challenges'));
      await board.page.route(/\.js(\?|$)/, (route) => route.abort());
      await board.isAccessible();
      await board.post('/challenges/crowded/start');
      await board.post('/cells', { row: 2, column: 2 });
      await board.post('/challenges/crowded/hints', { count: 3 });
      await board.post('/challenges/crowded/check');
      await board.page.goto('/');
      await board.says('9 cells are wrong');
      await board.isAccessible();
    },
    120_000,
  );

  test('Check waits for strokes that are not sent yet', async () => {
    const [board, challenge] = await playing('just-right');
    const release = holdNextAction();
    await board.tap(challenge, challenge.solution);
    await board.button('Check').tap();
    await board.page.locator('.challenge[aria-busy=true]').waitFor();
    expect(await board.serverCells()).toEqual([]);
    release();
    await board.says('You did it!');
  }, 120_000);

  test('Check works when the browser counts it and the tap on a cell as a double click', async () => {
    const [board, challenge] = await playing('lonely');
    await board.tap(challenge, challenge.solution);
    await eventually(() => board.serverCells(), inOrder(challenge.solution));
    await board.button('Check').hover();
    await board.page.mouse.down({ clickCount: 2 });
    await board.page.mouse.up({ clickCount: 2 });
    await board.says('You did it!');
  }, 120_000);

  test('a tap on the old board, while the next is on its way, draws nothing and says so', async () => {
    const [board, challenge] = await playing('lonely');
    await board.tap(challenge, challenge.solution);
    await board.button('Check').tap();
    await board.says('You did it!');
    const before = await board.detail();
    const release = holdNextAction();
    await board.button('Next').tap();
    await board.tap(challenge, [[0, 0]]);
    await board.follow(release);
    await board.shows(COURSE[1]);
    await board.page.locator('.note', { hasText: 'for the board before this one' }).waitFor();
    expect(await board.serverCells()).toEqual([]);
    await board.follow(() => board.page.goBack());
    expect(await board.detail()).toMatchObject({ board: before.board, version: before.version });
  }, 120_000);

  test('Check leaves a run going, Rewind and Clear go back, and Leave brings back the player’s board', async () => {
    const [board, eater] = await playing('eater', { ...DESKTOP, hasTouch: true });
    await board.tap(eater, eater.solution);
    await board.button('Run').click();
    await board.passes(2);
    await board.button('Check').click();
    await board.says('You did it!');
    await board.passes((await board.generation()) + 2);
    await board.button('Rewind').click();
    await board.standsAt(0);
    await board.shows(eater);
    await board.button('Clear').click();
    await eventually(() => board.serverCells(), inOrder(eater.start));
    await board.page.locator('#verdict').waitFor({ state: 'detached' });

    for (let undos = 0; undos < eater.solution.length + 1; undos++) await board.button('Undo').click();
    await eventually(() => board.button('Undo').isDisabled(), true);
    await board.shows(eater);
    await board.follow(() => board.button('Leave the challenge').click());
    expect(await board.page.locator('.challenge').count()).toBe(0);
    await eventually(() => board.page.textContent('#population'), '3');
  }, 120_000);

  test('Run zooms out as the cells spread, and Rewind zooms in again', async () => {
    const [board, challenge] = await playing('five-cells');
    await board.tap(challenge, challenge.solution);
    const { width } = await board.frame();
    const frameWidth = async () => (await board.frame()).width;
    await board.button('Run').tap();
    await eventually(async () => (await frameWidth()) < width / 2, true);
    await board.button('Rewind').tap();
    await eventually(frameWidth, width);
  }, 120_000);

  test('on a small phone the building tools keep off the machine, and fit a Snark to it', async () => {
    const [board] = await playing('turn-the-corner');
    const { page } = board;
    await board.button('Stamp a pattern').tap();
    await page.getByRole('searchbox').fill('snark');
    await board.press('Enter');
    const turns = page.locator('.advice:not(.is-stale)', { hasText: 'Turns the glider.' });
    await turns.waitFor();
    const [canvas, bars] = [
      await page.locator('canvas').boundingBox(),
      await page.locator('.above').boundingBox(),
    ];
    expect(bars.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
    expect(Math.floor(bars.y + bars.height)).toBeLessThanOrEqual(page.viewportSize().height);
    expect(await page.locator('#pace option:checked').textContent()).toBe('15 a second');
    await board.isAccessible();
    await board.button('Next fit').tap();
    await turns.waitFor();
    await page.locator('canvas').tap();
    await eventually(async () => (await board.serverCells()).length, 5 + 49);
    await board.button('Check').tap();
    await board.says('You did it!');
  }, 120_000);

  test('the frame stays in sight through a reload, a turn of the phone, and More', async () => {
    const [board, challenge] = await playing('crowded', { ...PHONE, viewport: { width: 390, height: 844 } });
    await board.tap(challenge, [[0, 0]]);
    await eventually(() => board.serverCells(), [[0, 0]]);
    await board.page.reload();
    await board.ready();
    await board.frame();
    await board.page.setViewportSize({ width: 844, height: 390 });
    await board.frame();
    await board.page.setViewportSize(SMALL_PHONE.viewport);
    await board.frame();
    await board.page.getByRole('link', { name: 'More' }).tap();
    const { y: toolsTop } = await board.page.locator('.toolbox').boundingBox();
    await eventually(() => board.frame().then(({ y, height }) => y + height < toolsTop), true);
  }, 120_000);
});
