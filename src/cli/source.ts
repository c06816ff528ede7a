// The SOURCE argument and the options about rules, zips and pictures, which run, identify and census share.
import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import {
  checkImageOptions,
  parsePictureSize,
  parseThreshold,
  USUAL_THRESHOLD,
} from '../files/images/options';
import { openFile, type FileOptions, type OpenedFile } from '../files/openFile';
import { MAX_SENT_BYTES, readFile } from '../files/openPattern';
import { checkedRuleFolder, finderOf } from '../files/ruleFolder';
import { EntryNeeded } from '../files/zips/EntryNeeded';
import type { PatternFile } from '../formats/PatternFile';
import { underRule } from '../game/underRule';
import { InputError } from '../InputError';
import { Library } from '../library/Library';
import { isObjectSource } from '../library/objectSource';
import { resolvePattern } from '../library/resolve';
import { finderOfOne } from '../life/notation/ruleAndGrid';
import { grouped } from '../life/notation/numbers';
import type { RuleFinder } from '../life/states/parse';
import { isSoupSource } from '../search/soup';

export interface SourceOptions extends FileOptions {
  readonly rule?: string;
  readonly rules?: string;
  readonly json?: boolean;
}

const MOST_LISTED = 100;

export const library = new Library();

export function withFileOptions(command: Command): Command {
  return command
    .option('--entry <name>', 'the file to open from a zip of many')
    .option(
      '--picture-size <cells>',
      'scale a PNG or JPEG source to this longer side, or to fit WxH',
      parsePictureSize,
    )
    .option(
      '--threshold <grey>',
      `its pixels darker than this, from 1 to 255, are alive (default: ${USUAL_THRESHOLD})`,
      parseThreshold,
    )
    .option('--dither', 'turn its greys into more or fewer cells, in place of a threshold')
    .hook('preAction', (command) => checkImageOptions(command.opts()));
}

/** Adds a command that starts from patterns. */
export function commandOnSource(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument(
      '<source...>',
      'each a file, a zip, a PNG or JPEG, - for standard input, a library name, an apgcode, soup:NAME, recipe:NAME or collision:N',
    )
    .option('--rule <rule>', 'a rule in place of the pattern’s own, such as B36/S23 or B3/S23:T64,40')
    .option('--rules <folder>', 'a folder of .rule, .table or .tree files, such as Golly’s Rules')
    .option('--json', 'print one line of JSON for each source');
  return withFileOptions(command);
}

/** Stops just past the limit, which `openFile` then reports. */
async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    if ((length += chunk.length) > MAX_SENT_BYTES) break;
  }
  return Buffer.concat(chunks);
}

/** A file wins over a library name, but a folder does not. */
async function openNamed(
  source: string,
  open: (bytes: Uint8Array) => Promise<OpenedFile>,
  rule?: string,
): Promise<OpenedFile> {
  const exists = existsSync(source);
  if (exists && !statSync(source).isDirectory()) return open(readFile(source));
  try {
    return resolvePattern(library, source, rule);
  } catch (error) {
    const looksLikePath =
      exists || (!isSoupSource(source) && !isObjectSource(source) && /[/\\]|\.\w+$/.test(source));
    if (error instanceof InputError && looksLikePath) return open(readFile(source));
    throw error;
  }
}

/** A terminal has room for more of a zip's names than the usual message gives. */
function listEntries(error: unknown): never {
  if (!(error instanceof EntryNeeded)) throw error;
  const { reason, names } = error;
  const more = names.length - MOST_LISTED;
  const lines = [
    `${reason}:`,
    ...names.slice(0, MOST_LISTED).map((name) => `  ${name}`),
    ...(more > 0 ? [`  and ${grouped(more)} more`] : []),
    'Name one with --entry. Part of a name lists those that have it.',
  ];
  throw new InputError(lines.join('\n'), 'entry');
}

export const finderFor = ({ rules }: SourceOptions): RuleFinder =>
  finderOf({ folder: checkedRuleFolder(rules) });

export async function openSource(source: string, options: SourceOptions): Promise<PatternFile> {
  const find = finderFor(options);
  const open = (bytes: Uint8Array): Promise<OpenedFile> => openFile(bytes, find, options).catch(listEntries);
  const file = await (source === '-'
    ? open(await readStandardInput())
    : openNamed(source, open, options.rule));
  const own = finderOfOne(file.world.rule);
  return underRule(file, options.rule, (name) => own(name) ?? file.find?.(name) ?? find(name));
}
