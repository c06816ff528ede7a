// A tour's labels and arrows, as tours.css has them on its pictures.
import type { Label } from '../../life/pattern/World';
import { ASPECT, notesAt, type Note } from '../../tours/Tour';
import type { Camera, Spot } from '../board/Camera';
import type { FrameLoop } from '../board/FrameLoop';
import type { Scene } from '../board/scene';
import { areaShownBy, cellPixelsOf } from './areas';

const [LINE, HEAD, HEAD_ANGLE] = [3, 12, 0.5];

/** A label is pinned to a whole cell. */
const labelsAmong = (notes: readonly Note[]): Label[] =>
  notes.flatMap(({ x, y, text }) => (text ? { x: wholeOf(x), y: wholeOf(y), text } : []));

const wholeOf = (cells: number): string => `${BigInt(Math.round(cells))}`;

function paintArrows(context: CanvasRenderingContext2D, camera: Camera, notes: readonly Note[]): void {
  const { density } = camera;
  const origin = camera.spotOf({ x: 0n, y: 0n });
  const cell = cellPixelsOf(camera);
  const spotOf = (column: number, row: number): Spot => {
    const [x, y] = camera.toScreen(column, row);
    return { x: origin.x + (x + 0.5) * cell, y: origin.y + (y + 0.5) * cell };
  };
  context.save();
  Object.assign(context, { lineWidth: LINE * density, lineCap: 'round' });
  context.beginPath();
  for (const { x, y, to } of notes) {
    if (!to) continue;
    const [tail, tip] = [spotOf(x, y), spotOf(...to)];
    const back = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    const barb = (angle: number): Spot => ({
      x: tip.x + HEAD * density * Math.cos(angle),
      y: tip.y + HEAD * density * Math.sin(angle),
    });
    for (const end of [tail, barb(back - HEAD_ANGLE), barb(back + HEAD_ANGLE)]) {
      context.moveTo(tip.x, tip.y);
      context.lineTo(end.x, end.y);
    }
  }
  context.stroke();
  context.restore();
}

/** A board's own labels, and those of the notes that show at this generation and this zoom. */
export function withNotes(
  labels: readonly Label[],
  notes: readonly Note[],
  { status, counters }: FrameLoop,
  camera: Camera,
): Pick<Scene, 'labels' | 'paths'> {
  const [, , width, height] = areaShownBy(camera);
  const age = Number(status.generation - status.edits[0]);
  const shown = notesAt(notes, age, counters?.population ?? 0n, Math.min(width, height * ASPECT));
  return {
    labels: [...labels, ...labelsAmong(shown)],
    paths: (context) => paintArrows(context, camera, shown),
  };
}
