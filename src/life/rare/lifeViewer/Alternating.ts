// A|B: the first rule steps even generations, and the second odd ones.
import { quoted } from '../../../InputError';
import { MAX_RULE_LENGTH, neighboursOf, ruleFault } from '../../notation/ruleNotation';
import { counted } from '../../notation/numbers';
import type { Position } from '../../pattern/Box';
import { traitsOf, type Around, type Parity, type RuleTraits, type Sums } from '../../pattern/traits';
import type { AnyRule } from '../../pattern/World';
import { Rule, type Neighbourhood } from '../../Rule';
import { ManyStateRule } from '../../states/ManyStateRule';
import type { Palette } from '../../states/palettes';
import type { Topology } from '../../Topology';
import { WeightedRule } from '../neighbourhoods/WeightedRule';

type Pair<T> = readonly [even: T, odd: T];

const inTurn = <T>(pair: Pair<T>, generation: bigint): T => pair[Number(generation & 1n)];

/** Gives a plain rule the methods that the other families have. */
class PlainHalf extends ManyStateRule {
  readonly name: string;
  readonly states = 2;
  override readonly neighbours: Neighbourhood;
  override readonly tiling: RuleTraits['tiling'];

  constructor(override readonly base: Rule) {
    super();
    [this.name, this.neighbours, this.tiling] = [base.name, neighboursOf(base), traitsOf(base).tiling];
  }

  next(around: Around): number {
    return traitsOf(this.base).next(around, 0n, 0);
  }
}

/** Of two rules whose range is 1. */
class Alternating extends ManyStateRule {
  readonly states: number;
  override readonly neighbours: Neighbourhood;
  override readonly decays: boolean;
  override readonly parity: RuleTraits['parity'];
  override readonly tiling: RuleTraits['tiling'];

  constructor(
    readonly name: string,
    private readonly halves: Pair<ManyStateRule>,
  ) {
    super();
    const [{ states, decays, parity, tiling, neighbours }, odd] = halves;
    [this.states, this.decays, this.parity, this.tiling] = [states, decays, parity, tiling];
    this.neighbours = neighbours | odd.neighbours;
  }

  override get alternates(): boolean {
    return true;
  }

  override get takesTurns(): boolean {
    return true;
  }

  next(around: Around, generation: bigint, parity: Parity): number {
    return inTurn(this.halves, generation).next(around, generation, parity);
  }

  override isNeighbour(dx: number, dy: number, parity: Parity = 0, generation: bigint = 0n): boolean {
    return inTurn(this.halves, generation).isNeighbour(dx, dy, parity, generation);
  }

  override explain(around: Around, change: string, generation: bigint, parity: Parity): string {
    if (this.decays && around(0, 0) > 1) return `A dying cell cannot be born under either rule. ${change}`;
    const half = inTurn(this.halves, generation);
    const reason =
      half.explain?.(around, change, generation, parity) ??
      `This cell has ${counted(half.liveNeighbours(around), 'live neighbour')}. ${change}`;
    return `Two rules take turns, and it is the turn of ${half.name}. ${reason}`;
  }

  override originNear(place: Position, generation: bigint): Position {
    return this.halves[0].originNear(place, generation);
  }

  override get palette(): Palette {
    return this.halves[0].palette;
  }

  override nameOf(state: number): string {
    return this.halves[0].nameOf(state);
  }

  override gridFault(topology: Topology): string | undefined {
    return this.halves[0].gridFault?.(topology);
  }
}

const totalsOf = (rule: ManyStateRule): RuleTraits['conditions'] =>
  rule instanceof WeightedRule ? rule.totals : rule.conditions;

/** Two rules that count or weigh their neighbours make one such rule, which is quick at any range. */
function alternatingTotals(name: string, halves: Pair<ManyStateRule>): WeightedRule {
  const [{ states, reach, sums, parity, tiling }] = halves;
  const weight: Sums['weight'] = (dx, dy, place, generation) => {
    const half = inTurn(halves, generation);
    return half.sums?.weight(dx, dy, place, generation) ?? +half.isNeighbour(dx, dy);
  };
  const isCount = halves.every((half) => !(half instanceof WeightedRule) || half.isCount);
  const [even, odd] = halves.map((half) => totalsOf(half)![0]);
  const weighting = { reach, weight, values: sums?.values, parity, tiling, isCount };
  return new WeightedRule(name, states, weighting, [even, odd]);
}

/** Such a rule's cells are held as they differ from a background, which the other rule would not keep. */
const hasB0 = (half: ManyStateRule): boolean =>
  half.fillsGrid ||
  !!half.base?.next(0) ||
  !!totalsOf(half)?.[0].isAgainstBackground ||
  /^M[1-9]/.test(half.name);

/** What the two must share. */
const kindOf = (half: ManyStateRule): string =>
  `${[half.states, half.reach, half.tiling, half.parity, half.decays, !totalsOf(half), half.sums?.values]}`;

export function readAlternating(
  text: string,
  readHalf: (text: string) => AnyRule | undefined,
): ManyStateRule | undefined {
  if (!text.includes('|')) return undefined;
  const texts = text.split('|');
  if (texts.length > 2 || texts.includes(''))
    throw ruleFault(text, 'needs two rules, with one | between them');
  if (texts.some((half) => /(history|super|investigator)$/i.test(half)))
    throw ruleFault(text, 'alternates with History, Super or Investigator, which this program does not run');
  const [even, odd] = texts.map((half) => {
    const rule = readHalf(half);
    if (!rule)
      throw ruleFault(text, `has ${quoted(half)}, which is not a rule that can take turns with another`);
    return rule instanceof Rule ? new PlainHalf(rule) : rule;
  });
  if (hasB0(even) || hasB0(odd))
    throw ruleFault(text, 'brings empty space to life, which rules that take turns may not');
  if (kindOf(even) !== kindOf(odd))
    throw ruleFault(text, 'needs two rules of one family, with the same states, range and shape of cell');
  const name = `${even.name}|${odd.name}`;
  if (name.length > MAX_RULE_LENGTH) throw ruleFault(text, `is longer than ${MAX_RULE_LENGTH} characters`);
  return totalsOf(even) ? alternatingTotals(name, [even, odd]) : new Alternating(name, [even, odd]);
}
