import { shownRule } from '../life/pattern/background';
import { box, grow, type Box } from '../life/pattern/Box';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { isPlain, type PlainWorld, type World } from '../life/pattern/World';
import { DelegatingEngine } from './DelegatingEngine';
import type { Engine, Watcher } from './Engine';

/** A cell and its neighbours, in the order of a Neighbourhood's bits. */
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/**
 * The cells beside the strays, and those of them that will be alive. `pattern` is counted from the
 * grid's top-left corner, as Topology counts, and holds nothing beyond the ring around `grid`.
 */
function besideStrays({ pattern, rule, topology, generation }: PlainWorld, grid: Box): [Point[], Point[]] {
  const isAlive = (x: number, y: number): boolean => pattern.isAlive(BigInt(x), BigInt(y));
  const counts = (x: number, y: number): boolean => {
    const joined = topology.locate(y, x);
    if (!joined) return isAlive(x, y);
    // Golly adds the joined cells to the ring's sides, but overwrites its corners.
    const isCorner = (x < 0 || x >= grid.width) && (y < 0 || y >= grid.height);
    return isAlive(joined.column, joined.row) || (!isCorner && isAlive(x, y));
  };
  const strays = pattern.erase(grid).cells();
  const near = patternOf(strays.flatMap(([x, y]) => AROUND.map(([dx, dy]): Point => [x + dx, y + dy])));
  const touched = near.crop(grid).cells();
  const lives = ([x, y]: Point): number =>
    shownRule(rule, generation).next(
      AROUND.reduce((bits, [dx, dy]) => 2 * bits + +counts(x + dx, y + dy), 0),
    );
  return [touched, touched.filter(lives)];
}

/**
 * Stands in front of another engine when a pattern has cells off its bounded grid. As in Golly,
 * those that touch the grid count as live neighbours for one step, and then they all vanish.
 * Under a rule that is not plain, they only vanish.
 */
export class StrayCellsEngine<W extends World> extends DelegatingEngine {
  private readonly grid: Box;
  /** The world without its strays, until the first step is taken. */
  private firstStep?: Engine;

  constructor(
    private readonly world: W,
    board: Engine,
    private readonly start: (world: W) => Engine,
  ) {
    super(board);
    this.grid = world.topology.across(grow(world.pattern.bounds!, 1n));
    this.firstStep = start({ ...world, pattern: world.pattern.crop(this.grid) });
  }

  override get name(): string {
    return (this.firstStep ?? this.engine).name;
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

  /** Puts right the cells beside the strays in a step that was taken without them. */
  private corrected(next: Pattern): Pattern {
    if (!isPlain(this.world)) return next;
    const { x, y, width, height } = this.grid;
    const pattern = this.world.pattern.crop(grow(this.grid, 1n)).translate(-x, -y);
    const [touched, living] = besideStrays({ ...this.world, pattern }, box(0, 0, width, height));
    return next.subtract(patternOf(touched).translate(x, y)).union(patternOf(living).translate(x, y));
  }
}
