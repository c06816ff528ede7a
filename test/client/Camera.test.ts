import { areaOf } from '../../src/display/view';
import { box, contains } from '../../src/life/pattern/Box';
import { Topology } from '../../src/life/Topology';
import { Camera } from '../../src/viewer/board/Camera';

const FAR = 2n ** 200n + 7n;

function cameraAt(view, density = 1) {
  const camera = new Camera();
  camera.resize(801, 600, density);
  camera.show(view);
  return camera;
}

test.each([1, 1.5, 3])('cells and pixels agree far out, at a density of %d', (density) => {
  const camera = cameraAt({ x: FAR, y: -FAR, cellSize: 5 }, density);
  camera.pan(3.3, -7.7);
  const cell = { x: FAR + 11n, y: -FAR - 4n };
  const { x, y } = camera.spotOf(cell);
  expect(camera.cellAt({ x: x + 1, y: y + 1 })).toEqual(cell);
  expect(camera.spotOf({ x: cell.x + 1n, y: cell.y }).x - x).toBe(Math.round(5 * density));
});

test('zooming keeps the cell under the pointer, out to 2^100 cells a pixel and back', () => {
  const camera = cameraAt({ x: FAR, y: 0n, cellSize: 64 });
  const pointer = { x: 37, y: 511 };
  const cell = camera.cellAt(pointer);
  camera.zoomBy(2 ** -106, pointer);
  expect(camera.scale).toBe(100);
  camera.zoomBy(2 ** 200, pointer);
  expect(camera.cellSize).toBe(64);
  expect(camera.cellAt(pointer)).toEqual(cell);
});

test.each([3n, 500n, 10n ** 40n])(
  'a fitted area %d cells wide is in view, and the window covers the view',
  (side) => {
    const camera = cameraAt({ x: 0n, y: 0n, cellSize: 16 }, 2);
    const area = box(FAR, -5, side, side);
    camera.fit(area, 32);
    expect(contains(camera.area, area)).toBe(true);
    const corner = camera.cellAt({ x: 800, y: 599 });
    expect(contains(areaOf(camera.window), box(corner.x, corner.y, 1, 1))).toBe(true);
  },
);

test('a bounded grid cannot be panned out of sight', () => {
  const camera = cameraAt({ x: 0n, y: 0n, cellSize: 16 });
  camera.topology = new Topology('torus', 20, 0);
  camera.pan(-16_000, -16_000);
  expect(camera.view).toEqual({ x: 10n, y: 1000n, cellSize: 16 });
});
