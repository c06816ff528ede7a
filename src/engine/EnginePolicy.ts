// Decides between tiles and HashLife, by timing both as the run goes. All times are in milliseconds.
//
// A short sample shows what tiles cost, but HashLife often starts slowly and then speeds up. So it gets a trial,
// whose budget is a share of what tiles would need for the whole advance. The trial ends when HashLife has taken
// that much longer than tiles would have, and another needs a budget of twice the time of those that it has lost.
import type { Coverage } from './coverage';
import type { Engine } from './Engine';
import type { HashLifeEngine } from './hashlife/HashLifeEngine';
import { TileCost, WARM_UP, type Pace } from './TileCost';
import type { SteppingEngine } from './tiles/SteppingEngine';

/** Starting an engine, and taking one tile's cells there and back. */
const START = 15;
const TRANSFER = 0.02;

const TRIAL_SHARE = 0.03;
/** Chaos is dense, and HashLife takes many times as long on it. Any other pattern gets a longer trial. */
const SPARSE_CELLS = 256;
const NARROW_LOSS = 5;
const LONG_TRIAL_SHARE = 0.15;
/** However long the advance, a budget is at most this, or the time spent on tiles or on a few switches. */
const FIRST_TRIAL = 250;
/** A pattern that repeats each of its squares this often starts on HashLife. */
const SHARING = 4;
const FEW_TILES = 64;
/** A pattern this small may grow vast in this many generations, and trying HashLife on it costs little. */
const SEED_TILES = 16;
const ROOM_TO_GROW = 2048n;
const FIRST_REVIEW = 2;
/** Over fewer generations or tiles than these, a pattern that only crosses into the next tiles seems to grow. */
const FEW_MORE_TILES = 8;
const TREND_GENERATIONS = 256;

/** HashLife's time and generations since it took over, and the sum of each generation's tiles. */
interface Review {
  readonly spent: number;
  readonly generations: number;
  tiles: number;
}

const isSparse = (engine: Engine, tiles: number): boolean =>
  Number(engine.population()) < SPARSE_CELLS * tiles;

export class EnginePolicy {
  readonly tileCost: TileCost;
  /** The time that has gone on trials that HashLife lost. */
  private lostTrials = 0;
  private tiles = 0;
  /** Unknown after a switch, until it is needed. */
  private isSparse?: boolean;
  private hasLostNarrowly = false;
  /** The run at its start. */
  private first = { tiles: 0, generation: 0n };
  /** The engine in use: where it took over, and the time that it has had. */
  private from = 0n;
  private spent = 0;
  private reviews: Review[] = [];
  /** HashLife's time when its latest leap began, and when tiles were last sampled. */
  private leaptAt = 0;
  private sampledAt = 0;

  constructor(leastStepNanoseconds: number) {
    this.tileCost = new TileCost(leastStepNanoseconds / 1e6);
  }

  startsWithHashLife(start: Engine, { tiles, distinct }: Coverage, remaining: bigint): boolean {
    const { generation } = start;
    this.tiles = tiles;
    this.first = { tiles, generation };
    const isSeed = tiles <= SEED_TILES && remaining >= ROOM_TO_GROW;
    const isRegular = tiles > FEW_TILES && tiles > SHARING * distinct;
    if (isSeed || isRegular || this.budget(generation, remaining) > this.switchTime) return true;
    return (
      LONG_TRIAL_SHARE * this.forecast(generation, remaining) > 2 * this.switchTime && isSparse(start, tiles)
    );
  }

  onSwitch(generation: bigint): void {
    this.from = generation;
    this.isSparse = undefined;
    this.spent = this.leaptAt = 0;
    this.reviews = [{ spent: 0, generations: 0, tiles: 0 }];
    this.sampledAt = this.tileCost.spent;
  }

  /** This and the next two are given the time since they were last called. */
  shouldLeaveTiles(engine: SteppingEngine, time: number, remaining: bigint): boolean {
    const { tileCost } = this;
    this.spent += time;
    const isMeasured = tileCost.add(engine, time) && tileCost.isWarm;
    if (!isMeasured || this.spent < 2 * this.switchTime) return false;
    this.tiles = engine.tileCount;
    this.isSparse ??= isSparse(engine, this.tiles);
    // The generations that remain must also be worth the switch, whatever has been spent before them.
    const isWorthIt =
      this.forecast(engine.generation, remaining) > 4 * this.switchTime &&
      this.budget(engine.generation, remaining) > 2 * (this.lostTrials + this.switchTime);
    if (isWorthIt) this.lostTrials += this.switchTime;
    return isWorthIt;
  }

  /** Whether tiles may be the quicker, and should be sampled. It looks each time that HashLife's time has grown by a quarter. */
  doubtsHashLife(engine: HashLifeEngine, time: number, remaining: bigint): boolean {
    const spent = (this.spent += time);
    const last = this.reviews.at(-1)!;
    if (engine.leapLength === 0n) this.leaptAt = spent;
    if (spent - last.spent < Math.max(FIRST_REVIEW, last.spent / 4)) return false;
    const isStale = spent > Math.max(2 * this.sampledAt, START + 8 * this.tiles * TRANSFER);
    const pace = isStale ? this.tileCost.bestCase(this.tiles) : this.tileCost.pace;
    if (this.mayYetWin(engine, pace)) return false;

    const generations = Number(engine.generation - this.from);
    const tilesUpToNow = (): number => last.tiles + (generations - last.generations) * this.tiles;
    const review = { spent, generations, tiles: tilesUpToNow() };
    this.reviews.push(review);
    if (!this.loses(engine, remaining, pace)) return false;
    // Measuring the pattern has a cost, so it is put off until HashLife seems the slower by the last size.
    this.tiles = engine.coverage().tiles;
    this.isSparse = isSparse(engine, this.tiles);
    review.tiles = tilesUpToNow();
    return this.loses(engine, remaining, pace);
  }

  /** A sample goes on while it could change the choice. */
  needsMoreSample(tiles: SteppingEngine, time: number, engine: HashLifeEngine, remaining: bigint): boolean {
    const { tileCost } = this;
    tileCost.add(tiles, time);
    const losesTo = (pace: Pace): boolean => this.loses(engine, remaining, pace);
    if (!tileCost.hasSettled) return true;
    return losesTo(tileCost.pace) && !(tileCost.isTimed && losesTo(tileCost.measured));
  }

  /** Called after a sample. */
  shouldLeaveHashLife(engine: HashLifeEngine, remaining: bigint): boolean {
    const { pace } = this.tileCost;
    const spent = (this.sampledAt = this.spent);
    if (!this.loses(engine, remaining, pace)) return false;
    // Much of a first trial goes on compiling, which is not needed again.
    this.lostTrials += Math.max(START, this.lostTrials > 0 ? spent : spent - WARM_UP);
    this.hasLostNarrowly = spent < NARROW_LOSS * (spent - this.lossSince(this.reviews[0], pace));
    return true;
  }

  /** A leap that may yet turn out quicker than tiles is left to finish. */
  private mayYetWin({ generation, leapLength }: HashLifeEngine, pace: Pace): boolean {
    return leapLength > 0n && this.spent - this.leaptAt < this.forecast(generation, leapLength, pace);
  }

  private loses(engine: HashLifeEngine, remaining: bigint, pace: Pace): boolean {
    const { reviews, spent } = this;
    // Older savings do not count, or a pattern that turned chaotic would never leave.
    const older = reviews.findLast((review) => review.spent <= spent / 4)!;
    const budget = Math.max(
      this.budget(engine.generation, remaining, pace) - this.lostTrials,
      this.switchTime,
    );
    // On a sparse pattern, HashLife's first moments say little: it is being compiled, and has nothing cached.
    if (this.isSparse && this.lostTrials === 0 && spent < WARM_UP) return false;
    const isLosing = !this.mayYetWin(engine, pace) && this.lossSince(reviews.at(-2)!, pace) > 0;
    return isLosing && this.lossSince(older, pace) > budget;
  }

  private lossSince(review: Review, { step, awake }: Pace): number {
    const { spent, generations, tiles } = this.reviews.at(-1)!;
    return spent - review.spent - step * (generations - review.generations + awake * (tiles - review.tiles));
  }

  /** What tiles would need for so many more generations. A pattern that has doubled is expected to go on growing. */
  private forecast(generation: bigint, generations: bigint, { step, awake } = this.tileCost.pace): number {
    const { tiles, first } = this;
    const elapsed = Number(generation - first.generation);
    const rise =
      tiles > 2 * first.tiles + FEW_MORE_TILES && elapsed >= TREND_GENERATIONS
        ? (tiles - first.tiles) / elapsed
        : 0;
    const count = Math.min(Number(generations), 2 ** 256);
    return count * step * (1 + awake * (tiles + (rise * count) / 2));
  }

  private get switchTime(): number {
    return START + this.tiles * TRANSFER;
  }

  private budget(generation: bigint, remaining: bigint, pace?: Pace): number {
    const { spent } = this.tileCost;
    const share = this.isSparse || this.hasLostNarrowly ? LONG_TRIAL_SHARE : TRIAL_SHARE;
    const whole = spent + this.forecast(generation, remaining, pace);
    return Math.min(share * whole, Math.max(FIRST_TRIAL, spent, 4 * this.switchTime));
  }
}
