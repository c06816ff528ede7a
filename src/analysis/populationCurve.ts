import type { Engine, Supervision } from '../engine/Engine';
import { simulate } from '../engine/Simulation';
import { countedCells, type World } from '../life/pattern/World';
import { GaveUp, unlessGivenUp } from './Budget';

export interface PopulationPoint {
  readonly generation: string;
  readonly population: string;
}

const MAX_POINTS = 4096n;
const MAX_SAMPLED_POINTS = 1024n;
/** Engines call a watcher every few milliseconds, so this is some tens of seconds. */
const MAX_WATCHES = 10_000;

/** A power of two suits HashLife, and keeps a flashing background in one phase. */
function strideOver(generations: bigint): bigint {
  return generations <= MAX_POINTS
    ? 1n
    : 1n << BigInt(((generations - 1n) / MAX_SAMPLED_POINTS).toString(2).length);
}

/**
 * The population from the first start up to `until`. Each start holds from its own generation until
 * the next one's. If the watcher or the budget stops it, the curve ends early.
 */
export function populationCurve(
  starts: World[],
  until: bigint,
  { watcher = () => true, memoryBytes }: Supervision = {},
): PopulationPoint[] {
  const points: PopulationPoint[] = [];
  if (starts.length === 0) return points;
  const first = starts[0].generation;
  const stride = strideOver(until - first);
  let watches = 0;

  function follow(start: World, end: bigint): void {
    // Made only if a sample falls after the start: a run can have thousands of edits.
    let engine: Engine | undefined;
    for (
      let at = start.generation + ((stride - ((start.generation - first) % stride)) % stride);
      ;
      at += stride
    ) {
      const generation = at < until ? at : until;
      if (generation >= end || generation < start.generation) return;
      if (generation > start.generation) {
        engine ??= simulate(start, { memoryBytes });
        engine.advance(
          generation - engine.generation,
          (reached) => reached === generation || (++watches < MAX_WATCHES && watcher(reached)),
        );
        if (engine.generation < generation) throw new GaveUp();
      }
      points.push({
        generation: `${generation}`,
        population: `${engine?.population() ?? countedCells(start).population}`,
      });
      if (generation === until) return;
      if (!watcher(generation)) throw new GaveUp();
    }
  }

  unlessGivenUp(() => starts.forEach((start, at) => follow(start, starts[at + 1]?.generation ?? until + 1n)));
  return points;
}
