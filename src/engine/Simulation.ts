import { LimitError } from '../InputError';
import { checkedRuleAndGrid } from '../life/notation/ruleAndGrid';
import { ruleNameOf } from '../life/notation/ruleNames';
import { fitsOn, type World } from '../life/pattern/World';
import { AutoEngine } from './AutoEngine';
import type { Engine, EngineKind } from './Engine';
import { ENGINES } from './engines';
import { DEFAULT_MEMORY_BYTES, MAX_MEMORY_BYTES } from './kernel/Program';
import { StrayCellsEngine } from './StrayCellsEngine';

export interface SimulationOptions {
  /** The name of an engine or of an algorithm, in place of the automatic choice. */
  readonly engine?: string;
  readonly memoryBytes?: number;
  /** Tried before ENGINES. `threadedEngines` gives those that use the caller's threads. */
  readonly preferred?: readonly EngineKind[];
}

function refusalOfRule(name: string, world: World): string {
  const others = ENGINES.filter((kind) => kind.runs(world)).map((kind) => kind.name);
  return `The ${name} engine does not run this pattern under ${ruleNameOf(world.rule)}. These do: ${others.join(', ')}.`;
}

/** An engine loaded with the world. */
export function simulate(world: World, options: SimulationOptions = {}): Engine {
  const { engine: name, preferred = [], memoryBytes = DEFAULT_MEMORY_BYTES } = options;
  const budget = Math.min(memoryBytes, MAX_MEMORY_BYTES);
  checkedRuleAndGrid(world);
  const kinds = [...preferred, ...ENGINES];
  const named = (wanted: string): EngineKind | undefined =>
    kinds.find((kind) => (kind.name === wanted || kind.algorithm === wanted) && kind.runs(world));
  const board = named('board')!;

  function start(from: World): Engine {
    if (!name)
      return new AutoEngine(from, budget, { board, tiles: named('tiles'), hashlife: named('hashlife') });
    const kind = named(name);
    const refusal = kind ? kind.refusal?.(from, budget) : refusalOfRule(name, world);
    if (refusal) throw new LimitError(refusal, 'engine');
    return kind!.create(from, budget);
  }
  const hasStrays = !world.topology.isInfinitePlane && !fitsOn(world.topology, world.pattern.bounds);
  return hasStrays ? new StrayCellsEngine(world, board.create(world, budget), start) : start(world);
}

/** The world `generations` later. */
export function advance<W extends World>(world: W, generations: bigint, options?: SimulationOptions): W {
  const engine = simulate(world, options);
  engine.advance(generations);
  return { ...world, pattern: engine.pattern(), generation: engine.generation };
}
