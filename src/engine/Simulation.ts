import { fitsOn, type World } from '../life/World';
import { BoardEngine } from './BoardEngine';
import type { Engine, EngineName } from './Engine';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from './kernel/Program';
import { StrayCellsEngine } from './StrayCellsEngine';
import { TileEngine } from './tiles/TileEngine';

export interface SimulationOptions {
  /** Overrides the automatic choice. */
  readonly engine?: EngineName;
  readonly memoryBytes?: number;
}

/** A World in motion. */
export function simulate(world: World, options: SimulationOptions = {}): Engine {
  const memoryBytes = Math.min(options.memoryBytes ?? DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES);
  const start = (from: World): Engine =>
    options.engine === 'board' ? new BoardEngine(from) : new TileEngine(from, memoryBytes);
  const hasStrays = !world.topology.isInfinitePlane && !fitsOn(world.topology, world.pattern.bounds);
  return hasStrays ? new StrayCellsEngine(world, start) : start(world);
}

/** The world `generations` later. */
export function advance(world: World, generations: bigint, options?: SimulationOptions): World {
  const engine = simulate(world, options);
  engine.advance(generations);
  return { ...world, pattern: engine.pattern(), generation: engine.generation };
}
