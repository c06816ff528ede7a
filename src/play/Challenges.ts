import type { Challenge, Verdict } from '../challenges/Challenge';
import { startOf } from '../game/Game';
import { InputError, LimitError } from '../InputError';
import type { GameStore } from '../store/GameStore';
import { MAX_ATTEMPTS, type HandIn } from '../store/HandInTable';
import type { PupilRecord } from '../store/PupilTable';
import type { Workers } from '../workers/Workers';
import type { Assignments } from './Assignments';
import { COURSE, startingBoardOf } from './course';
import { handedIn } from './Desks';
import type { OpenGame } from './OpenGame';
import type { Opening } from './opening';
import { progressIn, type ProgressOf } from './Progress';
import { DOUBLE_CLICK_MS } from './SavedBoards';

/** A larger drawing still passes, but is not kept. */
const MAX_KEPT_BYTES = 4 * 1024;

/** Where a player meets a challenge: as a pupil whose class has been set it, or on their own. */
export interface Setting {
  readonly pupil?: PupilRecord;
  /** Whose progress counts there: the pupil's id, or the player's. */
  readonly learner: string;
  /** The class's assignments, or the course. */
  readonly list: readonly Challenge[];
}

interface Checking {
  readonly signal?: AbortSignal;
  readonly mayBeDoubleClick?: boolean;
}

/** What a player can do with a challenge, and how far they have got. */
export class Challenges {
  constructor(
    private readonly store: GameStore,
    private readonly workers: Workers,
    private readonly opening: Opening,
    private readonly assignments: Assignments,
  ) {}

  /** If several of the player's classes have been set it, the one that they joined last has it. */
  async settingOf(player: string, { slug, chapter }: Challenge): Promise<Setting> {
    for (const pupil of await this.store.pupils.playedBy(player)) {
      const list = await this.assignments.inClass(pupil.classId);
      if (list.some((challenge) => challenge.slug === slug)) return { pupil, learner: pupil.id, list };
    }
    return { learner: player, list: chapter ? COURSE : [] };
  }

  /** Gives a player's progress with any challenge, from one reading of the store. */
  async progressOf(player: string): Promise<ProgressOf> {
    return progressIn(await this.store.progress.list(player));
  }

  async start(game: OpenGame, challenge: Challenge): Promise<void> {
    await game.startChallenge(challenge, 'start a challenge');
    await this.showHints(game.player, challenge, 0);
  }

  /** Starts the challenge with the player's best answer on the board. For a pupil, a miss will do. */
  async resumeBest(game: OpenGame, challenge: Challenge): Promise<void> {
    const { pupil } = await this.settingOf(game.player, challenge);
    const answer = pupil
      ? await handedIn(this.store.handIns, pupil, challenge.slug)
      : (await this.progressOf(game.player))(challenge).answer;
    if (!answer && pupil) return this.start(game, challenge);
    if (!answer) throw new InputError('No answer of yours to this challenge has been kept.');
    const board = answer.describedAs(startingBoardOf(challenge).about);
    await game.startChallenge(challenge, 'bring back an answer', board);
  }

  /** Judges the last edit, wherever the player stands, and keeps the verdict. The game does not change. */
  async check(
    game: OpenGame,
    challenge: Challenge,
    { signal, mayBeDoubleClick }: Checking,
  ): Promise<Verdict> {
    const { lastEdit } = game.history;
    const snapshot = await game.snapshotAt(startOf(lastEdit));
    const verdict = await this.workers.run('check', { snapshot, puzzle: challenge }, { signal });
    const drawing = snapshot.bytes.length <= MAX_KEPT_BYTES ? snapshot.bytes : null;
    const attempt = {
      verdict: JSON.stringify(verdict),
      keyframe: lastEdit.id,
      pass: verdict.passed ? { score: verdict.score ?? 0, drawing } : undefined,
    };
    const repeatsAfter = mayBeDoubleClick ? Date.now() - DOUBLE_CLICK_MS : undefined;
    await this.handIn(game.player, challenge, { ...attempt, drawing: snapshot.bytes, repeatsAfter });
    await this.store.progress.record(game.player, challenge.slug, attempt);
    return verdict;
  }

  async showHints(player: string, challenge: Challenge, count: number): Promise<void> {
    const { learner } = await this.settingOf(player, challenge);
    await this.store.progress.showHints(learner, challenge.slug, count);
  }

  /** A tick in class has to be earned, so there the solution comes only after a pass. */
  async mayShowSolution({ pupil }: Setting, challenge: Challenge): Promise<boolean> {
    return challenge.solution.length > 0 && (!pupil || (await this.progressOf(pupil.id))(challenge).passed);
  }

  /** Returns to the drawing at generation 0, and drops the edits made in mid-run. Undo brings those back. */
  async rewind(game: OpenGame, challenge: Challenge): Promise<void> {
    const { lastEdit, timeline, earliest } = game.history;
    if (lastEdit.generation === 0n) return game.goTo(0n);
    const drawing = earliest === 0n ? await game.snapshotAt(startOf(timeline[0])) : undefined;
    await game.startChallenge(challenge, 'go back to the drawing', drawing?.describedAs(game.about));
  }

  /** Brings back the board from before the challenges, or a new game's if the history no longer reaches it. */
  async leave(game: OpenGame): Promise<void> {
    const { keyframes, cursor, lastEdit } = game.history;
    if (!lastEdit.challenge) return;
    const own = keyframes.slice(0, cursor).findLast(({ challenge }) => !challenge);
    const board = own ? await game.boardAsLeft(own) : this.opening.board;
    await game.replace(board, 'leave the challenge');
  }

  private async handIn(player: string, challenge: Challenge, handIn: HandIn): Promise<void> {
    const { pupil } = await this.settingOf(player, challenge);
    if (!pupil || (await this.store.handIns.add(pupil, challenge.slug, handIn))) return;
    // The teacher may have removed the pupil or the assignment just now.
    if ((await this.settingOf(player, challenge)).pupil?.id !== pupil.id) return;
    throw new LimitError(
      `You have handed this in ${MAX_ATTEMPTS} times, which is the limit. Go on to another.`,
    );
  }
}
