import { max } from '../../life/pattern/Box';
import type { Pattern } from '../../life/pattern/Pattern';
import { Leaf, LEAF_SIZE, sideOf, type Quad } from '../../life/pattern/quadtree';
import { IO_BUFFER, MIN_ROOT_LEVEL } from './layout';
import type { Nodes } from './program';

/** A root of up to this level is cheap to cut afresh, however it lies. */
const SMALL_LEVEL = 9;
/** Each doubling of the distance from the centre adds a level to every step. */
const NEAR = 2n ** 64n;

export interface Centre {
  readonly x: bigint;
  readonly y: bigint;
}

/** The origin, which keeps every square at a multiple of its side, unless that would cost anything. */
export function centreFor({ root, x, y }: Pattern): Centre {
  if (!root) return { x: 0n, y: 0n };
  const half = sideOf(root.level - 1);
  const isFree = root.level <= SMALL_LEVEL || ((x | y) & (half - 1n)) === 0n;
  const nearby = (place: bigint): bigint => (place + NEAR / 2n) & -NEAR;
  return isFree && half < NEAR ? { x: nearby(x), y: nearby(y) } : { x: x + half, y: y + half };
}

/** Gives the node of a pattern's square, at a cost that follows the distinct squares in it. */
export type Loader = (x: bigint, y: bigint, level: number) => number;

export function bitLoader(nodes: Nodes, pattern: Pattern): Loader {
  const known = new Map<Quad, number>([[null, 0]]);
  let buffer = new Uint16Array(0);

  function nodeOf(quad: Quad): number {
    if (quad instanceof Leaf) {
      // Growing the memory empties every view of it.
      if (buffer.length === 0) buffer = new Uint16Array(nodes.memory.buffer, IO_BUFFER, LEAF_SIZE);
      buffer.set(quad.rows);
      return nodes.addLeaf();
    }
    let node = known.get(quad);
    if (node === undefined) {
      node = nodes.addBranch(nodeOf(quad!.nw), nodeOf(quad!.ne), nodeOf(quad!.sw), nodeOf(quad!.se));
      known.set(quad, node);
    }
    return node;
  }
  return (x, y, level) => nodeOf(pattern.squareAt(x, y, level));
}

/** Makes the pattern the root, and says where its centre is. */
export function load(nodes: Nodes, pattern: Pattern, nodeAt: Loader): Centre {
  const { x, y } = centreFor(pattern);
  const side = sideOf(pattern.root?.level ?? 0);
  const reach = [x - pattern.x, y - pattern.y, pattern.x + side - x, pattern.y + side - y].reduce(max);
  const level = Math.max(MIN_ROOT_LEVEL - 1, (reach - 1n).toString(2).length);
  const [west, north] = [x - sideOf(level), y - sideOf(level)];
  const quadrant = (left: bigint, top: bigint): number => nodeAt(left, top, level);
  const root = nodes.addBranch(quadrant(west, north), quadrant(x, north), quadrant(west, y), quadrant(x, y));
  nodes.setRoot(root, level + 1);
  return { x, y };
}
