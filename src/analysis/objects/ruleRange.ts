// The rule with only the births and survivals that an object uses, and the rule with all but those it must not have.
// Each is spelt as the object's own rule is. A MAP has no such spelling, and under B0 the background would change too.
import { InputError } from '../../InputError';
import { letterOf, lettersFor } from '../../life/notation/hensel';
import { parseAnyRule } from '../../life/notation/ruleAndGrid';
import { NEIGHBOURS } from '../../life/notation/ruleNotation';
import { traitsOf } from '../../life/pattern/traits';
import type { AnyRule } from '../../life/pattern/World';
import { CENTRE, countNeighbours, type Neighbourhood, type Rule } from '../../life/Rule';
import type { Figures } from '../identify';
import type { Orbit } from '../orbit';
import type { SparseStepper } from '../SparseStepper';
import { DecayStepper } from '../states/DecayStepper';
import { weightsOf } from '../states/weights';
import type { Stepper } from '../Stepper';

/** Spells a rule that answers as the object needs, and gives `unused` wherever it does not care. */
type Speller = (unused: number) => string;

function tableSpeller(rule: Rule, met: Set<Neighbourhood>, states: number): Speller | undefined {
  const [, conditions, suffix] = /^B([^H]*?)([HV]?)$/.exec(rule.name) ?? [];
  if (!conditions || rule.next(0)) return undefined;
  const neighbours = NEIGHBOURS[suffix.toLowerCase()];
  const hasLetters = /[a-z]/.test(conditions);
  // Hensel's letters are the square's.
  if (hasLetters && suffix) return undefined;
  const conditionOf = (around: Neighbourhood): string =>
    `${around & CENTRE ? 'S' : 'B'}${countNeighbours(around & neighbours)}${hasLetters ? letterOf(around) : ''}`;

  const answers = new Map([...met].map((around) => [conditionOf(around), rule.next(around)]));
  const all = Array.from({ length: countNeighbours(neighbours) + 1 }, (_, count) => {
    const letters = hasLetters ? lettersFor(count) : [];
    return letters.length > 0 ? letters.map((letter) => count + letter) : [`${count}`];
  }).flat();
  return (unused) => {
    const half = (side: string): string =>
      side + all.filter((term) => answers.get(side + term) ?? unused).join('');
    return `${half('B')}/${half('S')}${states > 2 ? `/C${states}` : ''}${suffix}`;
  };
}

/** In the notation with lists, which never counts the middle cell. `met` has the sums of empty and of live cells. */
function listSpeller(rule: AnyRule, met: Set<number>[]): Speller | undefined {
  const [, start, end] = /^(R\d+,C\d+)(?:,M.)?,S[\d.,-]*?,B[\d.,-]*?(,N.*)?$/.exec(rule.name) ?? [];
  const { conditions, alternates } = traitsOf(rule);
  const { most, next } = weightsOf(rule);
  if (!start || alternates || conditions?.[0].isAgainstBackground) return undefined;
  function list(state: number, unused: number): string {
    const has = (sum: number): boolean =>
      sum >= 0 && sum <= most && (met[state].has(sum) ? next(state, sum, 0n) === 1 : !!unused);
    const ranges: string[] = [];
    for (let sum = 0, least = 0; sum <= most; sum++) {
      if (!has(sum)) least = sum + 1;
      else if (!has(sum + 1)) ranges.push(`${least}-${sum}`);
    }
    return ranges.join();
  }
  return (unused) => `${start},S${list(1, unused)},B${list(0, unused)}${end ?? ''}`;
}

function spellerFor({ phases }: Orbit, stepper: Stepper, rule: AnyRule): Speller | undefined {
  const { plain, base = plain, states } = traitsOf(rule);
  const met = [new Set([0]), new Set<number>()];
  for (const cells of phases) {
    if (stepper instanceof DecayStepper) stepper.scan(cells, (_place, state, sum) => met[state]?.add(sum));
    else (stepper as SparseStepper).scan(cells, (_place, around) => met[0].add(around));
  }
  return base ? tableSpeller(base, new Set([...met[0], ...met[1]]), states) : listSpeller(rule, met);
}

export function ruleRangeOf(orbit: Orbit, stepper: Stepper, rule: AnyRule): Figures {
  const spelt = spellerFor(orbit, stepper, rule);
  try {
    return spelt ? { minRule: parseAnyRule(spelt(0)).name, maxRule: parseAnyRule(spelt(1)).name } : {};
  } catch (error) {
    // The lists of a large object can be longer than a rule may be.
    if (error instanceof InputError) return {};
    throw error;
  }
}
