// What a command tells its user: progress and notices on standard error, the result on standard output.
import { writeSync } from 'node:fs';
import { OutOfMemory, type Watcher } from '../engine/Engine';
import { LimitError } from '../InputError';

const STDOUT = 1;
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
    // In this order, because making the stream costs a short run a tenth of its time.
    if (Date.now() < due || !process.stderr.isTTY) return true;
    const { stderr } = process;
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
    if (isShown) process.stderr.write(WIPE_LINE);
  }
}

export function notify(notices: string[]): void {
  for (const notice of notices) process.stderr.write(`${notice}\n`);
}

function onWriteError({ code }: NodeJS.ErrnoException): void {
  // A reader that has seen enough, such as `head`, is no fault.
  if (code === 'EPIPE') return;
  notify([`Cannot write to standard output (${code}).`]);
  process.exitCode = 1;
}

/** Writes directly, since a stream is slow to make. Only what a pipe cannot take at once is left to one. */
export function print(content: string | Uint8Array): void {
  let bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    // A Windows console needs the stream to translate the text.
    while (bytes.length > 0 && process.platform !== 'win32') bytes = bytes.subarray(writeSync(STDOUT, bytes));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN')
      return onWriteError(error as NodeJS.ErrnoException);
  }
  if (bytes.length > 0) process.stdout.once('error', onWriteError).write(bytes);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}
