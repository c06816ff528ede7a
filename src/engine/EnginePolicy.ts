// Decides between tiles and HashLife during an advance. Efforts are nanoseconds, measured as each engine runs.
//
// The cost of tiles is easy to predict, and that of HashLife is not. So HashLife gets a trial, whose budget is
// a share of what tiles would need for the whole advance. Its overrun is the effort it has taken beyond what
// tiles would have. The trial ends when the overrun passes the budget, and the next needs a budget twice that.
import type { Coverage } from './coverage';
import type { Engine } from './Engine';
import type { HashLifeEngine } from './hashlife/HashLifeEngine';
import type { SteppingEngine } from './tiles/SteppingEngine';

/** Starting an engine, and taking one tile's cells there and back. */
const START_EFFORT = 5e6;
const TRANSFER_EFFORT = 20e3;

const TRIAL_SHARE = 0.02;
/** Chaos is dense. A pattern with few cells to a tile is probably built of repeated parts. */
const SPARSE_CELLS = 256;
const SPARSE_TRIAL_SHARE = 0.15;
/** However long the advance, a budget is at most this, or the effort spent on tiles if that is more. */
const FIRST_TRIAL_EFFORT = 250e6;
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
  private overrun = 0;
  private spentOnTiles = 0;
  private tiles = 0;
  private awakeShare = 1;
  private trialShare = TRIAL_SHARE;
  /** The current engine at its last review. */
  private last = { effort: 0, generation: 0n, visits: 0 };
  /** The effort at which HashLife's latest leap began, and its generation. */
  private leap = { effort: 0, generation: 0n };
  /** The run at its start. */
  private first = { generationEffort: 0, remaining: 0n };

  /** `visitEffort` is a guess, until tiles have run. */
  constructor(private visitEffort: number) {}

  startsWithHashLife({ tiles, distinct }: Coverage, remaining: bigint): boolean {
    this.tiles = tiles;
    this.first = { generationEffort: this.generationEffort, remaining };
    const isSeed = tiles <= SEED_TILES && remaining >= ROOM_TO_GROW;
    return isSeed || (tiles > FEW_TILES && tiles > SHARING * distinct) || this.isTrialWorthwhile(remaining);
  }

  /** Called after a switch of engines. */
  onSwitch(generation: bigint): void {
    this.last = { effort: 0, generation, visits: 0 };
    this.leap = this.last;
  }

  /** Each of these takes the effort since the last switch. */
  shouldLeaveTiles(engine: SteppingEngine, effort: number, remaining: bigint): boolean {
    const { visits, generation } = engine;
    const spent = effort - this.last.effort;
    if (spent < Math.max(FIRST_REVIEW, this.last.effort / 8)) return false;
    if (this.last.effort === 0) this.measure(engine, engine.tileCount);
    this.spentOnTiles += spent;
    this.visitEffort = spent / (visits - this.last.visits + Number(generation - this.last.generation) || 1);
    this.last = { effort, generation, visits };
    this.tiles = engine.tileCount;
    this.awakeShare = engine.awakeCount / Math.max(1, this.tiles);
    if (!this.isTrialWorthwhile(remaining)) return false;
    this.overrun = Math.max(0, this.overrun) + this.switchEffort;
    return true;
  }

  /** Reviews HashLife each time that its effort has grown by half. */
  shouldLeaveHashLife(engine: HashLifeEngine, effort: number, remaining: bigint): boolean {
    const { generation, leapLength } = engine;
    if (generation !== this.leap.generation) this.leap = { effort, generation };
    const spent = effort - this.last.effort;
    if (spent < Math.max(FIRST_REVIEW, this.last.effort / 2)) return false;
    // A leap that may yet turn out quicker than tiles is left to finish.
    if (effort - this.leap.effort < Number(leapLength) * this.generationEffort) return false;
    const gained = Number(generation - this.last.generation);
    this.last = { effort, generation, visits: 0 };

    // Measuring the pattern has a cost, so it is put off until HashLife seems the slower by the last one.
    if (gained * this.generationEffort < spent) this.measure(engine, engine.coverage().tiles);
    const loss = spent - (gained && gained * this.generationEffort);
    // Past savings are capped, or a pattern that turned chaotic would never leave.
    this.overrun = Math.max(this.overrun + loss, -2 * effort);
    return loss > 0 && this.overrun > Math.max(this.trialBudget(remaining), this.switchEffort);
  }

  private measure(engine: Engine, tiles: number): void {
    this.tiles = tiles;
    this.trialShare = Number(engine.population()) < SPARSE_CELLS * tiles ? SPARSE_TRIAL_SHARE : TRIAL_SHARE;
  }

  /** The effort of one generation on tiles. */
  private get generationEffort(): number {
    return (1 + this.tiles * this.awakeShare) * this.visitEffort;
  }

  /** What tiles would need for the rest of the run. A cost that has doubled is extrapolated linearly. */
  private forecast(remaining: bigint): number {
    const { generationEffort, first } = this;
    const elapsed = Number(first.remaining - remaining);
    const rise =
      generationEffort > 2 * first.generationEffort && elapsed >= TREND_GENERATIONS
        ? (generationEffort - first.generationEffort) / elapsed
        : 0;
    return Number(remaining) * (generationEffort + (rise * Number(remaining)) / 2);
  }

  private get switchEffort(): number {
    return START_EFFORT + this.tiles * TRANSFER_EFFORT;
  }

  private trialBudget(remaining: bigint): number {
    const whole = this.spentOnTiles + this.forecast(remaining);
    return Math.min(this.trialShare * whole, Math.max(FIRST_TRIAL_EFFORT, this.spentOnTiles));
  }

  /** The generations that remain must also be worth the switch, whatever has been spent before them. */
  private isTrialWorthwhile(remaining: bigint): boolean {
    const isWorthIt = this.forecast(remaining) > 4 * this.switchEffort;
    return isWorthIt && this.trialBudget(remaining) > 2 * (Math.max(0, this.overrun) + this.switchEffort);
  }
}
