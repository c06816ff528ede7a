// What the tour editor does to a tour. A step is named by what it holds, so an older tab cannot change the wrong one.
import { InputError, LimitError } from '../InputError';
import { widthFor, type Area, type Note, type Script, type Step } from './Tour';
import { WINDOW, ZOOM_RANGE } from './waypoints';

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

export const keyOf = ({ generation, caption, view }: Draft): string =>
  JSON.stringify([generation, caption, view?.map(Math.round)]);

export function usualSpeed(generations: number): number {
  if (generations === 0) return 10;
  const least = generations / RUN_SECONDS;
  return SPEEDS.find((speed) => speed >= least) ?? 60 * Math.ceil(least / 60);
}

/** A script ties a label to a generation, so the steps at one generation take its labels in turn. */
export function labelOf({ steps, notes }: Script, step: Step): Note | undefined {
  const { generation } = step;
  const labels = notes.filter(({ text, during }) => text && during?.every((end) => end === generation));
  return labels[steps.filter((other) => other.generation === generation).indexOf(step)];
}

export const stepWithKey = ({ steps }: Script, key?: string): Step | undefined =>
  steps.find((step) => keyOf(step) === key);

function without(tour: Script, step: Step | undefined): Script {
  const label = step && labelOf(tour, step);
  return {
    steps: tour.steps.filter((other) => other !== step),
    notes: tour.notes.filter((note) => note !== label),
  };
}

export function withoutStep(tour: Script, key: string): Script {
  const rest = without(tour, stepWithKey(tour, key));
  if (rest.steps.length === 0) throw new InputError('A tour needs one step. Change this one instead.');
  return rest;
}

/** In the place of the step with `key`. If that has gone, it is added, so nothing that was typed is lost. */
export function withStep(tour: Script, { label, speed, ...draft }: Draft, key?: string): Script {
  const { generation, view } = draft;
  const old = stepWithKey(tour, key);
  const { steps, notes } = without(tour, old);
  const made = { ...draft, speed: speed ?? 0, notes: [] };
  const all = steps.toSpliced(old ? tour.steps.indexOf(old) : steps.length, 0, made);
  if (!old && all.length > MAX_OWN_STEPS)
    throw new LimitError(`A tour can have ${MAX_OWN_STEPS} steps.`, { advice: 'Delete one to make room.' });
  all.sort((a, b) => a.generation - b.generation);
  made.speed ||= usualSpeed(generation - (all[all.indexOf(made) - 1]?.generation ?? 0));
  const width = view && widthFor(view);
  const within: Note['within'] = width
    ? [width / ZOOM_RANGE, width * ZOOM_RANGE]
    : [WINDOW.width / 64, WINDOW.width * 16];
  return {
    steps: all,
    notes: label ? [...notes, { ...label, during: [generation, generation], within }] : notes,
  };
}
