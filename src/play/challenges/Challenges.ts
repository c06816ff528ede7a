import type { Challenge, Verdict } from '../../challenges/Challenge';
import { startOf } from '../../game/Game';
import type { Snapshot } from '../../game/Snapshot';
import type { BoardRecord } from '../../store/BoardTable';
import type { Identity } from '../../store/DeviceTable';
import type { GameStore } from '../../store/GameStore';
import type { PupilRecord } from '../../store/classes/PupilTable';
import type { Assignment } from '../../teaching/Assignment';
import type { Workers } from '../../workers/Workers';
import type { Assignments } from '../classes/Assignments';
import { COURSE, startingBoardOf } from './course';
import { loadChallenge } from './loadChallenge';
import { handedIn } from '../classes/PupilWork';
import { DOUBLE_CLICK_MS } from '../saves/doubleClick';
import type { OpenGame } from '../games/OpenGame';
import { gameWith } from '../games/defaultGame';
import type { Boards } from '../boards/Boards';
import { progressIn, type ProgressOf } from './Progress';

/** A larger drawing still passes, but is not kept. */
const MAX_KEPT_BYTES = 4 * 1024;

type Who = Pick<Identity, 'device' | 'owner'>;

/** Where a player meets a challenge: as a pupil whose class has been set it, or on their own. */
export interface Enrolment {
  readonly pupil?: PupilRecord;
  /** Whose progress counts there: the pupil's id, or the owner. */
  readonly learner: string;
  /** The assignments that are shown with it, or the course. */
  readonly list: readonly (Challenge | Assignment)[];
}

/** In a class, the solution is shown only after a pass, so that it cannot be copied. */
export const mayShowSolution = (
  { pupil }: Enrolment,
  challenge: Challenge,
  progressOf: ProgressOf,
): boolean => challenge.solution.length > 0 && (!pupil || progressOf(challenge).passed);

interface Checking {
  readonly signal?: AbortSignal;
  readonly mayBeDoubleClick?: boolean;
}

/** The latest drawing on a challenge's board, if Undo still reaches it. */
async function draftOf(game: OpenGame): Promise<Snapshot | undefined> {
  const { keyframes, cursor } = game.history;
  const draft = keyframes
    .slice(0, cursor + 1)
    .findLast(({ generation, kind }) => generation === 0n && kind !== 'start' && kind !== 'startChallenge');
  return draft && game.snapshotAt(startOf(draft));
}

/** What a player can do with a challenge, and how far they have got. */
export class Challenges {
  constructor(
    private readonly store: GameStore,
    private readonly workers: Workers,
    private readonly boards: Boards,
    private readonly assignments: Assignments,
  ) {}

  /** The challenge that a board answers, if it still exists. */
  onBoard({ challenge }: BoardRecord): Promise<Challenge | undefined> {
    return this.assignments.named(challenge);
  }

  /** If several of the device's classes have been set it, the one that it joined last has it. */
  async enrolmentOf({ device, owner }: Who, { slug, chapter }: Challenge): Promise<Enrolment> {
    const found = await this.assignments.setAt(device, (assignment) => assignment.slug === slug);
    if (found)
      return { pupil: found.pupil, learner: found.pupil.id, list: await this.assignments.listWith(found) };
    return { learner: owner, list: chapter ? COURSE : [] };
  }

  /** Gives a learner's progress with any challenge, from one reading of the store. */
  async progressOf(learner: string): Promise<ProgressOf> {
    return progressIn(await this.store.progress.list(learner));
  }

  /** The better of their own progress and what they have handed in to a class. */
  async courseProgressOf({ device, owner }: Who): Promise<ProgressOf> {
    const learners = [...(await this.store.pupils.seatedAt(device)).map(({ id }) => id), owner];
    const all = await Promise.all(learners.map((learner) => this.progressOf(learner)));
    return (challenge) =>
      all
        .map((progressOf) => progressOf(challenge))
        .reduce((best, other) => (other.passed && (!best.passed || other.best > best.best) ? other : best));
  }

  /** The slugs of the challenges whose boards have been drawn on. */
  async begunBy(owner: string): Promise<Set<string>> {
    const boards = await this.boards.list(owner);
    return new Set(boards.flatMap(({ challenge, game }) => (challenge && !game.isAsMade ? challenge : [])));
  }

  /** Makes the challenge's board, with its starting cells. It keeps the player's choice of grid for their next load. */
  createBoard({ board, history }: OpenGame, challenge: Challenge): Promise<BoardRecord> {
    const start = gameWith(startingBoardOf(challenge), history.lastEdit.chosenGrid);
    return this.boards.create(
      { owner: board.owner, challenge: challenge.slug, title: challenge.title },
      start,
    );
  }

  async start(game: OpenGame, who: Who, challenge: Challenge): Promise<void> {
    await loadChallenge(game, challenge, 'startChallenge');
    await this.showHints(who, challenge, 0);
  }

  /** The player's best answer. For a pupil, any attempt will do: the latest on `game`, or else one handed in. */
  async answerOf(who: Who, challenge: Challenge, game?: OpenGame): Promise<Snapshot | undefined> {
    const { pupil, learner } = await this.enrolmentOf(who, challenge);
    const { answer } = (await this.progressOf(learner))(challenge);
    if (answer || !pupil) return answer;
    return (game && (await draftOf(game))) ?? handedIn(this.store.handIns, pupil, challenge.slug);
  }

  restoreAnswer(game: OpenGame, challenge: Challenge, answer: Snapshot): Promise<void> {
    return loadChallenge(
      game,
      challenge,
      'restoreAnswer',
      answer.describedAs(startingBoardOf(challenge).about),
    );
  }

  /** Judges the last edit, at any current generation, and keeps the verdict. The game does not change. */
  async check(
    game: OpenGame,
    who: Who,
    challenge: Challenge,
    { signal, mayBeDoubleClick }: Checking,
  ): Promise<Verdict> {
    const { lastEdit } = game.history;
    const snapshot = await game.snapshotAt(startOf(lastEdit));
    const judged = await this.workers.run('check', { snapshot, puzzle: challenge }, { signal });
    const { pupil } = await this.enrolmentOf(who, challenge);
    // The wrong cells of a prediction reveal its answer, so for a teacher's own only a hand-in shows them.
    const isWithheld = !pupil && !challenge.chapter && challenge.goal.kind === 'predict';
    const verdict = isWithheld ? { ...judged, mistakes: undefined } : judged;
    const drawing = snapshot.bytes.length <= MAX_KEPT_BYTES ? snapshot.bytes : null;
    const attempt = {
      verdict: JSON.stringify(verdict),
      keyframe: lastEdit.id,
      pass: verdict.passed ? { score: verdict.score ?? 0, drawing } : undefined,
    };
    const repeatsAfter = mayBeDoubleClick ? Date.now() - DOUBLE_CLICK_MS : undefined;
    if (pupil)
      await this.assignments.handIn(pupil, challenge.slug, {
        ...attempt,
        drawing: snapshot.bytes,
        repeatsAfter,
      });
    else await this.store.progress.record(who.owner, challenge.slug, attempt);
    return verdict;
  }

  async showHints(who: Who, challenge: Challenge, count: number): Promise<void> {
    const { learner } = await this.enrolmentOf(who, challenge);
    await this.store.progress.showHints(learner, challenge.slug, count);
  }

  /** Returns to the drawing at generation 0, and drops the edits made in mid-run. Undo brings those back. */
  async rewind(game: OpenGame, challenge: Challenge): Promise<void> {
    const { lastEdit, timeline, earliest } = game.history;
    if (lastEdit.generation === 0n) return game.goTo(0n);
    const drawing = earliest === 0n ? await game.snapshotAt(startOf(timeline[0])) : undefined;
    await loadChallenge(game, challenge, 'rewindChallenge', drawing?.describedAs(game.about));
  }
}
