// What `life search` does.
import { fstatSync } from 'node:fs';
import { Library } from '../../library/Library';
import { Names } from '../../library/Names';
import { grouped } from '../../life/notation/numbers';
import { describeExplosion, describeProgress } from '../../search/describe';
import { parsePlan, restOf, USUAL_PLAN, type Plan, type PlanFields } from '../../search/plan';
import { runSearch } from '../../search/search';
import { withNames, type SearchResult } from '../../search/Tally';
import { keepResult } from './keepResult';
import { exitWith, notify, print } from '../output';
import { onThreads } from './onThreads';
import { searchTable } from './searchTable';

export interface SearchFlags extends PlanFields {
  readonly threads: number;
  readonly queue?: string;
  readonly merge?: string[];
  readonly json?: boolean;
}

/** This file is bundled apart, with its own copy of InputError, so it reports its own failures. */
export const search = (flags: SearchFlags): Promise<void> => report(flags).catch(exitWith);

async function report({ json, merge, queue, threads, ...flags }: SearchFlags): Promise<void> {
  const plan = parsePlan(flags);
  // Asked now, since a terminal that has closed no longer says that it is one.
  const [isTerminal, isFile] = [process.stdout.isTTY, fstatSync(process.stdout.fd).isFile()];
  let hasHungUp = false;
  if (!merge) process.on('SIGHUP', () => (hasHungUp = true));
  const found = merge ? (await import('./merge')).merged(merge) : await find(plan, threads, queue);

  const names = new Names(new Library());
  const result = withNames(found, (apgcode) => names.nameOf(apgcode));
  const isPrinted = await print(`${json ? JSON.stringify(result) : searchTable(result).join('\n')}\n`);
  // After a hang-up, a write to a terminal or a pipe may succeed and still never be read.
  const mayBeLost = hasHungUp ? !(isFile && isPrinted) : isTerminal && !isPrinted;
  const path = mayBeLost && keepResult(result);
  if (path) notify([`The result is also in ${path}.`]);
  if (result.explodes) notify([describeExplosion(result)]);
  else if (!merge && !queue && result.soups < plan.soups) notify(howToGoOn(plan, result, json));
}

async function find(plan: Plan, threads: number, queue?: string): Promise<SearchResult> {
  // Loaded only here, so that a search on one machine starts without the database's libraries.
  if (queue !== undefined) return (await import('./queue/share')).shareSearch(queue, plan, threads);
  return onThreads(Math.min(threads, plan.soups), ({ searcher, status, ...control }) => {
    const started = Date.now();
    return runSearch(plan, searcher, {
      ...control,
      onProgress: (tally) => status.show(() => describeProgress(tally, plan, Date.now() - started)),
    });
  });
}

const forShell = (text: string): string =>
  /^[\w+/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function howToGoOn(plan: Plan, result: SearchResult, json?: boolean): string[] {
  const flags = Object.entries(restOf(plan, result))
    .filter(([name, value]) => name === 'soups' || value !== USUAL_PLAN[name as keyof Plan])
    .map(([name, value]) => `--${name} ${forShell(`${value}`)}`);
  return [
    `Stopped after ${grouped(result.soups)} of ${grouped(plan.soups)} soups. To go on:`,
    `  life search ${flags.join(' ')}${json ? ' --json' : ''}`,
    ...(json ? ['Then life search --merge adds up the two files.'] : []),
  ];
}
