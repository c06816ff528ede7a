import { DEAD, DYING, LIVE } from '../display/dots';
import type { Shown } from '../display/shown';
import { stampPlaced } from '../game/edits';
import { movedNear } from '../game/fitting';
import { raster, type Window } from '../life/pattern/raster';
import type { World } from '../life/pattern/World';
import type { Floating } from '../viewer/worker/messages';
import type { StampCells } from './StampCells';

/** A cell in the preview of a stamp or a drag. It is the last colour of the canvas's palette. */
const GHOST = DYING + 1;

function clearDots(dots: Uint8Array, lifted: Uint8Array): void {
  for (let at = 0; at < dots.length; at++) if (lifted[at]) dots[at] = DEAD;
}

/** Live cells show through the preview, so that placing a stamp has a visible effect. */
function markGhost(dots: Uint8Array, ghost: Uint8Array): void {
  for (let at = 0; at < dots.length; at++) if (ghost[at] && dots[at] !== LIVE) dots[at] = GHOST;
}

/** Draws the preview of a stamp, or of a selection that is being dragged, over a frame of `world`. */
export function drawGhost(
  world: World,
  stamp: StampCells,
  floating: Floating,
  window: Window,
  { dots, states }: Shown,
): void {
  const { x, y, from } = floating;
  if (from) {
    const dragged = world.pattern.crop(from);
    const gap = raster(dragged, window);
    clearDots(dots, gap);
    if (states) clearDots(states, gap);
    const corner = dragged.bounds ?? from;
    const place = { x: corner.x + x - from.x, y: corner.y + y - from.y };
    return markGhost(dots, raster(movedNear(world, dragged, place), window));
  }
  markGhost(dots, raster(stampPlaced(world, stamp.at(floating), floating), window));
}
