import { LimitError } from '../InputError';
import { fitsOn, isPlain, type PlainWorld, type StateWorld, type World } from '../life/pattern/World';
import { AutoEngine, type Engines } from './AutoEngine';
import { BOARD_ENGINE } from './BoardEngine';
import type { Engine, EngineKind } from './Engine';
import { HASHLIFE_ENGINE } from './hashlife/HashLifeEngine';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from './kernel/Program';
import { stateEngines } from './states/engines';
import { StrayCellsEngine } from './StrayCellsEngine';
import { TILE_ENGINE } from './tiles/TileEngine';

export const ENGINES: readonly EngineKind[] = [BOARD_ENGINE, TILE_ENGINE, HASHLIFE_ENGINE];

export interface SimulationOptions {
  /** The name of one of ENGINES, in place of the automatic choice. */
  readonly engine?: string;
  readonly memoryBytes?: number;
  /** Stands in for the tile engine of plain rules. `stripedTiles` gives one that uses more threads. */
  readonly tiles?: EngineKind;
}

const PLAIN_VISIT_EFFORT = 100;

function simulateOn<W extends World>(engines: Engines<W>, world: W, options: SimulationOptions): Engine {
  const budget = Math.min(options.memoryBytes ?? DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES);
  const kind = [engines.board, engines.tiles, engines.hashlife].find(({ name }) => name === options.engine);
  function start(from: W): Engine {
    if (!kind) return new AutoEngine(from, budget, engines);
    const refusal = kind.refusal(from, budget);
    if (refusal) throw new LimitError(refusal, 'engine');
    return kind.create(from, budget);
  }
  const hasStrays = !world.topology.isInfinitePlane && !fitsOn(world.topology, world.pattern.bounds);
  return hasStrays ? new StrayCellsEngine(world, engines.board.create(world, budget), start) : start(world);
}

/** A World in motion. */
export function simulate(world: World, options: SimulationOptions = {}): Engine {
  if (!isPlain(world)) return simulateOn(stateEngines(world as StateWorld), world as StateWorld, options);
  const { tiles = TILE_ENGINE } = options;
  const engines = { board: BOARD_ENGINE, tiles, hashlife: HASHLIFE_ENGINE, visitEffort: PLAIN_VISIT_EFFORT };
  return simulateOn<PlainWorld>(engines, world, options);
}

/** The world `generations` later. */
export function advance<W extends World>(world: W, generations: bigint, options?: SimulationOptions): W {
  const engine = simulate(world, options);
  engine.advance(generations);
  return { ...world, pattern: engine.pattern(), generation: engine.generation };
}
