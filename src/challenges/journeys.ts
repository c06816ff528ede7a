// The goals that follow a drawing tick by tick: where its cells are, and when.
import { Budget, unlessGivenUp } from '../analysis/Budget';
import {
  areEqual,
  difference,
  extentOf,
  haveOneShape,
  keysOf,
  xOf,
  yOf,
  type Cells,
} from '../analysis/cells';
import { clustersOf } from '../analysis/groups';
import { SparseStepper } from '../analysis/SparseStepper';
import type { Supervision } from '../engine/Engine';
import { counted } from '../life/notation/numbers';
import type { Pattern } from '../life/pattern/Pattern';
import { worldOf } from '../life/pattern/World';
import { miss, pass, type Area, type Goal, type Verdict } from './Challenge';
import { cellCount, CHECK_LIMITS, describeOutcome } from './outcome';

export type JourneyGoal = Extract<Goal, { kind: 'gliders' | 'becomes' | 'reaches' | 'gate' }>;
type Judge<Kind> = (goal: Extract<Goal, { kind: Kind }>, cells: Cells, budget: Budget) => Verdict;

const PLANE = SparseStepper.of(worldOf());

/** How long past its time `becomes` watches, to say how late a drawing is. */
const LATEST = 40;

/** Generations 0 to `last`. */
function runOf(cells: Cells, last: number, budget: Budget): Cells[] {
  const run = [cells];
  for (let time = 0; time < last; time++) {
    budget.spendOnList(run[time].length);
    run.push(PLANE.step(run[time], time));
  }
  return run;
}

/** Nothing else of five cells comes back in a new place. */
function isGlider(cells: Cells): boolean {
  if (cells.length !== 5) return false;
  const later = [0, 1, 2, 3].reduce((before, time) => PLANE.step(before, time), cells);
  return haveOneShape(cells, later) && !areEqual(cells, later);
}

const within = (cells: Cells, [x, y, width, height]: Area): Cells =>
  cells.filter((cell) => xOf(cell) >= x && xOf(cell) < x + width && yOf(cell) >= y && yOf(cell) < y + height);

const without = (cells: Cells, area: Area): Cells => difference(cells, within(cells, area));

const differing = (a: Cells, b: Cells): number => difference(a, b).length + difference(b, a).length;

const judgeGliders: Judge<'gliders'> = ({ count }, cells) => {
  const parts = cells.length === 5 * count ? clustersOf(cells) : [];
  if (parts.length === count && parts.every(isGlider)) return pass(`It is ${counted(count, 'glider')}.`);
  return miss(
    `It should be ${count > 1 ? `${count} gliders that do not touch` : 'one glider'}, and nothing else.`,
  );
};

/** Such as "2 cells too far left and 1 cell too high". */
function describeOffset(cells: Cells, wanted: Cells): string {
  const [is, should] = [extentOf(cells), extentOf(wanted)];
  const off = (by: number, less: string, more: string): string[] =>
    by ? [`${cellCount(Math.abs(by))} too ${by < 0 ? less : more}`] : [];
  return [
    ...off(is.left - should.left, 'far left', 'far right'),
    ...off(is.top - should.top, 'high', 'low'),
  ].join(' and ');
}

const judgeBecomes: Judge<'becomes'> = ({ cells: dots, at }, cells, budget) => {
  const [wanted, run] = [keysOf(dots), runOf(cells, at + LATEST, budget)];
  if (areEqual(run[at], wanted)) return pass(`At generation ${at} it is on the dots.`);
  const time = run.findIndex((then) => areEqual(then, wanted));
  if (time >= 0) {
    const error = `${counted(Math.abs(time - at), 'generation')} too ${time < at ? 'early' : 'late'}`;
    return miss(`It is on the dots at generation ${time}, which is ${error}.`);
  }
  if (run[at].length === 0) return miss(`By generation ${at} it has vanished.`);
  if (haveOneShape(run[at], wanted))
    return miss(`At generation ${at} it is the right shape, but ${describeOffset(run[at], wanted)}.`);
  return miss(`At generation ${at} it differs from the dots in ${cellCount(differing(run[at], wanted))}.`);
};

/** Nothing is harmed if, but for the glider, the board is just as it would be had the glider never set out. */
const judgeReaches: Judge<'reaches'> = ({ from, to, by }, cells, budget) => {
  const [run, calm] = [runOf(cells, by, budget), runOf(without(cells, from), by, budget)];
  const visits = [...run.keys()].filter((time) => isGlider(within(run[time], to)));
  if (visits.length === 0) return miss(`By generation ${by}, no glider has been inside the dots.`);
  const time = visits.find((then) => areEqual(without(run[then], to), calm[then]));
  return time === undefined
    ? miss('A glider gets inside the dots, but the rest of the board should end up unharmed, and does not.')
    : pass(`The glider is inside the dots at generation ${time}, and nothing is harmed.`);
};

const judgeGate: Judge<'gate'> = ({ inputs, outputs, by }, cells, budget) => {
  const cases = 2 ** inputs.length;
  // The board as it is drawn comes first, since the player can watch that case.
  for (let offs = 0; offs < cases; offs++) {
    const off = inputs.filter((_, at) => (offs >> at) & 1);
    const names = inputs.flatMap((input) => (off.includes(input) ? [] : input.name)).join(' ');
    const run = runOf(off.map(({ area }) => area).reduce(without, cells), by, budget);
    const setting = inputs
      .map((input) => `${input.name} ${off.includes(input) ? 'off' : 'on'}`)
      .join(' and ');
    for (const { name, area, onFor } of outputs) {
      const isOn = run.some((then) => isGlider(within(then, area)));
      if (isOn === onFor.includes(names)) continue;
      const fault = isOn ? `a glider reaches ${name}. None should` : `no glider reaches ${name}. One should`;
      return miss(`With ${setting}, ${fault}.`);
    }
    if (!clustersOf(run[by]).every(isGlider))
      return miss(`With ${setting}, a crash leaves a mess. Only gliders may be left.`);
  }
  return pass(`It gives the right answer in ${cases === 2 ? 'both' : `all ${cases}`} cases.`);
};

function verdictOn(goal: JourneyGoal, cells: Cells, budget: Budget): Verdict {
  switch (goal.kind) {
    case 'gliders':
      return judgeGliders(goal, cells, budget);
    case 'becomes':
      return judgeBecomes(goal, cells, budget);
    case 'reaches':
      return judgeReaches(goal, cells, budget);
    case 'gate':
      return judgeGate(goal, cells, budget);
  }
}

export const isJourney = (goal: Goal): goal is JourneyGoal =>
  ['gliders', 'becomes', 'reaches', 'gate'].includes(goal.kind);

export function judgeJourney(goal: JourneyGoal, drawing: Pattern, supervision?: Supervision): Verdict {
  const verdict =
    drawing.population <= CHECK_LIMITS.population &&
    unlessGivenUp(() => verdictOn(goal, PLANE.cellsOf(drawing), new Budget(CHECK_LIMITS, supervision)));
  return verdict || miss(describeOutcome({ kind: 'unknown' }));
}
