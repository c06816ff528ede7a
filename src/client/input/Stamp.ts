import type { Move } from '../../game/placement';
import type { Box } from '../../life/pattern/Box';
import type { PostFields } from '../../protocol/editFields';

/** A quarter turn clockwise, or a mirror. */
export type Reorientation = '1' | 'h' | 'v';

/** A pattern in the hand. The worker has its cells. */
export class Stamp {
  /** Any number of turns and mirrors comes to at most one mirror, left and right, and then some turns. */
  private isMirrored = false;
  private turns = 0;

  constructor(
    readonly name: string,
    readonly bounds: Box,
    /** How the server is to find the same cells. */
    readonly fields: PostFields,
    /** A paste lands once. A pattern from the library stays in the hand for more. */
    readonly landsOnce: boolean,
  ) {}

  get moves(): Move[] {
    return [...(this.isMirrored ? ['h' as const] : []), `${this.turns}` as Move];
  }

  reorient(move: Reorientation): void {
    this.turns = (move === '1' ? this.turns + 1 : (move === 'v' ? 2 : 0) - this.turns) & 3;
    if (move !== '1') this.isMirrored = !this.isMirrored;
  }
}
