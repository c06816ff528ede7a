// One run, seen at several generations: the pictures of a tour.
import { simulate, type SimulationOptions } from '../engine/Simulation';
import type { Supervision } from '../engine/Engine';
import { grow } from '../life/pattern/Box';
import type { Window } from '../life/pattern/raster';
import type { World } from '../life/pattern/World';
import { boxOver, type Area } from '../tours/Tour';
import { areaAround, frame } from './framing';

/** Generations count from the world's. Without a view, it shows the whole pattern. */
export interface Shot {
  readonly generation: number;
  readonly view?: Area;
}

export interface Still {
  readonly window: Window;
  readonly dots: Uint8Array;
  readonly population: bigint;
}

/** The most dots a side, which keeps a page of stills small. */
const SIDE = 240;
/** A page waits for them, and anyone can write a tour that would take for ever. */
const MOST_MS = 3000;

/** The shots come in order of generation. Those that cannot be reached in time are left out. */
export function stillsOf(
  world: World,
  shots: readonly Shot[],
  options: SimulationOptions & Required<Supervision>,
): Still[] {
  const [engine, stills, end] = [simulate(world, options), [] as Still[], performance.now() + MOST_MS];
  for (const { generation, view } of shots) {
    const wanted = world.generation + BigInt(generation);
    engine.advance(
      wanted - engine.generation,
      (reached) => options.watcher(reached) && performance.now() < end,
    );
    if (engine.generation < wanted) break;
    const area = view ? boxOver(view) : grow(areaAround(engine.bounds(), world.topology), 1n);
    const { window } = frame(area, world.topology, {}, SIDE);
    stills.push({ window, dots: engine.raster(window), population: engine.population() });
  }
  return stills;
}
