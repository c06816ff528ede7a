// What becomes of a pattern's states under another rule.
import { InputError } from '../../InputError';
import { counted } from '../notation/numbers';
import { ruleNameOf } from '../notation/ruleNames';
import { ORIGIN } from '../pattern/Box';
import type { Pattern } from '../pattern/Pattern';
import { traitsOf } from '../pattern/traits';
import { countedCells, stateCountOf, type AnyRule, type PlainWorld, type World } from '../pattern/World';
import { countStates, withStatesChanged } from './stacks';

/** A state keeps its number if the new rule has it, unless that would change whether the cell is alive. */
function stateUnder(state: number, from: AnyRule, to: AnyRule): number {
  const [before, after] = [traitsOf(from), traitsOf(to)];
  const fits = state < after.states;
  if (before.hasMarks) return fits && !after.decays ? state : state & 1;
  if (before.decays && after.hasMarks) return state === 1 ? 1 : 0;
  return fits ? state : 0;
}

function withStatesUnder(pattern: Pattern, from: AnyRule, to: AnyRule): Pattern {
  const changes = Array.from({ length: stateCountOf(from) }, (_, state) => stateUnder(state, from, to));
  const isSame = pattern.planes.length === 0 || changes.every((state, before) => state === before);
  return isSame ? pattern : withStatesChanged(pattern, changes);
}

/** A board's cells under a new rule. This checks the rule, which may take a second. */
export function converted(pattern: Pattern, from: AnyRule, to: AnyRule): Pattern {
  traitsOf(to).check();
  return withStatesUnder(pattern, from, to);
}

const MOST_LISTED = 6;

function listed(states: (readonly [state: number, count: bigint])[]): string {
  const cells = counted(
    states.reduce((sum, [, count]) => sum + count, 0n),
    'cell',
  );
  const numbers = states.map(([state]) => `${state}`);
  if (numbers.length > MOST_LISTED) return `${cells} in states ${numbers[0]} to ${numbers.at(-1)}`;
  return `${cells} in state${numbers.length > 1 ? 's' : ''} ${new Intl.ListFormat('en-GB').format(numbers)}`;
}

/** What `converted` loses of a pattern that has these counts of states. */
export function describeConversion(
  counts: Iterable<readonly [number, bigint]>,
  from: AnyRule,
  to: AnyRule,
  subject = 'The change to',
): string[] {
  const changed = [...counts].filter(([state]) => stateUnder(state, from, to) !== state);
  const [dropped, plain] = [0, 1].map((end) =>
    changed.filter(([state]) => stateUnder(state, from, to) === end),
  );
  const losses = [
    dropped.length > 0 && `drops ${listed(dropped)}`,
    plain.length > 0 && `takes the marks off ${listed(plain)}`,
  ].filter(Boolean);
  return losses.length > 0 ? [`${subject} ${ruleNameOf(to)} ${losses.join(', and ')}.`] : [];
}

/** A stamp's cells for a board under `rule`. History's trails, marks and walls may be lost; any other loss is refused. */
export function stampUnder({ pattern: cells, rule: own, generation }: World, rule: AnyRule): Pattern {
  // As they would lie in generation 0.
  const { x, y } = traitsOf(own).originNear(ORIGIN, generation);
  const pattern = cells.translate(-x, -y);
  if (traitsOf(own).hasMarks) return withStatesUnder(pattern, own, rule);
  const lost = [...countStates(pattern).keys()].find((state) => stateUnder(state, own, rule) !== state);
  if (lost === undefined) return pattern;
  throw new InputError(
    `That pattern is for ${ruleNameOf(own)}, and this board's rule, ${ruleNameOf(rule)}, has no place for its state ${lost}. Open it by itself, and it brings its rule.`,
  );
}

/** The live cells under their plain rule. Only plain rules, History and Super have one. */
export function plainWorldOf(world: World): PlainWorld | undefined {
  const rule = traitsOf(world.rule).unmarked;
  return rule && { ...world, pattern: countedCells(world), rule };
}
