import bytes from '../../../dist/hashlife.wasm';
import { Program, type Variable } from '../kernel/Program';
import { BLOCK_STRIP } from './strip';

/** What index.as.ts exports. */
interface Exports {
  readonly root: Variable;
  readonly rootLevel: Variable;
  readonly collections: Variable;
  readonly blocks: Variable<bigint>;
  readonly squares: Variable<bigint>;
  setMemoryLimit(bytes: number): void;
  addLeaf(): number;
  addBranch(nw: number, ne: number, sw: number, se: number): number;
  setRoot(node: number, level: number): void;
  prepare(level: number): void;
  plan(level: number, tag: number, hasFirstHalf: boolean): void;
  leap(blockGenerations: number, parity: number): void;
  population(node: number, level: number): number;
}

export const HASHLIFE = new Program<Exports>(bytes, BLOCK_STRIP);
export type Nodes = ReturnType<typeof HASHLIFE.start>;
