import { snapshotName, type Game, type Moment } from '../../game/Game';
import type { World } from '../../life/pattern/World';

/** A Game, and the boards of its keyframes and checkpoints that this tab has. The server has the rest. */
export class WorldCache {
  constructor(
    public game: Game,
    readonly byName = new Map<string, World>(),
  ) {}

  /** The world from which a moment is quickest to reach. */
  nearest(moment: Moment): World | undefined {
    return this.byName.get(snapshotName(moment)) ?? this.byName.get(snapshotName(this.game.nearest(moment)));
  }

  add(keyframe: string, world: World): void {
    const moment = { keyframe, generation: world.generation };
    this.byName.set(snapshotName(moment), world);
    // Worlds share most of their memory, so their size sets no limit.
    this.setGame(this.game.withCheckpoint(moment, 0));
  }

  /** Evicts unused boards, but keeps those that Undo returns to, so that it is instant and works offline. */
  setGame(game: Game): void {
    this.game = game;
    const names = game.storedNames;
    for (const { id, leftAt } of game.keyframes)
      names.add(snapshotName({ keyframe: id, generation: leftAt }));
    for (const name of this.byName.keys()) if (!names.has(name)) this.byName.delete(name);
  }
}
