// A class's figures for one experiment: what views/class/pooled.ejs draws, and the CSV.
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { Request } from 'express';
import type { Row } from '../../../formats/spreadsheet';
import { grouped } from '../../../life/notation/numbers';
import { parseRule } from '../../../life/notation/ruleNotation';
import type { PupilRecord } from '../../../store/classes/PupilTable';
import type { ExperimentAssignment } from '../../../teaching/Assignment';
import { meanOf, type ClassExperiment, type Figures } from '../../../teaching/classExperiment';
import { shownName } from './classPage';
import { labelOf } from './experiment';

/** What lies along the bottom of the graph. */
export const AXES = ['density', 'generation'] as const;
type Axis = (typeof AXES)[number];

/** More would not show, and a class may have 400 curves. */
const CURVE_POINTS = 125;
const TICKS = 5;

export interface Entry extends Figures {
  readonly name?: string;
  /** It is drawn so that it stands out. */
  readonly isPicked?: boolean;
}

type Pair = [x: number, y: number];

/** Places are in percent of the plot, so that its text keeps its size on any screen. */
export interface PooledGraph {
  readonly by: Axis;
  readonly count: number;
  readonly generations: number;
  readonly columns: [at: number, label: string][];
  readonly rows: [at: number, label: string][];
  readonly picked?: string;
  readonly rules: {
    readonly label: string;
    /** At the last generation. */
    readonly ending: { readonly least: number; readonly mean: number; readonly most: number };
    readonly mean: string;
    /** For each pupil, a dot at the last generation, and by generation the curve that leads to it. */
    readonly marks: {
      readonly dot: Pair;
      readonly curve?: string;
      readonly title: string;
      readonly isPicked?: boolean;
    }[];
  }[];
}

export const labelsOf = ({ rules }: ClassExperiment): string[] =>
  rules.map((rule) => labelOf(parseRule(rule)));

const ticksOf = (scale: ScaleLinear<number, number>, unit: string = ''): [number, string][] =>
  scale
    .ticks(TICKS)
    .filter(Number.isInteger)
    .map((tick) => [+scale(tick).toFixed(2), grouped(tick) + unit]);

/** Where densities differ, the graph is of the last population against the density, unless `by` says otherwise. */
export function graphOf(experiment: ClassExperiment, entries: readonly Entry[], by?: Axis): PooledGraph {
  const { densities, generations } = experiment;
  by ??= densities.length > 1 ? 'density' : 'generation';
  const stride = Math.ceil(generations / CURVE_POINTS);
  const sampled = Array.from({ length: Math.ceil(generations / stride) }, (_, at) => at * stride);
  const pointsOf = ({ density, populations }: Entry, rule: number): Pair[] =>
    by === 'density'
      ? [[density, populations[rule][generations]]]
      : [...sampled, generations].map((generation) => [generation, populations[rule][generation]]);

  const series = experiment.rules.map((_, rule) => entries.map((entry) => pointsOf(entry, rule)));
  const peak = series.flat(2).reduce((most, [, population]) => Math.max(most, population), TICKS);
  const x =
    by === 'density'
      ? scaleLinear([0, Math.max(...densities, 1)], [0, 100]).nice(2 * TICKS)
      : scaleLinear([0, generations], [0, 100]);
  const y = scaleLinear([0, peak], [100, 0]).nice(TICKS);
  const place = ([across, up]: Pair): Pair => [+x(across).toFixed(2), +y(up).toFixed(2)];
  const pathOf = (points: Pair[]): string => line()(points.map(place)) ?? '';

  const rules = labelsOf(experiment).map((label, rule) => {
    const ends = entries.map(({ populations }) => populations[rule][generations]);
    const marks = series[rule].map((points, at) => {
      const { name, density, isPicked } = entries[at];
      const title = `${name ? `${name}: ` : ''}${grouped(ends[at])} from ${density}%`;
      return {
        dot: place(points.at(-1)!),
        curve: by === 'generation' ? pathOf(points) : undefined,
        title,
        isPicked,
      };
    });
    const ending = { least: Math.min(...ends), mean: Math.round(meanOf(ends)), most: Math.max(...ends) };
    return { label, ending, marks, mean: pathOf(meansOf(series[rule].flat())) };
  });
  const [columns, rows] = [ticksOf(x, by === 'density' ? '%' : ''), ticksOf(y)];
  const picked = entries.find(({ isPicked }) => isPicked)?.name;
  return { by, count: entries.length, generations, columns, rows, picked, rules };
}

/** The mean at each x, from left to right. */
function meansOf(points: readonly Pair[]): Pair[] {
  const columns = new Map<number, number[]>();
  for (const [x, y] of points) (columns.get(x) ?? columns.set(x, []).get(x)!).push(y);
  return [...columns].map(([x, all]): Pair => [x, meanOf(all)]).sort(([a], [b]) => a - b);
}

type PupilEntry = Entry & { readonly pupil: PupilRecord };

/** For the teacher: the pupils who have handed in, named as the wall names them. */
export async function pupilsFigures(
  req: Request,
  { slug }: ExperimentAssignment,
  picked?: string,
): Promise<PupilEntry[]> {
  const { experiments, pupils } = req.app.services;
  const all = await experiments.figuresIn(req.class.id, slug);
  return (await pupils.inClass(req.class)).flatMap((pupil) => {
    const figures = all.get(pupil.id);
    return figures ? { ...figures, pupil, name: shownName(req, pupil), isPicked: pupil.id === picked } : [];
  });
}

/** For a pupil: no names, and in an order that does not tell whose is whose. */
export const unnamedFigures = (all: ReadonlyMap<string, Figures>, { id }: PupilRecord): Entry[] =>
  [...all]
    .map(([pupil, figures]) => (pupil === id ? { ...figures, name: 'You', isPicked: true } : figures))
    .sort((a, b) => a.populations[0].at(-1)! - b.populations[0].at(-1)! || a.density - b.density);

export function pooledTable(experiment: ClassExperiment, entries: readonly PupilEntry[]): Row[] {
  const { size, generations } = experiment;
  const labels = labelsOf(experiment);
  const rows = entries.flatMap(({ pupil: { number, nickname }, seed, density, populations }) =>
    populations.map((curve, rule) => [
      number,
      nickname,
      labels[rule],
      seed,
      `${size}x${size}`,
      density,
      curve[generations],
      ...curve,
    ]),
  );
  const steps = Array.from({ length: generations + 1 }, (_, generation) => generation);
  return [['pupil', 'nickname', 'rule', 'seed', 'size', 'density', 'last', ...steps], ...rows];
}
