import { BOARD_ENGINE } from './BoardEngine';
import type { EngineKind } from './Engine';
import { HASHLIFE_ENGINE } from './hashlife/HashLifeEngine';
// Beside plain HashLife, so that a bundle has their WebAssembly close together, where it compresses best.
import { STATE_HASHLIFE_ENGINE } from './states/hashlife/stateHashLife';
import { STATE_BOARD_ENGINE } from './states/board';
import { BYTE_TILE_ENGINE } from './states/bytes/ByteTileEngine';
import { PLANE_TILE_ENGINE } from './states/planes/PlaneTileEngine';
import { TILE_ENGINE } from './tiles/TileEngine';

/** Of each algorithm, a world gets the first engine that runs it. */
export const ENGINES: readonly EngineKind[] = [
  BOARD_ENGINE,
  TILE_ENGINE,
  HASHLIFE_ENGINE,
  STATE_BOARD_ENGINE,
  PLANE_TILE_ENGINE,
  BYTE_TILE_ENGINE,
  STATE_HASHLIFE_ENGINE,
];
