import { framingOf, type Layout } from '../../../challenges/view';
import { find } from '../../../viewer/dom';
import type { App } from '../../App';

/** In CSS pixels. */
const SMALLEST_TO_TAP = 22;

/** Keeps a challenge fitted to the canvas, until the player chooses a view of their own. */
export class ChallengeCamera {
  private fitted?: { layout: Layout; view: string; size: string };
  /** Run has been pressed, and the board has not been rewound since. */
  private isWatching = false;

  constructor(private readonly app: App) {
    // Rotating a phone, or opening More, resizes the canvas.
    app.camera.moved.listen(() => this.fitted?.size !== this.size && this.fitAgain());
  }

  /** Follows a run, which at the drawing zoom would soon leave the view. */
  onRunChange(hasRun: boolean): void {
    const isWatching = this.app.loop.isRunning || (this.isWatching && hasRun);
    if (isWatching === this.isWatching) return;
    this.isWatching = isWatching;
    if (!isWatching && this.fitted && this.app.loop.isFollowing) this.fit(this.fitted.layout);
    else this.fitAgain();
  }

  fit(layout: Layout): void {
    const { camera, loop } = this.app;
    this.fitted = undefined;
    loop.setFollowing(false);
    this.fitForDrawing(layout);
    this.fitted = { layout, view: camera.key, size: this.size };
    loop.setFollowing(this.isWatching);
  }

  private get size(): string {
    return `${this.app.camera.width} ${this.app.camera.height}`;
  }

  private fitAgain(): void {
    if (this.fitted?.view === this.app.camera.key) this.fit(this.fitted.layout);
  }

  private fitForDrawing(layout: Layout): void {
    const { camera, canvas } = this.app;
    const { width, height } = canvas.getBoundingClientRect();
    const covered = find('.toolbox').offsetParent ? camera.margin : 0;
    const { shown, cellSize } = framingOf(layout, { width, height: height - covered }, SMALLEST_TO_TAP);
    camera.show({ ...camera.view, cellSize });
    camera.approach(shown, 1);
    camera.pan(0, (-covered / 2) * camera.density);
  }
}
