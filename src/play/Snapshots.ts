import { LRUCache } from 'lru-cache';
import { snapshotName, type Moment } from '../game/Game';
import { Snapshot } from '../game/Snapshot';
import type { GameStore } from '../store/GameStore';

const CACHE_BYTES = 96 * 2 ** 20;
/** Roughly what a snapshot takes once its cells are unpacked. */
const weigh = ({ bytes }: Snapshot): number => 16 * 1024 + Math.min(bytes.length * 8, bytes.length + 2 ** 18);

/** The keyframe of a game that has never been changed. Its snapshot is the server's opening. */
export const UNTOUCHED = 'untouched';

/** Another request dropped a snapshot after this one read the game. Reading it again will do. */
export class SnapshotGone extends Error {}

/** Reads snapshots through a cache. A moment's cells never change, so no entry goes stale. */
export class Snapshots {
  private readonly cache = new LRUCache<string, Snapshot>({ maxSize: CACHE_BYTES, sizeCalculation: weigh });

  constructor(
    private readonly store: GameStore,
    private readonly opening: Snapshot,
  ) {}

  cached(moment: Moment): Snapshot | undefined {
    const isOpening = moment.keyframe === UNTOUCHED && moment.generation === this.opening.generation;
    return isOpening ? this.opening : this.cache.get(snapshotName(moment));
  }

  remember(moment: Moment, snapshot: Snapshot): Snapshot {
    this.cache.set(snapshotName(moment), snapshot);
    return snapshot;
  }

  forget(key: string): void {
    this.cache.delete(key);
  }

  async stored(player: string, moment: Moment): Promise<Snapshot> {
    const cached = this.cached(moment);
    if (cached) return cached;
    const bytes = await this.store.snapshot(player, snapshotName(moment));
    if (!bytes) throw new SnapshotGone();
    return this.remember(moment, new Snapshot(bytes));
  }
}
