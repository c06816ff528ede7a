import type { PopulationPoint } from '../../analysis/populationCurve';
import { Snapshot } from '../../game/Snapshot';
import { InputError } from '../../InputError';
import type { PlainWorld } from '../../life/pattern/World';
import type { HandInTable } from '../../store/classes/HandInTable';
import type { PupilRecord } from '../../store/classes/PupilTable';
import type { ExperimentAssignment } from '../../teaching/Assignment';
import { densitiesFor, runOf, seedFor, type Figures } from '../../teaching/classExperiment';
import { startsOf, type Experiment } from '../../teaching/experiment';
import type { Workers } from '../../workers/Workers';
import { unlessDamaged } from '../challenges/Progress';
import { FINISHED, type Assignments } from './Assignments';

/** What a pupil runs. `chosen` may be left out where they have only one density. */
export function runFor(
  { slug, experiment }: ExperimentAssignment,
  { number }: Pick<PupilRecord, 'number'>,
  chosen?: number,
): Experiment {
  const allowed = densitiesFor(experiment, number);
  const density = chosen ?? (allowed.length === 1 ? allowed[0] : NaN);
  if (allowed.includes(density)) return runOf(experiment, { seed: seedFor(slug, number), density });
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(allowed.map(String));
  throw new InputError(`The density must be ${either}.`, 'density');
}

/** Runs experiments, and keeps each pupil's figures. */
export class Experiments {
  constructor(
    private readonly table: HandInTable,
    private readonly workers: Workers,
    private readonly assignments: Assignments,
  ) {}

  /** One for each rule. */
  async curvesOf(experiment: Experiment, signal?: AbortSignal): Promise<PopulationPoint[][]> {
    const until = BigInt(experiment.generations);
    const runs = startsOf(experiment).map((world) =>
      this.workers.run('populations', { starts: [Snapshot.of(world)], until }, { signal }),
    );
    return (await Promise.all(runs)).map(({ points }) => points);
  }

  async boardAt(start: PlainWorld, generation: number, signal?: AbortSignal): Promise<Snapshot> {
    const jump = { snapshot: Snapshot.of(start), to: BigInt(generation) };
    return (await this.workers.run('advance', jump, { signal })).snapshot;
  }

  /** Only the density comes from the pupil. The last board under the first rule is kept for the wall. */
  async handIn(pupil: PupilRecord, assignment: ExperimentAssignment, chosen?: number): Promise<Figures> {
    const run = runFor(assignment, pupil, chosen);
    const { seed, density, generations } = run;
    const populations = (await this.curvesOf(run)).map((curve) => curve.map(({ population }) => +population));
    const figures = { seed, density, populations };
    await this.assignments.handIn(pupil, assignment.slug, {
      ...FINISHED,
      keyframe: `${density}`,
      drawing: (await this.boardAt(startsOf(run)[0], generations)).bytes,
      figures: JSON.stringify(figures),
    });
    return figures;
  }

  /** By the pupils' ids. */
  async figuresIn(classId: string, slug: string): Promise<Map<string, Figures>> {
    const all = new Map<string, Figures>();
    for (const [pupil, json] of await this.table.figures(classId, slug)) {
      const figures = unlessDamaged<string, Figures>(json, JSON.parse);
      if (figures) all.set(pupil, figures);
    }
    return all;
  }
}
