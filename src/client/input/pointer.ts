// Mouse, pen and touch on the canvas.
import { contains } from '../../life/pattern/Box';
import type { Spot } from '../../viewer/board/Camera';
import type { App } from '../App';
import type { Panel } from '../page/Panel';
import { boxOf } from './Editor';

/** What one pointer does between going down and coming up. */
interface Gesture {
  move?(spot: Spot, last: Spot): void;
  /** It is not kept if a second finger or the browser took it over. */
  end?(isKept: boolean): Promise<void> | void;
}

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** In CSS pixels, how far a press may wander and still be a click. */
const CLICK_SLOP = 6;
const DOUBLE_CLICK_MS = 450;
/** A second finger later than this finds a stroke that was meant. */
const PINCH_MS = 350;
/** The wheel's travel, in pixels, that doubles the cell size. A trackpad's pinch comes as a finer wheel. */
const [WHEEL_DOUBLING, PINCH_DOUBLING, WHEEL_LINE] = [240, 70, 40];

const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

const isDoubleClick = (first: PointerEvent, second: PointerEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
  distance(first, second) < CLICK_SLOP * (second.pointerType === 'touch' ? 3 : 1);

function panning({ camera, loop }: App): Gesture {
  return {
    move(spot, last) {
      loop.setFollowing(false);
      camera.pan(spot.x - last.x, spot.y - last.y);
    },
  };
}

function drawing({ camera, editor, loop }: App, start: Spot, isErasing: boolean): Gesture {
  const stroke = editor.beginStroke(camera.cellAt(start), isErasing);
  const began = performance.now();
  return {
    move(spot) {
      if (camera.scale === 0) stroke.extendTo(camera.cellAt(spot));
      loop.repaint();
    },
    end: (isKept) =>
      editor.endStroke(stroke, isKept || (stroke.corners.length > 1 && performance.now() - began > PINCH_MS)),
  };
}

function selecting({ camera, editor }: App, start: Spot): Gesture {
  editor.release();
  editor.set({ anchor: camera.cellAt(start) });
  return { end: (isKept) => (isKept ? editor.set({ anchor: undefined }) : editor.release()) };
}

function carrying({ camera, editor }: App, start: Spot): Gesture {
  const [area, from] = [editor.selection!, camera.cellAt(start)];
  editor.set({ anchor: undefined });
  return {
    move(spot) {
      const { x, y } = camera.cellAt(spot);
      if (editor.selection)
        editor.set({ carried: { ...area, x: area.x + x - from.x, y: area.y + y - from.y } });
    },
    end(isKept) {
      const to = editor.carried;
      if (isKept && to && (to.x !== area.x || to.y !== area.y)) return editor.moveSelection(to);
      editor.set({ carried: undefined });
    },
  };
}

/** A click asks why, and a drag pans. */
function asking(app: App, panel: Panel, start: Spot): Gesture {
  let isClick = true;
  return {
    move(spot, last) {
      isClick &&= distance(spot, start) < CLICK_SLOP * app.camera.density;
      if (!isClick) panning(app).move!(spot, last);
    },
    end: (isKept) => (isKept && isClick ? panel.explain(app.camera.cellAt(start)) : undefined),
  };
}

function gestureFor(app: App, panel: Panel, { button, altKey, shiftKey }: PointerEvent, spot: Spot): Gesture {
  const { camera, editor } = app;
  const { tool, selection } = editor;
  const isRight = button === RIGHT_BUTTON;
  if (button === MIDDLE_BUTTON || altKey) return panning(app);
  if (editor.stamp)
    return { end: (isKept) => (isRight ? editor.release() : isKept ? editor.land() : undefined) };
  if (shiftKey) return selecting(app, spot);
  if (tool === 'pan') return panning(app);
  if (selection && !isRight && contains(selection, boxOf(camera.cellAt(spot)))) return carrying(app, spot);
  if (tool === 'select') return selecting(app, spot);
  if (selection) return { end: () => editor.release() };
  // A single cell cannot be seen from this far out.
  if (camera.scale > 0) return panning(app);
  if (editor.isAsking && !isRight) return asking(app, panel, spot);
  return drawing(app, spot, isRight || tool === 'erase');
}

function cursorStyle({ editor, camera }: App): string {
  const { stamp, tool, selection, anchor, cursor, isAsking } = editor;
  if (stamp) return 'copy';
  if (tool === 'pan') return 'grab';
  if (selection && !anchor && cursor && contains(selection, boxOf(cursor))) return 'move';
  if (tool === 'select' || selection) return 'cell';
  if (camera.scale > 0) return 'grab';
  return isAsking ? 'help' : 'crosshair';
}

export function listenToPointers(app: App, panel: Panel): void {
  const { canvas, camera, editor } = app;
  const down = new Map<number, Spot>();
  let gesture: Gesture | undefined;
  /** The last press, if it was on something that has gone: a stamp that has landed, or a button over the board. */
  let spent: PointerEvent | undefined;

  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: ((clientX - left) * camera.width) / width, y: ((clientY - top) * camera.height) / height };
  }

  function finish(isKept: boolean): void {
    const ended = gesture;
    camera.isHeld = down.size > 0;
    gesture = undefined;
    app.attempt(() => ended?.end?.(isKept));
  }

  function pinch(spot: Spot, last: Spot, other: Spot): void {
    panning(app).move!({ x: spot.x / 2, y: spot.y / 2 }, { x: last.x / 2, y: last.y / 2 });
    const between = { x: (spot.x + other.x) / 2, y: (spot.y + other.y) / 2 };
    camera.zoomBy(Math.max(1, distance(spot, other)) / Math.max(1, distance(last, other)), between);
  }

  addEventListener(
    'pointerup',
    (event) => (spent = event.target !== canvas || editor.stamp ? event : undefined),
    true,
  );

  canvas.addEventListener('pointerdown', (event) => {
    if (spent && isDoubleClick(spent, event)) return;
    const spot = spotOf(event);
    camera.isHeld = true;
    // Ctrl+C would otherwise copy text that was selected earlier, and not cells.
    getSelection()?.removeAllRanges();
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, spot);
    if (down.size > 1) return finish(false);
    editor.pointAt(camera.cellAt(spot));
    gesture = gestureFor(app, panel, event, spot);
  });

  canvas.addEventListener('pointermove', (event) => {
    const { pointerId } = event;
    const reports = (down.size === 1 && event.getCoalescedEvents?.()) || [];
    for (const spot of (reports.length > 0 ? reports : [event]).map(spotOf)) {
      const last = down.get(pointerId);
      if (!last) continue;
      const other = [...down].find(([id]) => id !== pointerId);
      down.set(pointerId, spot);
      if (other) pinch(spot, last, other[1]);
      else (gesture ?? panning(app)).move?.(spot, last);
    }
    if (gesture || down.size === 0) editor.pointAt(camera.cellAt(spotOf(event)));
    canvas.style.cursor = cursorStyle(app);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => down.delete(pointerId) && finish(type === 'pointerup'));
  }
  canvas.addEventListener('pointerleave', () => editor.stamp || editor.pointAt(undefined));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // Even with touch-action: none, Chromium ends a quick drag with an unseen fling that swallows the next tap.
  canvas.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  // The middle button would otherwise scroll on Windows, and paste on Linux.
  for (const type of ['mousedown', 'mouseup'] as const) {
    canvas.addEventListener(type, (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  }

  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    const spot = spotOf(event);
    const travel = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_LINE;
    const isPinch = event.ctrlKey && Math.abs(travel) < WHEEL_LINE;
    const before = camera.cellSize;
    camera.zoomBy(2 ** (-travel / (isPinch ? PINCH_DOUBLING : WHEEL_DOUBLING)), spot);
    // Small sizes lie far apart, and a notch of the wheel should always show.
    if (camera.cellSize === before && Math.abs(travel) >= 100) camera.zoomSteps(-Math.sign(travel), spot);
  };
  canvas.addEventListener('wheel', zoom, { passive: false });
}
