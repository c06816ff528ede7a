import { challengeNamed, COURSE } from '../../src/play/challenges/course';
import { flipped, keyOf } from '../challenges/oracle';
import { useApp } from '../support/app';
import { drawn } from '../support/pictures';

const app = useApp();
const cellsIn = (picture, x, y) => drawn(picture, x, y).cells();
const BLOCK = cellsIn('OO OO');

/** A player who has just started a challenge. */
async function starting(slug) {
  const player = app.player();
  const at = (verb) => `/challenges/${slug}/${verb}`;
  await player.post(at('start'));
  return {
    ...player,
    at,
    check: () => player.post(at('check')),
    async flip(cells) {
      for (const [column, row] of cells) await player.post('/cells', { row, column });
    },
    /** Posts a form, and gives the page that the browser ends on. */
    submit: async (path, form = {}) =>
      (await player.browser.post(path).type('form').send(form).redirects(1).expect(200)).text,
    progress: async () => (await player.get('/challenges')).find((row) => row.slug === slug),
  };
}

const missing = (words) => ({ passed: false, reason: expect.stringContaining(words) });

test('a newcomer’s list has every challenge, and none is passed', async () => {
  expect(await app.player().get('/challenges')).toMatchObject(
    COURSE.map(({ slug, title }) => ({ slug, title, passed: false })),
  );
});

const slugsOf = (challenges) => challenges.map(({ slug }) => slug);
const [BUILT, DRAWN] = [true, false].map((hasTools) =>
  COURSE.filter(({ formHints }) => !!formHints.at(-1) === hasTools),
);

test.each(slugsOf(BUILT))('%s passes by doing what its last hint says, with the forms', async (slug) => {
  const { formHints, labels = [] } = challengeNamed(slug);
  const [player, hint] = [await starting(slug), formHints.at(-1)];
  for (const [, placement] of hint.matchAll(/type (\S+) and press Add/g))
    await player.post('/placements', { placement });
  for (const [, area, count] of hint.matchAll(/Run an area, type (\S+) and (-?\d+)/g))
    await player.post('/advance', { area, count });
  for (const [, pattern, row, column] of hint.matchAll(/Fit (\S+) to a path at row (\d+), column (\d+)/g))
    await player.post('/placements', { pattern, row, column, fit: 1 });
  const page = await player.submit(player.at('check'));
  expect(/id="verdict">\s*(.*)/.exec(page)[1]).toContain('You did it!');
  expect(page).toContain('<svg class="guide"');
  expect([...page.matchAll(/<bdi class="label"[^>]*>(.*?)</g)].map(([, text]) => text)).toEqual(
    labels.map(({ text }) => text),
  );
});

test.each(slugsOf(DRAWN))('%s fails empty, and passes with its solution', async (slug) => {
  const { start, solution, title } = challengeNamed(slug);
  const player = await starting(slug);
  expect(keyOf(await player.cells())).toBe(keyOf(start));
  expect(await player.post('/clear', { area: '-9,-9,99,99' })).toMatchObject({ population: '0' });
  expect(await player.check()).toEqual(missing('The board is empty'));
  expect(await player.submit(player.at('check'))).toContain('<b>Not yet.</b> The board is empty');
  expect(await player.progress()).toMatchObject({ passed: false });

  await player.post('/clear');
  await player.flip(solution);
  expect(keyOf(await player.cells())).toBe(keyOf(flipped(start, solution)));
  expect(await player.check()).toMatchObject({ passed: true, reason: expect.any(String) });
  const page = await player.submit(player.at('check'));
  expect(page).toContain(`<h2 id="challenge-title">${title}</h2>`);
  expect(page).toContain('You did it!');
  expect(await player.progress()).toMatchObject({ passed: true });
});

describe('Check', () => {
  test('judges the drawing however far it has run, and leaves the game there', async () => {
    const player = await starting('vanish-at-10');
    await player.flip(challengeNamed('vanish-at-10').solution);
    await player.post('/tick', { count: 1e6 });
    expect(await player.check()).toEqual({ passed: true, reason: 'It vanished at generation 10.' });
    expect(await player.get()).toMatchObject({ generation: '1000000', population: '0' });
  });

  test('fails an edit in mid-run wherever the player stands, until Rewind drops it', async () => {
    const player = await starting('still-life');
    await player.flip(BLOCK);
    await player.post('/tick', { count: 3 });
    await player.flip(cellsIn('OO OO', 9, 9));
    expect(await player.check()).toEqual(missing('at generation 3'));
    await player.post('/back', { count: 3 });
    expect(await player.check()).toEqual(missing('at generation 3'));
    expect(await player.post('/challenges/rewind')).toMatchObject({ generation: '0', population: '4' });
    expect(await player.check()).toMatchObject({ passed: true });
    await player.post('/undo');
    expect(await player.post('/tick', { count: 3 })).toMatchObject({ population: '8' });
  });

  test.each([{ rule: 'B36/S23' }, { size: '20x20' }])('fails after %j, until Clear', async (settings) => {
    const player = await starting('still-life');
    await player.flip(BLOCK);
    await player.post('/settings', settings);
    expect(await player.check()).toEqual(missing('The rule or the grid'));
    expect(await player.post('/clear')).toMatchObject({ rule: 'B3/S23', population: '0' });
    await player.flip(BLOCK);
    expect(await player.check()).toMatchObject({ passed: true });
  });

  test('fails a right answer with one more cell outside the frame', async () => {
    const player = await starting('silence-the-gun');
    await player.flip([...challengeNamed('silence-the-gun').solution, [-20, -20]]);
    expect(await player.check()).toEqual(missing('1 cell outside the frame'));
  });

  test('explains a wrong cell on the page, until the drawing changes', async () => {
    const player = await starting('lonely');
    await player.flip(cellsIn('O. .O', 1, 1));
    expect(await player.submit(player.at('check'))).toMatch(/row 1, column 1:.*lonely.*Leave it empty/);
    await player.flip([[1, 1]]);
    expect(await player.page()).not.toContain('id="verdict"');
  });

  test('from a form that names no board says so if the player has left', async () => {
    const player = await starting('still-life');
    await player.post('/challenges/oscillator/start');
    expect(await player.submit(player.at('check'))).toMatch(/You have left “Sit still”.*does not pass/);
  });
});

describe('progress', () => {
  // A slanting line loses its two ends at each tick.
  const line = (length) => `#Life 1.06\n${Array.from({ length }, (_, at) => `${at} ${at}\n`).join('')}`;

  test('keeps the best score and its drawing through a worse pass and a miss', async () => {
    const player = await starting('outlive-100');
    for (const [length, score] of [[220, 110], [240, 120], [230, 115], [20]]) {
      await player.post('/clear');
      await player.post('/strokes', { text: line(length) });
      expect((await player.check()).score).toBe(score);
    }
    expect(await player.progress()).toMatchObject({ passed: true, best: 120 });
    expect(await player.page('/challenges')).toContain('Best: 120 generations');
    expect(await player.post(player.at('start'), { best: 1 })).toMatchObject({ population: '240' });
  });

  test('is the player’s own, and outlasts a new game', async () => {
    const player = await starting('still-life');
    await player.flip(BLOCK);
    await player.check();
    await player.post('/restart');
    expect(await player.page('/challenges')).toContain(`1 of ${COURSE.length} done`);
    expect(await app.player().page('/challenges')).toContain(`0 of ${COURSE.length} done`);
  });
});

describe('starting', () => {
  async function withOwnGame() {
    const player = app.player();
    await player.post('/settings', { rule: 'B36/S23', size: '40x40', empty: true });
    await player.post('/placements', { placement: 'glider/5,5' });
    return [player, await player.post('/tick', { count: 8 })];
  }

  test('twice makes one board, with nothing to undo', async () => {
    const [player, own] = await withOwnGame();
    const started = await Promise.all([1, 2].map(() => player.post('/challenges/eater/start')));
    expect(started).toMatchObject(Array(2).fill({ rule: 'B3/S23', generation: '0', population: '5' }));
    await player.attempt('/undo').expect(400, /nothing to undo/);
    expect(await player.page()).toContain('challenge-title');
    expect(await player.post('/challenges/leave')).toEqual(own);
  });

  test('Leave brings back the game from before all the challenges', async () => {
    const [player, own] = await withOwnGame();
    await player.post('/challenges/eater/start');
    await player.post('/cells', { row: 5, column: 5 });
    await player.post('/challenges/born/start');
    expect(await player.post('/challenges/leave')).toEqual(own);
    expect(await player.post('/challenges/leave')).toEqual(own);
    expect(await player.page()).not.toContain('challenge-title');
  });

  test('Leave brings back the drawing too, so Reset reaches it and its run counts as the player’s', async () => {
    const player = app.player();
    await player.post('/clear');
    await player.post('/strokes', { text: 'OOO\nO.O\nO.O' });
    await player.post('/generation', { generation: 20 });
    await player.post('/challenges/born/start');
    expect(await player.post('/challenges/leave')).toMatchObject({ generation: '20' });
    expect(await player.post('/reset')).toMatchObject({ generation: '0', population: '7' });
    await player.post('/generation', { generation: 200 });
    while (!(await player.get('/ending')).ending);
    await player.post('/ending/reach');
    // The pi-heptomino's published lifespan, and what it leaves.
    expect((await player.get('/ending')).longestRun).toBe(173);
    expect(await player.page()).toMatch(/id="identity"[^>]*>6 blocks, 5 blinkers and 2 ponds/);
  });

  test('Leave returns to where the player stood, even before their last edit', async () => {
    const player = app.player();
    await player.post('/tick', { count: 20 });
    await player.post('/cells', { row: -9, column: -9 });
    const { generation, population } = await player.post('/generation', { generation: 5 });
    await player.post('/challenges/born/start');
    expect(await player.post('/challenges/leave')).toMatchObject({ generation, population });
  });

  test('a load ends the challenge, and Check still judges what was loaded', async () => {
    const player = await starting('spaceship');
    await player.post('/load', { pattern: 'glider' });
    expect(await player.page()).not.toContain('challenge-title');
    expect(await player.check()).toMatchObject({ passed: true });
  });
});

test('hints come one at a time, and only the last press gives the solution', async () => {
  const { hints, solution } = challengeNamed('eater');
  const player = await starting('eater');
  expect(await player.get('/challenges/eater')).toMatchObject({ slug: 'eater', hints: hints.length });
  expect(await player.get('/challenges/eater')).not.toHaveProperty('solution');
  expect(await player.post(player.at('hints'))).toEqual({ hints: [hints[0]] });
  expect(await player.submit(player.at('hints'), { count: hints.length })).not.toContain('class="ring"');
  expect(await player.post(player.at('hints'), { count: hints.length + 1 })).toEqual({ hints, solution });
  expect((await player.page()).match(/class="ring"/g)).toHaveLength(solution.length);
  expect((await player.attempt(player.at('hints'), { count: 99 })).status).toBe(400);
  await player.post(player.at('start'));
  expect(await player.page()).not.toContain('id="hints"');
});

test.each(['start', 'check', 'hints'])(
  '%s of an unknown challenge is a 404, and its name stays text',
  async (verb) => {
    const player = app.player();
    const path = `/challenges/${encodeURIComponent('<b>x')}/${verb}`;
    const { status, body } = await player.attempt(path);
    expect([status, body.error]).toEqual([404, expect.stringContaining('no challenge called')]);
    expect((await player.browser.post(path).expect(404)).text).toContain('&lt;b&gt;x');
    expect(await player.get()).toMatchObject({ population: '36' });
  },
);

describe('the second course', () => {
  async function passing(slug) {
    const player = await starting(slug);
    await player.flip(challengeNamed(slug).solution);
    return player.submit(player.at('check'));
  }

  test('follows the first, and ends at the finder and the search', async () => {
    expect(await passing('longest-life')).toMatch(
      /end of the first course[^]*formaction="\/challenges\/on-time\/start/,
    );
    expect(await passing('on-time')).not.toContain('That is the end');
    const onward = /href="\/find">The finder[^]*href="\/search">The search/;
    expect(await passing(COURSE.at(-1).slug)).toMatch(onward);
    const page = await app.player().page('/challenges');
    expect(page).toMatch(
      /href="\/tours"[^]*First course[^]*id="longest-life"[^]*<h2>Second course[^]*id="on-time"/,
    );
    expect(page.slice(page.indexOf('id="onward"'))).toMatch(onward);
  });

  test('has a hint for the canvas, and one for the forms', async () => {
    const player = await starting('turn-the-corner');
    expect(await player.submit(player.at('hints'))).toMatch(
      /<li class="with-canvas">.*stamp button.*\s*<li class="without-canvas">.*Fit to a path/,
    );
  });

  test('Clear brings back a label that was removed', async () => {
    const player = await starting('the-opposite');
    const { x: column, y: row } = challengeNamed('the-opposite').labels.find(({ text }) => text === 'Out');
    await player.post('/labels/delete', { row, column });
    expect(await player.page()).not.toContain('>Out</bdi>');
    await player.post('/clear');
    expect(await player.page()).toContain('>Out</bdi>');
  });
});
