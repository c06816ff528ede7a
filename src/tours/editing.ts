// What the tour editor does to a tour. A step is named by what it holds, so an older tab cannot change the wrong one.
import { InputError, LimitError } from '../InputError';
import { startOf, widthFor, type Area, type Note, type Script, type Step } from './Tour';
import { plainOf } from './writeWaypoints';

export const MAX_OWN_STEPS = 60;
export const MAX_CAPTION = 240;
/** A run takes about this long, unless its step has a speed. */
const RUN_SECONDS = 6;
const SPEEDS = [2, 5, 10, 20, 30, 60];

/** A step as its form has it. */
export interface Draft {
  readonly generation: number;
  readonly caption: string;
  readonly view?: Area;
  readonly speed?: number;
  readonly isStop?: boolean;
  readonly label?: Pick<Note, 'x' | 'y' | 'text'>;
}

/** It survives being written as waypoints, which keep a view's middle and width. */
export function keyOf({ generation, caption, view }: Draft): string {
  const camera = view && [2 * view[0] + view[2], 2 * view[1] + view[3], 2 * widthFor(view)].map(Math.round);
  return JSON.stringify([generation, plainOf(caption), camera]);
}

function usualSpeed(generations: number): number {
  if (generations === 0) return 10;
  const least = generations / RUN_SECONDS;
  return SPEEDS.find((speed) => speed >= least) ?? 60 * Math.ceil(least / 60);
}

const runOf = (steps: readonly Step[], step: Step): number =>
  step.generation - startOf(steps, steps.indexOf(step));

/** Its form then leaves the speed blank. */
export const hasUsualSpeed = (steps: readonly Step[], step: Step): boolean =>
  step.speed === usualSpeed(runOf(steps, step));

/** A step whose run the change has made longer or shorter is timed afresh, and keeps only a speed that was chosen. */
function withSteps(tour: Script, steps: readonly Step[]): Script {
  function retimed(step: Step): Step {
    const run = runOf(steps, step);
    if (!tour.steps.includes(step)) return { ...step, speed: step.speed || usualSpeed(run) };
    if (run === runOf(tour.steps, step)) return step;
    return {
      ...step,
      seconds: undefined,
      speed: hasUsualSpeed(tour.steps, step) ? usualSpeed(run) : step.speed,
    };
  }
  return { ...tour, steps: steps.map(retimed) };
}

const stepWithKey = ({ steps }: Script, key?: string): Step | undefined =>
  steps.find((step) => keyOf(step) === key);

export function withoutStep(tour: Script, key: string): Script {
  const steps = tour.steps.filter((step) => keyOf(step) !== key);
  if (steps.length === 0) throw new InputError('A tour needs one step. Change this one instead.');
  return withSteps(tour, steps);
}

/** The one that its form shows. A step from a file may have more, and arrows, which are kept. */
export const labelOf = (step?: Step): Note | undefined => step?.notes.find(({ text }) => text);

/** In the place of the step with `key`. If that has gone, it is added, so nothing that was typed is lost. */
export function withStep(tour: Script, { label, speed, ...draft }: Draft, key?: string): Script {
  // A double click's second post finds the step that its first made.
  const old = stepWithKey(tour, key) ?? stepWithKey(tour, keyOf(draft));
  if (!old && tour.steps.length >= MAX_OWN_STEPS)
    throw new LimitError(`A tour can have ${MAX_OWN_STEPS} steps.`, { advice: 'Delete one to make room.' });
  const notes = [label ?? [], old?.notes.filter((note) => note !== labelOf(old)) ?? []].flat();
  const made = { ...draft, speed: speed ?? 0, notes };
  const steps = old ? tour.steps.with(tour.steps.indexOf(old), made) : [...tour.steps, made];
  steps.sort((a, b) => a.generation - b.generation);
  return withSteps(tour, steps);
}
