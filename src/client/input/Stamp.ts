import { boxAround } from '../../game/placement';
import type { Box, Position } from '../../life/pattern/Box';
import type { PostFields } from '../../protocol/editFields';
import { Orientation } from './orientation';

/** A pattern in the hand. The worker has its cells. */
export class Stamp {
  orientation = new Orientation();

  constructor(
    readonly name: string,
    private readonly bounds: Box,
    /** How the server is to find the same cells. */
    readonly fields: PostFields,
    /** A paste lands once. A pattern from the library stays in the hand for more. */
    readonly landsOnce: boolean,
  ) {}

  /** Where it would land with its middle on a cell. */
  areaAround(middle: Position): Box {
    return boxAround(middle, this.bounds, this.orientation.moves);
  }
}
