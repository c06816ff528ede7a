import type { Box } from '../life/pattern/Box';
import type { Pattern } from '../life/pattern/Pattern';
import type { Window } from '../life/pattern/raster';
import { traitsOf } from '../life/pattern/traits';
import type { RuleAndGrid, World } from '../life/pattern/World';

/** Called every few milliseconds of an advance with the generation reached. Returning false stops it. */
export type Watcher = (generation: bigint) => boolean;

/** The progress callback and memory limit of a long computation. */
export interface Supervision {
  readonly watcher?: Watcher;
  readonly memoryBytes?: number;
}

/** One way to run a World, which it is given when it is made. Every engine gives the same cells. */
export interface Engine {
  readonly generation: bigint;

  /**
   * Runs forward. If the watcher stops it, or it throws OutOfMemory, the engine stays
   * usable at an earlier generation, which `generation` gives.
   */
  advance(generations: bigint, watcher?: Watcher): void;

  population(): bigint;
  /** How many cells are in each state but 0, if it can tell without building the pattern. */
  stateCounts?(): Map<number, bigint> | undefined;
  bounds(): Box | null;
  /** The same dots as `dotsOf(this.pattern(), window)`, without building the pattern. */
  raster(window: Window): Uint8Array;
  pattern(): Pattern;
}

/** An entry of the registry in engines.ts. `W` is the worlds that it runs. */
export interface EngineKind<W extends World = World> {
  readonly name: string;
  /** Its role in the automatic choice. Without one, it runs only when it is asked for by name. */
  readonly algorithm?: 'board' | 'tiles' | 'hashlife';
  /** For tiles: how many nanoseconds one step of one tile takes at best, for use until that is measured. */
  readonly visitEffort?: number;
  /** Whether it runs this rule with these states. That must stay true as the world advances. */
  runs(world: World): boolean;
  /** Why it cannot take a world that it runs, such as the pattern's size. */
  refusal?(world: W, memoryBytes: number): string | undefined;
  create(world: W, memoryBytes: number): Engine;
}

/** What `Board` and the generated kernels need of a rule. */
export const hasTable = ({ rule }: RuleAndGrid): boolean => !!traitsOf(rule).plain;

/** The pattern needs more memory than the engine's budget. */
export class OutOfMemory extends Error {}

export function outOfMemory(budgetBytes: number): OutOfMemory {
  const megabytes = Math.ceil(budgetBytes / 2 ** 20);
  return new OutOfMemory(`The pattern needs more than the ${megabytes} MB of memory that it may use.`);
}
