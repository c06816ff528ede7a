import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { CensusRow } from '../../analysis/census';
import { describeObjects, kindOfCode } from '../../analysis/objects/inventory';
import { startOf, type Keyframe } from '../../game/Game';
import type { Snapshot } from '../../game/Snapshot';
import { worldOf } from '../../life/pattern/World';
import { plainWorldOf } from '../../life/states/conversion';
import { toIcon } from '../../pictures/icon';
import { KeyedSemaphore } from '../../workers/KeyedSemaphore';
import { ResultCache } from '../../workers/ResultCache';
import { names } from '../../workers/tasks';
import type { Workers } from '../../workers/Workers';
import type { Games } from '../games/Games';
import type { OpenGame } from '../games/OpenGame';
import { mayBeLongest } from './ownDrawing';

const MAX_DRAWING_BYTES = 64 * 1024;
const MAX_WAITING = 100;
const MAX_PICTURES = 5;
const KEPT_SEARCHES = 10_000;
const KEPT_BYTES = 8 * 2 ** 20;
/** How soon a search that failed, or found the queue full, may be tried again. */
const RETRY_MS = 5000;

/** How the run from one edit dies or settles. */
export interface Ending {
  readonly generation: bigint;
  /** In generations since the edit. */
  readonly lasted: number;
  /** Such as "4 blocks and a glider". */
  readonly left: string;
  /** The commonest objects, each with a picture in SVG. */
  readonly pictured: readonly (CensusRow & { readonly icon: string })[];
}

/** With no ending, the run has none or it lies beyond the budget. */
interface Result {
  readonly ending?: Ending;
}

interface Search {
  /** Never fails. */
  readonly over: Promise<void>;
  result?: Result;
}

const NONE: Search = { over: Promise.resolve(), result: {} };

/** Finds endings in the background, one at a time, so that they never hold more than one thread. */
export class Endings {
  /** By board and keyframe, so that a tick pays for one look-up. */
  private readonly searches = new LRUCache<string, Search>({ max: KEPT_SEARCHES });
  /** By the drawing's bytes, since a whole class may load one pattern. */
  private readonly results = new ResultCache<Result>(
    KEPT_BYTES,
    ({ ending }) => 256 + JSON.stringify(ending?.pictured ?? []).length,
  );
  private readonly queue = new KeyedSemaphore(1);
  /** The keyframe that was asked about last, for each board that is waiting. */
  private readonly wanted = new Map<string, string>();

  constructor(
    private readonly workers: Workers,
    private readonly games: Games,
  ) {}

  /** Starts to look for the ending that follows from an edit, unless that has been done. */
  search(game: OpenGame, keyframe: Keyframe): Search {
    // A challenge has Check to say what became of the drawing.
    if (game.board.challenge || keyframe.bytes > MAX_DRAWING_BYTES) return NONE;
    const key = `${game.board.key} ${keyframe.id}`;
    const known = this.searches.get(key);
    if (known) return known;
    const search: Search = {
      over: this.findQueued(game, keyframe).then(
        (result) => void (result ? (search.result = result) : this.searches.delete(key)),
        () => void setTimeout(() => this.searches.delete(key), RETRY_MS).unref(),
      ),
    };
    this.searches.set(key, search);
    return search;
  }

  /** Keeps the run as the player's longest, if it is. The game's version stays, so no tab's edit is refused. */
  async credit(game: OpenGame, keyframe: Keyframe, { lasted }: Ending): Promise<void> {
    const isLonger = ({ state }: OpenGame): boolean => lasted > (state.longestRun?.generations ?? 0);
    if (!isLonger(game) || !mayBeLongest(game.history, keyframe, lasted)) return;
    await this.games.adjust(game.board, (latest) => {
      if (isLonger(latest)) latest.update({ longestRun: { generations: lasted, keyframe: keyframe.id } });
    });
  }

  /** Gives nothing if the player has gone on to another edit while this one was queued. */
  private async findQueued(game: OpenGame, keyframe: Keyframe): Promise<Result | undefined> {
    const { key } = game.board;
    if (this.queue.count('search') >= MAX_WAITING) throw new Error('Too many searches are waiting.');
    this.wanted.set(key, keyframe.id);
    return this.queue.hold('search', async () => {
      if (this.wanted.get(key) !== keyframe.id) return undefined;
      this.wanted.delete(key);
      const drawing = await game.snapshotAt(startOf(keyframe));
      return this.results.get(hash('sha256', drawing.bytes), () => this.find(drawing));
    });
  }

  private async find(snapshot: Snapshot): Promise<Result> {
    const found = await this.workers.run('ending', { snapshot });
    if (!found.census) return {};
    const census = names.census(found.census, plainWorldOf(worldOf(snapshot.ruleAndGrid))!);
    const generation = BigInt(census.settlesAt!);
    const left = describeObjects(census.objects.map((row) => ({ ...row, kind: kindOfCode(row.apgcode) })));
    const pictured = census.objects.slice(0, MAX_PICTURES).flatMap((row) => {
      const icon = toIcon(row.apgcode, snapshot.ruleAndGrid.rule);
      return icon ? { ...row, icon } : [];
    });
    return { ending: { generation, lasted: Number(generation - snapshot.generation), left, pictured } };
  }
}
