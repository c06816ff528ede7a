// HashLife with a byte for each cell. Its nodes, its recursion and its collector are the plain engine's.
import bytes from '../../../../dist/stateHashlife.wasm';
import { LEAF_SIZE } from '../../../life/pattern/quadtree';
import { parityOf, traitsOf, type Parity } from '../../../life/pattern/traits';
import type { StateWorld, World } from '../../../life/pattern/World';
import type { ManyStateRule } from '../../../life/states/ManyStateRule';
import { fold, stackAt } from '../../../life/states/stacks';
import type { EngineKind } from '../../Engine';
import { HashLifeEngine, refusalOfGrid } from '../../hashlife/HashLifeEngine';
import { IO_BUFFER } from '../../hashlife/layout';
import type { Leaves } from '../../hashlife/Leaves';
import { centreFor } from '../../hashlife/loading';
import type { Nodes } from '../../hashlife/program';
import { instantiate, lazyModule, type Host, type Start } from '../../kernel/Program';
import { nextCallbackOf, masksOf } from '../transitionCache';
import { STATE_BLOCK_LEVEL } from '../layout';
import { StateTree } from './StateTree';

const compiled = lazyModule(bytes);

/** Gives the node of sixteen rows of sixteen states. */
function squareLoader(nodes: Nodes): (states: Uint8Array) => number {
  let buffer = new Uint32Array(0);
  function nodeOf(words: Uint32Array, corner: number, side: number): number {
    if (side > 4) {
      const [half, east, south] = [side / 2, side / 8, 2 * side];
      const [nw, ne] = [nodeOf(words, corner, half), nodeOf(words, corner + east, half)];
      return nodes.addBranch(
        nw,
        ne,
        nodeOf(words, corner + south, half),
        nodeOf(words, corner + south + east, half),
      );
    }
    // Growing the memory empties every view of it.
    if (buffer.length === 0) buffer = new Uint32Array(nodes.memory.buffer, IO_BUFFER, 4);
    for (let row = 0; row < 4; row++) buffer[row] = words[corner + 4 * row];
    return nodes.addLeaf();
  }
  return (states) => nodeOf(new Uint32Array(states.buffer), 0, LEAF_SIZE);
}

export type StateNodes = Nodes & { setMasks(above: number, below: number, phase: number): void };

export const centreParityOf = ({ pattern }: World): Parity =>
  parityOf(centreFor(pattern).x, centreFor(pattern).y);

export function startStateNodes<T extends StateNodes>(
  rule: ManyStateRule,
  centre: Parity,
  start: Start,
  host: Host,
): T {
  const nodes = start<T>({ ...host, callNext: nextCallbackOf(rule, centre) });
  nodes.setMasks(...masksOf(rule));
  return nodes;
}

export function stateLeaves(
  world: StateWorld,
  start: Start = (host) => instantiate({ engine: compiled(), kernels: [] }, host),
): Leaves {
  const { rule } = world;
  return {
    blockLevel: STATE_BLOCK_LEVEL,
    alternates: rule.alternates,
    start: (host) => startStateNodes(rule, centreParityOf(world), start, host),
    loader: (nodes, pattern) => (x, y, level) =>
      fold(stackAt(pattern, x, y, level), 0, squareLoader(nodes), ([nw, ne, sw, se]) =>
        nodes.addBranch(nw, ne, sw, se),
      ),
    reader: (nodes, centre) => new StateTree(nodes, centre, rule),
  };
}

export const STATE_HASHLIFE_ENGINE: EngineKind<StateWorld> = {
  name: 'state-hashlife',
  algorithm: 'hashlife',
  runs({ rule }) {
    const { plain, reach, conditions, fillsGrid } = traitsOf(rule);
    return !plain && reach === 1 && !conditions && !fillsGrid;
  },
  refusal: refusalOfGrid,
  create: (world, memoryBytes) => new HashLifeEngine(world, memoryBytes, stateLeaves(world)),
};
