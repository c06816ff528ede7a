import { USUAL_LOOK } from '../display/look';
import { Game, snapshotName } from '../game/Game';
import type { GameStore } from '../store/GameStore';
import { isBusy } from '../store/JobTable';
import type { Workshop } from '../workers/Workshop';
import { randomId } from './ids';
import { Job } from './Jobs';
import { FIRST_LABEL, OpenGame, type Tools } from './OpenGame';
import type { Opening } from './opening';
import { decodeState, encodeState, type PlayerState } from './PlayerState';
import { Conflict } from './refusals';
import { SnapshotGone, Snapshots, UNTOUCHED } from './Snapshots';

/** Each lost race means that another request won, so only a flood of them uses these up. */
const MAX_ATTEMPTS = 1000;

export type Change = (play: OpenGame) => Promise<void> | void;

/** Reads players' games from the store, and commits changes to them. Any server may do so at any time. */
export class Games {
  private readonly tools: Tools;

  constructor(
    private readonly store: GameStore,
    workshop: Workshop,
    opening: Opening,
  ) {
    this.tools = { workshop, opening, snapshots: new Snapshots(store, opening.snapshot) };
  }

  read(player: string): Promise<OpenGame> {
    return this.look(player, (play) => play);
  }

  /** Runs `reader` on the player's game, again if the game moves on beneath it. */
  look<T>(player: string, reader: (play: OpenGame) => Promise<T> | T): Promise<T> {
    return this.retrying(async () => ({ result: await reader(await this.open(player, UNTOUCHED)) }));
  }

  /** Runs `change` on the player's game and stores the result, again if another request commits first. */
  change(player: string, change: Change): Promise<OpenGame> {
    const firstKeyframe = randomId(12);
    return this.retrying(async () => {
      const play = await this.open(player, firstKeyframe);
      const before = play.state;
      await change(play);
      return (play.state === before || (await this.commit(play, before))) && { result: play };
    });
  }

  private async retrying<T>(attempt: () => Promise<{ result: T } | false>): Promise<T> {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      try {
        const outcome = await attempt();
        if (outcome) return outcome.result;
      } catch (error) {
        if (!(error instanceof SnapshotGone)) throw error;
      }
    }
    throw new Conflict('The game is changing too fast for this request. Try again.');
  }

  private async open(player: string, firstKeyframe: string): Promise<OpenGame> {
    const { revision, state: json, job } = await this.store.player(player);
    if (json) {
      const state = decodeState(json);
      const snapshot = await this.tools.snapshots.stored(player, state.game.now);
      return new OpenGame(this.tools, player, revision, state, snapshot, job);
    }
    const { snapshot } = this.tools.opening;
    const play = new OpenGame(this.tools, player, revision, this.newState(firstKeyframe), snapshot, job);
    play.made.set(snapshotName(play.history.now), snapshot);
    return play;
  }

  private newState(id: string): PlayerState {
    const { snapshot, pace, borrowsGrid } = this.tools.opening;
    const { generation, bytes } = snapshot;
    const keyframe = {
      id,
      label: FIRST_LABEL,
      generation,
      startsRun: true,
      borrowsGrid,
      bytes: bytes.length,
      leftAt: generation,
    };
    const game = new Game([keyframe], 0, generation);
    return {
      game,
      view: null,
      look: USUAL_LOOK,
      pace,
      author: '',
      run: null,
      notices: [],
      lastRequest: null,
    };
  }

  private async commit(play: OpenGame, before: PlayerState): Promise<boolean> {
    const { player, revision, state, made } = play;
    const had = new Set(revision > 0 ? before.game.stored.map(snapshotName) : []);
    const needed = new Set(state.game.stored.map(snapshotName));
    const add = new Map([...needed].filter((key) => !had.has(key)).map((key) => [key, made.get(key)!.bytes]));
    const remove = [...had].filter((key) => !needed.has(key));
    const isBesideJob = isBusy(play.job) && !(play.control instanceof Job);
    const commit = { revision, state: encodeState(state), add, remove, isBesideJob };
    if (!(await this.store.commit(player, commit))) return false;
    this.tools.snapshots.remember(state.game.now, play.snapshot);
    for (const key of remove) this.tools.snapshots.forget(key);
    return true;
  }
}
