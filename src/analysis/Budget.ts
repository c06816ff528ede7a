import { OutOfMemory, type Supervision, type Watcher } from '../engine/Engine';
import { traitsOf } from '../life/pattern/traits';
import type { AnyRule } from '../life/pattern/World';

/** How far an analysis goes before it answers "unknown". */
export interface Limits {
  readonly generations: number;
  readonly population: number;
  /** In live cells stepped by an engine. */
  readonly work: number;
}

export const LIMITS: Limits = { generations: 100_000, population: 1_000_000, work: 2e9 };

/** A cell stepped in a list costs about as much as this many stepped by an engine. */
const LIST_COST = 20;

/** Under a rule that is not plain: what a cell costs an engine, and a generation however few its cells. */
const [STATE_CELL_WORK, STATE_GENERATION_WORK] = [8, 10_000];

/** What an engine spends on one generation of so many cells. */
export function workOfGeneration(rule: AnyRule, population: number): number {
  const { plain, reach } = traitsOf(rule);
  return plain ? population : STATE_GENERATION_WORK + STATE_CELL_WORK * (population + 4 * reach ** 2);
}

export class GaveUp extends Error {}

/** Counts an analysis's work, and ends it by throwing GaveUp when that runs out or the watcher says so. */
export class Budget {
  /** What the watcher is told. */
  generation = 0n;
  readonly watcher: Watcher;
  readonly memoryBytes?: number;
  private spent = 0;

  constructor(
    readonly limits: Limits = LIMITS,
    { watcher = () => true, memoryBytes }: Supervision = {},
  ) {
    this.watcher = watcher;
    this.memoryBytes = memoryBytes;
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limits.work || !this.watcher(this.generation)) throw new GaveUp();
  }

  spendOnList(cells: number): void {
    this.spend(cells * LIST_COST);
  }
}

export function unlessGivenUp<T>(analyse: () => T): T | undefined {
  try {
    return analyse();
  } catch (error) {
    if (error instanceof GaveUp || error instanceof OutOfMemory) return undefined;
    throw error;
  }
}
