// Tiles of one byte a cell. As with plain tiles, a step overwrites the generation before last, so a cell whose
// neighbourhood is the same as then is right already. Each tile keeps a dirty box of the other cells. Their
// neighbourhoods are copied into a window, by the tile's links, so the steppers need not handle tiles or grids.
import { box, enclose, type Box } from '../../../life/pattern/Box';
import { dotsOf } from '../../../life/pattern/dotsOf';
import type { Pattern } from '../../../life/pattern/Pattern';
import { LEAF_LEVEL } from '../../../life/pattern/quadtree';
import type { Window } from '../../../life/pattern/raster';
import { parityOf, traitsOf } from '../../../life/pattern/traits';
import type { StateWorld } from '../../../life/pattern/World';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { paintCells } from '../../../life/states/raster';
import { planesFor } from '../../../life/states/stacks';
import { hasTable, type EngineKind } from '../../Engine';
import { SteppingEngine } from '../../tiles/SteppingEngine';
import { originNear, tilesRefusal } from '../../tiles/TileEngine';
import { FILLS_GRID, IO_BUFFER, ODD_GENERATION } from '../layout';
import { Heap } from './Heap';
import { patternOfSquares, stackFrom } from './reading';
import { stepperKindFor } from './steppers';
import { TileStepper, type TileStep } from './TileStepper';
import { Tiling, type Area, type Tile } from './Tiling';

/** In rough nanoseconds: the work between two calls of a watcher, and what a tile costs beside its cells. */
export const EFFORT_PER_WATCH = 1e6;
const TILE_EFFORT = 1000;
const FIRST_SWEEP = 1024;

export class ByteTileEngine extends SteppingEngine {
  visits = 0;

  private readonly rule: ManyStateRule;
  private readonly x: bigint;
  private readonly y: bigint;
  /** Of a tile's corner, in an even generation. */
  private readonly phase: number;
  private readonly side: number;
  private readonly tiling: Tiling;
  private readonly heap: Heap;
  /** For each parity, the tiles that have a dirty box. */
  private readonly awake: Tile[][] = [[], []];
  /** How many of them the current generation has stepped, so that it can be resumed. */
  protected stepped = 0;
  private readonly spareAddresses: number[] = [];
  private filled = 0;
  private sweepAt = FIRST_SWEEP;

  /** The cells must all lie on the grid. */
  constructor(
    { pattern, rule, topology, generation }: StateWorld,
    protected readonly stepper: TileStepper,
  ) {
    super(generation);
    this.rule = rule;
    // Each leaf then lies in one tile.
    this.x = originNear(pattern.bounds?.x ?? 0n) + (pattern.x & 15n);
    this.y = originNear(pattern.bounds?.y ?? 0n) + (pattern.y & 15n);
    this.phase = parityOf(this.x, this.y) | (rule.fillsGrid ? FILLS_GRID : 0);
    [this.side, this.heap] = [stepper.side, stepper.heap];
    this.tiling = new Tiling(this.side, rule.reach, topology, this.x, this.y);
    this.load(pattern.translate(-this.x, -this.y));
  }

  get tileCount(): number {
    return this.filled;
  }

  get awakeCount(): number {
    return Math.max(this.awake[0].length, this.awake[1].length);
  }

  population(): bigint {
    const mask = this.rule.hasMarks ? 1 : 255;
    let count = 0;
    for (const [cells] of this.filledTiles()) count += this.heap.wasm.count(cells, this.side ** 2, mask);
    return BigInt(count);
  }

  bounds(): Box | null {
    let bounds: Box | null = null;
    for (const [cells, { column, row }] of this.filledTiles()) {
      const { left, top, right, bottom } = this.stepper.areaOf(cells);
      const [x, y] = [this.x + BigInt(column * this.side + left), this.y + BigInt(row * this.side + top)];
      const own = box(x, y, right - left, bottom - top);
      bounds = enclose(bounds ?? own, own);
    }
    return bounds;
  }

  raster(window: Window): Uint8Array {
    const { columns, rows, scale } = window;
    if (scale >= LEAF_LEVEL) return dotsOf(this.pattern(), window);
    const [dots, { side }] = [new Uint8Array(columns * rows), this];
    const [x, y] = [Number(window.x - this.x), Number(window.y - this.y)];
    for (const tile of this.tiling.tiles.values()) {
      const [left, top] = [tile.column * side - x, tile.row * side - y];
      const isSeen = left > -side && left < columns << scale && top > -side && top < rows << scale;
      if (isSeen && tile.address)
        paintCells(this.heap.bytes, this.cellsOf(tile), side, left, top, dots, window);
    }
    return dots;
  }

  pattern(): Pattern {
    const { heap, side } = this;
    const planes = planesFor(this.rule.states);
    const squares = this.filledTiles().map(([cells, { column, row }]) => ({
      column,
      row,
      stack: stackFrom(heap, cells, side, side, planes),
    }));
    return patternOfSquares(squares, BigInt(side)).translate(this.x, this.y);
  }

  protected fingerprint(): bigint {
    let sum = 0n;
    for (const [cells, { column, row }] of this.filledTiles())
      sum += this.heap.wasm.fingerprint(cells, this.side ** 2, column, row);
    return sum;
  }

  protected stepToward(stop: bigint): void {
    for (let effort = 0; this.generation < stop && effort < EFFORT_PER_WATCH; effort += TILE_EFFORT) {
      const { parity } = this;
      const awake = this.awake[parity];
      while (this.stepped < awake.length) {
        if (effort >= EFFORT_PER_WATCH) return;
        effort += this.stepNext(awake, parity);
      }
      this.stepped = awake.length = 0;
      this.generation++;
      if (this.tiling.tiles.size >= this.sweepAt) this.sweep();
    }
  }

  private get parity(): number {
    return Number(this.generation & 1n);
  }

  private cellsOf({ address }: Tile, parity: number = this.parity): number {
    return address + parity * this.side * this.side;
  }

  /** The tiles that have a cell now, each with the address of its cells. */
  private filledTiles(): [number, Tile][] {
    const withMemory = [...this.tiling.tiles.values()].filter(({ address }) => address);
    return withMemory
      .map((tile): [number, Tile] => [this.cellsOf(tile), tile])
      .filter(([cells]) => this.heap.wasm.hasCells(cells, this.side ** 2));
  }

  private allocate(tile: Tile): void {
    tile.address = this.spareAddresses.pop() ?? this.heap.allocate(2 * this.side ** 2);
    this.filled++;
  }

  private load(pattern: Pattern): void {
    const { heap, tiling, side } = this;
    [pattern, ...pattern.planes.map((_, bit) => pattern.plane(bit))].forEach((layer, at) =>
      layer.forEachLeaf((rows, x, y) => {
        const tile = tiling.tileOver(x, y);
        if (!tile.address) this.allocate(tile);
        new Uint16Array(heap.bytes.buffer, IO_BUFFER, rows.length).set(rows);
        const corner = (y - tile.row * side) * side + x - tile.column * side;
        heap.wasm.addLeaf(IO_BUFFER, at ? 1 << (at - 1) : 1, this.cellsOf(tile) + corner, side);
      }),
    );
    // These cells do not follow from the generation before, so they must be stepped twice.
    const wakeTwice = (tile: Tile, area: Area): void =>
      [0, 1].forEach((parity) => this.wake(tile, area, parity));
    for (const [cells, tile] of this.filledTiles()) wakeTwice(tile, this.stepper.areaOf(cells));
    if (!this.rule.fillsGrid) return;
    const { grid } = tiling;
    for (let y = grid.top; y < grid.bottom + side; y += side) {
      for (let x = grid.left; x < grid.right + side; x += side) {
        const tile = tiling.tileOver(Math.min(x, grid.right - 1), Math.min(y, grid.bottom - 1));
        if (!tile.address) this.allocate(tile);
        wakeTwice(tile, { left: 0, top: 0, right: side, bottom: side });
      }
    }
  }

  /** Marks as dirty the cells in range of a change. Links are symmetric. */
  private wake(tile: Tile, changed: Area, parity: number): void {
    const { reach } = this.rule;
    for (const link of this.tiling.linksOf(tile)) {
      const left = Math.max(link.left, changed.left - reach) + link.dx;
      const top = Math.max(link.top, changed.top - reach) + link.dy;
      const right = Math.min(link.right, changed.right + reach) + link.dx;
      const bottom = Math.min(link.bottom, changed.bottom + reach) + link.dy;
      if (left >= right || top >= bottom) continue;
      const dirty = link.tile.dirty[parity];
      if (dirty) {
        dirty.left = Math.min(dirty.left, left);
        dirty.top = Math.min(dirty.top, top);
        dirty.right = Math.max(dirty.right, right);
        dirty.bottom = Math.max(dirty.bottom, bottom);
      } else {
        link.tile.dirty[parity] = { left, top, right, bottom };
        this.awake[parity].push(link.tile);
      }
    }
  }

  /** Steps the next of the tiles that are awake, and gives the effort. */
  protected stepNext(awake: readonly Tile[], parity: number): number {
    const tile = awake[this.stepped];
    const step = this.stepOf(tile, parity);
    this.finish(tile, parity, this.stepper.run(step));
    return this.effortOf(step);
  }

  protected effortOf(step: TileStep): number {
    return TILE_EFFORT + step[1] * step[2] * this.stepper.stepper.effort;
  }

  protected stepOf(tile: Tile, parity: number): TileStep {
    if (!tile.address) this.allocate(tile);
    const { side } = this;
    const { reach } = this.rule;
    const area = tile.dirty[parity]!;
    const x = area.left - reach;
    const y = area.top - reach;
    const step = [
      this.cellsOf(tile, parity ^ 1) + area.top * side + area.left,
      area.right - area.left,
      area.bottom - area.top,
      this.phase ^ ((area.left & 1) + 2 * (area.top & 1) + parity * ODD_GENERATION),
    ];
    for (const link of this.tiling.linksOf(tile)) {
      const left = Math.max(link.left, x);
      const top = Math.max(link.top, y);
      const width = Math.min(link.right, area.right + reach) - left;
      const height = Math.min(link.bottom, area.bottom + reach) - top;
      if (width <= 0 || height <= 0 || !link.tile.address) continue;
      const from = this.cellsOf(link.tile, parity) + (top + link.dy) * side + left + link.dx;
      step.push(from, left - x, top - y, width, height);
    }
    return step;
  }

  /** Passes on what a tile's step changed. */
  protected finish(tile: Tile, parity: number, changed?: Area): void {
    const { left, top } = tile.dirty[parity]!;
    if (changed) {
      changed.left += left;
      changed.right += left;
      changed.top += top;
      changed.bottom += top;
      this.wake(tile, changed, parity ^ 1);
    }
    tile.dirty[parity] = undefined;
    this.visits++;
    this.stepped++;
  }

  /** Frees the tiles that are empty and asleep. */
  private sweep(): void {
    this.tiling.sweep(({ address, dirty }) => {
      if (dirty[0] || dirty[1]) return false;
      if (!address) return true;
      if (this.heap.wasm.hasCells(address, 2 * this.side ** 2)) return false;
      this.spareAddresses.push(address);
      this.filled--;
      return true;
    });
    this.sweepAt = Math.max(FIRST_SWEEP, 3 * this.tiling.tiles.size);
  }
}

export const BYTE_TILE_ENGINE: EngineKind<StateWorld> = {
  name: 'byte-tiles',
  algorithm: 'tiles',
  visitEffort: 400,
  runs: (world) => !hasTable(world) && !!stepperKindFor(traitsOf(world.rule)),
  // The count is of 64×64 squares, which take so many bytes in a tile of any size.
  refusal: (world, memoryBytes) => tilesRefusal(world, Math.floor(memoryBytes / (2 * 64 * 64))),
  create: (world, memoryBytes) =>
    new ByteTileEngine(world, new TileStepper(world.rule, new Heap(world.rule, memoryBytes))),
};
