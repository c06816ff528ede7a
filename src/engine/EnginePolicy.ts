// Decides between tiles and HashLife during an advance. Efforts are rough nanoseconds worked out
// from counts of work done, so the same advance always makes the same choices.
//
// What tiles cost is easy to foresee; what HashLife costs is not. So HashLife is lent a small share of
// what tiles would need for the whole advance. It is in debt by however much it has been the slower,
// and must hand back once the debt passes the loan. The next trial needs a loan twice that debt.
import type { Coverage } from './coverage';
import type { HashLifeEngine } from './hashlife/HashLifeEngine';
import type { TileEngine } from './tiles/TileEngine';

const VISIT_EFFORT = 100;
/** Starting an engine, and taking one tile's cells there and back. */
const START_EFFORT = 5e6;
const TRANSFER_EFFORT = 20e3;

const LOAN_SHARE = 0.02;
/** However long the advance, a loan is no more than this or than what tiles have spent, whichever is more. */
const FIRST_LOAN = 250e6;
/** A pattern that repeats each of its squares this often starts on HashLife. */
const SHARING = 4;
const FEW_TILES = 64;
/** A pattern this small may grow vast in this many generations, and trying HashLife on it costs little. */
const SEED_TILES = 16;
const ROOM_TO_GROW = 2048n;
const FIRST_REVIEW = 2e6;

export class EnginePolicy {
  private debt = 0;
  private spentOnTiles = 0;
  private tiles = 0;
  private awakeShare = 1;
  /** Where the engine in use stood when it was last judged. */
  private last = { effort: 0, generation: 0n };

  startsWithHashLife({ tiles, distinct }: Coverage, remaining: bigint): boolean {
    this.tiles = tiles;
    const isSeed = tiles <= SEED_TILES && remaining >= ROOM_TO_GROW;
    return isSeed || (tiles > FEW_TILES && tiles > SHARING * distinct) || this.affordsTrial(remaining);
  }

  /** Notes that an engine has taken over. */
  began(generation: bigint): void {
    this.last = { effort: 0, generation };
  }

  shouldLeaveTiles(engine: TileEngine, remaining: bigint): boolean {
    const effort = engine.visits * VISIT_EFFORT;
    this.spentOnTiles += effort - this.last.effort;
    this.last.effort = effort;
    this.tiles = engine.tileCount;
    this.awakeShare = engine.awakeCount / Math.max(1, this.tiles);
    if (!this.affordsTrial(remaining)) return false;
    this.debt = Math.max(0, this.debt) + this.switchEffort;
    return true;
  }

  /** Judges HashLife each time that its effort has grown by half. */
  shouldLeaveHashLife(engine: HashLifeEngine, remaining: bigint): boolean {
    const { effort, generation, leapUnderWay } = engine;
    const spent = effort - this.last.effort;
    if (spent < Math.max(FIRST_REVIEW, this.last.effort / 2)) return false;
    // A leap that may yet turn out quicker than tiles is left to finish.
    if (leapUnderWay.effort < Number(leapUnderWay.length) * this.pace) return false;
    const gained = Number(generation - this.last.generation);
    this.last = { effort, generation };

    // Measuring the pattern costs something, so it waits until the old measure goes against HashLife.
    if (gained * this.pace < spent) this.tiles = engine.coverage().tiles;
    const loss = spent - (gained && gained * this.pace);
    // Past gains count for only so much, or a pattern that turned chaotic would never leave.
    this.debt = Math.max(this.debt + loss, -2 * effort);
    return loss > 0 && this.debt > Math.max(this.loan(remaining), this.switchEffort);
  }

  /** The effort of one generation on tiles. */
  private get pace(): number {
    return (1 + this.tiles * this.awakeShare) * VISIT_EFFORT;
  }

  private get switchEffort(): number {
    return START_EFFORT + this.tiles * TRANSFER_EFFORT;
  }

  private loan(remaining: bigint): number {
    const whole = this.spentOnTiles + Number(remaining) * this.pace;
    return Math.min(LOAN_SHARE * whole, Math.max(FIRST_LOAN, this.spentOnTiles));
  }

  /** The generations that remain must also be worth the switch, whatever has been spent before them. */
  private affordsTrial(remaining: bigint): boolean {
    const isWorthIt = Number(remaining) * this.pace > 4 * this.switchEffort;
    return isWorthIt && this.loan(remaining) > 2 * (Math.max(0, this.debt) + this.switchEffort);
  }
}
