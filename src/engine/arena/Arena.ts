import bytes from '../../../dist/arena.wasm';
import type { Point } from '../../life/pattern/Pattern';
import { countNeighbours, Rule } from '../../life/Rule';
import { Program } from '../kernel/Program';
import { ORIGIN, PIECE_CELLS, PIECE_CORNER, PIECE_HASH, WAS_ALIVE, Y_SHIFT } from './layout';
import { ARENA_STRIP } from './strip';

/** What index.as.ts exports. */
interface Exports {
  reserveMemory(): void;
  clear(): void;
  addCell(x: number, y: number): void;
  startList(): void;
  wakeAll(): void;
  advance(steps: number, isTraced: boolean): number;
  takeEscapedGliders(): number;
  startTrace(): void;
  startPieces(): void;
  nextPiece(reach: number, salt: number): number;
}

const ARENA = new Program<Exports>(bytes, ARENA_STRIP);
const X_BITS = (1 << Y_SHIFT) - 1;

/** A part of the envelope, which is every cell that was alive at some time in a trace. */
export interface Piece {
  /** The same for equal pieces from equally long traces, wherever they lie. */
  readonly hash: bigint;
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

/**
 * Runs one small pattern after another on the plane, in memory that is set up once. It is not an
 * Engine: it goes an even number of generations at a time, and is about 28,000 cells across.
 */
export class Arena {
  private readonly exports: Exports;
  private readonly hash: BigInt64Array;
  private readonly words: Int32Array;
  /** How many generations the latest trace covers. */
  private span = 0;
  /** Neither a glider nor the speed limit depends on what six or more neighbours do. */
  private readonly hasLifesGliders: boolean;

  constructor(rule: Rule) {
    const { memory } = (this.exports = ARENA.start(rule));
    this.hasLifesGliders = Rule.LIFE.table.every(
      (next, around) => next === rule.next(around) || countNeighbours(around) > 5,
    );
    this.exports.reserveMemory();
    this.hash = new BigInt64Array(memory.buffer, PIECE_HASH, 1);
    this.words = new Int32Array(memory.buffer);
  }

  /** Starts again at generation 0, with cells that lie near the origin. */
  load(points: readonly Point[]): void {
    const { exports } = this;
    exports.clear();
    for (const point of points) exports.addCell(ORIGIN + point[0], ORIGIN + point[1]);
    exports.startList();
    exports.wakeAll();
  }

  /** Gives the population afterwards, or undefined once the pattern has outgrown the arena. */
  advance(generations: number, isTraced: boolean = false): number | undefined {
    const population = this.exports.advance(generations / 2, isTraced);
    if (isTraced) this.span += generations;
    return population < 0 ? undefined : population;
  }

  /** After an advance, removes the gliders that nothing can reach any more, and counts them. */
  takeEscapedGliders(): number {
    return this.hasLifesGliders ? this.exports.takeEscapedGliders() : 0;
  }

  cells(): Point[] {
    const cells: Point[] = [];
    // A trace of no generations is the live cells.
    this.startTrace();
    this.everyPiece(1, (piece) => {
      for (const [x, y] of this.startOf(piece)) cells.push([piece.left + x, piece.top + y]);
      return true;
    });
    return cells;
  }

  /** Begins an envelope, which each traced advance adds to. */
  startTrace(): void {
    this.exports.startTrace();
    this.span = 0;
  }

  /**
   * Calls `accepts` on each piece of the latest trace, in which cells within `reach` of each other belong together.
   * True if it accepts them all. A piece whose population has changed gives false without a call.
   */
  everyPiece(reach: number, accepts: (piece: Piece) => boolean): boolean {
    const { exports, words } = this;
    exports.startPieces();
    for (;;) {
      const size = exports.nextPiece(reach, this.span);
      if (size <= 0) return size === 0;
      const left = words[PIECE_CORNER / 4] - ORIGIN;
      const top = words[PIECE_CORNER / 4 + 1] - ORIGIN;
      if (!accepts({ hash: this.hash[0], left, top, size })) return false;
    }
  }

  /** The cells that the current piece had when the trace began, counted from its corner. */
  startOf({ size }: Piece): Point[] {
    const listed = [...this.words.subarray(PIECE_CELLS / 4, PIECE_CELLS / 4 + size)];
    return listed
      .filter((cell) => cell & WAS_ALIVE)
      .map((cell) => [cell & X_BITS, (cell >> Y_SHIFT) & X_BITS]);
  }
}
