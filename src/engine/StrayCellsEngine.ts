import { box, grow, type Box } from '../life/pattern/Box';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { parityOf, traitsOf, type Parity } from '../life/pattern/traits';
import type { World } from '../life/pattern/World';
import { DelegatingEngine } from './DelegatingEngine';
import type { Engine, Watcher } from './Engine';

/** A cell and its neighbours. */
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/**
 * The cells beside the strays, by the state that they will have. `pattern` is counted from the
 * grid's top-left corner, as Topology counts, and holds nothing beyond the ring around `grid`.
 */
function besideStrays({ pattern, rule, topology, generation }: World, grid: Box, corner: Parity): Point[][] {
  const seenAt = (x: number, y: number): number => {
    const joined = topology.locate(y, x);
    if (!joined) return pattern.stateAt(x, y);
    // Golly adds the joined cells to the ring's sides, but overwrites its corners.
    const isCorner = (x < 0 || x >= grid.width) && (y < 0 || y >= grid.height);
    return pattern.stateAt(joined.column, joined.row) || (isCorner ? 0 : pattern.stateAt(x, y));
  };
  const traits = traitsOf(rule);
  const nextAt = ([x, y]: Point): number =>
    traits.next((dx, dy) => seenAt(x + dx, y + dy), generation, corner ^ ((x & 1) + 2 * (y & 1)));
  const strays = pattern.erase(grid).cells();
  const near = patternOf(strays.flatMap(([x, y]) => AROUND.map(([dx, dy]): Point => [x + dx, y + dy])));
  const byState: Point[][] = [];
  for (const cell of near.crop(grid).cells()) (byState[nextAt(cell)] ??= []).push(cell);
  return byState;
}

/**
 * Wraps another engine when a pattern has cells off its bounded grid. As in Golly,
 * those that touch the grid count as live neighbours for one step, and then they all vanish.
 * Under a rule of longer range, they only vanish.
 */
export class StrayCellsEngine extends DelegatingEngine {
  private readonly grid: Box;
  /** The world without its strays, until the first step is taken. */
  private firstStep?: Engine;

  constructor(
    private readonly world: World,
    board: Engine,
    private readonly start: (world: World) => Engine,
  ) {
    super(board);
    this.grid = world.topology.across(grow(world.pattern.bounds!, 1n));
    this.firstStep = start({ ...world, pattern: world.pattern.crop(this.grid) });
  }

  advance(generations: bigint, watcher?: Watcher): void {
    const target = this.generation + generations;
    if (this.firstStep && generations > 0n) {
      this.firstStep.advance(1n);
      const pattern = this.corrected(this.firstStep.pattern());
      this.engine = this.start({ ...this.world, pattern, generation: this.generation + 1n });
      this.firstStep = undefined;
      if (watcher?.(this.generation) === false) return;
    }
    this.engine.advance(target - this.generation, watcher);
  }

  /** Corrects the cells beside the strays in a step that was taken without them. */
  private corrected(next: Pattern): Pattern {
    if (traitsOf(this.world.rule).reach > 1) return next;
    const { x, y, width, height } = this.grid;
    const pattern = this.world.pattern.crop(grow(this.grid, 1n)).translate(-x, -y);
    return besideStrays({ ...this.world, pattern }, box(0, 0, width, height), parityOf(x, y)).reduce(
      (whole, points, state) => {
        const cells = patternOf(points).translate(x, y);
        return state ? whole.union(cells.inState(state)) : whole.subtract(cells);
      },
      next,
    );
  }
}
