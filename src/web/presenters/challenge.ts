// What views/partials/challenges/challenge.ejs shows beside the board, and challenge-guide.ejs over it.
import type { Request } from 'express';
import type { Challenge, Verdict } from '../../challenges/Challenge';
import { describeAllowance } from '../../challenges/check';
import { guideOf, layoutOf, targetsOf, type Guide } from '../../challenges/view';
import type { Point } from '../../life/pattern/Pattern';
import { mayShowSolution } from '../../play/challenges/Challenges';
import { challengeNamed } from '../../play/challenges/course';
import type { OpenGame } from '../../play/games/OpenGame';
import type { Progress } from '../../play/challenges/Progress';
import { describeBest, endingAt, nextChallenge } from './course';
import { identityOf } from '../requests/identity';

const letterAt = (at: number): string => String.fromCharCode('A'.charCodeAt(0) + at);

/** For those who cannot see the board. The Draw panel and the canvas's cursor count the same way. */
const placesOf = (cells: readonly Point[]): string =>
  cells.map(([x, y]) => `row ${y}, column ${x}`).join('; ');

function guideFor(challenge: Challenge, { hints }: Progress, verdict?: Verdict): Guide {
  return {
    ...guideOf(challenge),
    rings: hints > challenge.hints.length ? challenge.solution : [],
    letters: (verdict?.mistakes ?? []).map(({ cell }, at) => ({ cell, letter: letterAt(at) })),
  };
}

export async function challengeCard(game: OpenGame, req: Request): Promise<object | undefined> {
  const { history } = game;
  const { challenges } = req.app.services;
  const challenge = await challenges.onBoard(game.board);
  if (!challenge) return undefined;
  const enrolment = await challenges.enrolmentOf(await identityOf(req), challenge);
  const { pupil, learner, list } = enrolment;
  const progressOf = await challenges.progressOf(learner);
  const progress = progressOf(challenge);
  // A verdict is shown only with the drawing that it is about.
  const verdict = progress.keyframe === history.lastEdit.id ? progress.verdict : undefined;
  const hasSolution = mayShowSolution(enrolment, challenge, progressOf);
  const next = nextChallenge(progressOf, challenge, list);
  return {
    ...challenge,
    number: list.findIndex(({ slug }) => slug === challenge.slug) + 1,
    total: list.length,
    isAssignment: !!pupil,
    hasSolution,
    keyframe: history.lastEdit.id,
    allowance: describeAllowance(challenge),
    guide: guideFor(challenge, progress, verdict),
    layout: layoutOf(challenge),
    targets: targetsOf(challenge.goal),
    progress,
    verdict,
    best: describeBest(challenge, progress),
    next,
    ending: challenge.chapter && !pupil ? endingAt(challenge, challengeNamed(next?.slug)) : undefined,
    hasRun: history.generation > 0n || history.lastEdit.generation > 0n || !!game.state.refreshId,
    placesOf,
  };
}
