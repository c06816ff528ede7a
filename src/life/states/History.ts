// History and Super: a plain rule whose cells also carry trails and marks. Odd states are alive.
// History is Super with only its first seven states.
import { neighboursOf, readPlainRule, tilingOf } from '../notation/ruleNotation';
import { shownRule } from '../pattern/background';
import type { Pattern } from '../pattern/Pattern';
import { bitsWhere, type Around, type RuleTraits } from '../pattern/traits';
import { Rule, type Neighbourhood } from '../Rule';
import { ManyStateRule } from './ManyStateRule';
import { hues, type Palette } from './palettes';

/** It kills the live cells beside it. */
export const WALL = 6;

const STATES = { History: 7, Super: 26 };
const NAMES = ['', 'Alive', 'Trail', 'Marked, alive', 'Marked, dead', 'Start', 'Wall'];
/** The hues that people know from Golly, but for its white, which a light board would hide. The last is Super's. */
const COLOURS = [null, null, '#3b82f652', '#a3e635', '#ef4444', '#f5b301', '#858f8c', '#c026d3'];

const isOdd = (state: number): boolean => state % 2 === 1;

function afterDeath(state: number): number {
  return state === 5 ? 4 : state <= 11 ? state + 1 : 0;
}

function afterBirth(state: number, beside: Set<number>): number {
  if (state === 4 || state === 8) return state - 1;
  const parents = [...beside].filter(isOdd).sort((a, b) => a - b);
  const [lowest, highest] = [parents[0], parents.at(-1)!];
  if (parents.length === 1 && lowest >= 9) return lowest;
  if (parents.length === 2 && lowest === 3 && highest >= 13) return highest;
  if (parents.length === 2 && lowest === 7 && highest <= 11) return highest;
  return parents.every((parent) => parent === 7 || parent >= 13) ? 13 : 1;
}

function stayingDead(state: number, beside: Set<number>): number {
  const hasActiveNeighbour = beside.has(14) || [...beside].some(isOdd);
  if (state === 14) return 0;
  if (state === 16 && hasActiveNeighbour) return 14;
  if (state === 18 && beside.has(22)) return 22;
  if ((state === 20 || state === 22) && beside.has(state - 2)) return state - 2;
  return state === 24 && (hasActiveNeighbour || beside.has(18)) ? 18 : state;
}

/** The next state of a cell that the plain rule would or would not have alive, given the states beside it. */
function nextState(state: number, lives: boolean, beside: Set<number>): number {
  if (state === WALL) return WALL;
  if (beside.has(WALL) && (state === 7 || state === 8 || state >= 13)) return 0;
  if (isOdd(state)) return lives && !beside.has(WALL) ? state : afterDeath(state);
  return lives ? afterBirth(state, beside) : stayingDead(state, beside);
}

export function statesBeside(rule: ManyStateRule, around: Around): Set<number> {
  const states = new Set<number>();
  for (let dy = -1; dy <= 1; dy++)
    for (let dx = -1; dx <= 1; dx++) if (rule.isNeighbour(dx, dy)) states.add(around(dx, dy));
  return states;
}

/** The name of a rule that adds states to a plain one. */
export const suffixed = ({ name }: Rule, suffix: string): string =>
  (name === Rule.LIFE.name ? 'Life' : name) + suffix;

export class History extends ManyStateRule {
  readonly name: string;
  readonly states: number;
  override readonly hasMarks = true;
  override readonly neighbours: Neighbourhood;
  override readonly tiling: RuleTraits['tiling'];

  constructor(
    override readonly base: Rule,
    suffix: keyof typeof STATES = 'History',
  ) {
    super();
    this.name = suffixed(base, suffix);
    this.states = STATES[suffix];
    this.neighbours = neighboursOf(base);
    this.tiling = tilingOf(base);
  }

  next(around: Around, generation: bigint): number {
    const lives = !!shownRule(this.base, generation).next(bitsWhere(around, isOdd));
    return nextState(around(0, 0), lives, statesBeside(this, around));
  }

  override get palette(): Palette {
    const paleIfDead = (hue: string | null, state: number): string => `${hue}${isOdd(state) ? '' : '66'}`;
    return hues(this.states).map((hue, state) =>
      state < COLOURS.length ? COLOURS[state] : paleIfDead(hue, state),
    );
  }

  override nameOf(state: number): string {
    return NAMES[state] ?? (isOdd(state) ? 'Alive' : 'Dead');
  }

  override isAlive(state: number): boolean {
    return isOdd(state);
  }

  /** The first plane holds the even states. */
  override countedCells(pattern: Pattern): Pattern {
    return pattern.inState(1).subtract(pattern.plane(0));
  }
}

/** Undefined unless the text is a plain rule and then History or Super. */
export function readHistory(text: string): History | undefined {
  const [, start, suffix] = /^(.+)(history|super)$/i.exec(text) ?? [];
  const base = start && readPlainRule(start, text);
  return base ? new History(base, /^s/i.test(suffix) ? 'Super' : 'History') : undefined;
}
