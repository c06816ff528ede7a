import type { Box } from '../../life/pattern/Box';
import type { Camera } from './Camera';

/** Zooms out as a pattern outgrows the view, and in again as it shrinks, up to the size that the player chose. */
export class Follower {
  private chosenSize: number;
  /** The size that the camera was left at. Any other is the player's doing. */
  private leftAt: number;
  /** A player who zooms in on a part of the pattern is left there. */
  private isZoomedPast = false;

  constructor(private readonly camera: Camera) {
    this.chosenSize = this.leftAt = camera.cellSize;
  }

  /** `hasJumped` says that the worker had to move the window to keep up. */
  follow(bounds: Box, hasJumped: boolean, isRunning: boolean): void {
    const { camera } = this;
    const { cellSize } = camera;
    if (cellSize !== this.leftAt) [this.chosenSize, this.isZoomedPast] = [cellSize, true];
    const size = camera.sizeFor(bounds, this.chosenSize);
    if (size === this.chosenSize) this.isZoomedPast = false;
    // A pattern that swells and shrinks as it runs must not pump the zoom.
    const shouldZoom = size < cellSize || size > (isRunning ? 2 * cellSize : cellSize);
    if (shouldZoom && !this.isZoomedPast) camera.fit(bounds, size);
    else if (hasJumped) camera.approach(bounds, 1);
    this.leftAt = camera.cellSize;
  }
}
