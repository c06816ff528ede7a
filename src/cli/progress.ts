// What a command tells its user: progress and notices on standard error, the result on standard output.
import { OutOfMemory, type Watcher } from '../engine/Engine';
import { LimitError } from '../life/InputError';

const QUIET_MS = 1000;
const REDRAW_MS = 200;
const WIPE_LINE = '\r\x1b[K';

/**
 * Runs long work, showing a terminal how far it has got. Ctrl+C is left to end the process at once,
 * which is safe because no command writes anything before its work is done.
 */
export function withProgress<T>(work: (watcher: Watcher) => T, target?: bigint): T {
  const { stderr } = process;
  let due = Date.now() + QUIET_MS;
  let isShown = false;

  function watch(generation: bigint): boolean {
    if (!stderr.isTTY || Date.now() < due) return true;
    const [reached, goal] = [generation, target].map((count) => count?.toLocaleString('en-GB'));
    const line = `Generation ${reached}${goal ? ` of ${goal}` : ''} `;
    // A line that wrapped could not be wiped.
    stderr.write(WIPE_LINE + line.slice(0, (stderr.columns || 80) - 1));
    due = Date.now() + REDRAW_MS;
    return (isShown = true);
  }

  try {
    return work(watch);
  } catch (error) {
    throw error instanceof OutOfMemory ? new LimitError(`Out of memory. ${error.message}`) : error;
  } finally {
    if (isShown) stderr.write(WIPE_LINE);
  }
}

export function notify(notices: string[]): void {
  for (const notice of notices) process.stderr.write(`${notice}\n`);
}

export function print(content: string | Uint8Array): void {
  process.stdout.once('error', ({ code }: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (code === 'EPIPE') return;
    notify([`Cannot write to standard output (${code}).`]);
    process.exitCode = 1;
  });
  process.stdout.write(content);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}
