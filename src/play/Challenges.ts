import type { Challenge, Verdict } from '../challenges/Challenge';
import { startOf } from '../game/Game';
import { InputError } from '../InputError';
import type { ProgressTable } from '../store/ProgressTable';
import type { Workers } from '../workers/Workers';
import { startingBoardOf } from './course';
import type { OpenGame } from './OpenGame';
import type { Opening } from './opening';
import { progressIn, type ProgressOf } from './Progress';

/** A larger drawing still passes, but is not kept. */
const MAX_KEPT_BYTES = 4 * 1024;

/** What a player can do with a challenge, and how far they have got. */
export class Challenges {
  constructor(
    private readonly table: ProgressTable,
    private readonly workers: Workers,
    private readonly opening: Opening,
  ) {}

  /** Gives a player's progress with any challenge, from one reading of the store. */
  async progressOf(player: string): Promise<ProgressOf> {
    return progressIn(await this.table.list(player));
  }

  async start(game: OpenGame, challenge: Challenge): Promise<void> {
    await game.startChallenge(challenge, 'start a challenge');
    await this.showHints(game.player, challenge, 0);
  }

  /** Starts the challenge with the player's best answer on the board. */
  async resumeBest(game: OpenGame, challenge: Challenge): Promise<void> {
    const { answer } = (await this.progressOf(game.player))(challenge);
    if (!answer) throw new InputError('No answer of yours to this challenge has been kept.');
    const board = answer.describedAs(startingBoardOf(challenge).about);
    await game.startChallenge(challenge, 'bring back an answer', board);
  }

  /** Judges the last edit, wherever the player stands, and keeps the verdict. The game does not change. */
  async check(game: OpenGame, challenge: Challenge, signal?: AbortSignal): Promise<Verdict> {
    const { lastEdit } = game.history;
    const snapshot = await game.snapshotAt(startOf(lastEdit));
    const verdict = await this.workers.run('check', { snapshot, puzzle: challenge }, { signal });
    const drawing = snapshot.bytes.length <= MAX_KEPT_BYTES ? snapshot.bytes : null;
    await this.table.record(game.player, challenge.slug, {
      verdict: JSON.stringify(verdict),
      keyframe: lastEdit.id,
      pass: verdict.passed ? { score: verdict.score ?? 0, drawing } : undefined,
    });
    return verdict;
  }

  showHints(player: string, { slug }: Challenge, count: number): Promise<void> {
    return this.table.showHints(player, slug, count);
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
}
