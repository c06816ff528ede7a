import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { CHAPTERS } from '../../src/challenges/Challenge';
import { check } from '../../src/challenges/check';
import { parseChallenge } from '../../src/challenges/parse';
import { guideOf } from '../../src/challenges/view';
import { areaOf, stageOf, windowOf } from '../../src/display/view';
import { box, contains } from '../../src/life/pattern/Box';
import { Topology } from '../../src/life/Topology';
import { packagePath } from '../../src/paths';
import { challengeNamed, COURSE, startingViewOf } from '../../src/play/challenges/course';
import { drawing, flipped, passes, tick } from '../challenges/oracle';

const verdictOn = (challenge, flips) => check(challenge, drawing(flipped(challenge.start, flips)));

test('every file is a challenge with a slug of its own, and the chapters come in order', () => {
  expect(COURSE.length).toBeGreaterThanOrEqual(52);
  expect(new Set(COURSE.map(({ slug }) => slug)).size).toBe(
    readdirSync(packagePath('src/challenges/course')).length,
  );
  const chapters = COURSE.map(({ chapter }) => chapter);
  expect(chapters.filter((chapter, at) => chapter !== chapters[at - 1])).toEqual(Object.keys(CHAPTERS));
});

test.each(['still-life', 'oscillator', 'spaceship', 'vanish-at-10', 'outlive-100'])(
  '%s is on an empty plane, with no limits',
  (slug) => {
    const { start, area, cells } = challengeNamed(slug);
    expect([start, area, cells]).toEqual([[], undefined, undefined]);
  },
);

test('a faulty file is named, with its fault', () => {
  expect(() => parseChallenge('odd', '{"goal": {"kind": "dance"}}')).toThrow(
    /odd cannot be read[^]*goal\.kind/,
  );
  expect(() => parseChallenge('odd', '{')).toThrow('odd cannot be read');
});

test('the R-pentomino scores its published 1,103 generations, at which Board has 116 cells', () => {
  const challenge = challengeNamed('five-cells');
  let cells = challenge.solution;
  for (let time = 0; time < 1103; time++) cells = tick(cells);
  expect(cells).toHaveLength(116);
  expect(verdictOn(challenge, challenge.solution)).toMatchObject({
    score: 1103,
    reason: expect.stringContaining('It left 116 cells, and 30 of them fly away.'),
  });
});

describe.each(COURSE.map((challenge) => [challenge.slug, challenge]))('%s', (slug, challenge) => {
  const { solution, start, view } = challenge;
  const [x, y, width, height] = Object.values(challenge.area ?? box(0, 0, 5, 5)).map(Number);

  /** Compares each drawing whose end Board can see, and gives Board's verdicts. */
  function compared(drawings) {
    return drawings.flatMap((flips) => {
      const expected = passes(challenge, flips, 260);
      if (expected === undefined) return [];
      expect([flips, verdictOn(challenge, flips).passed]).toEqual([flips, expected]);
      return expected;
    });
  }

  test('passes with its solution, as Board does', () => {
    expect(verdictOn(challenge, solution)).toMatchObject({ passed: true });
    // Its gliders leave, so it never repeats as a whole. It has a test of its own above.
    if (slug !== 'five-cells') expect(passes(challenge, solution, 400)).toBe(true);
  });

  test('fails empty, untouched, and drawn in mid-run', () => {
    expect(check(challenge, drawing([])).passed).toBe(false);
    expect(verdictOn(challenge, []).passed).toBe(false);
    expect(check(challenge, drawing(flipped(start, solution), { generation: 1n })).passed).toBe(false);
  });

  test('fails the near misses that Board fails', () => {
    // A machine's parts are stamped whole, so secondCourse.test.ts misplaces them whole.
    const nearMisses = solution.slice(0, view && 1).flatMap(([left, top]) => [
      flipped(solution, [[left, top]]),
      flipped(solution, [[left + 1, top]]),
      flipped(solution, [
        [left, top],
        [left, top - 1],
      ]),
    ]);
    expect(compared(nearMisses)).toContain(false);
  });

  test('agrees with Board on seeded random drawings', () => {
    const cell = fc.tuple(fc.nat(width - 1), fc.nat(height - 1)).map(([dx, dy]) => [x + dx, y + dy]);
    const { least: minLength = 1, most: maxLength = 9 } = challenge.cells ?? {};
    const flips = fc.uniqueArray(cell, { selector: String, minLength, maxLength });
    expect(compared(fc.sample(flips, { seed: 1970, numRuns: 25, unbiased: true })).length).toBeGreaterThan(5);
  });

  test(`opens on a phone with ${view ? 'its whole machine' : 'large cells'}, and its solution in view`, () => {
    const stage = stageOf('Mobi');
    const shown = areaOf(windowOf(startingViewOf(challenge, stage), Topology.PLANE, stage));
    const labels = (challenge.labels ?? []).map((label) => [Number(label.x), Number(label.y)]);
    if (view)
      expect(
        contains(
          shown,
          drawing([...start, ...guideOf(challenge).dots, ...labels, ...solution]).pattern.bounds,
        ),
      ).toBe(true);
    // The page stretches the window to the screen's width.
    else expect(shown.width).toBeLessThanOrEqual(14n);
    expect(contains(shown, challenge.area ?? drawing(solution).pattern.bounds)).toBe(true);
  });
});
