// Decides between tiles and HashLife during an advance. Efforts are rough nanoseconds worked out
// from counts of work done, so on one thread the same advance always makes the same choices.
//
// What tiles cost is easy to foresee; what HashLife costs is not. So HashLife is lent a share of
// what tiles would need for the whole advance. It is in debt by however much it has been the slower,
// and must hand back once the debt passes the loan. The next trial needs a loan twice that debt.
import type { Coverage } from './coverage';
import type { Engine } from './Engine';
import type { HashLifeEngine } from './hashlife/HashLifeEngine';
import type { SteppingEngine } from './tiles/SteppingEngine';

/** Starting an engine, and taking one tile's cells there and back. */
const START_EFFORT = 5e6;
const TRANSFER_EFFORT = 20e3;

const LOAN_SHARE = 0.02;
/** Chaos is dense. A pattern with few cells to a tile is most likely built of parts that HashLife will meet again. */
const SPARSE_CELLS = 256;
const SPARSE_LOAN_SHARE = 0.15;
/** However long the advance, a loan is no more than this or than what tiles have spent, whichever is more. */
const FIRST_LOAN = 250e6;
/** A pattern that repeats each of its squares this often starts on HashLife. */
const SHARING = 4;
const FEW_TILES = 64;
/** A pattern this small may grow vast in this many generations, and trying HashLife on it costs little. */
const SEED_TILES = 16;
const ROOM_TO_GROW = 2048n;
const FIRST_REVIEW = 2e6;
/** Over fewer generations than this, a pattern that only crosses into the next tiles seems to grow. */
const TREND_GENERATIONS = 256;

export class EnginePolicy {
  private debt = 0;
  private spentOnTiles = 0;
  private tiles = 0;
  private awakeShare = 1;
  private threads = 1;
  private loanShare = LOAN_SHARE;
  /** Where the engine in use stood when it was last judged. */
  private last = { effort: 0, generation: 0n };
  /** Where the run stood when it started. */
  private first = { pace: 0, remaining: 0n };

  constructor(private readonly visitEffort: number) {}

  startsWithHashLife({ tiles, distinct }: Coverage, remaining: bigint): boolean {
    this.tiles = tiles;
    this.first = { pace: this.pace, remaining };
    const isSeed = tiles <= SEED_TILES && remaining >= ROOM_TO_GROW;
    return isSeed || (tiles > FEW_TILES && tiles > SHARING * distinct) || this.affordsTrial(remaining);
  }

  /** Notes that an engine has taken over. */
  began(generation: bigint): void {
    this.last = { effort: 0, generation };
  }

  shouldLeaveTiles(engine: SteppingEngine, remaining: bigint): boolean {
    const effort = engine.visits * this.visitEffort;
    if (this.last.effort === 0) this.measure(engine, engine.tileCount);
    this.threads = engine.threadCount;
    this.spentOnTiles += (effort - this.last.effort) / this.threads;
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
    if (gained * this.pace < spent) this.measure(engine, engine.coverage().tiles);
    const loss = spent - (gained && gained * this.pace);
    // Past gains count for only so much, or a pattern that turned chaotic would never leave.
    this.debt = Math.max(this.debt + loss, -2 * effort);
    return loss > 0 && this.debt > Math.max(this.loan(remaining), this.switchEffort);
  }

  private measure(engine: Engine, tiles: number): void {
    this.tiles = tiles;
    this.loanShare = Number(engine.population()) < SPARSE_CELLS * tiles ? SPARSE_LOAN_SHARE : LOAN_SHARE;
  }

  /** The effort of one generation on tiles. */
  private get pace(): number {
    return (1 + (this.tiles * this.awakeShare) / this.threads) * this.visitEffort;
  }

  /** What tiles would need for the rest of the run. A pace that has doubled is taken to go on rising as fast. */
  private forecast(remaining: bigint): number {
    const { pace, first } = this;
    const elapsed = Number(first.remaining - remaining);
    const rise = pace > 2 * first.pace && elapsed >= TREND_GENERATIONS ? (pace - first.pace) / elapsed : 0;
    return Number(remaining) * (pace + (rise * Number(remaining)) / 2);
  }

  private get switchEffort(): number {
    return START_EFFORT + this.tiles * TRANSFER_EFFORT;
  }

  private loan(remaining: bigint): number {
    const whole = this.spentOnTiles + this.forecast(remaining);
    return Math.min(this.loanShare * whole, Math.max(FIRST_LOAN, this.spentOnTiles));
  }

  /** The generations that remain must also be worth the switch, whatever has been spent before them. */
  private affordsTrial(remaining: bigint): boolean {
    const isWorthIt = this.forecast(remaining) > 4 * this.switchEffort;
    return isWorthIt && this.loan(remaining) > 2 * (Math.max(0, this.debt) + this.switchEffort);
  }
}
