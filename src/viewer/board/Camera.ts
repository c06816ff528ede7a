import type { Tiling } from '../../display/rare/Tiling';
import { areaOf, CELL_SIZES, scaleOf, SMALLEST_CELL, viewOf, zoomed, type View } from '../../display/view';
import { box, max, min, type Box, type Position } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import { Topology } from '../../life/Topology';
import { Signal } from '../Signal';

/** A point on the canvas, in device pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Rectangle extends Spot {
  readonly width: number;
  readonly height: number;
}

/** The centre is held in 2^−16ths of a cell, so that it is exact at any distance and any zoom. */
const FINE = 16n;
const ONE = 2 ** Number(FINE);
const FIT_SHARE = 0.9;

/** The nearest size that a view can be stored with. */
const snapped = (size: number): number => (size >= 1 ? Math.round(size) : 2 ** -scaleOf(size));

/** Which cells the canvas shows. A dot is always a whole number of device pixels, so edges stay sharp. */
export class Camera {
  readonly moved = new Signal();
  topology = Topology.PLANE;
  /** Undefined for squares. */
  tiling?: Tiling;
  width = 1;
  height = 1;
  density = 1;
  /** The CSS pixels at the top and bottom of the canvas that toolbars may cover. */
  margin = 0;
  isPointerDown = false;
  private x = 0n;
  private y = 0n;
  /** The unrounded cell size, which a wheel or a pinch changes continuously. */
  private size = 16;
  /** Repeats the last fit, unless the view has moved since. */
  private fitAgain?: () => void;

  get cellSize(): number {
    return snapped(this.size);
  }

  get scale(): number {
    return scaleOf(this.cellSize);
  }

  get dotPixels(): number {
    return Math.max(1, Math.round(Math.max(1, this.cellSize) * this.density));
  }

  get middle(): Spot {
    return { x: this.width >> 1, y: this.height >> 1 };
  }

  get view(): View {
    const nearest = (fine: bigint): bigint => (fine + BigInt(ONE / 2)) >> FINE;
    return { x: nearest(this.x), y: nearest(this.y), cellSize: this.cellSize };
  }

  /** Equal for equal views. */
  get key(): string {
    return Object.values(this.view).join();
  }

  get window(): Window {
    const { scale, dotPixels, tiling } = this;
    if (tiling) return tiling.windowAround(this.view, this.width / dotPixels, this.height / dotPixels, scale);
    const shift = BigInt(scale);
    const { x, y } = this.cellAt({ x: 0, y: 0 });
    const dots = (pixels: number): number => Math.ceil(pixels / dotPixels) + 1;
    const [columns, rows] = [dots(this.width), dots(this.height)];
    return { x: (x >> shift) << shift, y: (y >> shift) << shift, columns, rows, scale };
  }

  /** The cells that are wholly in view. */
  get area(): Box {
    const { x, y, columns, rows, scale } = this.window;
    const { dotPixels, tiling } = this;
    if (tiling) return tiling.areaWithin(this.view, this.width / dotPixels, this.height / dotPixels, scale);
    const dot = 1n << BigInt(scale);
    return areaOf({
      x: x + dot,
      y: y + dot,
      columns: Math.max(1, columns - 3),
      rows: Math.max(1, rows - 3),
      scale,
    });
  }

  cellAt(spot: Spot): Position {
    const { middle } = this;
    const [x, y] = this.shifted(this.x, this.y, spot.x - middle.x, spot.y - middle.y);
    const cell = { x: x >> FINE, y: y >> FINE };
    const fraction = (fine: bigint): number => Number(fine & BigInt(ONE - 1)) / ONE;
    return this.tiling?.cellNear(cell, fraction(x), fraction(y)) ?? cell;
  }

  /** Where a cell's top-left corner is: for another shape, that of a square dot with the same middle. */
  spotOf({ x, y }: Position): Spot {
    const { middle, dotPixels } = this;
    const shift = BigInt(this.scale);
    const dots = (fine: bigint): number => Number(fine >> shift) / ONE + 0.5;
    const [right, down] = this.toScreen(dots((x << FINE) - this.x), dots((y << FINE) - this.y));
    const pixels = (toMiddle: number): number => Math.round((toMiddle - 0.5) * dotPixels);
    return { x: middle.x + pixels(right), y: middle.y + pixels(down) };
  }

  /** How far right and down it is, in a square cell's sides, to cross so many columns and rows. */
  toScreen(columns: number, rows: number): Point {
    return this.tiling?.toScreen(columns, rows) ?? [columns, rows];
  }

  /** An area's rectangle, clipped a little outside the canvas. */
  rectangleOf({ x, y, width, height }: Box): Rectangle {
    const margin = 4 * this.dotPixels + 32;
    const [from, to] = [this.spotOf({ x, y }), this.spotOf({ x: x + width, y: y + height })].map((spot) => ({
      x: Math.max(-margin, Math.min(spot.x, this.width + margin)),
      y: Math.max(-margin, Math.min(spot.y, this.height + margin)),
    }));
    return { ...from, width: to.x - from.x, height: to.y - from.y };
  }

  nearestOnGrid(cell: Position): Position {
    const { x, y, width, height } = this.topology.across(box(cell.x, cell.y, 1, 1));
    return { x: max(x, min(cell.x, x + width - 1n)), y: max(y, min(cell.y, y + height - 1n)) };
  }

  resize(width: number, height: number, density: number): void {
    [width, height] = [Math.max(1, width), Math.max(1, height)];
    if (width === this.width && height === this.height && density === this.density) return;
    Object.assign(this, { width, height, density });
    this.moved.emit();
  }

  setTiling(tiling: Tiling | undefined): void {
    this.tiling = tiling;
    if (this.fitAgain) this.fitAgain();
    else this.moved.emit();
  }

  show({ x, y, cellSize }: View): void {
    this.size = cellSize;
    this.moveTo(x << FINE, y << FINE);
  }

  /** The closest cell size, up to `largest`, that shows all of an area. */
  sizeFor(area: Box, largest: number): number {
    const [width, height] = [this.width / this.density, this.height / this.density];
    const room = Math.min(height * FIT_SHARE, height - 2 * this.margin);
    area = this.tiling?.extentOf(area) ?? area;
    return viewOf(area, { width: Math.max(8, width * FIT_SHARE), height: Math.max(8, room) }, largest)
      .cellSize;
  }

  fit(area: Box | null, largest: number): void {
    area ??= box(-8, -8, 16, 16);
    this.size = this.sizeFor(area, largest);
    this.approach(area, 1);
    this.fitAgain = () => this.fit(area, largest);
  }

  /** Moves a fraction of the way to the middle of an area. It stops within a pixel of it. */
  approach({ x, y, width, height }: Box, share: number): void {
    const [dx, dy] = [
      ((2n * x + width) << (FINE - 1n)) - this.x,
      ((2n * y + height) << (FINE - 1n)) - this.y,
    ];
    if (share < 1 && max(max(dx, -dx), max(dy, -dy)) <= this.span(1)) return;
    const part = (whole: bigint): bigint => (whole * BigInt(Math.round(share * 256))) / 256n;
    this.moveTo(this.x + part(dx), this.y + part(dy));
  }

  /** Drags the board by a number of device pixels. */
  pan(right: number, down: number): void {
    this.moveTo(...this.shifted(this.x, this.y, right, down, -1n));
  }

  /** Pans no further than it takes to bring a cell into view. */
  reveal(cell: Position): void {
    const { x, y } = this.spotOf(cell);
    const overshoot = (at: number, side: number): number => {
      const margin = Math.min(side / 3, this.margin * this.density);
      return at - Math.max(margin, Math.min(at, side - margin - this.dotPixels));
    };
    const [right, down] = [overshoot(x, this.width), overshoot(y, this.height)];
    if (right || down) this.pan(-right, -down);
  }

  /** Keeps the cell under `about` where it is. */
  zoomBy(factor: number, about: Spot = this.middle): void {
    const [right, down] = [about.x - this.middle.x, about.y - this.middle.y];
    const [x, y] = this.shifted(this.x, this.y, right, down);
    this.size = Math.max(SMALLEST_CELL, Math.min(this.size * factor, CELL_SIZES[0]));
    this.moveTo(...this.shifted(x, y, right, down, -1n));
  }

  zoomSteps(steps: number, about?: Spot): void {
    this.zoomBy(zoomed(this.cellSize, steps) / this.size, about);
  }

  /** The place so many device pixels on from another, or back. */
  private shifted(x: bigint, y: bigint, right: number, down: number, way = 1n): [bigint, bigint] {
    [right, down] = this.tiling?.toCells(right, down) ?? [right, down];
    return [x + way * this.span(right), y + way * this.span(down)];
  }

  private span(pixels: number): bigint {
    return BigInt(Math.round((pixels / this.dotPixels) * ONE)) << BigInt(this.scale);
  }

  /** Clamps the centre to a bounded grid, so that the grid is always in view. */
  private moveTo(x: bigint, y: bigint): void {
    const { left, top, width, height } = this.topology;
    const within = (fine: bigint, edge: number, side: number): bigint =>
      side ? max(BigInt(edge) << FINE, min(fine, BigInt(edge + side) << FINE)) : fine;
    this.x = within(x, left, width);
    this.y = within(y, top, height);
    this.fitAgain = undefined;
    this.moved.emit();
  }
}
