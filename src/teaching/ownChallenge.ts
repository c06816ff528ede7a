// A challenge that a teacher makes from a board, a prompt and a goal.
import type { Challenge, Goal, Heading } from '../challenges/Challenge';
import { nextOf } from '../challenges/goals';
import type { JourneyGoal } from '../challenges/journeys';
import type { Snapshot } from '../game/Snapshot';
import { InputError, LimitError } from '../InputError';
import { grouped } from '../life/notation/numbers';
import { shortened } from '../life/notation/ruleNames';
import { box, contains, grow } from '../life/pattern/Box';
import type { Point } from '../life/pattern/Pattern';
import { patternOf } from '../life/pattern/PatternBuilder';
import { isSameRule, worldOf } from '../life/pattern/World';
import { Rule } from '../life/Rule';

const MAX_OWN_CELLS = 2000;
const MAX_OWN_SIDE = 200;
const NEAR_THE_MIDDLE = box(-1e6, -1e6, 2e6, 2e6);

/** The other goals need places or times that a teacher's form does not ask for. */
type OwnGoal = Exclude<Goal, JourneyGoal>['kind'];

/** Every goal that a teacher is offered. */
export const GOAL_WORDS: Record<OwnGoal, string> = {
  none: 'No goal: take whatever is handed in',
  predict: 'Predict the board’s next generation',
  parent: 'Find a generation that leads to the board',
  'still-life': 'Make a still life',
  oscillator: 'Make an oscillator',
  spaceship: 'Make a spaceship',
  vanishes: 'Make it vanish',
  outlives: 'Keep it changing',
  'grows-to': 'Make it grow',
  settles: 'Make it settle down',
  leaves: 'Leave one object',
  eats: 'Eat the board’s cells, and heal',
};

/** What the teacher's form says. Each goal reads only the details that are its own. */
export interface OwnChallengeForm {
  readonly title?: string;
  readonly prompt: string;
  readonly goal: OwnGoal;
  readonly period?: number;
  readonly heading?: Heading;
  readonly generation?: number;
  readonly population?: number;
  readonly object?: { readonly apgcode: string; readonly name: string };
  readonly most?: number;
  readonly mayErase?: boolean;
}

/** It is stored as JSON, so a field added to it or to Goal must be optional. */
export type OwnChallenge = Pick<Challenge, 'title' | 'task' | 'start' | 'cells' | 'mayErase' | 'goal'>;

function needed<T>(value: T | undefined, field: string, message: string): T {
  if (value === undefined) throw new InputError(message, field);
  return value;
}

/** The board is measured before it is unpacked, which for a huge one takes seconds. */
function cellsOf(board: Snapshot): Point[] {
  const {
    bounds,
    ruleAndGrid: { rule },
  } = board;
  if (!bounds) return [];
  if (!isSameRule(rule, Rule.LIFE))
    throw new InputError(
      `Assignments follow Conway’s rule, and your board follows ${shortened(rule.name)}.`,
      'start',
    );
  if (
    BigInt(board.summary.population) > MAX_OWN_CELLS ||
    bounds.width > MAX_OWN_SIDE ||
    bounds.height > MAX_OWN_SIDE
  ) {
    const limit = `${grouped(MAX_OWN_CELLS)} cells within ${MAX_OWN_SIDE}×${MAX_OWN_SIDE}`;
    throw new LimitError(`An assignment can start with at most ${limit}.`, {
      field: 'start',
      advice: 'Draw a smaller board.',
    });
  }
  const { pattern } = board.world;
  return (contains(NEAR_THE_MIDDLE, bounds) ? pattern : pattern.moveTo(0, 0)).cells();
}

function goalOf(
  { goal: kind, period, heading, generation, population, object }: OwnChallengeForm,
  cells: Point[],
): Goal {
  if (cells.length === 0 && ['predict', 'parent', 'eats'].includes(kind))
    throw new InputError('That goal is about the cells on your board, and there are none.', 'start');
  switch (kind) {
    case 'predict':
      if (nextOf(worldOf({ pattern: patternOf(cells) })).isEmpty)
        throw new InputError(
          'All of those cells die, and an empty board is never an answer. Add some.',
          'start',
        );
      return { kind, cells };
    case 'parent':
      return { kind, cells };
    case 'oscillator':
      return { kind, period };
    case 'spaceship':
      return { kind, heading };
    case 'vanishes':
      return { kind, at: generation };
    case 'settles':
      return { kind, by: generation };
    case 'outlives':
      return {
        kind,
        generations: needed(generation, 'generation', 'Type the generation that it must pass.'),
      };
    case 'grows-to':
      return { kind, population: needed(population, 'population', 'Type how many cells it must grow to.') };
    case 'leaves':
      return { kind, ...needed(object, 'object', 'Type the object to leave, such as block or glider.') };
    default:
      return { kind };
  }
}

export function ownChallengeFrom(board: Snapshot | undefined, form: OwnChallengeForm): OwnChallenge {
  const { prompt: task, title = 'From your teacher', most, mayErase } = form;
  const cells = board ? cellsOf(board) : [];
  const goal = goalOf(form, cells);
  // The board is then shown as dots, and pupils draw on an empty one.
  if ('cells' in goal) return { title, task, start: [], goal };
  if (goal.kind === 'none') return { title, task, start: cells, goal };
  return { title, task, start: cells, goal, mayErase, cells: most ? { most } : undefined };
}

export function challengeFrom(slug: string, own: OwnChallenge): Challenge {
  const { goal } = own;
  const area =
    'cells' in goal ? grow(patternOf(goal.cells).bounds!, goal.kind === 'parent' ? 2n : 1n) : undefined;
  return { ...own, slug, area, lesson: '', hints: [], solution: [] };
}
