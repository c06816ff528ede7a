import type { World } from '../../life/pattern/World';
import type { Engine, EngineKind } from '../Engine';
import type { Modules, Start } from '../kernel/Program';
import type { SharedMemory } from './SharedMemory';

/** A helper's part in a round: `Gate.serve` says what the numbers are. */
export type Help = (...numbers: number[]) => void;

/** What a helper has to start from. */
export interface HelperSetup<W extends World> {
  readonly rule: W['rule'];
  readonly topology: W['topology'];
  readonly start: Start;
  readonly ownStart: number;
  readonly detail: unknown;
  /** Whether the round is still open to it. */
  isAdmitted(): boolean;
}

/** How one kind of engine runs on a memory that threads share. */
export interface SharedEngine<W extends World = World> {
  readonly kind: EngineKind<W>;
  compile(world: W): Modules;
  create(world: W, memoryBytes: number, shared: SharedMemory): Engine;
  helper(setup: HelperSetup<W>): Help;
}
