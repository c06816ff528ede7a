// The challenges that ship with the program. Each is a file, NUMBER-SLUG.json, and the numbers give their order.
import type { Challenge } from '../../challenges/Challenge';
import { parseChallenge } from '../../challenges/parse';
import { framingOf, layoutOf } from '../../challenges/view';
import { centreOf, stageOf, type PageStage, type View } from '../../display/view';
import { Snapshot } from '../../game/Snapshot';
import { patternOf } from '../../life/pattern/PatternBuilder';
import { ANONYMOUS, worldOf } from '../../life/pattern/World';
import { numberedFilesIn } from '../numberedFiles';

export const COURSE: readonly Challenge[] = numberedFilesIn('challenges', 'course').map(({ slug, json }) =>
  parseChallenge(slug, json),
);

/** A game or a link may name a challenge whose file has gone. */
export const challengeNamed = (slug: string | undefined): Challenge | undefined =>
  COURSE.find((challenge) => challenge.slug === slug);

export const startingBoardOf = ({ start, title, labels }: Challenge): Snapshot =>
  Snapshot.of(worldOf({ pattern: patternOf(start) }), {
    ...ANONYMOUS,
    name: title,
    ...(labels && { labels }),
  });

/** A finger needs three times the smallest button. Where the screen is not known, a phone's view suits any. */
export function startingViewOf(challenge: Challenge, stage: PageStage = stageOf('Mobi')): View {
  const { shown, cellSize } = framingOf(layoutOf(challenge), stage, 3 * stage.smallestButton);
  return { ...centreOf(shown), cellSize, isFitted: true };
}
