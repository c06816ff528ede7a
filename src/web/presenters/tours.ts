// What views/partials/tours/ shows: a tour's steps as captioned pictures.
import { hash } from 'node:crypto';
import type { Request } from 'express';
import { coloursOfStates } from '../../display/states/colours';
import { Snapshot } from '../../game/Snapshot';
import { openSource } from '../../library/tours';
import { traitsOf } from '../../life/pattern/traits';
import { Figure } from '../../pictures/rare/figure';
import type { Still } from '../../pictures/stills';
import { outlineOf } from '../../pictures/svg';
import type { WrittenTour } from '../../tours/parse';
import { lengthOf, notesAt, widthFor, type Note, type Script, type Step } from '../../tours/Tour';
import { ResultCache } from '../../workers/ResultCache';
import { diagramOf, type Diagram } from './classes/diagram';

const MAX_PICTURES = 60;
/** Of a script that only moves the view. */
const MAX_UNCAPTIONED = 12;

type Shown = Pick<Step, 'caption' | 'generation' | 'view' | 'notes' | 'counts' | 'isStop'>;

export interface Picture {
  readonly diagram: Diagram;
  /** Under a rule with many states, each one's colour and SVG path. */
  readonly states: readonly (readonly [colour: string, path: string])[];
  /** x and y are percentages of the picture. */
  readonly notes: readonly Note[];
}

/** It has no picture if its generation takes too long to reach. */
export interface PicturedStep<S = Shown> {
  readonly number: number;
  readonly step: S;
  readonly picture?: Picture;
}

const pictures = new ResultCache<Picture[]>(24 * 2 ** 20, (made) => 2 * JSON.stringify(made).length);

function pictureOf(
  { window, dots, population }: Still,
  step: Shown,
  always: readonly Note[],
  snapshot: Snapshot,
): Picture {
  const [width, height] = [window.columns, window.rows].map((side) => side * 2 ** window.scale);
  const figure = Figure.of(window, snapshot.ruleAndGrid.rule);
  const diagram = diagramOf(window, dots, { withCounts: step.counts, figure });
  const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));
  const share = (x: number, y: number): [number, number] => {
    const [column, row] = [x + 0.5 - Number(window.x), y + 0.5 - Number(window.y)].map(
      (cells) => cells / 2 ** window.scale,
    );
    const [right, down] = figure?.spotOf(column, row) ?? [column, row];
    return [percent(right, diagram.columns), percent(down, diagram.rows)];
  };
  const labels = (snapshot.about.labels ?? []).map(({ x, y, text }) => ({
    x: Number(x),
    y: Number(y),
    text,
  }));
  const across = widthFor(step.view ?? [0, 0, width, height]);
  const notes = notesAt([...labels, ...always, ...step.notes], step.generation, population, across)
    .map(({ text, to, ...from }): Note => {
      const [x, y] = share(from.x, from.y);
      return { x, y, text, to: to && share(...to) };
    })
    .filter(({ x, y, to }) => to || [x, y].every((at) => at >= 0 && at <= 100));
  const { numbersStates, palette } = traitsOf(snapshot.ruleAndGrid.rule);
  const colours = numbersStates ? coloursOfStates(palette, null, 'currentColor') : [];
  const used = new Set(numbersStates ? dots : []);
  return {
    diagram,
    states: colours.flatMap((colour, state) =>
      colour && used.has(state)
        ? [[colour, figure?.outlineOf(dots, state) ?? outlineOf({ ...window, dots }, state)] as const]
        : [],
    ),
    notes,
  };
}

function picturesOf(
  req: Request,
  key: string,
  snapshot: () => Snapshot,
  steps: readonly Shown[],
  always: readonly Note[] = [],
): Promise<Picture[]> {
  return pictures.get(key, async () => {
    const [start, shots] = [snapshot(), steps.map(({ generation, view }) => ({ generation, view }))];
    const { stills } = await req.app.services.workers.run('stills', { snapshot: start, shots });
    return stills.map((still, at) => pictureOf(still, steps[at], always, start));
  });
}

/** A pattern's own tour. Unless `isWhole`, steps that only move the view are left out. */
export async function picturedScript(
  req: Request,
  snapshot: Snapshot,
  { steps, notes }: Script,
  isWhole: boolean = false,
): Promise<PicturedStep<Step>[]> {
  const captioned = steps.filter(({ caption }) => caption);
  const listed = isWhole ? steps : captioned.length > 0 ? captioned : steps.slice(0, MAX_UNCAPTIONED);
  const key = `${hash('sha256', snapshot.bytes)} ${isWhole}`;
  const made = await picturesOf(req, key, () => snapshot, listed.slice(0, MAX_PICTURES), notes);
  return listed.map((step, at) => ({ number: at + 1, step, picture: made[at] }));
}

/** A built-in tour, or only the pictures of the pattern that step `only` shows. */
export async function picturedTour(
  req: Request,
  { slug, steps }: WrittenTour,
  only?: number,
): Promise<PicturedStep[]> {
  const starts = steps.flatMap(({ pattern }, at) => (pattern ? at : []));
  const pictured: PicturedStep[] = [];
  for (const [index, from] of starts.entries()) {
    const part = steps.slice(from, starts[index + 1]);
    if (only && (only <= from || only > from + part.length)) continue;
    const snapshot = (): Snapshot => {
      const { world, about } = openSource(req.app.services.library, part[0].pattern!);
      return Snapshot.of(world, about);
    };
    const made = await picturesOf(req, `${slug} ${from}`, snapshot, part);
    pictured.push(...part.map((step, at) => ({ number: from + at + 1, step, picture: made[at] })));
  }
  return pictured;
}

export const minutesOf = (steps: Parameters<typeof lengthOf>[0]): number =>
  Math.max(1, Math.round(lengthOf(steps) / 60));
