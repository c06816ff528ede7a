import { BORN, DYING } from '../../display/dots';
import type { Look } from '../../display/look';
import { forEachRun, type Rectangle, type Tiling } from '../../display/rare/Tiling';
import { areaOf } from '../../display/view';
import { box, grow, intersect, type Box, type Position } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import { hexOf } from '../../life/states/palettes';
import type { Colours } from '../board/colours';
import { GRID_LINES_FROM, Painter } from '../board/Painter';
import type { Marks, PendingStroke, Scene } from '../board/scene';
import type { Frame } from '../worker/messages';

/** In pixels. Rows overlap a little, or the ground would show between their smoothed edges. */
const OVERLAP = 0.45;

const cssOf = (pixel: number): string => hexOf([pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);

/** Draws hexagons or triangles. Cells too small to show their shape are a picture, slanted and stretched into place. */
export class TiledPainter extends Painter {
  /** The cell that this paint counts from, and where its cell coordinates' (0, 0) is on the canvas. */
  private origin!: Position;
  private corner!: Point;
  private lines?: { key: string; pattern: CanvasPattern };

  override paint(frame: Frame, scene: Scene, colours: Colours, look: Look): void {
    const { camera } = this;
    const { x, y } = camera.spotOf((this.origin = camera.window));
    const [right, down] = this.tiling.toScreen(0.5, 0.5);
    this.corner = [x + (0.5 - right) * camera.dotPixels, y + (0.5 - down) * camera.dotPixels];
    const { guide } = scene;
    // The counts are of a square's eight neighbours.
    const adapted = { ...scene, showsCounts: false, guide: guide && { ...guide, area: undefined } };
    super.paint(frame, adapted, colours, look);
    if (guide?.area) this.paintBorder(box(...guide.area), colours.marked, 3);
  }

  private get tiling(): Tiling {
    return this.camera.tiling!;
  }

  private get showsShapes(): boolean {
    return this.camera.cellSize >= GRID_LINES_FROM;
  }

  /** In dots from the origin. */
  private placeOf({ x, y }: Position): Point {
    const dot = 2 ** this.camera.scale;
    return [Number(x - this.origin.x) / dot, Number(y - this.origin.y) / dot];
  }

  private pixelAt(x: number, y: number): Point {
    const [[right, down], { dotPixels }] = [this.tiling.toScreen(x, y), this.camera];
    return [this.corner[0] + right * dotPixels, this.corner[1] + down * dotPixels];
  }

  /** Draws the outline of some dots on an empty path. */
  private trace(path: CanvasPath, ...dots: Rectangle): void {
    const corners = this.tiling.border(dots, this.showsShapes);
    const middle = dots[1] + dots[3] / 2;
    for (const [x, y] of corners) {
      const [right, down] = this.pixelAt(x, y);
      path.lineTo(right, down + Math.sign(y - middle) * OVERLAP);
    }
  }

  /** An area's outline, clipped a little outside the canvas. */
  private pathOf(area: Box): Path2D {
    const path = new Path2D();
    const { window, scale } = this.camera;
    const shown = intersect(area, grow(areaOf(window), 8n << BigInt(scale)));
    if (!shown) return path;
    this.trace(
      path,
      ...this.placeOf(shown),
      Number(shown.width) / 2 ** scale,
      Number(shown.height) / 2 ** scale,
    );
    path.closePath();
    return path;
  }

  private fillCells(colour: string, ...cells: Rectangle): void {
    const { context } = this;
    context.beginPath();
    this.trace(context, ...cells);
    context.fillStyle = colour;
    context.fill();
  }

  protected override paintCells(frame: Frame): void {
    const { context, camera, colours } = this;
    const { columns, scale } = frame.window;
    const [left, top] = this.placeOf(frame.window);
    const dot = 2 ** (scale - camera.scale);
    this.fill(colours.dead, 0, 0, camera.width, camera.height);
    if (!(Math.abs(left) + Math.abs(top) + dot < 2 ** 18)) return;

    if (this.showsShapes && scale === 0) {
      // A frame made for a wider view may hold far more than is in sight.
      const { window } = camera;
      return forEachRun(new Uint32Array(frame.pixels), columns, (pixel, x, y, length) => {
        const [from, to] = [Math.max(0, left + x), Math.min(window.columns, left + x + length)];
        if (pixel !== colours.palette[0] && from < to && top + y >= 0 && top + y < window.rows)
          this.fillCells(cssOf(pixel), from, top + y, to - from, 1);
      });
    }
    const side = dot * camera.dotPixels;
    context.setTransform(
      ...this.tiling.toScreen(side, 0),
      ...this.tiling.toScreen(0, side),
      ...this.pixelAt(left, top),
    );
    context.imageSmoothingEnabled = false;
    context.drawImage(this.pictureOf(frame), 0, 0);
    context.resetTransform();
  }

  protected override paintBirthsAndDeaths({ dots, window, states, status }: Frame): void {
    const { context, colours, tiling } = this;
    const [left, top] = this.placeOf(window);
    const radius = 0.3 * this.camera.dotPixels;
    for (const change of [BORN, DYING]) {
      for (let at = dots.indexOf(change); at >= 0; at = dots.indexOf(change, at + 1)) {
        const [x, y] = [left + (at % window.columns), top + Math.floor(at / window.columns)];
        const own = states?.[at] ? status.palette![states[at]] : null;
        const corners = tiling.outline(x, y, 1, 1).map((corner) => this.pixelAt(...corner));
        const [middleX, middleY] = [0, 1].map(
          (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
        );
        if (change === BORN) this.fillCells(own ?? colours.dead, x, y, 1, 1);
        context.beginPath();
        if (change === BORN) context.arc(middleX, middleY, radius, 0, 2 * Math.PI);
        else for (const [cornerX, cornerY] of corners) context.lineTo(Math.min(cornerX, middleX), cornerY);
        context.fillStyle = change === BORN ? colours.born : (own ?? colours.live);
        context.fill();
      }
    }
  }

  protected override paintMarks(cells: Marks['cells'], strength: number): void {
    if (!this.showsShapes) return super.paintMarks(cells, strength);
    this.context.globalAlpha = strength;
    for (const cell of cells) this.fillCells(this.colours.marked, ...this.placeOf(cell), 1, 1);
    this.context.globalAlpha = 1;
  }

  protected override paintStroke(stroke: PendingStroke, colour: string): void {
    const [[x, y], cell] = [this.placeOf(stroke), 2 ** -this.camera.scale];
    const side = stroke.side * cell;
    for (const [left, top] of stroke.corners)
      this.fillCells(
        stroke.isErasing ? this.colours.dead : colour,
        x + left * cell,
        y + top * cell,
        side,
        side,
      );
  }

  protected override paintLines(): void {
    const { context, camera, colours, lineWidth, tiling } = this;
    const { dotPixels, cellSize } = camera;
    const [width, height] = [2 * tiling.across * dotPixels, 2 * tiling.down * dotPixels];
    const [columns, rows] = [Math.round(width), Math.round(height)];
    const key = `${dotPixels} ${lineWidth} ${colours.dead} ${colours['grid-line']}`;
    if (this.lines?.key !== key) {
      const tile = new OffscreenCanvas(columns, rows).getContext('2d')!;
      for (const corners of tiling.repeatedOutlines(columns, rows)) {
        tile.moveTo(...corners.at(-1)!);
        for (const corner of corners) tile.lineTo(...corner);
      }
      Object.assign(tile, { lineWidth, strokeStyle: colours.dead }).stroke();
      const strength = Math.min(1, cellSize / 16);
      Object.assign(tile, { globalAlpha: strength, strokeStyle: colours['grid-line'] }).stroke();
      this.lines = { key, pattern: context.createPattern(tile.canvas, 'repeat')! };
    }
    const [e, f] = this.corner;
    this.lines.pattern.setTransform({ a: width / columns, d: height / rows, e, f });
    context.imageSmoothingEnabled = true;
    context.fillStyle = this.lines.pattern;
    context.fillRect(0, 0, camera.width, camera.height);
  }

  protected override paintBeyond(grid: Box): void {
    const outside = this.pathOf(grid);
    outside.rect(0, 0, this.camera.width, this.camera.height);
    this.context.fillStyle = this.colours.page;
    this.context.fill(outside, 'evenodd');
  }

  protected override fillArea(area: Box, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(this.pathOf(area));
  }

  protected override paintBorder(area: Box, colour: string, thickness: number): void {
    const { context } = this;
    context.save();
    Object.assign(context, { lineWidth: thickness * this.lineWidth, strokeStyle: colour, lineJoin: 'round' });
    context.stroke(this.pathOf(area));
    context.restore();
  }
}
