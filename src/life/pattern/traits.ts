// What a rule has, in the same terms for every family. Callers read these, and never test a rule's class.
import { tilingOf } from '../notation/ruleNotation';
import { Rule, type Neighbourhood } from '../Rule';
import { hues, type Palette } from '../states/palettes';
import type { Topology } from '../Topology';
import { shownRule } from './background';
import type { Position } from './Box';
import type { Pattern } from './Pattern';

/** The state of the cell that lies so far to the right of one cell, and so far down. */
export type Around = (dx: number, dy: number) => number;

/** Of a cell's place: 1 if its x is odd, plus 2 if its y is. */
export type Parity = number;

export const parityOf = (x: bigint, y: bigint): Parity => Number((x & 1n) + 2n * (y & 1n));

/** A rule as a whole-number sum over the cells in range, the middle one included, and then a table. */
export interface Sums {
  weight(dx: number, dy: number, parity: Parity, generation: bigint): number;
  /** By a cell's state, what its weight is multiplied by. By default only state 1 counts, as 1. */
  readonly values?: readonly number[];
  /** In place of `values`: by the middle cell's state, the one state that counts. Weights are then 0 or 1. */
  readonly counted?: readonly number[];
  next(state: number, sum: number, generation: bigint): number;
}

/** Ranges of live neighbours, which never include the cell itself. */
export type Counts = readonly (readonly [least: number, most: number])[];

export interface Conditions {
  readonly birth: Counts;
  readonly survival: Counts;
  /** Under B0: they apply to the cells that differ from the background. */
  readonly isAgainstBackground?: boolean;
}

/** The nine cells as bits, set where `holds` is true of the state. */
export function bitsWhere(around: Around, holds: (state: number) => boolean): Neighbourhood {
  let bits = 0;
  for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) bits = 2 * bits + +holds(around(dx, dy));
  return bits;
}

/** A family gives `states` and `next`, and overrides whichever defaults are not true of it. */
export abstract class RuleTraits {
  /** Its states are 0 up to one less than this. */
  abstract readonly states: number;
  /** The neighbourhood's range. */
  readonly reach: number = 1;
  /** Whether summaries, rasters and files give its cells as numbered states, even if it has only two. */
  readonly numbersStates: boolean = true;
  /** The text of its rule file, if the name alone does not give the rule. */
  readonly file?: string;
  /** The 512-entry table that is the whole rule, if there is one. */
  readonly plain?: Rule;
  /** The table that decides births and survivals, if the other states only decay or are marks. */
  readonly base?: Rule;
  /** Whether a cell that dies passes through all the states above 1, as in Generations. */
  readonly decays: boolean = false;
  /** Whether its states are those of History and Super: the odd ones alive, with trails, marks and walls. */
  readonly hasMarks: boolean = false;
  /** For even and odd generations, if counts decide births and survivals as in Larger than Life. */
  readonly conditions?: readonly [Conditions, Conditions];
  /** If `next` is a sum and a table, which is quick to run at any range. */
  readonly sums?: Sums;
  /** If `next` depends on a cell's place: on whether x + y is odd, or on whether each of x and y is. */
  readonly parity?: 'x+y' | 'x,y';
  /** The shape of its cells, where that is not a square. A triangle whose x + y is even points down. */
  readonly tiling?: 'hexagonal' | 'triangular';
  /** Whether empty space comes alive, and is stored cell by cell. */
  readonly fillsGrid: boolean = false;

  /** The definition that every engine must match. */
  abstract next(around: Around, generation: bigint, parity: Parity): number;

  /** Throws if its file is malformed, or past a limit. That may take a second. */
  check(): this {
    return this;
  }

  /** The plain rule that its live cells follow, if it has no other states but marks. */
  get unmarked(): Rule | undefined {
    return this.hasMarks ? this.base : this.plain;
  }

  /** Whether odd generations follow another rule than even ones. */
  get alternates(): boolean {
    const table = this.base ?? this.plain;
    return !!table && shownRule(table, 0n) !== shownRule(table, 1n);
  }

  /** Whether it alternates only because two rules take turns, and not because its background flashes or its blocks shift. */
  get takesTurns(): boolean {
    return false;
  }

  /** Whether a pattern runs alike when it is moved so far. */
  allowsMove(dx: bigint, dy: bigint): boolean {
    return !this.parity || ((this.parity === 'x+y' ? dx + dy : dx | dy) & 1n) === 0n;
  }

  /** The nearest place, at or before this one, from which cells run as they would from (0, 0) in generation 0. */
  originNear(place: Position, generation: bigint): Position;
  originNear({ x, y }: Position): Position {
    return this.parity ? { x: x & -2n, y: y & -2n } : { x, y };
  }

  get palette(): Palette {
    return hues(this.states);
  }

  /** Whether a cell in this state is one whose birth and death the board can mark. */
  isAlive(state: number): boolean {
    return state === 1;
  }

  /** The cells that the population counts and a two-state format holds. */
  countedCells(pattern: Pattern): Pattern {
    return pattern.planes.length > 0 ? pattern.inState(1) : pattern;
  }

  /** Why it cannot run on a grid, if it cannot. */
  gridFault?(topology: Topology): string | undefined;
}

/** An adapter, so that `Rule` stays the short definition of Life that the package exports. */
class PlainTraits extends RuleTraits {
  readonly states = 2;
  override readonly numbersStates = false;
  override readonly tiling: RuleTraits['tiling'];

  constructor(override readonly plain: Rule) {
    super();
    this.tiling = tilingOf(plain);
  }

  next(around: Around, generation: bigint): number {
    return shownRule(this.plain, generation).next(bitsWhere(around, Boolean));
  }
}

const adapters = new WeakMap<Rule, RuleTraits>();

export function traitsOf(rule: Rule | RuleTraits): RuleTraits {
  if (!(rule instanceof Rule)) return rule;
  let traits = adapters.get(rule);
  if (!traits) adapters.set(rule, (traits = new PlainTraits(rule)));
  return traits;
}
