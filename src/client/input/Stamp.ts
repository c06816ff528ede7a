import type { Move } from '../../game/placement';
import type { Box } from '../../life/pattern/Box';
import type { PostFields } from '../../protocol/editFields';

/** A pattern in the hand. The worker has its cells. */
export interface Stamp {
  readonly name: string;
  readonly bounds: Box;
  /** How the server is to find the same cells. */
  readonly fields: PostFields;
  /** A paste lands once. A pattern from the library stays in the hand for more. */
  readonly landsOnce: boolean;
  moves: Move[];
}
