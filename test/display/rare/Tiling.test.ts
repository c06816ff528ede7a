import { TILINGS } from '../../../src/display/rare/Tiling';
import { tilingNameOf } from '../../../src/display/tilingName';
import { areaOf } from '../../../src/display/view';
import { combined, oriented } from '../../../src/game/placement';
import { Stroke } from '../../../src/client/input/Stroke';
import { simulate } from '../../../src/engine/Simulation';
import { ruleAndGridOf } from '../../../src/life/notation/ruleAndGrid';
import { box, contains } from '../../../src/life/pattern/Box';
import { Camera } from '../../../src/viewer/board/Camera';
import { areaShownBy, showArea } from '../../../src/viewer/element/areas';
import { soup, under } from '../../analysis/worlds';

const { hexagonal, triangular } = TILINGS;
const FAR = 2n ** 200n + 7n;
const HEXAGONAL_FILE =
  '@RULE Six\n@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:none\n0,1,0,0,0,0,0,1\n';

test.each([
  ['B3/S23', undefined],
  ['B2/S013V', undefined],
  ['WireWorld', undefined],
  ['B2/S34H', 'hexagonal'],
  ['B2o/S2m34H', 'hexagonal'],
  ['34/2/4H', 'hexagonal'],
  ['B2/S34HHistory', 'hexagonal'],
  ['B2/S34HSuper', 'hexagonal'],
  ['MAPFgFoF2gXgH5oF4B+gH4A6A', 'hexagonal'],
  ['B45/S34L', 'triangular'],
])('the tiling of %s is %s', (rule, name) => expect(tilingNameOf(ruleAndGridOf(rule).rule)).toBe(name));

test('a rule file on the six neighbours has hexagons', () =>
  expect(tilingNameOf(ruleAndGridOf('Six', HEXAGONAL_FILE).rule)).toBe('hexagonal'));

const cornersOf = (tiling, x, y) => tiling.outline(x, y, 1, 1).map((corner) => tiling.toScreen(...corner));
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

test.each([
  ['hexagon', hexagonal, 0, 6, '-1,-1 0,-1 -1,0 1,0 0,1 1,1'],
  ['triangle that points down', triangular, 0, 3, '0,-1 -1,0 1,0'],
  ['triangle that points up', triangular, -1, 3, '-1,0 1,0 0,1'],
])('a %s is regular, and shares an edge with each nearest neighbour', (_, tiling, x, sides, neighbours) => {
  const corners = cornersOf(tiling, x, 0);
  expect(corners).toHaveLength(sides);
  for (const [at, corner] of corners.entries()) {
    expect(distance(corner, corners.at(at - 1))).toBeCloseTo(distance(corners[0], corners[1]));
    expect(distance(corner, corners.at(at - 2))).toBeCloseTo(distance(corners[0], corners[2]));
  }
  const shared = (dx, dy) =>
    cornersOf(tiling, x + dx, dy).filter((other) => corners.some((own) => distance(own, other) < 1e-9))
      .length;
  const offsets = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
  expect(offsets.filter(([dx, dy]) => shared(dx, dy) === 2).join(' ')).toBe(neighbours);
});

/** By the number of edges that a ray crosses. */
const isInside = (corners, x, y) =>
  corners.filter(([ax, ay], at) => {
    const [bx, by] = corners.at(at - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  }).length %
    2 ===
  1;

describe.each([hexagonal, triangular])('$name', (tiling) => {
  function cameraAt(view) {
    const camera = new Camera();
    camera.resize(801, 600, 1);
    camera.show(view);
    camera.setTiling(tiling);
    return camera;
  }
  const cellBox = ({ x, y }) => box(x, y, 1, 1);
  const isOnCanvas = ({ x, y }) => x >= 0 && x <= 801 && y >= 0 && y <= 600;
  const cornerCells = ({ x, y, width, height }) =>
    [x, x + width - 1n].flatMap((x) => [y, y + height - 1n].map((y) => ({ x, y })));

  test('the cell at a point is the one whose outline holds it, and a box’s outline holds just its cells', () => {
    const outline = tiling.outline(-1, -2, 3, 4);
    const wrong = [];
    for (let y = -3.013; y < 3; y += 0.11) {
      for (let x = -3.007; x < 3; x += 0.13) {
        const [column, row] = tiling.cellAt(x, y);
        const isInBox = column >= -1 && column < 2 && row >= -2 && row < 2;
        if (!isInside(tiling.outline(column, row, 1, 1), x, y) || isInside(outline, x, y) !== isInBox)
          wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
  });

  test('far out, a press just inside any corner hits that cell, and zooming keeps it there', () => {
    const camera = cameraAt({ x: FAR, y: -FAR, cellSize: 48 });
    camera.pan(3.3, -7.7);
    for (const [dx, dy] of [
      [2n, -1n],
      [3n, -1n],
    ]) {
      const cell = { x: FAR + dx, y: -FAR + dy };
      const spot = camera.spotOf(cell);
      const [x, y] = [Number(cell.x & 1n), Number(cell.y & 1n)];
      const middle = tiling.toScreen(x + 0.5, y + 0.5);
      for (const [right, down] of cornersOf(tiling, x, y)) {
        const pointer = {
          x: spot.x + 24 + 40 * (right - middle[0]),
          y: spot.y + 24 + 40 * (down - middle[1]),
        };
        expect(camera.cellAt(pointer)).toEqual(cell);
        camera.zoomBy(2 ** -80, pointer);
        camera.zoomBy(2 ** 80, pointer);
        expect(camera.cellAt(pointer)).toEqual(cell);
      }
    }
  });

  test.each([64, 5, 1, 2 ** -40])(
    'at %d px a cell the window covers the canvas, and the area is on it',
    (cellSize) => {
      const camera = cameraAt({ x: FAR, y: -FAR, cellSize });
      for (let pans = 0; pans < 8; pans++) {
        camera.pan(13.7, 29.3);
        for (const [x, y] of [
          [0, 0],
          [801, 0],
          [0, 600],
          [801, 600],
        ])
          expect(contains(areaOf(camera.window), cellBox(camera.cellAt({ x, y })))).toBe(true);
        expect(cornerCells(camera.area).every((cell) => isOnCanvas(camera.spotOf(cell)))).toBe(true);
      }
    },
  );

  test.each([9n, 500n, 10n ** 40n])(
    'a fit of %d cells a side is made again when the tiling comes',
    (side) => {
      const camera = new Camera();
      const area = box(FAR, -5, side, side);
      camera.resize(801, 600, 1);
      camera.fit(area, 64);
      camera.setTiling(tiling);
      expect(cornerCells(area).every((cell) => isOnCanvas(camera.spotOf(cell)))).toBe(true);
    },
  );

  test('the area that a viewer reports brings back the same view', () => {
    const [camera, other] = [
      cameraAt({ x: 40n, y: -9n, cellSize: 12 }),
      cameraAt({ x: 0n, y: 0n, cellSize: 1 }),
    ];
    showArea(other, areaShownBy(camera));
    const [here, there] = [camera, other].map((each) => each.spotOf({ x: 50n, y: 0n }));
    expect(Math.hypot(here.x - there.x, here.y - there.y)).toBeLessThan(2);
    expect(other.cellSize).toBe(12);
  });
});

test.each(['1', 'h', 'v'])('hexagons run alike after the move that stands for %s', (move) => {
  const moves = combined(hexagonal.symmetries[move]);
  const after = (cells) => {
    const engine = simulate(under('B2/S34H', cells));
    engine.advance(6n);
    return engine.pattern();
  };
  const cells = soup(1, 12);
  expect(oriented(cells, moves).equals(cells)).toBe(false);
  expect(after(cells).isEmpty).toBe(false);
  expect(after(oriented(cells, moves)).equals(oriented(after(cells), moves))).toBe(true);
});

test('a stroke among hexagons steps only between cells that touch', () => {
  const stroke = new Stroke({ x: 0n, y: 0n }, 1, false);
  for (const [x, y] of [
    [7n, -7n],
    [-2n, -3n],
    [9n, 4n],
    [8n, 5n],
  ])
    stroke.extendTo({ x, y }, true);
  const steps = stroke.corners
    .slice(1)
    .map(([x, y], at) => `${x - stroke.corners[at][0]},${y - stroke.corners[at][1]}`);
  expect(['-1,-1', '0,-1', '-1,0', '1,0', '0,1', '1,1']).toEqual(expect.arrayContaining(steps));
  expect(stroke.corners.at(-1)).toEqual([8, 5]);
});
