import type { Pattern } from '../../life/pattern/Pattern';

interface Subject {
  fingerprint(): bigint;
  pattern(): Pattern;
  /** How many generations cost as much to step as one fingerprint does to take. */
  fingerprintCost(): number;
}

/** Fingerprints take about one part in this many of the run. */
const THRIFT = 64;
const FIRST_LOOKS = 4;

/**
 * Finds a number of generations after which the cells repeat, by Brent's method: it compares the cells
 * with a mark, and moves the mark up after twice as long each time. A matching fingerprint is only a
 * hint, which must then hold cell for cell over one more period.
 */
export class CycleFinder {
  /** A multiple of the true period, and even, since some rules alternate. */
  period?: bigint;

  private mark?: { generation: bigint; fingerprint: bigint };
  private suspect?: { generation: bigint; pattern: Pattern };
  private stride = BigInt(THRIFT);
  private patience = FIRST_LOOKS;
  private looks = 0;
  /** The generation at which `look` should next be called. */
  due: bigint;

  constructor(
    private readonly subject: Subject,
    generation: bigint,
  ) {
    this.due = generation + this.stride;
  }

  look(generation: bigint, remaining: bigint): void {
    const { mark, suspect, subject } = this;
    this.due = generation + this.stride;
    if (suspect) {
      if (subject.pattern().equals(suspect.pattern)) this.period = generation - suspect.generation;
      this.suspect = undefined;
      return;
    }
    const fingerprint = subject.fingerprint();
    // Checking takes a whole period and two copies of the cells, so it must have more than that to save.
    if (mark?.fingerprint === fingerprint && remaining > 64n * (generation - mark.generation)) {
      this.suspect = { generation, pattern: subject.pattern() };
      this.due = 2n * generation - mark.generation;
    } else if (!mark || mark.fingerprint === fingerprint || ++this.looks >= this.patience) {
      if (this.looks >= this.patience) this.patience *= 2;
      this.mark = { generation, fingerprint };
      this.looks = 0;
      this.stride = BigInt(THRIFT * 2 ** Math.ceil(Math.log2(Math.max(1, subject.fingerprintCost()))));
      this.due = generation + this.stride;
    }
  }
}
