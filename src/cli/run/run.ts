import { Option, type Command } from 'commander';
import { ENGINES } from '../../engine/engines';
import { writePattern } from '../../formats/write';
import { InputError } from '../../InputError';
import { parseGenerations, parseSignedGenerations } from '../../life/notation/generations';
import { checkOptions, isPictureFormat } from '../../pictures/options';
import { advanceEach, type Plan, type RunOptions } from './advancing';
import { checkWritable, endsAsFolder, pathsIn } from './destination';
import { extensionOf, formatNamedBy, OUTPUTS } from './outputFormat';
import { commandOnSource } from '../source';
import { threadsOption } from '../threads';

const colourOf = (text: string): string => text.replace(/^(?=[0-9a-f]{6}$)/i, '#');

const stepOf = (text: string): number => Number(parseGenerations(text));

export function register(program: Command): void {
  commandOnSource(program, 'run', 'advance a pattern and write it as a file or a picture')
    .option(
      '-g, --generations <count>',
      'how far to advance: 1000, 1,000,000, 1e6 or 2^30; -N runs back',
      '0',
    )
    .addOption(
      new Option('--engine <name>', 'override the automatic choice').choices(ENGINES.map(({ name }) => name)),
    )
    .addOption(threadsOption())
    .addOption(new Option('--to <format>', 'rle, unless the name after -o says otherwise').choices(OUTPUTS))
    .option('-o, --output <file>', 'write to a file, or a file for each source to a folder/')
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
    .option('--step <count>', 'generations a frame in a GIF (default: 1)', stepOf)
    .option('--delay <ms>', 'the time between a GIF’s frames', Number)
    .action(run);
}

async function run(sources: string[], options: RunOptions): Promise<void> {
  const generations = parseSignedGenerations(options.generations);
  const output = options.output === '-' ? undefined : options.output;
  const isFolder = output !== undefined && (sources.length > 1 || endsAsFolder(output));
  const format = options.to ?? (await formatNamedBy(isFolder ? '' : output));

  // These fail before a long run, not after it.
  checkOptions(options);
  if (output === undefined) checkPrintable(format, sources, options);
  else if (!isFolder) checkWritable(output);
  const paths = isFolder ? pathsIn(output, sources, extensionOf(format)) : undefined;

  const plan: Plan = { sources, generations, pathFor: (source) => paths?.get(source) ?? output };
  if (isPictureFormat(format)) {
    // Loaded only here, so that the other runs start without it.
    const { drawEach } = await import('./pictureRun');
    return drawEach(plan, options, format);
  }
  return advanceEach(plan, options, (world, { about, tell }) => {
    const { text, notices } = writePattern(format, world, about);
    tell(notices);
    return text;
  });
}

function checkPrintable(format: string, sources: string[], options: RunOptions): void {
  if (options.json && options.to)
    throw new InputError('--json and --to both print. Add -o FILE to have both.');
  if (isPictureFormat(format) && sources.length > 1)
    throw new InputError('Many pictures need a file each. Add -o FOLDER.');
  if ((format === 'png' || format === 'gif') && process.stdout.isTTY) {
    throw new InputError(
      `A terminal cannot show a ${format.toUpperCase()}. Add -o FILE, or pipe the output.`,
    );
  }
}
