import type { Box, Position } from '../../life/pattern/Box';
import type { Fields } from '../sync/server';
import { Orientation } from './orientation';

/** A pattern in the hand. The worker has its cells. */
export class Stamp {
  orientation = new Orientation();

  constructor(
    readonly name: string,
    private readonly bounds: Box,
    /** How the server is to find the same cells. */
    readonly fields: Fields,
    /** A paste lands once. A pattern from the library stays in the hand for more. */
    readonly landsOnce: boolean,
  ) {}

  /** Where it would land with its middle on a cell. */
  areaAround({ x, y }: Position): Box {
    const sides = [this.bounds.width, this.bounds.height];
    const [width, height] = this.orientation.isSideways ? sides.reverse() : sides;
    return { x: x - width / 2n, y: y - height / 2n, width, height };
  }
}
