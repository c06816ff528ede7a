// What the small worker gives the full one, so that Undo and the stamp in hand need no server afterwards.
import { Game, snapshotName } from '../game/Game';
import { Snapshot } from '../game/Snapshot';
import type { About } from '../life/pattern/World';
import { WorldCache } from '../viewer/worker/WorldCache';

/** Packed boards share no memory. Those past this are left to the server, as after a reload. */
const MOST_BYTES = 32 * 2 ** 20;

interface PackedWorlds {
  /** It arrives as plain fields. */
  readonly game: Game;
  readonly boards: [name: string, snapshot: Uint8Array][];
}

export interface Handover {
  readonly worlds: PackedWorlds;
  /** The generation that is shown, and the one that is wanted. */
  readonly generation: bigint;
  readonly target: bigint;
  readonly descriptions: ReadonlyMap<string | null, About>;
  /** The stamp as it was given, and under the board's rule. */
  readonly stamps: Uint8Array[];
  readonly stampAbout: About;
}

/** The board that is shown, and then the others from the newest. */
export function packWorlds({ game, byName }: WorldCache, shown: bigint): PackedWorlds {
  const boards: PackedWorlds['boards'] = [];
  let size = 0;
  for (const name of new Set([snapshotName(game.momentAt(shown)), ...[...byName.keys()].reverse()])) {
    const world = byName.get(name);
    if (!world || size > MOST_BYTES) continue;
    const { bytes } = Snapshot.of(world);
    boards.push([name, bytes]);
    size += bytes.length;
  }
  return { game, boards };
}

export function unpackWorlds({ game, boards }: PackedWorlds): WorldCache {
  return new WorldCache(
    new Game(game.keyframes, game.cursor, game.generation, game.checkpoints, game.revisits),
    new Map(boards.map(([name, bytes]) => [name, new Snapshot(bytes).world])),
  );
}
