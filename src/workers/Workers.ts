import { MessageChannel } from 'node:worker_threads';
import { packagePath } from '../paths';
import { fromRefusal, withSnapshots, type Answer, type Order } from './messages';
import { perform, type Input, type Output, type TaskName } from './tasks';
import { ThreadPool } from './ThreadPool';

export interface JobLimits {
  readonly seconds: number;
  readonly megabytes: number;
  /** How many long tasks may wait for a thread. */
  readonly queue: number;
}

export const USUAL_JOB_LIMITS: JobLimits = { seconds: 120, megabytes: 1024, queue: 32 };

const QUICK_MS = 150;
const QUICK_QUEUE = 1000;

/** How a caller follows a long task, and stops it. */
export interface Control {
  readonly signal?: AbortSignal;
  readonly onProgress?: (generation: bigint) => void;
  /** Take what the task has found when its time is up, and do not throw. */
  readonly acceptsPartial?: boolean;
}

/** A task ended without a result. The game is as it was. */
export class WorkStopped extends Error {
  constructor(
    readonly why: 'time' | 'memory' | 'cancelled' | 'crashed',
    reason: string,
    reached: bigint | undefined,
    options?: ErrorOptions,
  ) {
    const distance = reached === undefined ? '' : ` at generation ${reached.toLocaleString('en')}`;
    const advice = why === 'crashed' ? ' Try again.' : '';
    super(`The work ${reason}${distance}. Your game is as it was.${advice}`, options);
  }
}

export class QueueFull extends Error {
  constructor() {
    super('The server has too much long work waiting. Try again in a minute.');
  }
}

/**
 * Keeps work off the request thread. A task gets a short try in the quick lane and then starts again
 * in the slow one, whose threads have a low priority. So long jumps never stand in front of short work.
 */
export class Workers {
  private readonly quick: ThreadPool;
  private readonly slow: ThreadPool;

  constructor(
    private readonly budget: JobLimits = USUAL_JOB_LIMITS,
    script: string = packagePath('dist', 'worker.js'),
  ) {
    const { megabytes, queue } = budget;
    this.quick = new ThreadPool({ script, megabytes, queue: QUICK_QUEUE, isUrgent: true });
    this.slow = new ThreadPool({ script, megabytes, queue, isUrgent: false });
  }

  /** For work known to be cheaper than the trip to a thread. */
  inline<Name extends TaskName>(name: Name, input: Input<Name>): Output<Name> {
    return perform(name, input, { watcher: () => true, memoryBytes: this.budget.megabytes * 2 ** 20 });
  }

  /** The result if it comes within a moment. */
  async briefly<Name extends TaskName>(name: Name, input: Input<Name>): Promise<Output<Name> | undefined> {
    const answer = await this.send(this.quick, { name, input, milliseconds: QUICK_MS }, {});
    return 'ranOutOf' in answer ? undefined : (withSnapshots(answer.output) as Output<Name>);
  }

  async patiently<Name extends TaskName>(
    name: Name,
    input: Input<Name>,
    control: Control = {},
  ): Promise<Output<Name>> {
    const { seconds, megabytes } = this.budget;
    const answer = await this.send(this.slow, { name, input, milliseconds: seconds * 1000 }, control);
    if ('ranOutOf' in answer && !(answer.output && control.acceptsPartial)) {
      const allowance = answer.ranOutOf === 'time' ? `${seconds} seconds` : `${megabytes} MB of memory`;
      throw new WorkStopped(answer.ranOutOf, `used up its ${allowance}`, answer.reached);
    }
    return withSnapshots(answer.output!) as Output<Name>;
  }

  async run<Name extends TaskName>(name: Name, input: Input<Name>, control?: Control): Promise<Output<Name>> {
    return (await this.briefly(name, input)) ?? this.patiently(name, input, control);
  }

  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }

  private async send(
    lane: ThreadPool,
    order: Omit<Order, 'memoryBytes'>,
    { signal, onProgress }: Control,
  ): Promise<Exclude<Answer, { refusal: object }>> {
    if (lane.isFull) throw new QueueFull();

    let reached: bigint | undefined;
    const channel = lane === this.slow ? new MessageChannel() : undefined;
    channel?.port1.on('message', (generation: bigint) => {
      reached = generation;
      onProgress?.(generation);
    });
    const message: Order = {
      ...order,
      memoryBytes: this.budget.megabytes * 2 ** 20,
      progress: channel?.port2,
    };
    const answer = await lane
      .run(message, signal)
      .catch((cause) => {
        if (signal?.aborted) throw new WorkStopped('cancelled', String(signal.reason), reached);
        throw new WorkStopped('crashed', 'lost its worker', reached, { cause });
      })
      .finally(() => channel?.port1.close());
    if ('refusal' in answer) throw fromRefusal(answer.refusal);
    return 'ranOutOf' in answer ? { reached, ...answer } : answer;
  }
}
