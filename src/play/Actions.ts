import { isBusy } from '../store/JobTable';
import { KeyedSemaphore } from '../workers/KeyedSemaphore';
import type { Change, Games } from './Games';
import { busy, Job, type Jobs, type Outcome } from './Jobs';
import type { OpenGame } from './OpenGame';

/**
 * The door through which requests change a game. One player's requests to this server take
 * turns, which spares them most of the races that Players would otherwise have to retry.
 */
export class Actions {
  private readonly turnstile = new KeyedSemaphore();

  constructor(
    private readonly players: Games,
    private readonly jobs: Jobs,
  ) {}

  /** A quick change, such as to the view, which may be made while a job runs. */
  async adjust(player: string, change: Change): Promise<OpenGame> {
    const leave = await this.turnstile.acquire(player);
    return this.players.change(player, change).finally(leave);
  }

  /** A change that may take long. After a second it goes on as the player's one job. */
  async act(player: string, title: string, change: Change): Promise<Outcome<OpenGame>> {
    const leave = await this.turnstile.acquire(player);
    const job = new Job(player, title);
    const work = this.players.change(player, async (play) => {
      if (isBusy(play.job) && play.job.id !== job.id) throw busy();
      job.attemptedAt = performance.now();
      play.control = job;
      await change(play);
    });
    return this.jobs.follow(job, work).finally(leave);
  }
}
