// What a command tells its user: progress, notices and failures on standard error, the result on standard output.
import { OutOfMemory, type Watcher } from '../engine/Engine';
import { InputError, LimitError } from '../InputError';
import { grouped } from '../life/notation/numbers';

const QUIET_MS = 1000;
const REDRAW_MS = 200;
const WIPE_LINE = '\r\x1b[K';

/**
 * Runs long work, showing a terminal how far it has got. Ctrl+C is left to end the process at once,
 * which is safe because no command writes anything before its work is done.
 */
export function withProgress<T>(work: (watcher: Watcher) => T, target?: bigint): T {
  let due = Date.now() + QUIET_MS;
  let isShown = false;

  function watch(generation: bigint): boolean {
    const { stderr } = process;
    if (Date.now() < due || !stderr.isTTY) return true;
    const line = `Generation ${grouped(generation)}${target ? ` of ${grouped(target)}` : ''} `;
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
    if (isShown) process.stderr.write(WIPE_LINE);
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

export function exitWith(error: unknown): never {
  // Anything else is a fault of ours, and keeps its stack.
  console.error(error instanceof InputError ? `life: ${error.message}` : error);
  process.exit(1);
}
