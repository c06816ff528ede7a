import { neighboursOf, readPlainRule, ruleFault, tilingOf } from '../notation/ruleNotation';
import { bitsWhere, type Around, type RuleTraits } from '../pattern/traits';
import type { Neighbourhood, Rule } from '../Rule';
import { DecayingRule } from './DecayingRule';
import { MAX_STATES } from './ManyStateRule';

/** A plain rule whose cells die slowly, such as Brian's Brain. */
export class Generations extends DecayingRule {
  readonly name: string;
  override readonly neighbours: Neighbourhood;
  override readonly tiling: RuleTraits['tiling'];

  constructor(
    override readonly base: Rule,
    readonly states: number,
  ) {
    super();
    const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([HV]?)$/.exec(base.name) ?? [];
    this.name = birth === undefined ? `${base.name}/${states}` : `${survival}/${birth}/${states}${suffix}`;
    this.neighbours = neighboursOf(base);
    this.tiling = tilingOf(base);
  }

  protected lives(around: Around): boolean {
    return !!this.base.next(bitsWhere(around, (state) => state === 1));
  }
}

/** 345/2/4, B2/S345/C4 and MAP…/4; then g4b2s345 and C4/B2/S345. H or V may follow. */
const COUNT_LAST =
  /^(?<rule>map.+|[^/_]*[/_][^/_]*|[bs][^/_]*[bs][^/_]*)[/_][cg]?(?<count>\d+)(?<suffix>[hv]?)$/i;
const COUNT_FIRST = /^[cg](?<count>\d+)[/_]?(?<rule>[bs].*)$/i;

/** Undefined unless the text, which has no spaces, is spelt as a Generations rule. */
export function readGenerations(text: string): Generations | Rule | undefined {
  const { rule, count, suffix = '' } = (COUNT_LAST.exec(text) ?? COUNT_FIRST.exec(text))?.groups ?? {};
  const base = count && readPlainRule(rule + suffix, text);
  if (!base) return undefined;
  const states = Number(count);
  if (states < 2 || states > MAX_STATES)
    throw ruleFault(text, `has ${count} states, but a Generations rule has from 2 to ${MAX_STATES}`);
  if (states === 2) return base;
  if (base.next(0)) throw ruleFault(text, 'has B0, which a Generations rule cannot have');
  return new Generations(base, states);
}
