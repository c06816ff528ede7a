import type { Box } from './pattern/Box';

export type Surface = 'plane' | 'torus' | 'klein' | 'cross' | 'sphere';

/** A pair of opposite edges: the top and bottom, or the left and right. */
export type Edges = 'top-bottom' | 'left-right';

/** A cell counted from the grid's top-left corner. */
export interface Place {
  row: number;
  column: number;
}

const modulo = (value: number, side: number): number => (side === 0 ? value : ((value % side) + side) % side);

/** The size of the grid, and what lies past its edges. A side of 0 is infinite. */
export class Topology {
  static readonly PLANE = new Topology('plane', 0, 0);

  constructor(
    readonly surface: Surface,
    readonly width: number,
    readonly height: number,
    /** The edges that a torus joins with a shift, or a Klein bottle with a twist. */
    readonly seam: Edges = 'left-right',
    readonly shift: number = 0,
  ) {}

  /** The grid is centred on the origin, as in Golly. Along an infinite side this is 0. */
  get left(): number {
    return 0 - Math.floor(this.width / 2);
  }

  get top(): number {
    return 0 - Math.floor(this.height / 2);
  }

  get isInfinitePlane(): boolean {
    return this.width === 0 && this.height === 0;
  }

  /** The whole grid, if both of its sides are finite. */
  get box(): Box | null {
    return this.width && this.height ? this.across({ x: 0n, y: 0n, width: 0n, height: 0n }) : null;
  }

  /** The grid's own extent along each finite side, and `box`'s along each infinite one. */
  across(box: Box): Box {
    return {
      ...box,
      ...(this.width ? { x: BigInt(this.left), width: BigInt(this.width) } : {}),
      ...(this.height ? { y: BigInt(this.top), height: BigInt(this.height) } : {}),
    };
  }

  /** The cell that stands at a place up to one step off the grid, or null where that place is always dead. */
  locate(row: number, column: number): Place | null {
    const { width, height, seam, shift } = this;
    const down = height === 0 ? 0 : Math.floor(row / height);
    const right = width === 0 ? 0 : Math.floor(column / width);
    const wrap = (r: number, c: number): Place => ({ row: modulo(r, height), column: modulo(c, width) });
    if (!down && !right) return { row, column };

    switch (this.surface) {
      case 'plane':
        return null;
      case 'torus':
        return seam === 'top-bottom' ? wrap(row, column + down * shift) : wrap(row + right * shift, column);
      case 'klein':
        return seam === 'top-bottom'
          ? wrap(row, down ? width - 1 - shift - column : column)
          : wrap(right ? height - 1 - shift - row : row, column);
      case 'cross':
        if (down && right) return { row: row - down, column: column - right };
        return down ? wrap(row, width - 1 - column) : wrap(height - 1 - row, column);
      case 'sphere':
        if (down && right) return { row: row - down, column: column - right };
        return { row: column - right, column: row - down };
    }
  }
}
