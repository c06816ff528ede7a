// HashLife on several threads, for two states and for many. hashlife/successor.as.ts does the sharing.
import bytes from '../../../dist/sharedHashlife.wasm';
import stateBytes from '../../../dist/sharedStateHashlife.wasm';
import type { Parity } from '../../life/pattern/traits';
import type { PlainWorld, StateWorld, World } from '../../life/pattern/World';
import type { Engine } from '../Engine';
import { HASHLIFE_ENGINE, HashLifeEngine } from '../hashlife/HashLifeEngine';
import { FRAMES_END } from '../hashlife/layout';
import { bitLeaves, type Leaves } from '../hashlife/Leaves';
import type { Nodes } from '../hashlife/program';
import { BLOCK_STRIP } from '../hashlife/strip';
import { lazyModule, Program, type Host } from '../kernel/Program';
import {
  centreParityOf,
  startStateNodes,
  STATE_HASHLIFE_ENGINE,
  stateLeaves,
  type StateNodes,
} from '../states/hashlife/stateHashLife';
import { CACHE_END } from '../states/layout';
import { LEAVE } from './Gate';
import type { Help, SharedEngine } from './SharedEngine';
import type { SharedMemory } from './SharedMemory';

const HASHLIFE = new Program(bytes, BLOCK_STRIP, true);
const compiledForStates = lazyModule(stateBytes);

/** A leap opens its round by itself, and may be abandoned by a throw. */
function engineOf(world: World, budget: number, leaves: Leaves, shared: SharedMemory): Engine {
  function start(host: Host): Nodes {
    const nodes = leaves.start(host);
    function leap(blockGenerations: number, parity: number): void {
      try {
        nodes.leap(blockGenerations, parity);
      } finally {
        shared.closeRound();
      }
    }
    return { ...nodes, leap };
  }
  return new HashLifeEngine(world, budget, { ...leaves, start });
}

function helperHost(isAdmitted: () => boolean): Host {
  function leave(): never {
    throw LEAVE;
  }
  return { watch: () => isAdmitted() || leave(), outOfMemory: leave };
}

export const SHARED_HASHLIFE: SharedEngine<PlainWorld> = {
  kind: HASHLIFE_ENGINE,
  compile: ({ rule }) => HASHLIFE.compile(rule),
  create: (world, budget, shared) =>
    engineOf(
      world,
      shared.reserve(FRAMES_END, budget),
      { ...bitLeaves(world.rule), start: shared.start },
      shared,
    ),
  helper: ({ start, isAdmitted }) => start<{ help: Help }>(helperHost(isAdmitted)).help,
};

export const SHARED_STATE_HASHLIFE: SharedEngine<StateWorld> = {
  kind: STATE_HASHLIFE_ENGINE,
  compile: () => ({ engine: compiledForStates(), kernels: [] }),
  create(world, budget, shared) {
    shared.detail = centreParityOf(world);
    return engineOf(world, shared.reserve(CACHE_END, budget), stateLeaves(world, shared.start), shared);
  },
  helper: ({ rule, start, detail, isAdmitted }) =>
    startStateNodes<StateNodes & { help: Help }>(rule, detail as Parity, start, helperHost(isAdmitted)).help,
};
