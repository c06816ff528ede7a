import { Option, type Command } from 'commander';
import type { SearchFlags } from './searching';
import { threadsOption } from '../threads';

export function register(program: Command): void {
  program
    .command('search')
    .description('run many random soups, and count the objects that they leave')
    .option('--soups <count>', 'how many soups to run, such as 50000 or 1e6 (default: 10,000)')
    .option('--seed <text>', 'what each soup’s name starts with (default: life)')
    .option('--from <number>', 'the number of the first soup (default: 0)')
    .option('--symmetry <name>', 'one of apgsearch’s sixteen, such as C2_4 or D8_1 (default: C1)')
    .option('--rule <rule>', 'such as B36/S23 or Bosco (default: B3/S23)')
    .addOption(threadsOption())
    .option('--queue <url>', 'share the search with every machine that is given this postgres:// URL')
    .addOption(
      new Option(
        '--merge <files...>',
        'add up what earlier searches printed with --json, and run nothing',
      ).conflicts(['soups', 'seed', 'from', 'symmetry', 'rule', 'threads', 'queue']),
    )
    .option('--json', 'print the result as one line of JSON')
    .action(async (flags: SearchFlags) => {
      // Loaded only here, so that the other commands start without it.
      const { search } = await import('./searching');
      await search(flags);
    });
}
