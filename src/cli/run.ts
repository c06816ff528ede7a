import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Option, type Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { ENGINES, simulate } from '../engine/Simulation';
import { WRITABLE_FORMATS } from '../formats/formats';
import { writePattern } from '../formats/write';
import { InputError } from '../InputError';
import { parseGenerations } from '../life/notation/generations';
import { summarize } from '../life/pattern/summary';
import type { About, World } from '../life/pattern/World';
import {
  checkOptions,
  isPictureFormat,
  PICTURE_TYPES,
  type PictureFormat,
  type PictureOptions,
} from '../pictures/options';
import { notify, print, printJson, withProgress } from './output';
import { commandOnSource, openSource, type SourceOptions } from './source';

interface RunOptions extends SourceOptions, PictureOptions {
  readonly generations: string;
  readonly engine?: string;
  readonly to?: string;
  readonly output?: string;
  readonly transparent?: boolean;
}

const OUTPUTS = [...WRITABLE_FORMATS.map(({ name }) => name), ...Object.keys(PICTURE_TYPES)];
const GZIPPED = /\.gz$/i;
const CAUSES: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

const colourOf = (text: string): string => text.replace(/^(?=[0-9a-f]{6}$)/i, '#');

export function register(program: Command): void {
  commandOnSource(program, 'run', 'advance a pattern and write it as a file or a picture')
    .option('-g, --generations <count>', 'how far to advance: 1000, 1,000,000, 1e6 or 2^30', '0')
    .addOption(
      new Option('--engine <name>', 'override the automatic choice').choices(ENGINES.map(({ name }) => name)),
    )
    .addOption(new Option('--to <format>', 'rle, unless the name after -o says otherwise').choices(OUTPUTS))
    .option('-o, --output <file>', 'write to a file instead of standard output')
    .optionsGroup('Pictures:')
    .option('--cell-size <pixels>', 'the side of a cell', Number)
    .option('--width <pixels>', 'fit the picture within this width', Number)
    .option('--height <pixels>', 'fit the picture within this height', Number)
    .option('--live <colour>', 'the colour of live cells, such as 0f766e', colourOf)
    .option('--dead <colour>', 'the colour of the background', colourOf)
    .option('--transparent', 'leave the background clear')
    .option('--grid-lines', 'draw lines between cells, however small')
    .option('--no-grid-lines', 'draw no lines between cells')
    .option('--frames <count>', 'the length of a GIF (default: one period)', Number)
    .option('--delay <ms>', 'the time between a GIF’s frames', Number)
    .action(run);
}

async function run(source: string, options: RunOptions): Promise<void> {
  const generations = parseGenerations(options.generations);
  const path = options.output === '-' ? undefined : options.output;
  const format = options.to ?? formatNamedBy(path);
  checkDestination(format, path, options);

  const { world, about } = await openSource(source, options);
  const engine = generations > 0n || options.engine ? simulate(world, { engine: options.engine }) : undefined;
  withProgress((watcher) => engine?.advance(generations, watcher), world.generation + generations);

  if (path !== undefined || !options.json) {
    const result = engine ? { ...world, pattern: engine.pattern(), generation: engine.generation } : world;
    const content = isPictureFormat(format)
      ? await draw(format, result, options)
      : write(format, result, about);
    if (path === undefined) print(content);
    else save(path, GZIPPED.test(path) ? gzipSync(content) : content);
  }
  // The engine is asked, since building the pattern can cost more than running it.
  const cells = engine && { population: engine.population(), bounds: engine.bounds() };
  if (options.json) printJson(summarize({ ...world, generation: world.generation + generations }, cells));
}

function formatNamedBy(path = ''): string {
  const extension = extname(path.replace(GZIPPED, '')).slice(1).toLowerCase();
  if (isPictureFormat(extension)) return extension;
  return WRITABLE_FORMATS.find((format) => format.extension === extension)?.name ?? 'rle';
}

/** Fails before a long run, not after it. */
function checkDestination(format: string, path: string | undefined, options: RunOptions): void {
  checkOptions(options);
  if (path !== undefined) return explainingFailure(path, checkWritable);
  if (options.json && options.to)
    throw new InputError('--json and --to both print. Add -o FILE to have both.');
  if ((format === 'png' || format === 'gif') && process.stdout.isTTY) {
    throw new InputError(
      `A terminal cannot show a ${format.toUpperCase()}. Add -o FILE, or pipe the output.`,
    );
  }
}

function write(format: string, world: World, about: About): string {
  const { text, notices } = writePattern(format, world, about);
  notify(notices);
  return text;
}

async function draw(format: PictureFormat, world: World, options: RunOptions): Promise<Uint8Array> {
  const { drawPicture } = await import('../pictures/draw');
  const dead = options.transparent ? null : options.dead;
  return withProgress((watcher) => drawPicture(format, world, { ...options, dead }, { watcher }));
}

function explainingFailure(path: string, attempt: (path: string) => void): void {
  try {
    attempt(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot write ${JSON.stringify(path)}: ${CAUSES[code] ?? code}.`) : error;
  }
}

function checkWritable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  accessSync(stats ? path : dirname(path), constants.W_OK);
}

/** Replaces a file whole or not at all. A device or a pipe is simply written to. */
function save(path: string, content: string | Uint8Array): void {
  explainingFailure(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return writeFileSync(path, content);
    writeFileAtomic.sync(path, Buffer.from(content));
  });
}
