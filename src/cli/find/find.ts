import { Argument, type Command } from 'commander';
import { FIELDS_OF } from '../../find/parse';
import { KINDS } from '../../find/Question';
import { openSource, withFileOptions, type SourceOptions } from '../source';
import { threadsOption } from '../threads';
import { finding } from './finding';

type Flags = SourceOptions & { readonly threads: number };

const FIELD_NAMES = new Set<string>(Object.values(FIELDS_OF).flat());

export function register(program: Command): void {
  const command = program
    .command('find')
    .description('find what came before a pattern, what makes it stable, or an object to order')
    .addArgument(new Argument('<kind>', 'what to find').choices(KINDS))
    .argument('[source]', 'for a parent or a completion: as for run')
    .option('--margin <cells>', 'how far past the source’s box it may reach (default: 1; 3 for a completion)')
    .option('--generations <count>', 'how far back a parent is (default: 1)')
    .option('--nearest', 'if no parent is found, give a pattern that comes close')
    .option('--size <WxH>', 'the box of a still life, an oscillator or a spaceship')
    .option('--period <generations>', 'the exact period (default: 1 for a completion)')
    .option('--move <DX,DY>', 'how far right and down it goes in a period')
    .option('--population <cells>', 'how many cells it has')
    .option('--fewest', 'give the one with the fewest cells')
    .option('--rule <rule>', 'a two-state rule, such as B36/S23 or B2-a/S12')
    .option('--symmetry <name>', 'C2, C4, D2_+, D2_x, D4_+, D4_x or D8, or one of apgsearch’s (default: C1)')
    .option('--count <number>', 'how many to find, or all (default: 1)')
    .option('--timeout <seconds>', 'stop after so long')
    .addOption(threadsOption())
    .option('--json', 'print the result as one line of JSON');
  withFileOptions(command).action(async (kind: string, source: string | undefined, flags: Flags) => {
    const file = source === undefined ? undefined : await openSource(source, flags);
    const fields = Object.entries(flags).filter(([name]) => FIELD_NAMES.has(name));
    await finding(
      { ...Object.fromEntries(fields.map(([name, value]) => [name, `${value}`])), kind },
      file,
      flags,
    );
  });
}
