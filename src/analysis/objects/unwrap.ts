// Puts an object that lies across a grid's joined edges back in one piece, as it would be on the plane.
import type { Point } from '../../life/pattern/Pattern';
import type { Topology } from '../../life/Topology';
import { inState, keyAt, sorted, stateOf, xOf, yOf, type Cells } from '../cells';

/** Where the widest empty stretch ends. What lies before that belongs past the far edge. */
function cutAlong(places: number[], side: number): number {
  const taken = [...new Set(places)].sort((a, b) => a - b);
  let [cut, widest] = [-Infinity, side ? taken[0] + side - taken[taken.length - 1] : Infinity];
  for (let at = 1; at < taken.length; at++) {
    if (taken[at] - taken[at - 1] > widest) [cut, widest] = [taken[at], taken[at] - taken[at - 1]];
  }
  return cut;
}

function joinRows(points: Point[], topology: Topology): Point[] {
  const { width, height } = topology;
  const cut = cutAlong(
    points.map(([, y]) => y),
    height,
  );
  const across = (x: number): number => (width && x >= width ? x : topology.locate(-1, x)!.column);
  return points.map(([x, y]) => (y < cut ? [across(x), y + height] : [x, y]));
}

function joinColumns(points: Point[], topology: Topology): Point[] {
  const { width, height } = topology;
  const cut = cutAlong(
    points.map(([x]) => x),
    width,
  );
  const down = (y: number): number => (height && y >= height ? y : topology.locate(y, -1)!.row);
  return points.map(([x, y]) => (x < cut ? [x + width, down(y)] : [x, y]));
}

/** A sphere's left edge is joined to its top, and its bottom to its right. */
function joinSphere(points: Point[], side: number): Point[] {
  const sumOf = (distance: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + distance(point), 0);
  const isSplit = points.some(([x, y]) => x < y) && points.some(([x, y]) => x > y);
  const fromEdges = sumOf(([x, y]) => Math.min(x, y, side - 1 - x, side - 1 - y));
  if (!isSplit || fromEdges > sumOf(([x, y]) => Math.abs(x - y))) return points;
  const isNearTop = sumOf(([x, y]) => Math.min(x, y)) < sumOf(([x, y]) => side - 1 - Math.max(x, y));
  const beyond = ([x, y]: Point): Point => (isNearTop ? [y, -1 - x] : [2 * side - 1 - y, x]);
  return points.map((point) => (point[0] < point[1] ? beyond(point) : point));
}

function join(points: Point[], topology: Topology): Point[] {
  if (topology.surface === 'sphere') return joinSphere(points, topology.width);
  // The shifted or twisted edges go first, while every cell is still on the grid.
  const [first, second] = topology.seam === 'top-bottom' ? [joinRows, joinColumns] : [joinColumns, joinRows];
  return second(first(points, topology), topology);
}

export function unwrap(cells: Cells, topology: Topology): Cells {
  const { surface, left, top } = topology;
  if (surface === 'plane' || cells.length === 0) return cells;
  const points = cells.map((key): Point => [xOf(key) - left, yOf(key) - top]);
  return sorted(
    join(points, topology).map(([x, y], at) => inState(keyAt(x + left, y + top), stateOf(cells[at]))),
  );
}
