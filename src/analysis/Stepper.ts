import { box, contains, type Box } from '../life/pattern/Box';
import type { Pattern } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { LEAF_SIZE } from '../life/pattern/quadtree';
import type { World } from '../life/pattern/World';
import type { Topology } from '../life/Topology';
import { GaveUp } from './Budget';
import {
  extentOf,
  indexOf,
  inState,
  keyAt,
  OFFSETS,
  pointsOf,
  sorted,
  stateOf,
  xOf,
  yOf,
  type Cells,
  type Key,
} from './cells';
import type { Spelling } from './objects/apgcode';

const within = (distance: number): Box => box(-distance, -distance, 2 * distance, 2 * distance);

/**
 * Steps lists of cells under a world's rule and grid. Places count from an origin near the pattern, and
 * times from the world's generation, so that both are plain numbers.
 */
export abstract class Stepper {
  readonly topology: Topology;
  /** The neighbourhood's range. */
  abstract readonly range: number;
  /** What it costs to step a cell in a list, where a plain rule's costs 1. */
  abstract readonly cellCost: number;
  private readonly generation: bigint;
  private readonly x: bigint;
  private readonly y: bigint;
  private readonly inReach: Box;

  /** It lists cells up to `reach` from its origin. */
  protected constructor(
    protected readonly world: World,
    reach: number,
    topology: Topology,
  ) {
    const { bounds } = world.pattern;
    const { x, y } = bounds && !contains(within(reach / 2), bounds) ? bounds : { x: 0n, y: 0n };
    this.topology = topology;
    this.generation = world.generation;
    this.x = world.topology.width ? 0n : x;
    this.y = world.topology.height ? 0n : y;
    this.inReach = within(reach);
  }

  /** The same stepper without the grid's edges. */
  abstract get unbounded(): Stepper;

  /** Under a rule whose background flashes, only every second generation can repeat the first. */
  abstract get backgroundPeriod(): number;

  abstract get spelling(): Spelling;

  /** The cells one generation after `time`. */
  abstract step(cells: Cells, time: number): Cells;

  /** For each cell, a number for all that the rule sees around it. */
  abstract surroundingsOf(cells: Cells): Map<Key, number>;

  generationAt(time: number): bigint {
    return this.generation + BigInt(time);
  }

  reaches({ bounds }: Pattern): boolean {
    return !bounds || contains(this.inReach, { ...bounds, x: bounds.x - this.x, y: bounds.y - this.y });
  }

  cellsOf(pattern: Pattern): Cells {
    if (!this.reaches(pattern)) throw new GaveUp();
    const keys: Key[] = [];
    // A moved pattern has to find its bounds again, which costs more than the rest of a small listing.
    const placed = this.x || this.y ? pattern.translate(-this.x, -this.y) : pattern;
    placed.forEachLeaf((rows, left, top) => {
      for (let y = 0; y < LEAF_SIZE; y++) {
        for (let live = rows[y]; live !== 0; live &= live - 1) {
          keys.push(keyAt(left + 31 - Math.clz32(live & -live), top + y));
        }
      }
    });
    return sorted(keys);
  }

  /** Every cell is in state 1. */
  patternOf(cells: Cells): Pattern {
    return patternOf(pointsOf(cells)).translate(this.x, this.y);
  }

  isAliveIn(pattern: Pattern, cell: Key): boolean {
    return pattern.isAlive(this.x + BigInt(xOf(cell)), this.y + BigInt(yOf(cell)));
  }

  boxOf(cells: Cells): Box {
    const { left, top, width, height } = extentOf(cells);
    return box(this.x + BigInt(left), this.y + BigInt(top), width, height);
  }

  /** The cell of the grid that stands at a place, if any does. */
  locate(place: Key): Key | undefined {
    const { topology } = this;
    if (topology.isInfinitePlane) return place;
    const found = topology.locate(yOf(place) - topology.top, xOf(place) - topology.left);
    return found
      ? inState(keyAt(found.column + topology.left, found.row + topology.top), stateOf(place))
      : undefined;
  }

  /** How many cells lie between a place and the nearest edge. It is negative off the grid. */
  protected depthOf(place: Key): number {
    const { left, top, width, height } = this.topology;
    const [x, y] = [xOf(place) - left, yOf(place) - top];
    return Math.min(
      width ? Math.min(x, width - 1 - x) : Infinity,
      height ? Math.min(y, height - 1 - y) : Infinity,
    );
  }

  /** Adds the copies of live cells that appear just past the grid's joined edges. */
  protected withImages(cells: Cells): Cells {
    const images = new Set<Key>();
    for (const cell of cells) {
      if (this.depthOf(cell) !== 0) continue;
      for (const offset of OFFSETS) {
        const neighbour = this.locate(cell + offset);
        if (neighbour === undefined) continue;
        for (const place of OFFSETS.map((further) => neighbour + further)) {
          if (this.depthOf(place) < 0 && indexOf(cells, this.locate(place) ?? NaN) >= 0) images.add(place);
        }
      }
    }
    return images.size > 0 ? sorted([...cells, ...images]) : cells;
  }
}
