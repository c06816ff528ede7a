// Plain tiles and tiles with planes, on several threads. tiles/round.as.ts does the sharing.
import planeBytes from '../../../dist/sharedPlaneTiles.wasm';
import bytes from '../../../dist/sharedTiles.wasm';
import type { PlainWorld, StateWorld } from '../../life/pattern/World';
import { Program } from '../kernel/Program';
import {
  PLANE_TILE_ENGINE,
  PlaneTileEngine,
  withPlanesFor,
  type PlaneExports,
} from '../states/planes/PlaneTileEngine';
import { HELPER_FLAGS, TILE_BYTES } from '../tiles/layout';
import type { Exports } from '../tiles/program';
import { setShape } from '../tiles/shape';
import { TILE_STRIP } from '../tiles/strip';
import { TILE_ENGINE, TileEngine } from '../tiles/TileEngine';
import type { Help, SharedEngine } from './SharedEngine';
import type { SharedMemory } from './SharedMemory';

const [TILES, PLANE_TILES] = [bytes, planeBytes].map((module) => new Program(module, TILE_STRIP, true));

const reserve = (shared: SharedMemory, budget: number): number =>
  shared.reserve(HELPER_FLAGS + 16 + budget / TILE_BYTES, budget);

export const SHARED_TILES: SharedEngine<PlainWorld> = {
  kind: TILE_ENGINE,
  compile: ({ rule }) => TILES.compile(rule),
  create: (world, budget, shared) => new TileEngine(world, reserve(shared, budget), shared.start()),
  helper({ topology, start }) {
    const tiles = start<Exports & { help: Help }>();
    setShape(tiles, topology);
    return tiles.help;
  },
};

export const SHARED_PLANE_TILES: SharedEngine<StateWorld> = {
  kind: PLANE_TILE_ENGINE,
  compile: ({ rule }) => PLANE_TILES.compile(rule.base!),
  create: (world, budget, shared) =>
    new PlaneTileEngine(
      world,
      reserve(shared, budget),
      withPlanesFor(world.rule, shared.start<PlaneExports>()),
    ),
  helper({ rule, topology, start }) {
    const tiles = withPlanesFor(rule, start<PlaneExports & { help: Help }>());
    setShape(tiles, topology);
    return tiles.help;
  },
};
