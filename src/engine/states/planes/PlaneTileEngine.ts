import bytes from '../../../../dist/planeTiles.wasm';
import type { Box } from '../../../life/pattern/Box';
import { dotsOf } from '../../../life/pattern/dotsOf';
import type { Pattern } from '../../../life/pattern/Pattern';
import type { Window } from '../../../life/pattern/raster';
import { traitsOf } from '../../../life/pattern/traits';
import type { StateWorld, World } from '../../../life/pattern/World';
import { WALL } from '../../../life/states/History';
import { MAX_STATES, type ManyStateRule } from '../../../life/states/ManyStateRule';
import { countStates, planesFor, withPlanes } from '../../../life/states/stacks';
import type { EngineKind } from '../../Engine';
import { Program } from '../../kernel/Program';
import { CELLS_BYTES, TILE_BYTES } from '../../tiles/layout';
import type { Exports } from '../../tiles/program';
import { TILE_STRIP } from '../../tiles/strip';
import { TileEngine, tilesRefusal } from '../../tiles/TileEngine';
import { COUNTS, LIVE_LAYER, ROOT_LAYER } from './layout';

export interface PlaneExports extends Exports {
  setPlanes(planes: number, states: number): void;
  setLayer(layer: number): void;
  wakeAll(): void;
  countStates(tile: number): void;
}

const PLANE_TILES = new Program<PlaneExports>(bytes, TILE_STRIP);

function runs({ rule, pattern }: World): boolean {
  const { base, decays, hasMarks } = traitsOf(rule);
  if (!hasMarks) return decays && !!base;
  // Walls and Super's own states depend on more than which neighbours are alive. No other state turns into one.
  return pattern.planes.length < planesFor(WALL) || Math.max(...countStates(pattern).keys()) < WALL;
}

const planesOf = (rule: ManyStateRule): number => planesFor(rule.hasMarks ? WALL : rule.states);

type PlaneTiles = ReturnType<typeof PLANE_TILES.start>;

/** Makes a new instance ready for a rule's states. */
export function withPlanesFor<T extends PlaneTiles>(rule: ManyStateRule, tiles: T): T {
  tiles.setPlanes(planesOf(rule), rule.hasMarks ? 0 : rule.states);
  return tiles;
}

function liveCellsOf({ rule, pattern }: StateWorld): Pattern {
  if (rule.hasMarks) return rule.countedCells(pattern);
  return pattern.planes.reduce((live, _, bit) => live.subtract(pattern.plane(bit)), pattern.inState(1));
}

/** The plain engine on the live cells, with planes of states beside them. It is read one layer at a time. */
export class PlaneTileEngine extends TileEngine {
  private readonly rule: ManyStateRule;
  private readonly planes: number[];

  constructor(
    world: StateWorld,
    memoryBytes: number,
    private readonly layers = withPlanesFor(world.rule, PLANE_TILES.start(world.rule.base!)),
  ) {
    const { rule, pattern } = world;
    super({ ...world, rule: rule.base!, pattern: liveCellsOf(world) }, memoryBytes, layers, pattern.bounds);
    this.rule = rule;
    this.planes = [...Array(planesOf(rule)).keys()];
    for (const bit of this.planes) this.onLayer(bit, () => this.add(pattern.plane(bit)));
    layers.wakeAll();
  }

  override population(): bigint {
    return this.onLayer(this.rule.hasMarks ? LIVE_LAYER : ROOT_LAYER, () => super.population());
  }

  stateCounts(): Map<number, bigint> {
    const { layers } = this;
    const counts = new BigInt64Array(layers.memory.buffer, COUNTS, MAX_STATES).fill(0n);
    for (let tile = 1; tile < layers.end.value; tile++) layers.countStates(tile);
    return new Map([...counts.entries()].filter(([, count]) => count));
  }

  override bounds(): Box | null {
    return this.onLayer(ROOT_LAYER, () => super.bounds());
  }

  override raster(window: Window): Uint8Array {
    if (window.scale > 0) return dotsOf(this.pattern(), window);
    const dots = this.onLayer(ROOT_LAYER, () => super.raster(window));
    for (const bit of this.planes) {
      const plane = this.onLayer(bit, () => super.raster(window));
      for (let at = 0; at < dots.length; at++) dots[at] += plane[at] << bit;
    }
    return dots;
  }

  override pattern(): Pattern {
    const [root, ...planes] = [ROOT_LAYER, ...this.planes].map((layer) =>
      this.onLayer(layer, () => super.pattern()),
    );
    return withPlanes(root, planes);
  }

  protected override fingerprint(): bigint {
    return [LIVE_LAYER, ...this.planes].reduce(
      (hash, layer) => 3n * hash + this.onLayer(layer, () => super.fingerprint()),
      0n,
    );
  }

  private onLayer<T>(layer: number, read: () => T): T {
    this.layers.setLayer(layer);
    return read();
  }
}

export const PLANE_TILE_ENGINE: EngineKind<StateWorld> = {
  name: 'plane-tiles',
  algorithm: 'tiles',
  visitEffort: 150,
  runs,
  refusal: (world, memoryBytes) =>
    tilesRefusal(world, Math.floor(memoryBytes / (TILE_BYTES + 2 * planesOf(world.rule) * CELLS_BYTES))),
  create: (world, memoryBytes) => new PlaneTileEngine(world, memoryBytes),
};
