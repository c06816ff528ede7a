import { LimitError } from '../InputError';
import { fitsOn, type World } from '../life/pattern/World';
import { AutoEngine } from './AutoEngine';
import { BOARD_ENGINE } from './BoardEngine';
import type { Engine, EngineKind } from './Engine';
import { HASHLIFE_ENGINE } from './hashlife/HashLifeEngine';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from './kernel/Program';
import { StrayCellsEngine } from './StrayCellsEngine';
import { TILE_ENGINE } from './tiles/TileEngine';

export const ENGINES: readonly EngineKind[] = [BOARD_ENGINE, TILE_ENGINE, HASHLIFE_ENGINE];

export interface SimulationOptions {
  /** The name of one of ENGINES, in place of the automatic choice. */
  readonly engine?: string;
  readonly memoryBytes?: number;
  /** Stands in for the tile engine. `stripedTiles` gives one that uses more threads. */
  readonly tiles?: EngineKind;
}

function start(world: World, options: SimulationOptions): Engine {
  const { engine, memoryBytes = DEFAULT_MEMORY_BYTES, tiles = TILE_ENGINE } = options;
  const budget = Math.min(memoryBytes, MAX_MEMORY_BYTES);
  const kind = [tiles, ...ENGINES].find(({ name }) => name === engine);
  if (!kind) return new AutoEngine(world, budget, tiles);
  const refusal = kind.refusal(world, budget);
  if (refusal) throw new LimitError(refusal, 'engine');
  return kind.create(world, budget);
}

/** A World in motion. */
export function simulate(world: World, options: SimulationOptions = {}): Engine {
  const hasStrays = !world.topology.isInfinitePlane && !fitsOn(world.topology, world.pattern.bounds);
  return hasStrays ? new StrayCellsEngine(world, (from) => start(from, options)) : start(world, options);
}

/** The world `generations` later. */
export function advance(world: World, generations: bigint, options?: SimulationOptions): World {
  const engine = simulate(world, options);
  engine.advance(generations);
  return { ...world, pattern: engine.pattern(), generation: engine.generation };
}
