import type { Pattern } from '../pattern/Pattern';
import { ALL_ALIVE, type Neighbourhood, type Rule } from '../Rule';
import type { Topology } from '../Topology';
import { hues, type Palette } from './palettes';

export const MAX_STATES = 256;

/** The state of the cell that lies so far to the right of one cell, and so far down. */
export type Around = (dx: number, dy: number) => number;

/** The nine cells as bits, set where `holds` is true of the state. */
export function bitsWhere(around: Around, holds: (state: number) => boolean): Neighbourhood {
  let bits = 0;
  for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) bits = 2 * bits + +holds(around(dx, dy));
  return bits;
}

/** Any rule that a plain `Rule` cannot hold: it has more states, or sees further, or comes from a file. */
export abstract class ManyStateRule {
  /** The spelling that Golly would write. */
  abstract readonly name: string;
  /** Its states are 0 up to one less than this. */
  abstract readonly states: number;
  /** How far a cell sees. */
  readonly reach: number = 1;
  /** Which of the nine cells matter, where the reach is 1. */
  readonly neighbours: Neighbourhood = ALL_ALIVE;
  /** The text of its rule file, if the name alone does not give the rule. */
  readonly file?: string;

  /** The definition that every engine must match. */
  abstract next(around: Around, generation: bigint): number;

  /** Whether a cell sees the one that lies so far from it. */
  isNeighbour(dx: number, dy: number): boolean {
    return (dx !== 0 || dy !== 0) && (this.neighbours & (1 << (4 - 3 * dy - dx))) !== 0;
  }

  /** Throws if its file is malformed, or past a limit. That may take a second. */
  check(): this {
    return this;
  }

  /** The plain rule that its live cells follow, if its other states are only marks. */
  get unmarked(): Rule | undefined {
    return undefined;
  }

  /** Whether odd generations follow another rule than even ones. */
  get alternates(): boolean {
    return false;
  }

  get palette(): Palette {
    return hues(this.states);
  }

  /** Empty if it has only its number. */
  nameOf(state: number): string {
    return state === 1 ? 'Alive' : '';
  }

  /** Whether a cell in this state is one whose birth and death the board can mark. */
  isAlive(state: number): boolean {
    return state === 1;
  }

  /** The cells that the population counts and a two-state format holds. */
  countedCells(pattern: Pattern): Pattern {
    return pattern.inState(1);
  }

  /** Why it cannot run on a grid, if it cannot. */
  gridFault?(topology: Topology): string | undefined;

  equals(other: { readonly name: string; readonly file?: string }): boolean {
    return this.name === other.name && this.file === other.file;
  }
}
