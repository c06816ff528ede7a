// Run without script: a frame asks for each generation by number, and the game follows it.
import { setTimeout as sleep } from 'node:timers/promises';
import { randomId } from './ids';
import type { OpenGame } from './OpenGame';
import type { Services } from './services';

/** One generation of one run. */
export interface RefreshStep {
  readonly run: string;
  readonly generation: bigint;
}

/** A browser waits whole seconds only, so the server holds a request for the rest. */
const LONGEST_HOLD_MS = 1000;
/** A browser is at most this many frames behind the server; more, and it is a tab that was left. */
const MAX_UNSEEN = 3n;

export function startRun(play: OpenGame, pace: number = play.state.pace): void {
  play.set({ pace, run: play.state.run ?? randomId(6) });
}

/** Ends the run on the last frame that reached the player's browser, which the server may have passed. */
export async function stopRun(play: OpenGame, seen: RefreshStep | undefined): Promise<void> {
  const { run, game } = play.state;
  if (!run) return;
  play.set({ run: null });
  if (seen?.run !== run || seen.generation < game.earliest) return;
  const unseen = game.generation - seen.generation;
  if (unseen > 0n && unseen <= MAX_UNSEEN) await play.goTo(seen.generation);
}

const isNext = ({ state }: OpenGame, frame: RefreshStep): boolean =>
  state.run === frame.run && state.game.generation + 1n === frame.generation;

/** Advances to `frame` at the time `due` if it is the run's next. Any other frame changes nothing. */
export async function showFrame(
  { games, actions }: Services,
  player: string,
  frame: RefreshStep,
  due: number,
): Promise<OpenGame> {
  // The step is computed outside the player's turn, so that Pause never waits behind it.
  const ready = await games.look(player, async (play) => {
    if (isNext(play, frame)) await play.snapshotAt(play.history.momentAt(frame.generation));
    return play;
  });
  if (!isNext(ready, frame)) return ready;
  await sleep(Math.max(0, Math.min(due - Date.now(), LONGEST_HOLD_MS)));
  return actions.adjust(player, async (play) => {
    if (isNext(play, frame)) await play.tick();
  });
}
