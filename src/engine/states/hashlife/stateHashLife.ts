// HashLife with a byte for each cell. Its nodes, its recursion and its collector are the plain engine's.
import bytes from '../../../../dist/stateHashlife.wasm';
import { LEAF_SIZE } from '../../../life/pattern/quadtree';
import { parityOf, traitsOf } from '../../../life/pattern/traits';
import type { StateWorld } from '../../../life/pattern/World';
import { fold, stackAt } from '../../../life/states/stacks';
import type { EngineKind } from '../../Engine';
import { HashLifeEngine, refusalOfGrid } from '../../hashlife/HashLifeEngine';
import { IO_BUFFER } from '../../hashlife/layout';
import type { Leaves } from '../../hashlife/Leaves';
import { centreFor } from '../../hashlife/loading';
import type { Nodes } from '../../hashlife/program';
import { instantiate, lazyModule } from '../../kernel/Program';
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

function leavesFor(world: StateWorld): Leaves {
  const [{ rule }, origin] = [world, centreFor(world.pattern)];
  return {
    blockLevel: STATE_BLOCK_LEVEL,
    alternates: rule.alternates,
    start(host) {
      type Exports = Nodes & { setMasks(above: number, below: number, phase: number): void };
      const nodes = instantiate<Exports>(
        { engine: compiled(), kernels: [] },
        { ...host, callNext: nextCallbackOf(rule, parityOf(origin.x, origin.y)) },
      );
      nodes.setMasks(...masksOf(rule));
      return nodes;
    },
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
  create: (world, memoryBytes) => new HashLifeEngine(world, memoryBytes, leavesFor(world)),
};
