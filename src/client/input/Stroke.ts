import type { Position } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import type { PendingStroke } from '../../viewer/board/scene';

/** The path of a square brush. It interpolates between pointer events, so it has no gaps. */
export class Stroke implements PendingStroke {
  readonly x: bigint;
  readonly y: bigint;
  readonly corners: Point[] = [[0, 0]];

  constructor(
    private readonly start: Position,
    readonly side: number,
    public isErasing: boolean,
    private readonly startsOnDrawn: boolean = false,
    readonly state?: number,
  ) {
    this.x = start.x - BigInt(side >> 1);
    this.y = start.y - BigInt(side >> 1);
  }

  /** Among hexagons, a line has no steps to the north-east or south-west, where cells do not touch. */
  extendTo(cell: Position, isHexagonal = false): void {
    const [fromX, fromY] = this.corners.at(-1)!;
    const [dx, dy] = [Number(cell.x - this.start.x) - fromX, Number(cell.y - this.start.y) - fromY];
    const steps = isHexagonal && dx * dy < 0 ? Math.abs(dx - dy) : Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= steps; step++) {
      this.corners.push([fromX + Math.round((dx * step) / steps), fromY + Math.round((dy * step) / steps)]);
    }
  }

  /** A stroke that never left its first cell is a tap, which flips. */
  finish(): void {
    this.isErasing ||= this.startsOnDrawn && this.corners.length === 1;
  }

  covers(cell: Position): boolean {
    const [x, y] = [Number(cell.x - this.x), Number(cell.y - this.y)];
    return this.corners.some(
      ([left, top]) => x >= left && x < left + this.side && y >= top && y < top + this.side,
    );
  }
}
