// Whether a drawing meets a goal, and what it did instead.
import { apgcodeOf } from '../analysis/orbit';
import { SparseStepper } from '../analysis/SparseStepper';
import { explainCell, lifeReason, type Explanation } from '../analysis/why';
import type { Supervision } from '../engine/Engine';
import { grouped } from '../life/notation/numbers';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { worldOf, type PlainWorld } from '../life/pattern/World';
import { miss, pass, type Goal, type Verdict } from './Challenge';
import { isJourney, judgeJourney, type JourneyGoal } from './journeys';
import {
  cellCount,
  cellsLeftBy,
  CHECK_LIMITS,
  describeOutcome,
  headingOf,
  outcomeOf,
  type Outcome,
} from './outcome';

/** Each gets a letter on the board. */
const MAX_MISTAKES = 26;

type PictureGoal = Extract<Goal, { kind: 'predict' | 'parent' }>;
type FateGoal = Exclude<Goal, PictureGoal | JourneyGoal | { kind: 'none' }>;

/** What follows a wrong cell's explanation, by whether the prediction or the dots have that cell. */
const ADVICE = {
  predict: { marked: 'Leave it empty.', blank: 'Colour it.' },
  parent: { marked: 'But it has a dot.', blank: 'But it has no dot.' },
};

export function nextOf(world: PlainWorld): Pattern {
  const stepper = SparseStepper.of(world);
  return stepper.patternOf(stepper.step(stepper.cellsOf(world.pattern), 0));
}

/** In a prediction the coloured cells are the player's, so "alive" would seem to mean those. */
function amongDots({ alive, count }: Explanation): string {
  const touching = count === 1 ? '1 dot touches' : `${count || 'no'} dots touch`;
  return `This square has ${alive ? 'a' : 'no'} dot, and ${touching} it. ${lifeReason(alive, count)}.`;
}

/** A prediction is the generation after the goal's cells, and a parent is the one before them. */
function judgeStep({ kind, cells }: PictureGoal, drawing: PlainWorld): Verdict {
  const { pattern } = drawing;
  if (pattern.population > CHECK_LIMITS.population || !SparseStepper.of(drawing).reaches(pattern))
    return miss(describeOutcome({ kind: 'unknown' }));
  const given = patternOf(cells);
  const [before, after] = kind === 'predict' ? [worldOf({ pattern: given }), pattern] : [drawing, given];
  const wrong = nextOf(before).toggle(after);
  if (wrong.isEmpty)
    return pass(kind === 'predict' ? 'Every cell is right.' : 'One tick turns it into the dots.');
  const explained = ([x, y]: Point): string => {
    const why = explainCell(before, BigInt(x), BigInt(y));
    return `${kind === 'predict' ? amongDots(why) : why.sentence} ${ADVICE[kind][after.isAlive(x, y) ? 'marked' : 'blank']}`;
  };
  const mistakes = wrong
    .cells()
    .slice(0, MAX_MISTAKES)
    .map((cell) => ({ cell, why: explained(cell) }));
  const count = `${cellCount(wrong.population)} ${wrong.population === 1n ? 'is' : 'are'}`;
  const reason = kind === 'predict' ? `${count} wrong.` : `After one tick, ${count} not like the dots.`;
  return { ...miss(reason), mistakes };
}

/** What was wanted, to finish "It should …", unless the outcome is just that. */
function shortfallOf(goal: FateGoal, outcome: Outcome, drawing: PlainWorld, added: Pattern): string | false {
  const end = 'objects' in outcome ? outcome : undefined;
  const stepper = SparseStepper.of(drawing);
  switch (goal.kind) {
    case 'still-life':
      return outcome.kind !== 'still-life' && 'stay just as it is, from the very start';
    case 'oscillator':
      return (
        !(outcome.kind === 'oscillator' && outcome.period === (goal.period ?? outcome.period)) &&
        `change, and come back just as it started${goal.period ? ` every ${goal.period} generations` : ''}`
      );
    case 'spaceship':
      return (
        !(outcome.kind === 'spaceship' && (!goal.heading || goal.heading === headingOf(outcome))) &&
        `keep its shape and travel${goal.heading ? ` ${goal.heading}` : ''}, with nothing left behind`
      );
    case 'vanishes':
      return (
        !(outcome.kind === 'vanishes' && outcome.time === (goal.at ?? outcome.time)) &&
        (goal.at ? `vanish at exactly generation ${grouped(goal.at)}` : 'leave nothing at all')
      );
    case 'outlives':
      return (
        !(end && end.time > goal.generations) &&
        `keep changing past generation ${grouped(goal.generations)}, and then settle down or vanish`
      );
    case 'grows-to':
      return (
        !(end && end.time > 0 && cellsLeftBy(end) >= goal.population) &&
        `grow, and settle down with ${cellCount(goal.population)} or more`
      );
    case 'leaves':
      return (
        !(end?.objects.length === 1 && apgcodeOf(end.objects[0].orbit, stepper) === goal.apgcode) &&
        `${end ? '' : 'change, and then '}leave one ${goal.name} and nothing else`
      );
    case 'eats': {
      const isStill = end?.objects.every(({ orbit }) => orbit.period === 1);
      return (
        !(end && isStill && stepper.patternOf(end.objects.flatMap(({ cells }) => cells)).equals(added)) &&
        'end with only your own cells, just as you drew them'
      );
    }
    case 'settles':
      return (
        (['grows', 'unknown'].includes(outcome.kind) || (end?.time ?? 0) > (goal.by ?? Infinity)) &&
        `settle down${goal.by ? ` by generation ${grouped(goal.by)}` : ''}`
      );
  }
}

function scoreOf({ kind }: FateGoal, outcome: Outcome): Pick<Verdict, 'score'> {
  if (!('objects' in outcome)) return {};
  if (kind === 'outlives') return { score: outcome.time };
  return kind === 'grows-to' ? { score: cellsLeftBy(outcome) } : {};
}

/** `added` is the part of the drawing that the player made. */
export function judge(goal: Goal, drawing: PlainWorld, added: Pattern, supervision?: Supervision): Verdict {
  if (goal.kind === 'none') return pass('This one has no wrong answer.');
  if (goal.kind === 'predict' || goal.kind === 'parent') return judgeStep(goal, drawing);
  if (isJourney(goal)) return judgeJourney(goal, drawing.pattern, supervision);
  const outcome = outcomeOf(drawing, supervision);
  const happened = describeOutcome(outcome);
  const shortfall = shortfallOf(goal, outcome, drawing, added);
  if (!shortfall) return { passed: true, reason: happened, ...scoreOf(goal, outcome) };
  return miss(outcome.kind === 'unknown' ? happened : `${happened} It should ${shortfall}.`);
}
