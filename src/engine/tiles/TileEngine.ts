import { box, min, type Box } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { World } from '../../life/pattern/World';
import { coverageOf } from '../coverage';
import { outOfMemory, type Engine, type EngineKind, type Watcher } from '../Engine';
import { CycleFinder } from './CycleFinder';
import { MAILBOX, SEAMS, TILE_BYTES, TILE_SIDE } from './layout';
import { TILES, type Tiles } from './program';
import { readPattern, readRaster } from './reading';
import { seamsOf } from './seams';

/** Tile positions are 32-bit, so a pattern can start no wider or taller than this. */
const MAX_TILED_SIDE = 2n ** 34n;
const ENDLESS = box(-(2 ** 40), -(2 ** 40), 2 ** 41, 2 ** 41);
/** About a millisecond's work. */
const VISITS_PER_WATCH = 10_000;

/** The nearest multiple of a large power of two, so that squares stay aligned wherever the pattern is. */
const originNear = (place: bigint): bigint => (place + MAX_TILED_SIDE / 2n) & -MAX_TILED_SIDE;

function refusal({ pattern }: World, memoryBytes: number): string | undefined {
  const { width = 0n, height = 0n } = pattern.bounds ?? {};
  if (width > MAX_TILED_SIDE || height > MAX_TILED_SIDE) {
    return `The tiles engine cannot take a pattern over ${MAX_TILED_SIDE} cells across.`;
  }
  const most = Math.floor(memoryBytes / TILE_BYTES);
  const fitsIfSolid = (Number(width) / TILE_SIDE + 2) * (Number(height) / TILE_SIDE + 2) <= most;
  if (fitsIfSolid || coverageOf(pattern).tiles <= most) return undefined;
  return `The tiles engine has memory for ${most} tiles, and the pattern covers more.`;
}

/** Steps only the 64×64 tiles in which something is happening. It suits chaos, and takes every grid. */
export class TileEngine implements Engine {
  readonly name = 'tiles';
  generation: bigint;

  private readonly tiles: Tiles;
  private readonly cycles: CycleFinder;
  private readonly x: bigint;
  private readonly y: bigint;

  /** The cells must all lie on the grid. */
  constructor(
    { pattern, rule, topology, generation }: World,
    private readonly memoryBytes: number,
  ) {
    this.generation = generation;
    this.x = originNear(pattern.bounds?.x ?? 0n);
    this.y = originNear(pattern.bounds?.y ?? 0n);
    const tiles = (this.tiles = TILES.start(rule));
    const grid = topology.across(ENDLESS);
    const seams = seamsOf(topology, grid);
    new BigInt64Array(tiles.memory.buffer, SEAMS).set(seams.flat().map(BigInt));
    tiles.setSeamCount(seams.length);
    tiles.setGrid(Number(grid.x), Number(grid.y), Number(grid.width), Number(grid.height));
    tiles.setParity(Number(generation & 1n));
    tiles.setMemoryLimit(memoryBytes);
    this.load(pattern.translate(-this.x, -this.y));

    const fingerprintCost = (): number => this.tileCount / (1 + this.awakeCount);
    const subject = { fingerprint: tiles.fingerprint, pattern: () => this.pattern(), fingerprintCost };
    this.cycles = new CycleFinder(subject, generation);
  }

  get tileCount(): number {
    return this.tiles.tileCount.value;
  }

  /** How many tiles the last generation stepped. */
  get awakeCount(): number {
    return this.tiles.awake.value;
  }

  /** How many tiles have been stepped in all. */
  get visits(): number {
    return this.tiles.visits.value;
  }

  advance(generations: bigint, watcher: Watcher = () => true): void {
    const { tiles, cycles } = this;
    const target = this.generation + generations;
    while (this.generation < target) {
      const period = this.awakeCount === 0 ? 2n : cycles.period;
      if (period) this.generation = target - ((target - this.generation) % period);
      const stop = period ? target : min(target, cycles.due);
      const wanted = Number(min(stop - this.generation, BigInt(VISITS_PER_WATCH)));
      this.generation += BigInt(tiles.run(wanted, VISITS_PER_WATCH));
      if (tiles.isFull.value) throw outOfMemory(this.memoryBytes);
      if (!period && this.generation === cycles.due) cycles.look(this.generation, target - this.generation);
      if (!watcher(this.generation)) return;
    }
  }

  population(): bigint {
    return BigInt(this.tiles.population());
  }

  bounds(): Box | null {
    if (!this.tiles.findBounds()) return null;
    const [left, top, right, bottom] = new BigInt64Array(this.tiles.memory.buffer, MAILBOX, 4);
    return box(this.x + left, this.y + top, right - left + 1n, bottom - top + 1n);
  }

  raster(window: Window): Uint8Array {
    return readRaster(this.tiles, { ...window, x: window.x - this.x, y: window.y - this.y });
  }

  pattern(): Pattern {
    return readPattern(this.tiles).translate(this.x, this.y);
  }

  private load(pattern: Pattern): void {
    const { tiles } = this;
    let mailbox = new Uint16Array(0);
    const checkRoom = (): void => {
      if (tiles.isFull.value) throw outOfMemory(this.memoryBytes);
    };
    let leaves = 0;
    pattern.forEachLeaf((rows, x, y) => {
      // Growing the memory empties every view of it.
      if (mailbox.length === 0) mailbox = new Uint16Array(tiles.memory.buffer, MAILBOX, rows.length);
      mailbox.set(rows);
      tiles.addLeaf(x, y);
      if (++leaves % 1024 === 0) checkRoom();
    });
    tiles.wakeAdded();
    checkRoom();
  }
}

export const TILE_ENGINE: EngineKind = {
  name: 'tiles',
  refusal,
  create: (world, memoryBytes) => new TileEngine(world, memoryBytes),
};
