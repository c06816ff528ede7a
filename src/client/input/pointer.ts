// What a press on the game's canvas does.
import { contains } from '../../life/pattern/Box';
import type { Spot } from '../../viewer/board/Camera';
import { distance, MIDDLE_BUTTON, Pointers, RIGHT_BUTTON, type Gesture } from '../../viewer/board/Pointers';
import type { App } from '../App';
import type { Panel } from '../page/panel/Panel';
import { boxOf } from './Editor';
import { stampingByFinger } from './stamping';

/** In CSS pixels, how far a press may move and still be a click. */
const CLICK_SLOP = 6;
const DOUBLE_CLICK_MS = 450;
/** A stroke older than this is kept when a second finger starts a pinch. */
const PINCH_MS = 350;

const isDoubleClick = (first: PointerEvent, second: PointerEvent): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
  distance(first, second) < CLICK_SLOP * (second.pointerType === 'touch' ? 3 : 1);

function drawing({ camera, editor, loop }: App, start: Spot, isErasing: boolean, isFinger: boolean): Gesture {
  const stroke = editor.beginStroke(camera.cellAt(start), isErasing);
  const began = performance.now();
  // A finger that rolls a little is still tapping.
  let isDragging = !isFinger;
  return {
    move(spot) {
      isDragging ||= distance(spot, start) >= CLICK_SLOP * camera.density;
      if (isDragging && camera.scale === 0)
        stroke.extendTo(camera.cellAt(spot), camera.tiling?.name === 'hexagonal');
      loop.repaint();
    },
    end: (isCompleted) =>
      editor.endStroke(
        stroke,
        isCompleted || (stroke.corners.length > 1 && performance.now() - began > PINCH_MS),
      ),
  };
}

function selecting({ camera, editor }: App, start: Spot): Gesture {
  editor.deselect();
  editor.set({ anchor: camera.cellAt(start) });
  return { end: (isCompleted) => (isCompleted ? editor.set({ anchor: undefined }) : editor.deselect()) };
}

function draggingSelection({ camera, editor }: App, start: Spot): Gesture {
  const [area, from] = [editor.selection!, camera.cellAt(start)];
  editor.set({ anchor: undefined });
  return {
    move(spot) {
      const { x, y } = camera.cellAt(spot);
      if (editor.selection)
        editor.set({ draggedTo: { ...area, x: area.x + x - from.x, y: area.y + y - from.y } });
    },
    end(isCompleted) {
      const to = editor.draggedTo;
      if (isCompleted && to && (to.x !== area.x || to.y !== area.y)) return editor.moveSelection(to);
      editor.set({ draggedTo: undefined });
    },
  };
}

/** A click explains the cell, and a drag pans. */
function inspecting(app: App, panel: Panel, panning: Gesture, start: Spot): Gesture {
  let isClick = true;
  return {
    move(spot, last) {
      isClick &&= distance(spot, start) < CLICK_SLOP * app.camera.density;
      if (!isClick) panning.move!(spot, last);
    },
    end: (isCompleted) => (isCompleted && isClick ? panel.explain(app.camera.cellAt(start)) : undefined),
  };
}

function gestureFor(
  app: App,
  panel: Panel,
  panning: Gesture,
  { button, altKey, shiftKey, pointerType }: PointerEvent,
  spot: Spot,
): Gesture {
  const { camera, editor } = app;
  const { tool, selection } = editor;
  const isRight = button === RIGHT_BUTTON;
  if (button === MIDDLE_BUTTON || altKey) return panning;
  if (editor.stamp)
    return {
      end: (isCompleted) => (isRight ? editor.deselect() : isCompleted ? editor.placeStamp() : undefined),
    };
  if (shiftKey) return selecting(app, spot);
  if (tool === 'pan') return panning;
  if (selection && !isRight && contains(selection, boxOf(camera.cellAt(spot))))
    return draggingSelection(app, spot);
  if (tool === 'select') return selecting(app, spot);
  if (selection) return { end: () => editor.deselect() };
  // A single cell cannot be seen from this far out.
  if (camera.scale > 0) return panning;
  if (editor.isInspecting && !isRight) return inspecting(app, panel, panning, spot);
  return drawing(app, spot, isRight || tool === 'erase', pointerType === 'touch');
}

function cursorStyle({ editor, camera }: App): string {
  const { stamp, tool, selection, anchor, cursor, isInspecting } = editor;
  if (stamp) return 'copy';
  if (tool === 'pan') return 'grab';
  if (selection && !anchor && cursor && contains(selection, boxOf(cursor))) return 'move';
  if (tool === 'select' || selection) return 'cell';
  if (camera.scale > 0) return 'grab';
  return isInspecting ? 'help' : 'crosshair';
}

export function listenToPointers(app: App, panel: Panel): void {
  const { canvas, camera, editor, loop } = app;
  const pointers = new Pointers(canvas, camera, loop);
  /** The last click, if it placed a stamp or hit a button. The second click of a double click must not draw. */
  let lastOverlayPress: PointerEvent | undefined;
  const recordPress = (event: PointerEvent): unknown =>
    (lastOverlayPress = event.target !== canvas || editor.stamp ? event : undefined);
  addEventListener('pointerup', recordPress, true);

  /** A finger is moving the ghost, which need not lie under it. */
  let isAiming = false;

  pointers.begin = (event, spot) => {
    if (lastOverlayPress && isDoubleClick(lastOverlayPress, event)) return {};
    // Ctrl+C would otherwise copy text that was selected earlier, and not cells.
    getSelection()?.removeAllRanges();
    const isPlainPress = event.button === 0 && !event.altKey;
    isAiming = !!editor.stamp && (event.pointerType === 'touch' || (editor.isNudging && isPlainPress));
    if (!isAiming) editor.pointAt(camera.cellAt(spot));
    const { move, end } = isAiming
      ? stampingByFinger(app, spot)
      : gestureFor(app, panel, pointers.panning, event, spot);
    return {
      move,
      end(isCompleted) {
        isAiming = false;
        app.attempt(() => end?.(isCompleted));
      },
    };
  };
  pointers.onPoint = (spot) => {
    // On its way to a Nudge button, the mouse must leave the ghost where it is.
    if (!isAiming && !(editor.stamp && editor.isNudging)) editor.pointAt(camera.cellAt(spot));
    canvas.style.cursor = cursorStyle(app);
  };
  canvas.addEventListener('pointerleave', () => editor.stamp || editor.pointAt(undefined));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
