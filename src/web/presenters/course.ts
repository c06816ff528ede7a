// The list of challenges, as a page and as JSON.
import { CHAPTERS, COURSES, scoreUnitOf, type Challenge } from '../../challenges/Challenge';
import { boxToJson } from '../../life/pattern/Box';
import { COURSE } from '../../play/challenges/course';
import type { Progress, ProgressOf } from '../../play/challenges/Progress';
import { emblemOf } from './emblem';
import { counted } from './wording';

/** Such as "229 generations", where the challenge keeps a score and has been passed. */
export function describeBest({ goal }: Challenge, { passed, best }: Progress): string | undefined {
  const unit = scoreUnitOf(goal);
  return passed && unit ? counted(best, unit) : undefined;
}

/** The first challenge still to pass, looking on from `after` and then from the beginning. */
export function nextChallenge<Listed extends Pick<Challenge, 'slug'>>(
  progressOf: ProgressOf,
  after: Challenge | undefined,
  list: readonly Listed[],
): Listed | undefined {
  const at = list.findIndex(({ slug }) => slug === after?.slug);
  return [...list.slice(at + 1), ...list.slice(0, Math.max(0, at))].find(
    (challenge) => !progressOf(challenge).passed,
  );
}

const courseOf = ({ chapter }: Challenge): string | undefined => chapter && CHAPTERS[chapter].course;

/** Which course a pass of this challenge brings to its end, if any. With none left to pass, that is the last. */
export function endingAt(challenge: Challenge, next: Challenge | undefined): 'first' | 'last' | undefined {
  if (!next || challenge === COURSE.at(-1)) return 'last';
  return courseOf(challenge) === 'first' && courseOf(next) === 'second' ? 'first' : undefined;
}

export const courseJson = (progressOf: ProgressOf): object[] =>
  COURSE.map((challenge) => {
    const [{ slug, title, chapter, goal }, { passed, best }] = [challenge, progressOf(challenge)];
    return { slug, title, chapter, passed, best: passed && scoreUnitOf(goal) ? best : undefined };
  });

export function challengeJson({ slug, title, task, start, area, cells, goal, hints }: Challenge): object {
  return { slug, title, task, start, area: area && boxToJson(area), cells, goal, hints: hints.length };
}

export function coursePage(
  progressOf: ProgressOf,
  onBoard: Challenge | undefined,
  begun: ReadonlySet<string>,
): { title: string } & Record<string, unknown> {
  const cards = COURSE.map((challenge, at) => ({
    ...challenge,
    number: at + 1,
    passed: progressOf(challenge).passed,
    best: describeBest(challenge, progressOf(challenge)),
    isBegun: challenge === onBoard || begun.has(challenge.slug),
    emblem: emblemOf(challenge, progressOf(challenge)),
  }));
  const next = onBoard && !progressOf(onBoard).passed ? onBoard : nextChallenge(progressOf, onBoard, COURSE);
  const chapters = Object.entries(CHAPTERS).map(([name, chapter]) => ({
    ...chapter,
    name,
    cards: cards.filter((card) => card.chapter === name),
  }));
  return {
    title: 'Challenges',
    courses: Object.entries(COURSES).map(([name, course]) => ({
      ...course,
      name,
      chapters: chapters.filter((chapter) => chapter.course === name),
    })),
    passed: cards.filter((card) => card.passed).length,
    total: cards.length,
    next: next && cards[COURSE.indexOf(next)],
  };
}
