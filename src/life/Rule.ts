import type { Cell } from './Board';

/**
 * A cell and its neighbours as nine bits, read like a page:
 *
 *     256 128  64
 *      32  16   8
 *       4   2   1
 */
export type Neighbourhood = number;

export const CENTRE: Neighbourhood = 16;
export const ALL_ALIVE: Neighbourhood = 511;

export function countNeighbours(neighbourhood: Neighbourhood): number {
  let count = 0;
  for (let bits = neighbourhood & ~CENTRE; bits !== 0; bits >>= 1) count += bits & 1;
  return count;
}

/** What happens next to a cell: one answer for each of the 512 neighbourhoods. */
export class Rule {
  /** Conway's rule: a cell is born with three neighbours, and survives with two or three. */
  static readonly LIFE = new Rule('B3/S23', (around) => {
    const neighbours = countNeighbours(around);
    return around & CENTRE ? neighbours === 2 || neighbours === 3 : neighbours === 3;
  });

  readonly table = new Uint8Array(512);
  /** The same answers as `[cell][live neighbours]`, if the rule cares only how many there are, as Conway's does. */
  readonly byCount?: Cell[][];
  private shown?: [even: Rule, odd: Rule];

  constructor(
    /** The spelling that Golly would write. */
    readonly name: string,
    lives: (neighbourhood: Neighbourhood) => boolean,
  ) {
    const byCount: Cell[][] = [[], []];
    let onlyCounts = true;
    for (let around = 0; around <= ALL_ALIVE; around++) {
      const next = (this.table[around] = lives(around) ? 1 : 0);
      const usual = (byCount[around & CENTRE ? 1 : 0][countNeighbours(around)] ??= next);
      if (next !== usual) onlyCounts = false;
    }
    if (onlyCounts) this.byCount = byCount;
  }

  next(neighbourhood: Neighbourhood): Cell {
    return this.table[neighbourhood] as Cell;
  }

  equals(other: Rule): boolean {
    return this.table.every((cell, around) => cell === other.table[around]);
  }

  /**
   * The rule that steps the cells we show, from `generation` to the next. It is this rule, unless
   * empty space gives birth (B0). Then, like Golly, we show the cells that differ from the
   * background, which is either always alive or alive in odd generations.
   */
  shownAt(generation: bigint): Rule {
    if (!this.next(0)) return this;
    if (!this.shown) {
      const inverted = new Rule(this.name, (around) => !this.next(ALL_ALIVE - around));
      const toLive = new Rule(this.name, (around) => !this.next(around));
      const fromLive = new Rule(this.name, (around) => !!this.next(ALL_ALIVE - around));
      this.shown = this.next(ALL_ALIVE) ? [inverted, inverted] : [toLive, fromLive];
    }
    return this.shown[Number(generation & 1n)];
  }
}
