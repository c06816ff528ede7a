import { availableParallelism } from 'node:os';

/** How many threads one task may use at the moment. It lies in shared memory, so the task sees it change. */
export type Allowance = Int32Array;

/** Each running task has a core, and the cores that are left over are shared among the tasks that can use more. */
export class CoreBudget {
  private running = 0;
  private readonly allowances = new Set<Allowance>();

  constructor(private readonly cores: number = availableParallelism()) {}

  /** Counts a task for as long as it runs. */
  async hold<T>(canUseMore: boolean, work: (allowance?: Allowance) => Promise<T>): Promise<T> {
    const allowance = canUseMore ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
    if (allowance) this.allowances.add(allowance);
    this.share(+1);
    try {
      return await work(allowance);
    } finally {
      if (allowance) this.allowances.delete(allowance);
      this.share(-1);
    }
  }

  private share(change: number): void {
    this.running += change;
    let spare = Math.max(0, this.cores - this.running);
    let takers = this.allowances.size;
    for (const allowance of this.allowances) {
      const extra = Math.ceil(spare / takers--);
      Atomics.store(allowance, 0, 1 + extra);
      spare -= extra;
    }
  }
}
