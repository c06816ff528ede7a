import type { Command } from 'commander';
import { describeIdentity, describeMotion } from '../analysis/describe';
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

  const { period, dx = 0, dy = 0, apgcode } = identity;
  const lines = [
    describeIdentity(identity),
    period && (dx || dy) && describeMotion({ period, dx, dy }),
    apgcode,
  ];
  print(`${lines.filter(Boolean).join('\n')}\n`);
}
