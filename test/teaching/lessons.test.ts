import { soup } from '../../src/game/fills';
import { Board } from '../../src/life/Board';
import { ruleAndGridOf } from '../../src/life/notation/ruleAndGrid';
import { box } from '../../src/life/pattern/Box';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { MACHINES } from '../../src/machines/machines';
import { outputsOf } from '../../src/machines/running';
import { settingsOf } from '../../src/machines/settings';
import { openSource } from '../../src/library/tours';
import { challengeNamed, COURSE } from '../../src/play/challenges/course';
import { UNIT } from '../../src/play/classes/unit';
import { tourNamed } from '../../src/play/tours/builtIn';
import { MAX_ASSIGNMENTS } from '../../src/store/classes/AssignmentTable';
import { meanOf } from '../../src/teaching/classExperiment';
import { startsOf } from '../../src/teaching/experiment';
import { populationCurve } from '../../src/analysis/populationCurve';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { itemsOf, parseLesson } from '../../src/teaching/lesson';
import { library } from '../library/running';
import { drawn, GLIDER } from '../support/pictures';
import { after, periodOf, range, runOf } from '../tours/facts/running';

const ITEMS = UNIT.flatMap(itemsOf);
const worldOf = (pattern) => openSource(library, { pattern }).world;

describe('the unit', () => {
  test('is five lessons of 45 minutes, each with a tour, a challenge and questions', () => {
    expect(UNIT.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);
    for (const lesson of UNIT) {
      expect(lesson.plan.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
      expect(itemsOf(lesson).flatMap(Object.keys)).toEqual(expect.arrayContaining(['tour', 'challenge']));
      expect(lesson.plan.flatMap(({ ask }) => ask).length).toBeGreaterThan(3);
    }
  });

  test('names only what exists', () => {
    const challenges = [
      ...ITEMS.flatMap(({ challenge }) => challenge ?? []),
      ...UNIT.flatMap(({ extra }) => extra),
    ];
    expect(challenges.filter((slug) => !challengeNamed(slug))).toEqual([]);
    expect(ITEMS.filter(({ tour }) => tour && !tourNamed(tour))).toEqual([]);
    const shown = UNIT.flatMap(({ plan }) => plan.flatMap(({ show }) => show));
    expect(shown.filter(({ pattern }) => !library.find(pattern))).toEqual([]);
  });

  test.each([
    [1, 'still-life'],
    [3, 'head-on'],
    [4, 'block-parent'],
  ])('lesson %d calls %s by its title', (number, slug) => {
    expect(UNIT[number - 1].plan.map(({ teach }) => teach).join()).toContain(challengeNamed(slug).title);
  });

  test('sets nothing twice, and with its extras leaves a teacher ten assignments of their own', () => {
    const all = [...ITEMS, ...UNIT.flatMap(({ extra }) => extra.map((challenge) => ({ challenge })))];
    expect(new Set(all.map((item) => JSON.stringify(item))).size).toBe(all.length);
    expect(all.length).toBeLessThanOrEqual(MAX_ASSIGNMENTS - 10);
  });

  test('no challenge’s slug starts as another kind of assignment’s does', () => {
    expect(COURSE.filter(({ slug }) => /^(own|tour|shared-tour|experiment)-/.test(slug))).toEqual([]);
  });

  test('a file with a misspelt field is refused', () => {
    const plan = [{ minutes: 45, teach: 'Count.', asks: [] }];
    expect(() => parseLesson(6, JSON.stringify({ title: 'A', aim: 'B', plan }))).toThrow(/Lesson 6[^]*asks/);
  });
});

/** The check is of these words, so it fails if a lesson no longer has them. */
function says(number, words, check) {
  test(`lesson ${number}: ${words}`, () => {
    expect(JSON.stringify(UNIT[number - 1])).toContain(words);
    check();
  });
}

/** A challenge's board with its own answer drawn on it. */
function solved(slug) {
  const [start, flips] = ['start', 'solution'].map((part) => challengeNamed(slug)[part].map(String));
  const alive = [...start, ...flips].filter((cell) => start.includes(cell) !== flips.includes(cell));
  return patternOf(alive.map((cell) => cell.split(',').map(Number)));
}

const [BY_DENSITY, BY_RULE] = ITEMS.flatMap(({ experiment }) => experiment ?? []);

/** Too long a run for `Board`, to which test/engine holds these engines. */
function endsOf({ size, generations }, rule, density, soups = 12) {
  return range(soups).map((seed) => {
    const starts = startsOf({ rules: [parseRule(rule)], seed: `${seed}`, size, density, generations });
    return Number(populationCurve(starts, BigInt(generations)).at(-1).population);
  });
}

/** The share of a soup's cells that are still alive after one tick. */
function survivingAt(density) {
  const cells = range(64).map(() => Array(64).fill(0));
  const live = soup(box(0, 0, 64, 64), density, 'class').cells();
  for (const [x, y] of live) cells[y][x] = 1;
  const { rule, topology } = ruleAndGridOf('B3/S23:T64,64');
  const next = new Board(cells, rule, topology).tick().cells;
  return live.filter(([x, y]) => next[y][x]).length / live.length;
}

const truthTableOf = (slug) =>
  settingsOf(MACHINES[slug]).map((setting) => outputsOf(worldOf(`${slug}:${setting}`), MACHINES[slug]));

const isNear = (value, figure) => Math.abs(value / figure - 1) < 0.15;

describe('what the lessons state', () => {
  says(1, 'only the middle cell stay alive', () => {
    expect(
      after(drawn('OOO'), 1)
        .crop(box(0, 0, 3, 1))
        .cells(),
    ).toEqual([[1, 0]]);
  });

  says(1, 'For 1,103 generations', () => {
    const at = runOf(worldOf('r-pentomino').pattern);
    // The published figure: from then on, it has 116 cells.
    expect([1102, 1103, 1104, 1105].map((generation) => at(generation).population === 116n)).toEqual([
      false,
      true,
      true,
      true,
    ]);
  });

  says(2, 'At 80% nearly every cell dies of crowding in the first tick', () => {
    expect(survivingAt(80)).toBeLessThan(0.03);
    expect(Math.max(...endsOf(BY_DENSITY, 'B3/S23', 80))).toBeLessThan(
      Math.min(...endsOf(BY_DENSITY, 'B3/S23', 30)),
    );
  });

  says(2, 'Most of its cells die of loneliness', () => expect(survivingAt(5)).toBeLessThan(0.15));

  says(2, 'On average they all end with about 300 cells, out of 4,096', () => {
    expect(BY_DENSITY.size ** 2).toBe(4096);
    const means = [20, 30, 40, 50, 60].map((density) => meanOf(endsOf(BY_DENSITY, 'B3/S23', density)));
    expect(means.filter((mean) => !isNear(mean, 300))).toEqual([]);
  });

  says(2, 'A row of 6 is gone at generation 12', () => {
    expect([11, 12].map((ticks) => after(drawn('OOOOOO'), ticks).isEmpty)).toEqual([false, true]);
  });

  says(2, 'three bands: about 300 cells for Life, 850 for Seeds and 2,250 for Maze', () => {
    const bands = ['Life', 'Seeds', 'Maze'].map((name, at) => {
      expect(parseRule(name).name).toBe(BY_RULE.rules[at]);
      return endsOf(BY_RULE, name, BY_RULE.densities[0]);
    });
    expect([300, 850, 2250].filter((figure, at) => !isNear(meanOf(bands[at]), figure))).toEqual([]);
    for (const at of [0, 1]) expect(Math.max(...bands[at])).toBeLessThan(Math.min(...bands[at + 1]));
  });

  says(3, 'It goes 1 cell diagonally in 4 generations', () => {
    expect(after(drawn(GLIDER), 4).equals(drawn(GLIDER, 1, 1))).toBe(true);
  });

  says(3, '86. It fires a glider of 5 cells every 30 generations', () => {
    const at = runOf(worldOf('gosper-glider-gun').pattern);
    expect([0, 30, 300].map((generation) => at(generation).population)).toEqual([36n, 41n, 86n]);
  });

  says(3, '6 cells, because 24 ÷ 4 = 6', () => {
    const { goal } = challengeNamed('on-time');
    expect(goal.at).toBe(24);
    expect(solved('on-time').translate(6, 6).equals(patternOf(goal.cells))).toBe(true);
  });

  says(3, 'Both crashes use two gliders. Why does one leave nothing, and the other a pond?', () => {
    const crashes = ['head-on', 'build-a-pond'].map(solved);
    expect(crashes.map(({ population }) => population)).toEqual([10n, 10n]);
    expect(after(crashes[0], 100).isEmpty).toBe(true);
    expect(after(crashes[1], 100).moveTo(0, 0).equals(drawn('.OO. O..O O..O .OO.'))).toBe(true);
  });

  says(4, '312 generations', () => expect(periodOf(solved('close-the-loop'), 312)).toBe(312));

  says(4, 'It may have been a block, or any 3 of its 4 cells', () => {
    for (const parent of ['OO OO', '.O OO', 'O. OO', 'OO .O', 'OO O.'])
      expect(after(drawn(parent), 1).equals(drawn('OO OO'))).toBe(true);
  });

  says(5, 'With A off, nothing goes into a NOT gate', () =>
    expect(truthTableOf('not-gate')).toEqual(['1', '0']),
  );
  says(5, 'What does AND give, row by row?","answer":"0, 0, 0, 1.', () =>
    expect(truthTableOf('and-gate').join(', ')).toBe('0, 0, 0, 1'),
  );
  says(5, 'And OR?","answer":"0, 1, 1, 1.', () =>
    expect(truthTableOf('or-gate').join(', ')).toBe('0, 1, 1, 1'),
  );

  says(5, '00, 01, 01, 10. The last is 1 + 1 = 2', () => {
    expect(MACHINES['half-adder'].outputs.map(({ name }) => name)).toEqual(['Carry', 'Sum']);
    expect(truthTableOf('half-adder').join(', ')).toBe('00, 01, 01, 10');
  });
});
