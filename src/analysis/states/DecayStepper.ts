import type { Pattern } from '../../life/pattern/Pattern';
import { traitsOf } from '../../life/pattern/traits';
import type { World } from '../../life/pattern/World';
import { Topology } from '../../life/Topology';
import { GaveUp } from '../Budget';
import {
  extentOf,
  indexOf,
  inState,
  keyAt,
  placeOf,
  sorted,
  stateOf,
  xOf,
  yOf,
  type Cells,
  type Key,
} from '../cells';
import type { Spelling } from '../objects/apgcode';
import { Stepper } from '../Stepper';
import { encodeLayers } from './layers';
import { weightsOf, type Weights } from './weights';

/** A key keeps eight bits for the state up to twice as far from the origin. */
const STATE_REACH = 2 ** 18;
/** One step cannot be cancelled, so it may add no more weights than this. */
const MOST_ADDITIONS = 2e8;

type Visit = (place: Key, state: number, sum: number) => void;

/** The stepper of Generations and Larger than Life. */
export class DecayStepper extends Stepper {
  readonly range: number;
  readonly cellCost: number;
  readonly weights: Weights;
  /** Of the row that is being scanned: by how much the sum changes at each place, and the place's state. */
  private row = { changes: new Int32Array(0), states: new Uint8Array(0) };

  constructor(world: World, topology: Topology = world.topology) {
    super(world, STATE_REACH, topology);
    this.range = traitsOf(world.rule).reach;
    this.weights = weightsOf(world.rule);
    this.cellCost = 8 + this.weights.edges.reduce((sum, row) => sum + row.length, 0) / 4;
  }

  get unbounded(): DecayStepper {
    return new DecayStepper(this.world, Topology.PLANE);
  }

  get backgroundPeriod(): number {
    return traitsOf(this.world.rule).alternates ? 2 : 1;
  }

  get spelling(): Spelling {
    const count = traitsOf(this.world.rule).states;
    return {
      symmetries: this.weights.symmetries,
      encode: (cells, orientation) => encodeLayers(cells, count, orientation),
    };
  }

  override cellsOf(pattern: Pattern): Cells {
    const places = super.cellsOf(pattern);
    const found = places.map(() => 1);
    pattern.planes.forEach((_, bit) => {
      for (const place of super.cellsOf(pattern.plane(bit))) found[indexOf(places, place)] += 1 << bit;
    });
    return places.map((place, at) => inState(place, found[at]));
  }

  step(cells: Cells, time: number): Cells {
    const [generation, { next }] = [this.generationAt(time), this.weights];
    const after: Key[] = [];
    this.scan(cells, (place, state, sum) => {
      const becomes = next(state, sum, generation);
      if (becomes) after.push(inState(place, becomes));
    });
    return after;
  }

  surroundingsOf(cells: Cells): Map<Key, number> {
    const found = new Map<Key, number>();
    this.scan(cells, (place, state, sum) => state && found.set(inState(place, state), sum));
    return found;
  }

  /** Visits, in reading order, every cell of the grid whose state or sum is not 0. */
  scan(cells: Cells, visit: Visit): void {
    if (4 * this.cellCost * cells.length > MOST_ADDITIONS) throw new GaveUp();
    if (this.topology.isInfinitePlane) return this.scanPlane(cells, visit);
    this.scanPlane(this.withImages(cells), (place, state, sum) => {
      if (this.depthOf(place) >= 0) visit(place, state, sum);
    });
  }

  protected override withImages(cells: Cells): Cells {
    const { surface, width, height } = this.topology;
    if (surface === 'plane') return cells;
    if (this.range === 1) {
      const byPlace = new Map(cells.map((cell) => [placeOf(cell), stateOf(cell)]));
      return super
        .withImages([...byPlace.keys()])
        .map((place) => inState(place, byPlace.get(this.locate(place)!)!));
    }
    // A longer range runs on no joined grid but a torus without a shift.
    const moves = [-height, 0, height].flatMap((y) => [-width, 0, width].map((x) => keyAt(x, y)));
    const images = moves.flatMap((move) => cells.map((cell) => cell + move));
    return sorted(images.filter((cell) => this.depthOf(cell) >= -this.range));
  }

  /** For each row of places, the cells in range mark where their weights start and stop. The sums run along those. */
  private scanPlane(cells: Cells, visit: Visit): void {
    if (cells.length === 0) return;
    const { range, weights } = this;
    const extent = extentOf(cells);
    const [left, width] = [extent.left - range, extent.width + 2 * range + 1];
    if (width > this.row.states.length)
      this.row = { changes: new Int32Array(2 * width), states: new Uint8Array(2 * width) };
    const { changes, states } = this.row;
    const [xs, ys, own] = [cells.map((cell) => xOf(cell) - left), cells.map(yOf), cells.map(stateOf)];

    for (let first = 0, y = ys[0] - range; first < cells.length;) {
      const marked: number[] = [];
      for (let at = first; at < cells.length && ys[at] <= y + range; at++) {
        if (ys[at] === y) {
          states[xs[at]] = own[at];
          marked.push(xs[at]);
        }
        const value = weights.values[own[at]];
        if (!value) continue;
        for (const { dx, change } of weights.edges[y - ys[at] + range]) {
          if (changes[xs[at] + dx] === 0) marked.push(xs[at] + dx);
          changes[xs[at] + dx] += value * change;
        }
      }
      let [x, sum] = [0, 0];
      for (const start of new Int32Array(marked).sort()) {
        if (start < x) continue;
        x = start;
        do {
          const state = states[x];
          sum += changes[x];
          changes[x] = states[x] = 0;
          if (state || sum) visit(keyAt(left + x, y), state, sum);
          x++;
        } while (sum);
      }
      y++;
      while (first < cells.length && ys[first] < y - range) first++;
      if (first < cells.length) y = Math.max(y, ys[first] - range);
    }
  }
}
