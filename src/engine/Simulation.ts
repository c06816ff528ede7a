import type { World } from '../life/World';
import { BoardEngine } from './BoardEngine';
import type { Engine, EngineName } from './Engine';

export interface SimulationOptions {
  /** Overrides the automatic choice. */
  readonly engine?: EngineName;
  readonly memoryBytes?: number;
}

/** A World in motion. */
export function simulate(world: World, options: SimulationOptions = {}): Engine {
  void options;
  return new BoardEngine(world);
}

/** The world `generations` later. */
export function advance(world: World, generations: bigint, options?: SimulationOptions): World {
  const engine = simulate(world, options);
  engine.advance(generations);
  return { ...world, pattern: engine.pattern(), generation: engine.generation };
}
