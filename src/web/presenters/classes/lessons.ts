// A lesson's plan, as views/pages/lessons.ejs shows it.
import { assignmentIn, recordOf } from '../../../play/classes/assignmentRecords';
import { headingOf } from '../../../play/classes/unit';
import type { Assignment } from '../../../teaching/Assignment';
import { runOf } from '../../../teaching/classExperiment';
import type { Item, Lesson } from '../../../teaching/lesson';
import { queryOf } from './experiment';
import { labelsOf } from './pooled';

/** Where a teacher with no class can try it. */
function trialOf(assignment: Assignment): string {
  if (assignment.kind === 'challenge') return `/challenges/${assignment.slug}`;
  if (assignment.kind === 'tour') return assignment.path;
  const { experiment } = assignment;
  const run = runOf(experiment, { seed: '1', density: experiment.densities[0] });
  return `/experiment?${queryOf(run)}`;
}

function linkTo(item: Item): object {
  const assignment = assignmentIn(recordOf('', item))!;
  const { kind, title, task } = assignment;
  const experiment =
    kind === 'experiment' ? { ...assignment.experiment, rules: labelsOf(assignment.experiment) } : undefined;
  return { kind, title, task, path: trialOf(assignment), experiment };
}

export function lessonPage({ number, title, aim, plan, extra }: Lesson): object {
  let minute = 0;
  const stages = plan.map(({ minutes, assign, ...rest }) => ({
    ...rest,
    from: minute,
    to: (minute += minutes),
    assign: assign.map(linkTo),
  }));
  return {
    number,
    title,
    heading: headingOf(number),
    aim,
    plan: stages,
    extra: extra.map((challenge) => linkTo({ challenge })),
  };
}
