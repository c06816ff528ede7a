// What views/partials/challenge.ejs shows beside the board, and challenge-guide.ejs over it.
import type { Request } from 'express';
import type { Challenge, Verdict } from '../../challenges/Challenge';
import { describeAllowance } from '../../challenges/check';
import type { Guide } from '../../challenges/view';
import type { Point } from '../../life/pattern/Pattern';
import type { Progress } from '../../play/Challenges';
import { COURSE } from '../../play/course';
import type { OpenGame } from '../../play/OpenGame';
import { describeBest, nextChallenge } from './course';

const letterAt = (at: number): string => String.fromCharCode('A'.charCodeAt(0) + at);

/** For those who cannot see the board. The Draw panel and the canvas's cursor count the same way. */
const placesOf = (cells: readonly Point[]): string =>
  cells.map(([x, y]) => `row ${y}, column ${x}`).join('; ');

/** A verdict is shown only with the drawing that it is about. One that cannot be read is made again by Check. */
function verdictIn({ verdict, keyframe }: Progress, game: OpenGame): Verdict | undefined {
  try {
    return keyframe === game.history.lastEdit.id ? JSON.parse(verdict!) : undefined;
  } catch {
    return undefined;
  }
}

function guideOf({ area, goal, hints, solution }: Challenge, progress: Progress, verdict?: Verdict): Guide {
  return {
    area: area && [Number(area.x), Number(area.y), Number(area.width), Number(area.height)],
    dots: 'cells' in goal ? goal.cells : [],
    rings: progress.hints > hints.length ? solution : [],
    letters: (verdict?.mistakes ?? []).map(({ cell }, at) => ({ cell, letter: letterAt(at) })),
  };
}

export async function challengeCard(game: OpenGame, req: Request): Promise<object | undefined> {
  const { challenge, history } = game;
  if (!challenge) return undefined;
  const progressOf = await req.app.services.challenges.progressOf(game.player);
  const progress = progressOf(challenge);
  const verdict = verdictIn(progress, game);
  return {
    ...challenge,
    number: COURSE.indexOf(challenge) + 1,
    total: COURSE.length,
    keyframe: history.lastEdit.id,
    allowance: describeAllowance(challenge),
    guide: guideOf(challenge, progress, verdict),
    progress,
    verdict,
    best: describeBest(challenge, progress),
    next: nextChallenge(progressOf, challenge),
    hasRun: history.generation > 0n || history.lastEdit.generation > 0n || !!game.state.refreshId,
    placesOf,
  };
}
