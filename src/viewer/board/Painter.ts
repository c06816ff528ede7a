import { BORN, DYING } from '../../display/dots';
import type { Look } from '../../display/look';
import { areaOf } from '../../display/view';
import { box, grow, type Box } from '../../life/pattern/Box';
import type { Frame } from '../worker/messages';
import type { Camera } from './Camera';
import type { Colours } from './colours';
import { paintCounts } from './counts';
import { paintGuide } from './guide';
import { paintLabels } from './labels';
import type { PendingStroke, Marks, Scene } from './scene';

/** Cell sizes from which there is room for grid lines, and for shapes within a cell. */
export const GRID_LINES_FROM = 5;
const SHAPES_FROM = 8;
const MAJOR_LINES = 10n;

const imageOf = ({ pixels, window }: Frame): ImageData =>
  new ImageData(new Uint8ClampedArray(pixels), window.columns, window.rows);

/** Draws the latest frame at the camera's current position, so that panning and drawing never wait for the worker. */
export class Painter {
  protected readonly context: CanvasRenderingContext2D;
  private readonly buffer = new OffscreenCanvas(1, 1).getContext('2d')!;
  private readonly glow = new OffscreenCanvas(1, 1).getContext('2d')!;
  private bufferedFrame?: Frame;
  private gridTile?: { key: string; pattern: CanvasPattern };
  protected colours!: Colours;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    protected readonly camera: Camera,
  ) {
    this.context = canvas.getContext('2d', { alpha: false })!;
  }

  paint(frame: Frame, scene: Scene, colours: Colours, { gridLines, showAge }: Look): void {
    const { canvas, camera } = this;
    this.colours = colours;
    if (canvas.width !== camera.width) canvas.width = camera.width;
    if (canvas.height !== camera.height) canvas.height = camera.height;
    const marks = scene.marks?.generation === frame.status.generation ? scene.marks : undefined;

    this.paintCells(frame);
    if (camera.cellSize >= SHAPES_FROM && frame.window.scale === 0) this.paintBirthsAndDeaths(frame);
    this.paintMarks(marks?.faint ?? [], 0.25);
    this.paintMarks(marks?.cells ?? [], 1);
    for (const stroke of scene.pendingStrokes)
      this.paintStroke(stroke, frame.status.palette?.[stroke.state ?? 1] ?? colours.live);
    if (gridLines && camera.cellSize >= GRID_LINES_FROM) this.paintLines();
    if (showAge) this.paintGlow();
    if (!camera.topology.isInfinitePlane) this.paintEdges();
    this.context.strokeStyle = colours.marked;
    scene.paths?.(this.context);
    if (scene.guide) paintGuide(this.context, camera, scene.guide, colours);
    if (scene.showsCounts) paintCounts(this.context, camera, frame, colours);
    if (marks?.focus) this.paintBorder(box(marks.focus.x, marks.focus.y, 1, 1), colours.dying, 3);
    if (scene.labels) paintLabels(this.context, camera, scene.labels, colours);
    if (scene.outline) this.paintOutline(scene.outline);
    if (scene.cursor) this.paintBorder(scene.cursor, colours.marked, 2);
  }

  /** One CSS pixel, as near as whole device pixels allow. */
  protected get lineWidth(): number {
    return Math.max(1, Math.floor(this.camera.density));
  }

  protected fill(colour: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour;
    if (width > 0 && height > 0) this.context.fillRect(x, y, width, height);
  }

  protected paintCells(frame: Frame): void {
    const { context, camera } = this;
    const { columns, rows, scale } = frame.window;
    const { x, y } = camera.spotOf(frame.window);
    const dot = camera.dotPixels * 2 ** (scale - camera.scale);
    const isCovered =
      x <= 0 && y <= 0 && x + columns * dot >= camera.width && y + rows * dot >= camera.height;
    if (!isCovered) this.fill(this.colours.dead, 0, 0, camera.width, camera.height);
    if (!(Math.abs(x) + Math.abs(y) + dot < 2 ** 24)) return;

    if (dot === 1) return context.putImageData(imageOf(frame), x, y);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.pictureOf(frame), x, y, columns * dot, rows * dot);
  }

  /** A pixel for each dot. */
  protected pictureOf(frame: Frame): OffscreenCanvas {
    const [{ buffer }, { columns, rows }] = [this, frame.window];
    if (this.bufferedFrame !== frame) {
      if (buffer.canvas.width !== columns) buffer.canvas.width = columns;
      if (buffer.canvas.height !== rows) buffer.canvas.height = rows;
      buffer.putImageData(imageOf(frame), 0, 0);
      this.bufferedFrame = frame;
    }
    return buffer.canvas;
  }

  /** A small, blurred copy of the cells, stretched back over them. */
  private paintGlow(): void {
    const { context, glow, canvas, camera } = this;
    const shrink = Math.max(4 * camera.density, camera.dotPixels / 2);
    glow.canvas.width = Math.ceil(canvas.width / shrink);
    glow.canvas.height = Math.ceil(canvas.height / shrink);
    glow.filter = 'blur(2.5px)';
    glow.drawImage(canvas, 0, 0, glow.canvas.width, glow.canvas.height);
    context.save();
    Object.assign(context, {
      imageSmoothingEnabled: true,
      globalCompositeOperation: 'screen',
      globalAlpha: 0.7,
    });
    context.drawImage(glow.canvas, 0, 0, canvas.width, canvas.height);
    context.restore();
  }

  /** Births and deaths differ in shape as well as colour: a spot, and a cell cut in half. */
  protected paintBirthsAndDeaths({ dots, window, states, status }: Frame): void {
    const { context, colours, camera } = this;
    const side = camera.dotPixels;
    const corner = camera.spotOf(window);
    const radius = 0.3 * side;
    const middle = (side - this.lineWidth) / 2;
    for (const change of [BORN, DYING]) {
      for (let at = dots.indexOf(change); at >= 0; at = dots.indexOf(change, at + 1)) {
        const x = corner.x + (at % window.columns) * side;
        const y = corner.y + Math.floor(at / window.columns) * side;
        const own = states?.[at] ? status.palette![states[at]] : null;
        context.beginPath();
        if (change === BORN) {
          this.fill(colours.dead, x, y, side, side);
          if (own) this.fill(own, x, y, side, side);
          context.arc(x + middle, y + middle, radius, 0, 2 * Math.PI);
        } else {
          context.moveTo(x, y);
          context.lineTo(x + side, y);
          context.lineTo(x, y + side);
        }
        context.fillStyle = change === BORN ? colours.born : (own ?? colours.live);
        context.fill();
      }
    }
  }

  protected paintMarks(cells: Marks['cells'], strength: number): void {
    const side = Math.max(this.camera.dotPixels, 3 * this.lineWidth);
    const inset = (this.camera.dotPixels - side) >> 1;
    this.context.fillStyle = this.colours.marked;
    this.context.globalAlpha = strength;
    for (const cell of cells) {
      const { x, y } = this.camera.spotOf(cell);
      this.context.fillRect(x + inset, y + inset, side, side);
    }
    this.context.globalAlpha = 1;
  }

  protected paintStroke(stroke: PendingStroke, colour: string): void {
    const cell = this.camera.dotPixels / 2 ** this.camera.scale;
    const { x, y } = this.camera.spotOf(stroke);
    this.context.fillStyle = stroke.isErasing ? this.colours.dead : colour;
    for (const [left, top] of stroke.corners) {
      this.context.fillRect(x + left * cell, y + top * cell, stroke.side * cell, stroke.side * cell);
    }
  }

  /** Every tenth line is stronger, which helps in counting and shows that an empty board is moving. */
  protected paintLines(): void {
    const { context, camera, lineWidth } = this;
    const { window, width, height, topology, dotPixels } = camera;
    const corner = camera.spotOf(window);
    const pattern = this.gridPattern();
    pattern.setTransform({ e: corner.x, f: corner.y });
    context.fillStyle = pattern;
    context.fillRect(0, 0, width, height);

    const stride = Number(MAJOR_LINES) * dotPixels;
    const first = (from: bigint, edge: number, at: number): number =>
      at - Number((from - BigInt(edge)) % MAJOR_LINES) * dotPixels - stride - lineWidth;
    const line = this.colours['grid-line'];
    for (let x = first(window.x, topology.left, corner.x); x < width; x += stride)
      this.fill(line, x, 0, lineWidth, height);
    for (let y = first(window.y, topology.top, corner.y); y < height; y += stride)
      this.fill(line, 0, y, width, lineWidth);
  }

  /** One cell's grid lines, and a mask that rounds its corners. */
  private gridPattern(): CanvasPattern {
    const { colours, lineWidth } = this;
    const { dotPixels: side, cellSize } = this.camera;
    const key = `${side} ${lineWidth} ${colours.dead} ${colours['grid-line']}`;
    if (this.gridTile?.key === key) return this.gridTile.pattern;
    const tile = new OffscreenCanvas(side, side).getContext('2d')!;
    const inner = side - lineWidth;
    tile.rect(0, 0, side, side);
    tile.roundRect(0, 0, inner, inner, cellSize >= SHAPES_FROM ? 0.18 * side : 0);
    tile.fillStyle = colours.dead;
    tile.fill('evenodd');
    tile.globalAlpha = Math.min(0.8, cellSize / 20);
    tile.fillStyle = colours['grid-line'];
    tile.fillRect(inner, 0, lineWidth, side);
    tile.fillRect(0, inner, inner, lineWidth);
    this.gridTile = { key, pattern: this.context.createPattern(tile.canvas, 'repeat')! };
    return this.gridTile.pattern;
  }

  private paintEdges(): void {
    const { camera, colours } = this;
    const grid = camera.topology.across(grow(areaOf(camera.window), 64n << BigInt(camera.scale)));
    this.paintBeyond(grid);
    this.paintBorder(grid, colours.edge, 2);
  }

  protected paintBeyond(grid: Box): void {
    const { camera, colours } = this;
    const { x, y, width, height } = camera.rectangleOf(grid);
    this.fill(colours.page, 0, 0, camera.width, y);
    this.fill(colours.page, 0, y + height, camera.width, camera.height - y - height);
    this.fill(colours.page, 0, y, x, height);
    this.fill(colours.page, x + width, y, camera.width - x - width, height);
  }

  private paintOutline(area: Box): void {
    const { context, colours } = this;
    context.globalAlpha = 0.1;
    this.fillArea(area, colours.born);
    context.globalAlpha = 1;
    this.paintBorder(area, colours.born, 2);
  }

  protected fillArea(area: Box, colour: string): void {
    const { x, y, width, height } = this.camera.rectangleOf(area);
    this.fill(colour, x, y, width, height);
  }

  /** A line just outside an area. */
  protected paintBorder(area: Box, colour: string, thickness: number): void {
    const { context } = this;
    const { x, y, width, height } = this.camera.rectangleOf(area);
    const line = (context.lineWidth = thickness * this.lineWidth);
    context.strokeStyle = colour;
    context.strokeRect(x - line / 2, y - line / 2, width + line, height + line);
  }
}
