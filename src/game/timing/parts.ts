// Takes a pattern apart into oscillators and spaceships. It uses only the engines, so it works under any rule.
import type { Budget } from '../../analysis/Budget';
import { keyAt, REACH, xOf, yOf } from '../../analysis/cells';
import { clustersOf } from '../../analysis/groups';
import { unwrap } from '../../analysis/objects/unwrap';
import { modulo, moves, type Motion } from '../../analysis/orbit';
import { repetitionOf } from '../../analysis/states/repetition';
import { max, type Box } from '../../life/pattern/Box';
import { Pattern, type Point } from '../../life/pattern/Pattern';
import { PatternBuilder } from '../../life/pattern/PatternBuilder';
import { traitsOf } from '../../life/pattern/traits';
import type { World } from '../../life/pattern/World';
import { Topology } from '../../life/Topology';

export interface Part {
  readonly cells: Pattern;
  /** How it repeats by itself, if it does. */
  readonly motion?: Motion;
}

export const unionOf = (patterns: Pattern[]): Pattern =>
  patterns.reduce((all, cells) => all.union(cells), Pattern.EMPTY);

export function patternOfStates(cells: (readonly [...Point, state: number])[]): Pattern {
  const builders: PatternBuilder[] = [];
  for (const [x, y, state] of cells) (builders[state] ??= new PatternBuilder()).add(x, y);
  return unionOf(builders.map((builder, state) => builder.build().inState(state)));
}

/** How the cells repeat from the very start, if they do. */
export function motionOf(world: World, budget: Budget): Motion | undefined {
  const found = repetitionOf(world, budget);
  return found?.time === 0 ? found : undefined;
}

/** The groups of cells that share no neighbour. One that lies across a joined edge comes in one piece. */
function clustersIn(world: World): Pattern[] {
  const { pattern, topology, rule } = world;
  const { bounds } = pattern;
  if (!bounds) return [];
  const side = bounds.width > bounds.height ? 'width' : 'height';
  if (bounds[side] > REACH) {
    const half = { ...bounds, [side]: bounds[side] / 2n };
    return [pattern.crop(half), pattern.erase(half)].flatMap((cells) =>
      clustersIn({ ...world, pattern: cells }),
    );
  }
  const [left, top] = [topology.width ? 0n : bounds.x, topology.height ? 0n : bounds.y];
  const near = pattern.translate(-left, -top);
  const keys = near.cells().map((cell) => keyAt(...cell));
  return clustersOf(unwrap(keys, topology), 2 * traitsOf(rule).reach).map((cluster) =>
    patternOfStates(
      cluster.map((key) => {
        const cell = [xOf(key), yOf(key)] as const;
        return [...cell, near.stateAt(...(onGrid(topology, cell) ?? cell)) || 1];
      }),
    ).translate(left, top),
  );
}

/** The cell of the grid that stands at a place, if any does. */
export function onGrid(topology: Topology, [x, y]: Point): Point | null {
  const { surface, left, top, width, height } = topology;
  // A Klein bottle's twist undoes itself in two laps, and `locate` knows of only one.
  const near = (at: number, side: number): number =>
    surface === 'klein' && side ? modulo(at + side, 2 * side) - side : at;
  const place = topology.locate(near(y - top, height), near(x - left, width));
  return place && [place.column + left, place.row + top];
}

const gapBetween = (a: Box, b: Box): bigint =>
  [a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height].reduce(max);

/** The most clusters that one object is looked for among. */
const MOST_JOINED = 24;

/**
 * The pattern as parts that each repeat on the plane, or else the first cells found that are in no such part.
 * Throws GaveUp if the budget ends.
 */
export function partsOf(world: World, budget: Budget): Part[] | Pattern {
  const known = new Map<string, Motion | undefined>();
  function partOf(cells: Pattern): Part {
    budget.spendOnList(Number(cells.population));
    const { x, y } = traitsOf(world.rule).originNear(cells.bounds!, 0n);
    const shape = cells.translate(-x, -y);
    const key = shape.cells().map((cell) => [cell, shape.stateAt(...cell)]) + '';
    if (!known.has(key))
      known.set(key, motionOf({ ...world, pattern: shape, topology: Topology.PLANE }, budget));
    return { cells, motion: known.get(key) };
  }

  /** A spark, or a shuttle without its blocks, repeats only together with some of its neighbours. */
  function joined(piece: Part, others: Part[]): Part[] | undefined {
    const members = [piece];
    for (let { cells } = piece; others.length > 0 && members.length < MOST_JOINED;) {
      budget.spendOnList(10 * others.length);
      const gapTo = (other: Part): bigint => gapBetween(cells.bounds!, other.cells.bounds!);
      const nearest = others.reduce((best, other) => (gapTo(other) < gapTo(best) ? other : best));
      if (gapTo(nearest) > REACH) break;
      others = others.filter((other) => other !== nearest);
      members.push(nearest);
      const whole = partOf((cells = cells.union(nearest.cells)));
      if (whole.motion) return [...parts.filter((part) => !members.includes(part)), whole];
    }
    return undefined;
  }

  let parts = clustersIn(world).map(partOf);
  for (let piece; (piece = parts.find(({ motion }) => !motion));) {
    const others = parts.toSpliced(parts.indexOf(piece), 1);
    // A passing ship is seldom a part of its neighbour, so ships are tried last.
    const standing = others.filter(({ motion }) => !motion || !moves(motion));
    const next = joined(piece, standing) ?? joined(piece, others);
    if (!next) return piece.cells;
    parts = next;
  }
  return parts;
}
