// demo:NAME is NAME as its page plays it, again and again: an eater at work, a recipe or a collision.
import type { Cells } from '../../analysis/cells';
import type { PatternFile } from '../../formats/PatternFile';
import { InputError, quoted } from '../../InputError';
import { enclose, grow, type Box } from '../../life/pattern/Box';
import { worldOf } from '../../life/pattern/World';
import { LIFE } from '../../recipes/gliders';
import type { Library } from '../Library';
import { resolvePattern } from '../resolve';
import type { Collision } from './outcomes';
import { atWorkOfSlug, prepared } from './prepared';
import { isGliderSource, openGliders } from './sources';

export interface Demo {
  readonly name: string;
  readonly cells: Cells;
  /** How long it plays before it starts again. */
  readonly generations: number;
}

const PREFIX = 'demo:';
/** How long the result stays on show. */
const PAUSE = 24;
/** Gliders that escape later than this are left to fly out of view. */
const FRAMED_GENERATIONS = 160;

export const isDemoSource = (text: string): boolean => text.startsWith(PREFIX);
export const demoSource = (name: string): string => PREFIX + name;

export function demoOfCollision({ number, cells, settlesAt }: Collision): Demo {
  return { name: `Collision ${number}`, cells, generations: settlesAt + PAUSE };
}

export function demoOf(library: Library, name: string): Demo | undefined {
  if (!isGliderSource(name)) {
    const entry = library.find(name);
    const work = entry && atWorkOfSlug(entry.slug);
    return (
      work && { name: `${entry.name} at work`, cells: work.cells, generations: work.generations + PAUSE }
    );
  }
  const { file, recipe, pair } = openGliders(library, name);
  if (recipe)
    return {
      name: file.about.name,
      cells: LIFE.cellsOf(recipe.pattern),
      generations: recipe.generations + PAUSE,
    };
  const collisions = prepared().outcomes.flatMap((outcome) => outcome.collisions);
  return demoOfCollision(collisions.find(({ number }) => number === pair!.number)!);
}

/** Where the action is. */
export function areaOfDemo({ cells, generations }: Demo): Box {
  let area = LIFE.boxOf(cells);
  for (let time = 0; time < Math.min(generations, FRAMED_GENERATIONS); time++) {
    cells = LIFE.step(cells, 0);
    if (cells.length > 0) area = enclose(area, LIFE.boxOf(cells));
  }
  return grow(area, 1n);
}

export function demoCalled(library: Library, source: string): Demo {
  const name = source.slice(PREFIX.length);
  const demo = demoOf(library, name);
  if (demo) return demo;
  throw new InputError(
    `${quoted(name)} has no demo: it is no eater, reflector, recipe or collision.`,
    'pattern',
  );
}

export function openDemo(library: Library, source: string): PatternFile {
  const { name, cells, generations } = demoCalled(library, source);
  const about = { name, author: '', comments: [`[[ LOOP ${generations} ]]`] };
  return { world: worldOf({ pattern: LIFE.patternOf(cells) }), about, notices: [], namesRule: true };
}

/** Whatever `resolvePattern` takes, or a demo's name. */
export const openPatternOrDemo = (library: Library, name: string): PatternFile =>
  (isDemoSource(name) ? openDemo : resolvePattern)(library, name);
