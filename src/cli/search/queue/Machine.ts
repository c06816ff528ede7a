// One machine's part in a shared search: it takes jobs, runs them on its threads, and reports them.
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { counted, grouped } from '../../../life/notation/numbers';
import { describeProgress } from '../../../search/describe';
import type { Plan } from '../../../search/plan';
import { runSearch } from '../../../search/search';
import { Tally, type Range, type SearchResult } from '../../../search/Tally';
import { notify } from '../../output';
import type { Threads } from '../onThreads';
import { causeOf, isTransient } from './Connection';
import { JOB_EXPIRY_SECONDS, type Job, type SearchQueue } from './SearchQueue';

/** Every machine runs these first, to learn whether the rule explodes and that it counts as the others do. */
const TRIAL_SOUPS = 10;
/** Far below a job's expiry, since soups vary. */
const JOB_MS = 4000;
const MOST_GROWTH = 4;
/** The threads run one job while the other is reported and replaced. */
const JOBS_IN_HAND = 2;
const BATCHES_PER_THREAD = 8;
const POLL_MS = 250;
const OUTAGE_MINUTES = 10;

export function isFinished(tally: Tally, plan: Plan): boolean {
  return tally.soups === plan.soups || !!tally.result().explodes;
}

export class Machine {
  private joined = { at: Date.now(), soups: 0 };
  private isOffline = false;
  /** Whether this machine may have left a job that it could not give back. */
  private hasLeftJob = false;

  constructor(
    private readonly queue: SearchQueue,
    private readonly plan: Plan,
    private readonly on: Threads,
    /** What all machines have counted, as last seen. */
    private tally: Tally = new Tally(plan),
  ) {}

  /** Works until the search is finished or the signal is aborted. */
  async run(): Promise<SearchResult> {
    const { plan, on } = this;
    const trial = await runSearch({ ...plan, soups: Math.min(plan.soups, TRIAL_SOUPS) }, on.searcher, on);
    if (!on.signal.aborted) await this.join(trial);
    await Promise.all(Array.from({ length: JOBS_IN_HAND }, () => this.keepTaking()));

    // The result is safe already, and an empty table that is left does no harm.
    if (isFinished(this.tally, plan)) await this.queue.dropJobs().catch(() => {});
    else this.sayStopped();
    return this.tally.result();
  }

  private async join(trial: SearchResult): Promise<void> {
    const isNew = await this.retrying(() => this.queue.begin(trial));
    this.see(await this.retrying(() => this.queue.read()));
    if (this.on.signal.aborted) return;
    this.joined = { at: Date.now(), soups: this.tally.soups };
    this.say(isNew ? 'Began a new search on the queue.' : `Joined the search at ${this.describeCount()}.`);
  }

  private async keepTaking(): Promise<void> {
    for (let size = this.on.threads; !this.on.signal.aborted && !isFinished(this.tally, this.plan);) {
      const job = await this.retrying(() => this.queue.take(size));
      if (job) size = await this.work(job);
      else await this.waitForOthers();
    }
  }

  /** Gives the size for the next job. */
  private async work(job: Job): Promise<number> {
    const started = Date.now();
    const result = await this.search(job.data);
    const fitting = Math.floor((job.data.soups * JOB_MS) / Math.max(1, Date.now() - started));
    const tally = result && (await this.retrying(() => this.queue.report(job, result)));
    if (tally) this.see(tally);
    else await this.queue.giveBack(job).catch(() => (this.hasLeftJob = true));
    return Math.max(1, Math.min(fitting, MOST_GROWTH * job.data.soups));
  }

  private async waitForOthers(): Promise<void> {
    await sleep(POLL_MS);
    if (!isFinished(this.tally, this.plan)) this.see(await this.retrying(() => this.queue.read()));
  }

  /** Gives nothing if the signal cuts it short. */
  private async search({ from, soups }: Range): Promise<SearchResult | undefined> {
    const { searcher, threads, signal } = this.on;
    if (signal.aborted) return undefined;
    const [{ lifespanToBeat }, end] = [this.tally, from + soups];
    const size = Math.ceil(soups / (threads * BATCHES_PER_THREAD));
    const batches: Promise<SearchResult>[] = [];
    for (let next = from; next < end; next += size)
      batches.push(searcher({ ...this.plan, from: next, soups: Math.min(size, end - next), lifespanToBeat }));
    try {
      const sum = new Tally(this.plan);
      for (const result of await Promise.all(batches)) sum.add(result);
      return sum.result();
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** Waits out an outage, as every call to the queue is safe to repeat. Gives nothing if the signal ends the wait. */
  private async retrying<T>(call: () => Promise<T>): Promise<T | undefined> {
    const { signal } = this.on;
    try {
      // The signal is not passed on, since p-retry would drop a job that was taken just as it came.
      const answer = await pRetry(call, {
        retries: Infinity,
        minTimeout: 250,
        maxTimeout: 1000,
        maxRetryTime: OUTAGE_MINUTES * 60_000,
        shouldRetry: ({ error }) => {
          if (signal.aborted || !isTransient(error)) return false;
          if (!this.isOffline)
            this.say(`Lost the queue: ${causeOf(error)}. Trying again for ${OUTAGE_MINUTES} minutes.`);
          return (this.isOffline = true);
        },
      });
      if (this.isOffline) this.say('The queue is back.');
      this.isOffline = false;
      return answer;
    } catch (error) {
      if (!signal.aborted || !isTransient(error)) throw error;
      this.hasLeftJob = true;
      return undefined;
    }
  }

  private see(tally?: Tally): void {
    // Two answers can arrive out of order.
    if (tally && tally.soups >= this.tally.soups) this.tally = tally;
    const [elapsed, gained] = [Date.now() - this.joined.at, this.tally.soups - this.joined.soups];
    // The time that the whole count would have taken, at the rate since this machine joined.
    const milliseconds = gained > 0 ? (elapsed * this.tally.soups) / gained : 0;
    this.on.status.show(() => describeProgress(this.tally, this.plan, milliseconds));
  }

  private describeCount(): string {
    return `${grouped(this.tally.soups)} of ${counted(this.plan.soups, 'soup')}`;
  }

  private sayStopped(): void {
    const fate = !this.hasLeftJob
      ? 'This machine gave its unfinished soups back to the queue'
      : `The queue takes any unfinished soups back within ${JOB_EXPIRY_SECONDS} seconds`;
    this.say(`Stopped at ${this.describeCount()}. ${fate}. To go on, run the same command.`);
  }

  private say(notice: string): void {
    this.on.status.wipe();
    notify([notice]);
  }
}
