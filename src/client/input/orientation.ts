import type { Move } from '../../game/placement';

/** A quarter turn clockwise, or a mirror. */
export type Reorientation = '1' | 'h' | 'v';

/** Any number of turns and mirrors comes to at most one mirror, left and right, and then some turns. */
export class Orientation {
  constructor(
    private readonly isMirrored: boolean = false,
    private readonly turns: number = 0,
  ) {}

  get moves(): Move[] {
    return [...(this.isMirrored ? ['h' as const] : []), `${this.turns}` as Move];
  }

  after(move: Reorientation): Orientation {
    if (move === '1') return new Orientation(this.isMirrored, (this.turns + 1) & 3);
    return new Orientation(!this.isMirrored, ((move === 'v' ? 2 : 0) - this.turns) & 3);
  }
}
