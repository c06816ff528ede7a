// Decides when a run on tiles is worth more threads. Costs are counted in visits: steps of one tile.
import { TILE_BYTES } from '../tiles/layout';
import type { Team } from './Team';

/** With fewer tiles awake on each thread, swapping halos takes much of what is gained. */
const AWAKE_PER_THREAD = 128;
/** Starting a thread, which happens while the run goes on. */
const START_VISITS = 400_000;
/** With under this many awake, a run may die down before a thread has paid, so it must first last this long. */
const AMPLY_AWAKE = 3 * AWAKE_PER_THREAD;
const LASTING_VISITS = 4 * START_VISITS;
/** Taking one tile to its stripe and back. */
const TRANSFER_VISITS = 20;
/** Every round looks through all the tiles, so at least one in this many must be awake. */
const SLEEPIEST = 32;
/** Stripes are no use if one of them has more than this share of the work. */
const LARGEST_SHARE = 0.8;

/** The stripes' share of the budget. The rest is for the whole pattern, and for parcels on their way. */
export const STRIPES_MEMORY = 1 / 3;

interface Activity {
  readonly tileCount: number;
  readonly awakeCount: number;
  readonly visits: number;
}

export class StripePolicy {
  /** How many helpers there were when the team was formed. */
  private offered = 0;
  /** The run stays on one thread until it has made this many visits. */
  private pausedUntil = 0;
  /** Doubles each time that stripes prove not to be worth their cost. */
  private patience = 1;

  constructor(private readonly memoryBytes: number) {}

  /** How many helpers a run on one thread should ask for. */
  helpersWanted(run: Activity, remaining: bigint): number {
    const { tileCount, awakeCount, visits } = run;
    const fits = 3 * tileCount * TILE_BYTES < STRIPES_MEMORY * this.memoryBytes;
    const isLong = Number(remaining) * awakeCount > START_VISITS + 4 * TRANSFER_VISITS * tileCount;
    const isLively = awakeCount * SLEEPIEST > tileCount;
    const willLast = awakeCount >= AMPLY_AWAKE || visits >= LASTING_VISITS;
    return visits >= this.pausedUntil && fits && isLong && isLively && willLast ? this.helpersFor(run) : 0;
  }

  helpersFor({ awakeCount }: Activity): number {
    return Math.max(0, Math.floor(awakeCount / AWAKE_PER_THREAD) - 1);
  }

  /** Says whether stripes in which the busiest has this share are worth having. */
  accepts(largestShare: number, offered: number, run: Activity): boolean {
    this.offered = offered;
    if (largestShare > LARGEST_SHARE) this.pause(run, false);
    return largestShare <= LARGEST_SHARE;
  }

  /** Whether to put the pattern together, to cut it afresh or to go on alone. */
  shouldDisband(team: Team, offered: number): boolean {
    const { size, tileCount, awakeCount, visits, longestVisits, division } = team;
    const isIdle = 2 * awakeCount < size * AWAKE_PER_THREAD || 2 * awakeCount * SLEEPIEST < tileCount;
    const isLopsided = longestVisits - division.largestShare * visits > 2 * TRANSFER_VISITS * tileCount;
    const isWrongSize = offered + 1 < size || offered > 1.25 * this.offered;
    return team.isCrowded || isIdle || isLopsided || isWrongSize;
  }

  disbanded(team: Team, run: Activity): void {
    this.pause(run, team.visits - team.longestVisits > 2 * TRANSFER_VISITS * team.tileCount);
  }

  /** Tiles that have just arrived are all awake, so even the shortest pause lets them fall asleep again. */
  private pause({ visits, tileCount }: Activity, hasPaid: boolean): void {
    this.patience = hasPaid ? 1 : 2 * this.patience;
    this.pausedUntil = visits + 4 * this.patience * tileCount;
  }
}
