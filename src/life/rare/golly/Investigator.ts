// Investigator: a plain rule, and 19 more states that stand still and act on the cells beside them.
import { neighboursOf, readPlainRule, tilingOf } from '../../notation/ruleNotation';
import { shownRule } from '../../pattern/background';
import { bitsWhere, traitsOf, type Around, type RuleTraits } from '../../pattern/traits';
import type { Neighbourhood, Rule } from '../../Rule';
import { statesBeside, suffixed } from '../../states/History';
import { ManyStateRule } from '../../states/ManyStateRule';
import type { Palette } from '../../states/palettes';

interface State {
  readonly name: string;
  readonly colour: string | null;
  /** For which cells it counts as a live neighbour. */
  readonly counts?: 'always' | 'for births' | 'for survival';
  readonly kills?: boolean;
  readonly breeds?: boolean;
  /** Whether a birth beside it needs a neighbour in state 1. */
  readonly isCatalyst?: boolean;
  /** The state that it swaps with in each generation. */
  readonly partner?: number;
}

const STATES: readonly State[] = [
  { name: '', colour: null },
  { name: 'Alive', colour: null, counts: 'always' },
  { name: 'Killer, on', colour: '#ef4444', counts: 'always', kills: true },
  { name: 'Killer, off', colour: '#ef444466', kills: true },
  { name: 'Always on', colour: '#8f9bb3', counts: 'always' },
  { name: 'Always off', colour: '#858f8c66' },
  { name: 'Blinking killer, on', colour: '#d946ef', counts: 'always', kills: true, partner: 7 },
  { name: 'Blinking killer, off', colour: '#d946ef66', kills: true, partner: 6 },
  { name: 'Egg, on', colour: '#e0b400', counts: 'always', breeds: true },
  { name: 'Egg, off', colour: '#e0b40066', breeds: true },
  { name: 'Blinking, on', colour: '#76b41a', counts: 'always', partner: 11 },
  { name: 'Blinking, off', colour: '#76b41a66', partner: 10 },
  { name: 'Blinking egg, on', colour: '#f97316', counts: 'always', breeds: true, partner: 13 },
  { name: 'Blinking egg, off', colour: '#f9731666', breeds: true, partner: 12 },
  { name: 'Inverter', colour: '#3b6ef6', kills: true, breeds: true },
  { name: 'Catalyst', colour: '#b08454', counts: 'always', isCatalyst: true },
  { name: 'Killer catalyst', colour: '#a8553a', counts: 'always', kills: true, isCatalyst: true },
  { name: 'On for births', colour: '#f4729c', counts: 'for births' },
  { name: 'On for survival', colour: '#9b5de5', counts: 'for survival' },
  { name: 'Swapping, on for births', colour: '#14a394', counts: 'for births', partner: 20 },
  { name: 'Swapping, on for survival', colour: '#14a39466', counts: 'for survival', partner: 19 },
];

export class Investigator extends ManyStateRule {
  readonly name: string;
  readonly states = STATES.length;
  override readonly neighbours: Neighbourhood;
  override readonly tiling: RuleTraits['tiling'];

  /** It is not the trait `base`, since the other states are more than marks. */
  constructor(private readonly table: Rule) {
    super();
    this.name = suffixed(table, 'Investigator');
    this.neighbours = neighboursOf(table);
    this.tiling = tilingOf(table);
  }

  next(around: Around, generation: bigint): number {
    const state = around(0, 0);
    if (state > 1) return STATES[state].partner ?? state;
    const beside = statesBeside(this, around);
    const has = (power: keyof State): boolean => [...beside].some((other) => STATES[other][power]);
    if (has(state ? 'kills' : 'breeds')) return 1 - state;
    if (!state && has('isCatalyst') && !beside.has(1)) return 0;
    const counted = ['always', state ? 'for survival' : 'for births'];
    const live = bitsWhere(around, (other) => counted.includes(STATES[other].counts ?? ''));
    return shownRule(this.table, generation).next(live);
  }

  override get alternates(): boolean {
    return traitsOf(this.table).alternates;
  }

  override get palette(): Palette {
    return STATES.map(({ colour }) => colour);
  }

  override nameOf(state: number): string {
    return STATES[state].name;
  }
}

/** Undefined unless the text is a plain rule and then Investigator. */
export function readInvestigator(text: string): Investigator | undefined {
  const [, start] = /^(.+)investigator$/i.exec(text) ?? [];
  const table = start && readPlainRule(start, text);
  return table ? new Investigator(table) : undefined;
}
