// One search in PostgreSQL. Each of its soups is either in the stored result or in exactly one pg-boss job,
// and every change that moves soups between them is one transaction. So none is lost or counted twice.
import { hash } from 'node:crypto';
import PgBoss, { type Db } from 'pg-boss';
import { InputError } from '../../../InputError';
import { restOf, type Plan } from '../../../search/plan';
import { SEARCH_RESULT } from '../../../search/resultSchema';
import { Tally, type Range, type SearchResult } from '../../../search/Tally';
import type { Connection } from './Connection';

/** Of the row and of the jobs, which docs/search.md describes. */
const FORMAT = 1;
const SCHEMA = 'life_search';
const SEARCHES = `${SCHEMA}.searches`;
const CREATE_TABLE = `CREATE TABLE IF NOT EXISTS ${SEARCHES} (
  id text PRIMARY KEY, format integer NOT NULL, trial text NOT NULL, result text NOT NULL)`;

/** A job that has not been reported in this time is offered to other machines. */
export const JOB_EXPIRY_SECONDS = 20;
/** A job that ran out of retries would be lost. */
const JOB_OPTIONS = { expireInSeconds: JOB_EXPIRY_SECONDS, retryLimit: 2 ** 31 - 1 };

export type Job = PgBoss.Job<Range>;

const digestOf = (value: unknown): string => hash('sha256', JSON.stringify(value));

/** Leaves out the names and the order of fields, which a later release may change. */
const digestOfCounts = ({ objects, longestLived, unsettled }: SearchResult): string =>
  digestOf([
    objects.map(({ apgcode, count }) => [apgcode, count]),
    longestLived.map(({ soup, lifespan }) => [soup, lifespan]),
    unsettled,
  ]);

function parseResult(text: string): SearchResult {
  try {
    return SEARCH_RESULT.parse(JSON.parse(text));
  } catch {
    throw new InputError('The result that the queue holds for this search is damaged.');
  }
}

export class SearchQueue {
  /** Names the search's row, and its queue in pg-boss. */
  private readonly id: string;
  private readonly boss: PgBoss;

  constructor(
    private readonly connection: Connection,
    private readonly plan: Plan,
  ) {
    this.id = digestOf([plan.rule, plan.symmetry, plan.seed, plan.from, plan.soups]);
    // Its supervisor would archive the jobs of a search that rests for a fortnight, so `take` expires jobs itself.
    this.boss = new PgBoss({ db: connection, schema: SCHEMA, supervise: false, schedule: false });
  }

  createTables(): Promise<void> {
    return this.changeSchema(async () => {
      await this.boss.start();
      await this.connection.executeSql(CREATE_TABLE);
    });
  }

  /** What all machines have counted, if the search has begun. */
  async read(db: Db = this.connection): Promise<Tally | undefined> {
    const [row] = (await db.executeSql(`SELECT format, result FROM ${SEARCHES} WHERE id = $1`, [this.id]))
      .rows;
    if (!row) return undefined;
    if (row.format > FORMAT)
      throw new InputError('A newer version of life began this search. Upgrade this machine to join it.');
    const tally = new Tally(this.plan);
    tally.add(parseResult(row.result));
    return tally;
  }

  /** Begins the search with the result of its first soups, unless another machine has. Says whether it did. */
  async begin(trial: SearchResult): Promise<boolean> {
    const digest = digestOfCounts(trial);
    await this.changeSchema(() => this.boss.createQueue(this.id));
    return this.connection.transaction(async (db) => {
      const { rows: added } = await db.executeSql(
        `INSERT INTO ${SEARCHES} (id, format, trial, result) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING RETURNING id`,
        [this.id, FORMAT, digest, JSON.stringify(trial)],
      );
      if ((await this.lock(db)).trial !== digest)
        throw new InputError(
          'This machine counts soups differently from the one that began the search. Give both one version of life.',
        );
      const rest = restOf(this.plan, trial);
      if (added.length > 0 && rest.soups > 0 && !trial.explodes) await this.send(db, rest);
      return added.length > 0;
    });
  }

  /** Takes a job of at most so many soups, by splitting a larger one if need be. */
  async take(most: number): Promise<Job | undefined> {
    await this.boss.expire();
    return this.connection.transaction(async (db) => {
      await this.lock(db);
      for (;;) {
        const [job] = await this.boss.fetch<Range>(this.id, { db, ignoreStartAfter: true });
        if (!job || job.data.soups <= most) return job;
        const { from, soups } = job.data;
        await this.remove(db, job);
        await this.send(db, { from: from + most, soups: soups - most });
        await this.send(db, { from, soups: most }, 1);
      }
    });
  }

  /** Adds a job's result to the search's, unless the job has been reported or split since it was taken. */
  report(job: Job, result: SearchResult): Promise<Tally> {
    return this.connection.transaction(async (db) => {
      await this.lock(db);
      const tally = (await this.read(db))!;
      if (!(await this.remove(db, job))) return tally;
      tally.add(result);
      const values = [this.id, JSON.stringify(tally.result())];
      await db.executeSql(`UPDATE ${SEARCHES} SET result = $2 WHERE id = $1`, values);
      return tally;
    });
  }

  async giveBack(job: Job): Promise<void> {
    await this.boss.fail(this.id, job.id);
  }

  /** pg-boss has a table for each queue, which a finished search no longer needs. */
  dropJobs(): Promise<void> {
    return this.changeSchema(() => this.boss.deleteQueue(this.id));
  }

  private async send(db: Db, { from, soups }: Range, priority: number = 0): Promise<void> {
    const id = await this.boss.send(this.id, { from, soups }, { ...JOB_OPTIONS, priority, db });
    if (!id) throw new InputError('The jobs of this search have been deleted from the queue.');
  }

  /** Says whether the job was still there. */
  private async remove(db: Db, job: Job): Promise<boolean> {
    // pg-boss's types leave out what this returns.
    const response: unknown = await this.boss.deleteJob(this.id, job.id, { db });
    return (response as { affected: number }).affected === 1;
  }

  private async lock(db: Db): Promise<{ trial: string }> {
    const [row] = (await db.executeSql(`SELECT trial FROM ${SEARCHES} WHERE id = $1 FOR UPDATE`, [this.id]))
      .rows;
    if (!row) throw new InputError('This search has been deleted from the queue.');
    return row;
  }

  /** One machine at a time, since two that make tables at once can fail or deadlock. */
  private changeSchema(change: () => Promise<void>): Promise<void> {
    return this.connection.transaction(async (db) => {
      await db.executeSql('SELECT pg_advisory_xact_lock(hashtext($1))', [SCHEMA]);
      await change();
    });
  }
}
