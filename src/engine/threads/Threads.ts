import type { Memory, Modules } from '../kernel/Program';

/** All that a helper needs to work on one engine's memory. It can be posted. */
export interface Assignment {
  readonly engine: string;
  readonly modules: Modules;
  readonly memory: Memory;
  readonly areaBytes: number;
  readonly sharedStart: number;
  readonly gate: Int32Array;
  /** The helper's number, from 1. */
  readonly thread: number;
  readonly ruleAndGrid: string;
  readonly ruleFile?: string;
  /** What else this kind of engine needs. */
  readonly detail?: unknown;
}

/** The threads that a run may use. The engines start none themselves. */
export interface Threads {
  /** The most that it may ever use, with its own. */
  readonly most: number;
  /** How many it may use at the moment. */
  allowed(): number;
  /** For an engine. It lets the caller see that those of earlier engines are freed. */
  newMemory(): Memory;
  /** Has a helper call `serve`, once it has left any earlier assignment. It never waits. */
  assign(assignment: Assignment): void;
}
