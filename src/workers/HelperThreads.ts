import { Worker } from 'node:worker_threads';
import { sharedMemory, type Memory } from '../engine/kernel/Program';
import type { Assignment, Threads } from '../engine/threads/Threads';
import { packagePath } from '../paths';
import { collectGarbage } from './collectGarbage';

/** A thread takes several times this to start, so a shorter run would end without it. */
const ALONE_MS = 5;

const MOST_UNUSED_BYTES = 64 * 2 ** 20;

/** Of the memories that this thread has made since it last collected, in this run and earlier ones. */
let earlierBytes = 0;

const ignore = (): void => {};

/** Node's threads for one run. None is started until an engine asks for it. */
export class HelperThreads implements Threads {
  private workers: Worker[] = [];
  private latest?: Memory;
  private readonly wantedFrom = performance.now() + ALONE_MS;

  constructor(
    readonly most: number,
    private readonly allowance: () => number = () => most,
    private readonly script: string = packagePath('dist', 'helper.js'),
  ) {}

  allowed(): number {
    return this.workers.length > 0 || performance.now() > this.wantedFrom ? this.allowance() : 1;
  }

  newMemory(): Memory {
    // The latest is not counted yet, since the engine that is to be replaced still holds it.
    if (earlierBytes > MOST_UNUSED_BYTES) {
      collectGarbage();
      earlierBytes = 0;
    }
    this.forgetLatest();
    return (this.latest = sharedMemory());
  }

  assign(assignment: Assignment): void {
    try {
      const worker = (this.workers[assignment.thread] ??= new Worker(this.script).on('error', ignore));
      worker.unref();
      worker.postMessage(assignment);
    } catch {
      // The system has refused a thread. One that never starts never joins a round, and the run does without it.
    }
  }

  terminate(): void {
    this.workers.forEach((worker) => void worker.terminate());
    this.workers = [];
    this.forgetLatest();
  }

  private forgetLatest(): void {
    earlierBytes += this.latest?.buffer.byteLength ?? 0;
    this.latest = undefined;
  }
}
