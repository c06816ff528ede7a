import { COURSE } from '../../../src/play/challenges/course';
import { resolvePattern } from '../../../src/library/resolve';
import { openedTour } from '../../../src/library/tours';
import { Board } from '../../../src/life/Board';
import { TOURS } from '../../../src/play/tours/builtIn';
import { lengthOf, startOf } from '../../../src/tours/Tour';
import { library } from '../../library/running';
import { cellsOf, drawn } from '../../support/pictures';
import { testCaptions } from './captions';
import { backward } from './checks/backward';
import { eaters } from './checks/eaters';
import { fourRules } from './checks/fourRules';
import { gliderGun } from './checks/gliderGun';
import { otherRules } from './checks/otherRules';
import { rPentomino } from './checks/rPentomino';
import { signals } from './checks/signals';
import { soups } from './checks/soups';
import { after, range } from './running';
import { textOf } from './shapes';

// They run as one suite, since loading each as its own takes longer than all the checks.
const CHECKS = {
  'four-rules': fourRules,
  'glider-gun': gliderGun,
  'r-pentomino': rPentomino,
  soups,
  eaters,
  signals,
  backward,
  'other-rules': otherRules,
};

test('the tours come in order, and each has its checks', () => {
  expect(TOURS.map(({ slug }) => slug)).toEqual(Object.keys(CHECKS));
});

test('the checks run a pattern in squares just as one Board runs it whole', () => {
  const soup = resolvePattern(library, 'soup:life0').world.pattern.translate(-5, -11);
  const places = range(64, -32);
  const pictureOf = (isAlive) =>
    places.map((y) => places.map((x) => (isAlive(x, y) ? 'O' : '.')).join('')).join(' ');
  const board = range(20).reduce(
    (each) => each.tick(),
    new Board(cellsOf(pictureOf((x, y) => soup.isAlive(x, y)))),
  );
  const whole = drawn(
    pictureOf((x, y) => board.cells[y + 32][x + 32]),
    -32,
    -32,
  );
  expect([whole.isEmpty, textOf(after(soup, 20))]).toEqual([false, textOf(whole)]);
});

describe.each(TOURS.map((tour) => [tour.slug, tour]))('%s', (slug, tour) => {
  const { steps } = openedTour(library, tour);

  describe('says', () => testCaptions(tour, CHECKS[slug]));

  test('lasts two to four minutes', () => {
    expect(lengthOf(steps)).toBeGreaterThanOrEqual(120);
    expect(lengthOf(steps)).toBeLessThanOrEqual(240);
  });

  test('has a moving view, labels, a stop and a cover, and never runs backward', () => {
    expect(steps.some(({ pattern, view }, at) => !pattern && `${view}` !== `${steps[at - 1].view}`)).toBe(
      true,
    );
    expect(steps.some(({ notes }) => notes.some(({ text }) => text))).toBe(true);
    expect(steps.some(({ isStop }) => isStop)).toBe(true);
    expect(steps[tour.cover - 1]).toBeDefined();
    expect(steps.filter(({ generation }, at) => generation < startOf(steps, at))).toEqual([]);
  });

  test('fits a phone: short captions and labels, counts only up close, and every note in view', () => {
    for (const { caption, notes, counts, view } of steps) {
      const [left, top, width, height] = view;
      const isOutside = ([x, y]) => x < left || x > left + width - 1 || y < top || y > top + height - 1;
      const faults = notes.filter(
        ({ x, y, to = [x, y], text = '' }) =>
          isOutside([x, y]) || isOutside(to) || text.split(' ').length > 3,
      );
      expect({ caption, faults }).toEqual({ caption: expect.stringMatching(/^.{1,140}$/), faults: [] });
      if (counts) expect(width).toBeLessThanOrEqual(24);
    }
  });

  test('ends at a challenge or a pattern that exists', () => {
    if ('challenge' in tour.end) expect(COURSE.map(({ slug }) => slug)).toContain(tour.end.challenge);
    else expect(resolvePattern(library, tour.end.pattern).world.pattern.isEmpty).toBe(false);
  });
});
