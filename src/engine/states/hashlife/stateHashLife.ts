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

/** The node of a square within sixteen rows of sixteen states. */
function nodeOf(nodes: Nodes, states: Uint8Array, corner: number, side: number): number {
  if (side === 4) {
    const buffer = new Uint8Array(nodes.memory.buffer, IO_BUFFER, 16);
    for (let at = 0; at < 16; at++) buffer[at] = states[corner + (at >> 2) * LEAF_SIZE + (at & 3)];
    return nodes.addLeaf();
  }
  const half = side / 2;
  const part = (x: number, y: number): number => nodeOf(nodes, states, corner + y * LEAF_SIZE + x, half);
  return nodes.addBranch(part(0, 0), part(half, 0), part(0, half), part(half, half));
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
      fold(
        stackAt(pattern, x, y, level),
        0,
        (states) => nodeOf(nodes, states, 0, LEAF_SIZE),
        ([nw, ne, sw, se]) => nodes.addBranch(nw, ne, sw, se),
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
