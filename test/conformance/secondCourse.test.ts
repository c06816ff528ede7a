// The challenges whose parts are stamped: misplaced parts, cheap cheats, and the facts that their words state.
import { check } from '../../src/challenges/check';
import { solid } from '../../src/game/fills';
import { box } from '../../src/life/pattern/Box';
import { worldOf } from '../../src/life/pattern/World';
import { challengeNamed, COURSE } from '../../src/play/challenges/course';
import { drawing, endOf, flipped, framesOf, keyOf, passes } from '../challenges/oracle';
import { drawn, GLIDER } from '../support/pictures';

const MACHINES = COURSE.filter(({ view }) => view);
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);
const later = (cells, generations) => framesOf(cells, generations).at(-1);
const verdictOn = (challenge, flips) => check(challenge, drawing(flipped(challenge.start, flips)));

/** The solution, with the player's part changed. */
function withPart({ start, solution, area, mayErase }, change) {
  if (!mayErase) return change(solution);
  const isInside = ([x, y]) =>
    x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  const part = flipped(start, solution).filter(isInside);
  return flipped(start.filter(isInside), change(part));
}

describe.each(MACHINES.map((challenge) => [challenge.slug, challenge]))('%s', (_, challenge) => {
  test('agrees with Board when the part is a cell out, or a generation', () => {
    const changes = [(part) => moved(part, 1, 0), (part) => moved(part, -1, 1), (part) => later(part, 1)];
    const verdicts = changes.map((change) => {
      const flips = withPart(challenge, change);
      // A board that Board sees no end of is not back as it started, and has not vanished.
      const expected = passes(challenge, flips, challenge.chapter === 'loops' ? 320 : 100) ?? false;
      expect([flips, verdictOn(challenge, flips).passed]).toEqual([flips, expected]);
      return expected;
    });
    // A pond may be built anywhere.
    expect(verdicts.includes(false)).toBe(challenge.slug !== 'build-a-pond');
  });

  test('takes no stray cell, with the answer or without', () => {
    const { area, solution } = challenge;
    const corner = [[Number(area.x + area.width) - 1, Number(area.y)]];
    for (const flips of [corner, flipped(solution, corner)])
      expect(verdictOn(challenge, flips).reason).toMatch(/^First, your shape was tried all by itself/);
  });

  test('has a label for each input and output', () => {
    const { inputs = [], outputs = [], to } = challenge.goal;
    const labels = (challenge.labels ?? []).map(({ text }) => text);
    expect(labels).toEqual(expect.arrayContaining([...inputs, ...outputs].map(({ name }) => name)));
    if (to) expect(labels.some((text) => challenge.task.includes(text))).toBe(true);
  });
});

const changed = (slug, change) => [slug, withPart(challengeNamed(slug), change)];
const dotsOf = (slug) => [slug, challengeNamed(slug).goal.cells];

test.each([
  [
    ...changed('on-time', (part) => moved(part, 1, 1)),
    'on the dots at generation 20, which is 4 generations too early',
  ],
  [...changed('on-time', (part) => moved(part, -2, -2)), 'at generation 32, which is 8 generations too late'],
  [
    ...changed('on-time', (part) => moved(part, 2, -1)),
    'right shape, but 2 cells too far right and 1 cell too high',
  ],
  [...changed('a-little-late', () => []), 'The frame is empty'],
  [...changed('cross-the-road', (part) => moved(part, 0, 1)), 'no glider has been inside the dots'],
  ['build-a-pond', drawn('.OO. O..O O..O .OO.', 5, 5).cells(), 'It should be 2 gliders that do not touch'],
  [...changed('the-opposite', (part) => moved(part, 0, 1)), 'With A on, a crash leaves a mess'],
  [
    'the-opposite',
    withPart(challengeNamed('the-opposite'), ([[x, y]]) => drawn(GLIDER, x, y).cells()),
    'With A off, no glider reaches Out',
  ],
  [...changed('one-plus-one', (part) => later(part, 6)), 'With A on and B on, '],
  [...dotsOf('just-in-time'), 'outside the frame'],
  [...dotsOf('block-parent'), 'takes at most 3 cells'],
  [...dotsOf('grandparent'), 'takes exactly 4 cells'],
])('a miss at %s says what is wrong (%#)', (slug, flips, words) => {
  expect(verdictOn(challengeNamed(slug), flips)).toEqual({
    passed: false,
    reason: expect.stringContaining(words),
  });
});

test('a glider that arrives does not count if it has used up what turned it', () => {
  // A boat turns a glider once, and is gone.
  const [glider, boat] = [drawn(GLIDER).cells(), drawn('.OO O.O .O.', 6, 8).cells()];
  const end = later([...glider, ...boat], 60);
  expect(end).toHaveLength(5);
  const goal = { kind: 'reaches', from: [0, 0, 3, 3], to: [end[0][0] - 3, end[0][1] - 3, 7, 7], by: 60 };
  expect(passes({ start: glider, goal }, boat)).toBe(false);
  expect(verdictOn({ start: glider, goal }, boat).reason).toContain('should end up unharmed');
});

test('a drawing past the budget, or a check that is stopped, does not pass', () => {
  const { goal, solution } = challengeNamed('on-time');
  const unknown = { passed: false, reason: expect.stringContaining('too big, or goes on too long') };
  expect(check({ start: [], goal }, worldOf({ pattern: solid(box(0, 0, 2 ** 30, 2 ** 30)) }))).toEqual(
    unknown,
  );
  expect(check({ start: [], goal }, drawing(solution), { watcher: () => false })).toEqual(unknown);
});

test('what the tasks say of their starting boards is true', () => {
  const startOf = (slug) => challengeNamed(slug).start;
  expect(endOf(startOf('a-little-late'), 60)).toMatchObject({ period: 1, cells: { length: 8 } });
  expect(endOf(startOf('twice-as-often'), 320)).toMatchObject({ time: 0, period: 312 });
  const { start, solution } = challengeNamed('the-long-way');
  expect(endOf([...start, ...moved(solution, 15, 15)], 60)).toMatchObject({ time: 0, period: 60 });
  const tidied = challengeNamed('tidy-up');
  expect(endOf(flipped(later(tidied.start, 60), tidied.goal.cells), 2)).toMatchObject({
    period: 2,
    cells: { length: 3 },
  });
  expect(later(startOf('one-plus-one'), 60)).toEqual([]);
  const crowded = challengeNamed('one-too-many');
  expect(keyOf(flipped(later(crowded.start, 1), crowded.goal.cells))).toBe('2,2');
});
