// What the fields of views/partials/tours/step-form.ejs start with.
import { hasUsualSpeed, keyOf, labelOf } from '../../tours/editing';
import type { Area, Script, Step } from '../../tours/Tour';

type StepForm = Partial<
  Record<'key' | 'caption' | 'generation' | 'view' | 'speed' | 'label' | 'row' | 'column', string | number>
> & {
  isStop?: boolean;
};

const textOf = (view?: Area): string | undefined =>
  view?.map((cells, at) => Math.max(Math.round(cells), at < 2 ? -Infinity : 1)).join();

export function formOf(tour: Script, step: Step): StepForm {
  const { caption, generation, view, speed, isStop } = step;
  const label = labelOf(step);
  return {
    key: keyOf(step),
    caption,
    generation,
    view: textOf(view),
    speed: hasUsualSpeed(tour.steps, step) ? undefined : speed,
    isStop,
    ...(label && { label: label.text, row: Math.round(label.y), column: Math.round(label.x) }),
  };
}

export function newStepOf({ steps }: Script): StepForm {
  const { generation, view } = steps.at(-1)!;
  return { generation, view: textOf(view) };
}
