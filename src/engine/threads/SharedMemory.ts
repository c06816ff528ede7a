import { formatRuleAndGrid } from '../../life/notation/gridNotation';
import { ruleFileOf, type RuleAndGrid } from '../../life/pattern/World';
import { instantiate, MAX_MEMORY_BYTES, type Memory, type Modules, type Start } from '../kernel/Program';
import { Gate } from './Gate';
import type { Threads } from './Threads';

/** Each thread has its own fixed areas, and a round slows as more threads meet in it. */
const MOST_THREADS = 32;
const PAGE = 2 ** 16;

/** A run's threads, which help one of its engines at a time. */
export interface Helpers {
  readonly threads: Threads;
  gate?: Gate;
}

/** One engine's memory, and the rounds in which helpers work on it. */
export class SharedMemory {
  /** For the assignments. */
  detail?: unknown;
  private readonly memory: Memory;
  private readonly ruleAndGrid: RuleAndGrid;
  private areaBytes = 0;
  private areas = 1;
  private gate?: Gate;
  private assigned = 0;

  constructor(
    private readonly helpers: Helpers,
    private readonly engine: string,
    private readonly modules: Modules,
    { rule, topology }: RuleAndGrid,
  ) {
    // Tiles are sampled in the middle of HashLife's leap, and must have the cores to themselves.
    helpers.gate?.close();
    this.memory = helpers.threads.newMemory();
    this.ruleAndGrid = { rule, topology };
  }

  /** Where the threads' areas end. */
  get sharedStart(): number {
    return this.areas * this.areaBytes;
  }

  /** Sets an area aside for each thread, within `mostBytes` in all. Gives how much of a budget fits after them. */
  reserve(areaBytes: number, budget: number, mostBytes: number = Infinity): number {
    this.areaBytes = PAGE * Math.ceil(areaBytes / PAGE);
    const affordable = Math.max(1, Math.floor(mostBytes / this.areaBytes));
    this.areas = Math.min(this.helpers.threads.most, MOST_THREADS, affordable);
    this.memory.grow(Math.max(0, (this.sharedStart - this.memory.buffer.byteLength) / PAGE));
    return Math.min(budget, MAX_MEMORY_BYTES - this.sharedStart);
  }

  readonly start: Start = (host) => {
    const { areaBytes, sharedStart, openRound, closeRound } = this;
    const imports = { ...host, ownStart: 0, areaBytes, sharedStart, openRound, closeRound };
    return instantiate(this.modules, imports, this.memory);
  };

  /** As host.as.ts describes these two. */
  readonly openRound = (wanted: number, ...numbers: number[]): number => {
    const threads = Math.min(wanted, this.areas, this.helpers.threads.allowed());
    if (threads > 1 && this.gateFor(threads).hasHelpers) {
      this.gate!.open(threads, numbers);
      return threads;
    }
    this.closeRound();
    return 1;
  };

  readonly closeRound = (): void => this.gate?.close();

  private gateFor(threads: number): Gate {
    const { helpers, engine, modules, memory, areaBytes, sharedStart, detail } = this;
    if (!this.gate || helpers.gate !== this.gate) {
      helpers.gate?.end();
      helpers.gate = this.gate = new Gate();
      this.assigned = 0;
    }
    while (this.assigned < threads - 1) {
      helpers.threads.assign({
        ...{ engine, modules, memory, areaBytes, sharedStart, detail },
        gate: this.gate.words,
        thread: ++this.assigned,
        ruleAndGrid: formatRuleAndGrid(this.ruleAndGrid),
        ruleFile: ruleFileOf(this.ruleAndGrid.rule),
      });
    }
    return this.gate;
  }
}
