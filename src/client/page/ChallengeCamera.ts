import type { Puzzle } from '../../challenges/Challenge';
import { extentOf, framingOf } from '../../challenges/view';
import { grow } from '../../life/pattern/Box';
import { find } from '../../viewer/dom';
import type { App } from '../App';

export type Layout = Pick<Puzzle, 'area' | 'start'>;

/** In CSS pixels: the smallest cell for a finger, and the usual one. */
const [FINGER, USUAL_CELL] = [22, 16];
/** In cells, on each side of a challenge that is running. */
const ROOM_TO_RUN = 12n;

/** Keeps a challenge fitted to the canvas, until the player chooses a view of their own. */
export class ChallengeCamera {
  private fitted?: { layout: Layout; view: string; size: string };
  /** Run has been pressed since the board was last at its drawing. */
  private isWatching = false;

  constructor(private readonly app: App) {
    // Turning a phone, or opening More, resizes the canvas.
    app.camera.moved.listen(() => this.fitted?.size !== this.size && this.fitAgain());
  }

  /** At a size for drawing, a run would be out of sight within a few generations. */
  noteRun(hasRun: boolean): void {
    const isWatching = this.app.loop.isRunning || (this.isWatching && hasRun);
    if (isWatching === this.isWatching) return;
    this.isWatching = isWatching;
    this.fitAgain();
  }

  fit(layout: Layout): void {
    const { camera, loop } = this.app;
    this.fitted = undefined;
    loop.setFollowing(false);
    if (this.isWatching) camera.fit(grow(extentOf(layout), ROOM_TO_RUN), USUAL_CELL);
    else this.fitForDrawing(layout);
    this.fitted = { layout, view: this.view, size: this.size };
  }

  /** After a challenge, Undo would otherwise show the player's game far too large. */
  async leave(): Promise<void> {
    const { camera, worker } = this.app;
    this.fitted = undefined;
    camera.fit((await worker.bounds()) ?? camera.topology.box, USUAL_CELL);
  }

  private get view(): string {
    const { x, y, cellSize } = this.app.camera.view;
    return `${x} ${y} ${cellSize}`;
  }

  private get size(): string {
    return `${this.app.camera.width} ${this.app.camera.height}`;
  }

  private fitAgain(): void {
    if (this.fitted?.view === this.view) this.fit(this.fitted.layout);
  }

  private fitForDrawing(layout: Layout): void {
    const { camera, canvas } = this.app;
    const { width, height } = canvas.getBoundingClientRect();
    const covered = find('.toolbox').offsetParent ? camera.margin : 0;
    const { shown, cellSize } = framingOf(layout, { width, height: height - covered }, FINGER);
    camera.show({ ...camera.view, cellSize });
    camera.approach(shown, 1);
    camera.pan(0, (-covered / 2) * camera.density);
  }
}
