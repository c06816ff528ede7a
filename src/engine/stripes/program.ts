import bytes from '../../../dist/stripes.wasm';
import { Program } from '../kernel/Program';
import type { Exports as TileExports } from '../tiles/program';
import { TILE_STRIP } from '../tiles/strip';

/** What index.as.ts exports. */
export interface Exports extends TileExports {
  setSteppedRows(first: number, stop: number): void;
  clear(): void;
  isAwake(tile: number): number;
  nextLiveTile(after: number, first: number, stop: number): number;
  addTile(column: number, row: number): void;
  eraseRows(first: number, stop: number): void;
  fingerprintRows(first: number, stop: number): bigint;
}

export const STRIPES = new Program<Exports>(bytes, TILE_STRIP);
export type StripeTiles = ReturnType<typeof STRIPES.start>;
