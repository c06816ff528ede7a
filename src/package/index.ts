// What `import` and `require` of the package give. docs/package.md describes it.
import type { Census } from '../analysis/census';
import type { Identity } from '../analysis/identify';
import { withinMemory } from '../engine/withinMemory';
import { WRITABLE_FORMATS, writePattern } from '../formats/write';
import { InputError } from '../InputError';
import { reportCensus, reportIdentity } from '../library/reports';
import type { Whole } from '../life/pattern/arguments';
import type { Pattern, Point } from '../life/pattern/Pattern';
import { patternOf as fromCells } from '../life/pattern/PatternBuilder';
import type { World } from '../life/pattern/World';
import { drawPicture } from '../pictures/draw';
import {
  isPictureFormat,
  PICTURE_TYPES,
  type PictureFormat,
  type PictureOptions as DrawOptions,
} from '../pictures/options';
import { checkChoice, checkedCells, checkedWorld, checkOptionTypes } from './checks';
import { names } from './open';
import { Simulation } from './Simulation';

export { Board } from '../life/Board';
export { CellScanner } from '../life/CellScanner';
export { Pattern } from '../life/pattern/Pattern';
export { Rule, type Cell } from '../life/Rule';
export { Topology, type Edges, type Surface } from '../life/Topology';
export { find, type FindOptions } from './find';
export { open, type OpenOptions } from './open';
export { search, type SearchOptions } from './search';
export { InputError, Simulation };
export type { FindResult } from '../find/result';
export type { Box } from '../life/pattern/Box';
export type { ManyStateRule } from '../life/states/ManyStateRule';
export type { SearchResult } from '../search/Tally';
export type { RunOptions } from './Simulation';
export type { Census, Identity, PictureFormat, Whole, World };

export type TextFormat = 'rle' | 'cells' | 'life105' | 'life106' | 'mc' | 'csv' | 'json';

export interface WriteOptions {
  /** Called with whatever the format cannot hold. */
  readonly onNotice?: (notice: string) => void;
}

export interface PictureOptions extends Omit<DrawOptions, 'window'> {
  /** Called if a GIF of no stated length was cut short. */
  readonly onNotice?: (notice: string) => void;
}

/** `Uint8Array<ArrayBuffer>`, which a Blob takes, spelt so that TypeScript before 5.7 can read it. */
export type Bytes = ReturnType<Uint8Array['slice']>;

const TEXT_FORMATS = WRITABLE_FORMATS.map(({ name }) => name);

/** The world so many generations later. */
export function advance(world: World, generations: Whole): World {
  return new Simulation(world).advance(generations).world;
}

/** The pattern with these live cells: the inverse of `Pattern.cells`. */
export function patternOf(cells: Iterable<Point>): Pattern {
  return fromCells(checkedCells(cells));
}

/** A pattern file's text, by default RLE. */
export function write(world: World, format: TextFormat = 'rle', options: WriteOptions = {}): string {
  const checked = checkedWorld(world);
  if (typeof format === 'string' && isPictureFormat(format))
    throw new InputError(`${format} is a picture format. Use draw().`, 'format');
  checkChoice(format, 'format', TEXT_FORMATS);
  checkOptionTypes(options, { onNotice: 'function' });
  const { text, notices } = writePattern(format, checked);
  for (const notice of notices) options.onNotice?.(notice);
  return text;
}

/** A picture file's bytes. */
export function draw(world: World, format: PictureFormat, options: PictureOptions = {}): Bytes {
  const checked = checkedWorld(world);
  checkChoice(format, 'format', Object.keys(PICTURE_TYPES));
  checkOptionTypes(options, {
    cellSize: 'number',
    width: 'number',
    height: 'number',
    live: 'string',
    dead: 'string or null',
    gridLines: 'boolean',
    frames: 'number',
    step: 'number',
    delay: 'number',
    onNotice: 'function',
  });
  const { bytes, notices } = withinMemory(() => drawPicture(format, checked, options));
  for (const notice of notices) options.onNotice?.(notice);
  // An encoder's result may be a view of part of a larger buffer.
  return bytes.slice();
}

/** What a pattern is, or what becomes of it: the fields of `life identify --json`. */
export function identify(world: World): Identity {
  return reportIdentity(checkedWorld(world), names);
}

/** What a pattern settles into: the fields of `life census --json`. */
export function census(world: World): Census {
  return reportCensus(checkedWorld(world), names);
}
