import bytes from '../../../dist/tiles.wasm';
import { Program, type Variable } from '../kernel/Program';
import { TILE_STRIP } from './strip';

/** What index.as.ts exports. */
export interface Exports {
  readonly awake: Variable;
  readonly end: Variable;
  readonly isFull: Variable;
  readonly tileCount: Variable;
  readonly visits: Variable;
  setMemoryLimit(bytes: number): void;
  setGrid(x: number, y: number, width: number, height: number): void;
  setParity(parity: number): void;
  setSeamCount(count: number): void;
  addLeaf(x: number, y: number): void;
  wakeAdded(): void;
  run(generations: number, mostVisits: number): number;
  population(): number;
  findBounds(): number;
  fingerprint(): bigint;
  liveCells(tile: number): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
}

export const TILES = new Program<Exports>(bytes, TILE_STRIP);
export type Tiles = ReturnType<typeof TILES.start>;
