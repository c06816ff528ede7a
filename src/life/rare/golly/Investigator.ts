// Investigator: a plain rule, and 19 more states that stand still and act on the cells beside them.
import { counted } from '../../notation/numbers';
import { ruleNameOf } from '../../notation/ruleNames';
import { neighboursOf, readPlainRule, tilingOf } from '../../notation/ruleNotation';
import { shownRule } from '../../pattern/background';
import { bitsWhere, traitsOf, type Around, type RuleTraits } from '../../pattern/traits';
import { countNeighbours, type Neighbourhood, type Rule } from '../../Rule';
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

const REASONS = {
  kills: 'A killer or an inverter is beside it.',
  breeds: 'An egg or an inverter is beside it.',
  isCatalyst: 'Beside a catalyst, a birth needs a neighbour in state 1.',
};

function liveAround(around: Around): Neighbourhood {
  const counting = ['always', around(0, 0) ? 'for survival' : 'for births'];
  return bitsWhere(around, (other) => counting.includes(STATES[other].counts ?? ''));
}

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
    const power = this.powerOver(around);
    return power ? +(power === 'breeds') : shownRule(this.table, generation).next(liveAround(around));
  }

  override explain(around: Around, change: string): string {
    if (around(0, 0) > 1) return `${change} The cells around it make no difference.`;
    const power = this.powerOver(around);
    if (power) return `${change} ${REASONS[power]}`;
    const count = countNeighbours(liveAround(around) & this.neighbours);
    return `${change} It has ${counted(count, 'live neighbour')}, counting any that are on, and follows ${ruleNameOf(this.table)}.`;
  }

  /** What a neighbour does to an empty or a live cell, whatever its count. */
  private powerOver(around: Around): keyof typeof REASONS | undefined {
    const beside = statesBeside(this, around);
    const has = (power: keyof State): boolean => [...beside].some((other) => STATES[other][power]);
    if (around(0, 0)) return has('kills') ? 'kills' : undefined;
    if (has('breeds')) return 'breeds';
    return has('isCatalyst') && !beside.has(1) ? 'isCatalyst' : undefined;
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
