import { box, min, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { PlainWorld, World } from '../../life/pattern/World';
import { coverageOf } from '../coverage';
import { hasTable, outOfMemory, type EngineKind } from '../Engine';
import { IO_BUFFER, TILE_BYTES, TILE_SIDE } from './layout';
import { TILES, type Tiles } from './program';
import { readPattern, readRaster } from './reading';
import { setShape } from './shape';
import { SteppingEngine } from './SteppingEngine';

/** Tile positions are 32-bit, so a pattern can start no wider or taller than this. */
const MAX_TILED_SIDE = 2n ** 34n;
/** About a millisecond's work. */
const VISITS_PER_WATCH = 10_000;

/** The nearest multiple of a large power of two, so that squares stay aligned wherever the pattern is. */
export const originNear = (place: bigint): bigint => (place + MAX_TILED_SIDE / 2n) & -MAX_TILED_SIDE;

/** Why a world cannot be held in `most` tiles, if it cannot. */
export function tilesRefusal({ pattern }: World, most: number): string | undefined {
  const { width = 0n, height = 0n } = pattern.bounds ?? {};
  if (width > MAX_TILED_SIDE || height > MAX_TILED_SIDE) {
    return `The tiles engine cannot take a pattern over ${MAX_TILED_SIDE} cells across.`;
  }
  const fitsIfSolid = (Number(width) / TILE_SIDE + 2) * (Number(height) / TILE_SIDE + 2) <= most;
  if (fitsIfSolid || coverageOf(pattern).tiles <= most) return undefined;
  return `The tiles engine has memory for ${most} tiles, and the pattern covers more.`;
}

/** Steps only the 64×64 tiles in which something is happening. It suits chaos, and takes every grid. */
export class TileEngine extends SteppingEngine {
  private readonly x: bigint;
  private readonly y: bigint;

  /** The cells must all lie on the grid. */
  constructor(
    { pattern, rule, topology, generation }: PlainWorld,
    private readonly memoryBytes: number,
    private readonly tiles: Tiles = TILES.start(rule),
    /** Of all the cells that it will be given. */
    bounds: Box | null = pattern.bounds,
  ) {
    super(generation);
    this.x = originNear(bounds?.x ?? 0n);
    this.y = originNear(bounds?.y ?? 0n);
    setShape(tiles, topology);
    tiles.setParity(Number(generation & 1n));
    tiles.setMemoryLimit(memoryBytes);
    this.add(pattern);
    tiles.wakeAdded();
    this.checkRoom();
  }

  get tileCount(): number {
    return this.tiles.tileCount.value;
  }

  get awakeCount(): number {
    return this.tiles.awake.value;
  }

  get visits(): number {
    return this.tiles.visits.value;
  }

  population(): bigint {
    return BigInt(this.tiles.population());
  }

  bounds(): Box | null {
    if (!this.tiles.findBounds()) return null;
    const [left, top, right, bottom] = new BigInt64Array(this.tiles.memory.buffer, IO_BUFFER, 4);
    return box(this.x + left, this.y + top, right - left + 1n, bottom - top + 1n);
  }

  raster(window: Window): Uint8Array {
    return readRaster(this.tiles, { ...window, x: window.x - this.x, y: window.y - this.y });
  }

  pattern(): Pattern {
    return readPattern(this.tiles).translate(this.x, this.y);
  }

  protected stepToward(stop: bigint): void {
    const wanted = Number(min(stop - this.generation, BigInt(VISITS_PER_WATCH)));
    this.generation += BigInt(this.tiles.run(wanted, VISITS_PER_WATCH));
    this.checkRoom();
  }

  protected fingerprint(): bigint {
    return this.tiles.fingerprint();
  }

  private checkRoom(): void {
    if (this.tiles.isFull.value) throw outOfMemory(this.memoryBytes);
  }

  protected add(pattern: Pattern): void {
    const { tiles } = this;
    let buffer = new Uint16Array(0);
    let leaves = 0;
    pattern.translate(-this.x, -this.y).forEachLeaf((rows, x, y) => {
      // Growing the memory empties every view of it.
      if (buffer.length === 0) buffer = new Uint16Array(tiles.memory.buffer, IO_BUFFER, rows.length);
      buffer.set(rows);
      tiles.addLeaf(x, y);
      if (++leaves % 1024 === 0) this.checkRoom();
    });
    this.checkRoom();
  }
}

export const TILE_ENGINE: EngineKind<PlainWorld> = {
  name: 'tiles',
  algorithm: 'tiles',
  visitEffort: 50,
  runs: hasTable,
  refusal: (world, memoryBytes) => tilesRefusal(world, Math.floor(memoryBytes / TILE_BYTES)),
  create: (world, memoryBytes) => new TileEngine(world, memoryBytes),
};
