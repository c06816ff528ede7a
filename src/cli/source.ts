// The SOURCE argument and the --rule option, which run, identify and census share.
import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { MAX_SENT_BYTES, openPattern, openPatternAt } from '../files/openPattern';
import type { PatternFile } from '../formats/PatternFile';
import { centredOnGrid } from '../game/fitting';
import { InputError } from '../InputError';
import { Library } from '../library/Library';
import { resolvePattern } from '../library/resolve';
import { parseRuleAndGrid } from '../life/notation/gridNotation';
import { fitsOn } from '../life/pattern/World';
import { notify } from './output';

export interface SourceOptions {
  readonly rule?: string;
  readonly json?: boolean;
}

/** Adds a command that starts from a pattern. */
export function commandOnSource(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<source>', 'a file, - for standard input, a library name or an apgcode')
    .option('--rule <rule>', 'a rule in place of the pattern’s own, such as B36/S23 or B3/S23:T64,40')
    .option('--json', 'print one JSON object');
}

/** Stops just past the limit, which `openPattern` then reports. */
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
function openNamed(source: string): PatternFile {
  const exists = existsSync(source);
  if (exists && !statSync(source).isDirectory()) return openPatternAt(source);
  try {
    return resolvePattern(new Library(), source);
  } catch (error) {
    const looksLikePath = exists || /[/\\]|\.\w+$/.test(source);
    if (error instanceof InputError && looksLikePath) return openPatternAt(source);
    throw error;
  }
}

/** A rule without a grid suffix keeps the file's grid. */
function underRule(file: PatternFile, text: string): PatternFile {
  const { rule, topology } = parseRuleAndGrid(text);
  const world = { ...file.world, rule, topology: topology ?? file.world.topology };
  if (!topology || fitsOn(topology, world.pattern.bounds)) return { ...file, world };
  const notices = [
    ...file.notices,
    'The pattern lay partly outside the grid, so it was moved to the middle.',
  ];
  return { ...file, world: centredOnGrid(world), notices };
}

export async function openSource(source: string, { rule }: SourceOptions): Promise<PatternFile> {
  const opened = source === '-' ? openPattern(await readStandardInput()) : openNamed(source);
  const file = rule === undefined ? opened : underRule(opened, rule);
  notify(file.notices);
  return file;
}
