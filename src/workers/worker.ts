// The entry point of each worker thread.
import { availableParallelism } from 'node:os';
import { OutOfMemory } from '../engine/Engine';
import { threadedEngines } from '../engine/threads/threadedEngines';
import { InputError } from '../InputError';
import { HelperThreads } from './HelperThreads';
import { toRefusal, withSnapshots, type Answer, type TaskRequest } from './messages';
import { taskNamed } from './tasks';

const PROGRESS_INTERVAL_MS = 50;

export default async function work({
  name,
  input,
  milliseconds,
  memoryBytes,
  progress,
  allowance,
}: TaskRequest): Promise<Answer> {
  const deadline = performance.now() + milliseconds;
  let reached: bigint | undefined;
  let reportAt = 0;
  let isLate = false;

  function watcher(generation: bigint): boolean {
    const now = performance.now();
    reached = generation;
    if (now >= reportAt) {
      progress?.postMessage(generation);
      reportAt = now + PROGRESS_INTERVAL_MS;
    }
    return !(isLate ||= now > deadline);
  }

  const threads = allowance && new HelperThreads(availableParallelism(), () => Atomics.load(allowance, 0));
  const preferred = threads && threadedEngines(threads);
  try {
    const output = await taskNamed(name).run(withSnapshots(input), { watcher, memoryBytes, preferred });
    return isLate ? { ranOutOf: 'time', reached, output } : { output };
  } catch (error) {
    if (isLate) return { ranOutOf: 'time', reached };
    if (error instanceof InputError) return { refusal: toRefusal(error) };
    if (error instanceof OutOfMemory) return { ranOutOf: 'memory', reached };
    throw error;
  } finally {
    threads?.terminate();
    progress?.close();
  }
}
