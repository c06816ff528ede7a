import type { Command } from 'commander';
import { describeIdentity } from '../analysis/describe';
import { identify } from '../analysis/identify';
import { Library } from '../library/Library';
import { Names } from '../library/Names';
import { print, printJson, withProgress } from './output';
import { commandOnSource, openSource, type SourceOptions } from './source';

export function register(program: Command): void {
  commandOnSource(program, 'identify', 'say what a pattern is, or what becomes of it').action(report);
}

async function report(source: string, options: SourceOptions): Promise<void> {
  const { world } = await openSource(source, options);
  const found = withProgress((watcher) => identify(world, { watcher }));
  const identity = new Names(new Library()).identity(found, world);
  if (options.json) return printJson(identity);

  const { period, dx, dy, apgcode } = identity;
  const lines = [
    describeIdentity(identity),
    dx !== undefined && `Moves (${dx}, ${dy}) every ${period === 1 ? 'generation' : `${period} generations`}`,
    apgcode,
  ];
  print(`${lines.filter(Boolean).join('\n')}\n`);
}
