import { InputError } from '../InputError';
import { fitsOn, type World } from '../life/pattern/World';
import { AutoEngine } from './AutoEngine';
import { BoardEngine, checkBoardSize } from './BoardEngine';
import type { Engine, EngineName } from './Engine';
import { HashLifeEngine } from './hashlife/HashLifeEngine';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from './kernel/Program';
import { StrayCellsEngine } from './StrayCellsEngine';
import { TileEngine } from './tiles/TileEngine';

export interface SimulationOptions {
  /** Overrides the automatic choice. */
  readonly engine?: EngineName;
  readonly memoryBytes?: number;
}

function start(world: World, { engine, memoryBytes = DEFAULT_MEMORY_BYTES }: SimulationOptions): Engine {
  const budget = Math.min(memoryBytes, MAX_MEMORY_BYTES);
  switch (engine) {
    case undefined:
      return new AutoEngine(world, budget);
    case 'board':
      checkBoardSize(world);
      return new BoardEngine(world);
    case 'tiles':
      return new TileEngine(world, budget);
    case 'hashlife':
      if (world.topology.isInfinitePlane) return new HashLifeEngine(world, budget);
      throw new InputError(
        'The hashlife engine runs only on the infinite plane, not a bounded grid.',
        'engine',
      );
  }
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
