// What the Find page shows of a result, whether the server or the browser found it.
import { extentOf, sorted, xOf, yOf, type Cells } from '../analysis/cells';
import { SparseStepper } from '../analysis/SparseStepper';
import { readPattern } from '../formats/read';
import { rleOf } from '../formats/writing';
import { counted, grouped } from '../life/notation/numbers';
import { asPlain } from '../life/pattern/World';
import type { FindResult } from './result';
import { nounOf } from './parse';
import type { Kind, Question } from './Question';

export interface Card {
  readonly name: string;
  readonly facts: string;
  /** The pattern to open. */
  readonly text: string;
  /** An SVG's attributes, and those of the animation of its path. */
  readonly viewBox: string;
  readonly path: string;
  readonly values: string;
  readonly dur: string;
}

export interface FindView {
  readonly heading: string;
  readonly message: string;
  readonly cards: readonly Card[];
}

const MOST_CARDS = 30;
const FRAME_SECONDS = 0.4;
/** For how many more frames a parent's picture rests on its first generation and its last. */
const RESTS = 3;
/** A small object is drawn in a square this many cells across, so that its cells are not huge. */
const LEAST_SIDE = 8;
const TITLES: Partial<Record<Kind, string>> = { parent: 'What came before', completion: 'Made stable' };
const HEADINGS = { found: 'Here you are', none: 'None within those bounds', stopped: 'Not finished' };

/** Has a viewer, and Run, stop where a parent has become its pattern. */
export const stopAfter = (generations: number): string => `[[ STOP ${generations} GPS 2 ]]`;

const pathOf = (cells: Cells): string => cells.map((key) => `M${xOf(key)} ${yOf(key)}h.9v.9h-.9z`).join('');

function cardOf(
  { kind, generations }: Pick<Question, 'kind' | 'generations'>,
  rle: string,
  title: string,
): Card {
  const { world, about } = readPattern(rle);
  const stepper = SparseStepper.of(asPlain(world)!);
  const phases = [stepper.cellsOf(world.pattern)];
  while (phases.length < generations + Number(kind === 'parent'))
    phases.push(stepper.step(phases.at(-1)!, phases.length - 1));
  const rest = (cells: Cells): Cells[] => Array(kind === 'parent' ? RESTS : 0).fill(cells);
  const frames = [...rest(phases[0]), ...phases, ...rest(phases.at(-1)!)];

  const all = sorted(phases.flat());
  const { left, top, width, height } = extentOf(all.length > 0 ? all : [0]);
  const [across, down] = [width, height].map((side) => Math.max(LEAST_SIDE, side + 2));
  const name = about.name || title;
  const comments = kind === 'parent' ? [stopAfter(generations)] : [];
  return {
    name,
    facts: counted(phases[0].length, 'cell'),
    text: rleOf(world, { ...about, name, comments }),
    viewBox: `${left + (width - across) / 2} ${top + (height - down) / 2} ${across} ${down}`,
    path: pathOf(phases[0]),
    values: frames.map((cells) => pathOf(cells) || 'M0 0').join(';'),
    dur: `${(FRAME_SECONDS * frames.length).toFixed(1)}s`,
  };
}

export function viewOfFinds(asked: Pick<Question, 'kind' | 'generations'>, result: FindResult): FindView {
  const { status, patterns, message, nearest, gardenOfEden } = result;
  const title = (at: number): string =>
    `${TITLES[asked.kind] ?? `My ${nounOf(asked.kind)}`}${patterns.length > 1 ? ` ${at + 1}` : ''}`;
  const cards = patterns.slice(0, MOST_CARDS).map((rle, at) => cardOf(asked, rle, title(at)));
  if (nearest) cards.push(cardOf(asked, nearest.pattern, 'Nearly a parent'));
  const leftOut = patterns.length > MOST_CARDS ? ` The first ${grouped(MOST_CARDS)} are shown.` : '';
  return { heading: gardenOfEden ? 'A Garden of Eden' : HEADINGS[status], message: message + leftOut, cards };
}
