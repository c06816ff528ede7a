// Many of MCell's rules only say which of the 512 neighbourhoods give a live cell. They become plain or Generations rules.
import { letterOf } from '../../notation/hensel';
import { NEIGHBOURS, parseRule } from '../../notation/ruleNotation';
import { tabulate } from '../../notation/tabulate';
import { bitsWhere, type Around } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { CENTRE, countNeighbours, type Neighbourhood, type Rule } from '../../Rule';
import { DecayingRule } from '../../states/DecayingRule';
import { Generations } from '../../states/Generations';
import { endlessGridFault } from '../endlessGridFault';

/** Under B0, MCell shows every live cell, where a plain rule shows those that differ from the background. */
class FillingRule extends DecayingRule {
  override readonly fillsGrid = true;
  override readonly gridFault = endlessGridFault;

  constructor(
    readonly name: string,
    readonly states: number,
    private readonly table: Rule,
  ) {
    super();
  }

  protected lives(around: Around): boolean {
    return !!this.table.next(bitsWhere(around, (state) => state === 1));
  }
}

/** B and S with the term of each neighbourhood that gives a live cell. It is the same rule only if the terms tell enough. */
function spelt({ table }: Rule, termOf: (around: Neighbourhood) => string): string {
  const living = [...table.keys()].filter((around) => table[around]);
  const terms = (centre: number): string =>
    [...new Set(living.filter((around) => (around & CENTRE) === centre).map(termOf))].join('');
  return `B${terms(0)}/S${terms(CENTRE)}`;
}

function mapOf({ table }: Rule): string {
  const bytes = table.join('').match(/.{8}/g)!;
  return `MAP${btoa(String.fromCharCode(...bytes.map((bits) => parseInt(bits, 2))))}`;
}

/** The same table under the simplest spelling that gives it. */
function respelt(rule: Rule): Rule {
  const spellings = [
    ...['', 'v', 'h'].map(
      (suffix) => spelt(rule, (around) => `${countNeighbours(around & NEIGHBOURS[suffix])}`) + suffix,
    ),
    spelt(rule, (around) => countNeighbours(around) + letterOf(around)),
  ];
  return parseRule(spellings.find((spelling) => parseRule(spelling).equals(rule)) ?? mapOf(rule));
}

/** `lives` is given the cells in state 1, and the states above decay. `name` is kept only under B0. */
export function ruleOfTable(
  name: string,
  states: number,
  lives: (around: Neighbourhood) => boolean,
): AnyRule {
  const table = tabulate(name, lives);
  if (lives(0)) return new FillingRule(name, states, table);
  return states > 2 ? new Generations(respelt(table), states) : respelt(table);
}

/** The sum of the weights of the live cells. The weights are read like a page, as a Neighbourhood's bits are. */
export const weighed = (around: Neighbourhood, weights: readonly number[]): number =>
  weights.reduce((sum, weight, at) => sum + (around & (256 >> at) ? weight : 0), 0);
