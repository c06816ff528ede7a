import { TILINGS } from '../../../src/display/rare/Tiling';
import { fillScanlines } from '../../../src/viewer/rare/scanlines';

const [COLUMNS, ROWS, GROUND] = [14, 10, 1];

describe.each(Object.values(TILINGS))('$name', (tiling) => {
  test.each([
    [3, 0, [20.21, 4.13]],
    [5, 1, [-7.37, -11.61]],
    [8, -3, [3.43, -2.29]],
  ])(
    'at %i px a cell, each pixel has the colour of the cell that a click there hits',
    (dotPixels, left, corner) => {
      const cells = Uint32Array.from({ length: COLUMNS * ROWS }, (_, at) => (at % 3 ? at + 2 : GROUND));
      const image = { width: 60, height: 50, data: new Uint8ClampedArray(60 * 50 * 4) };
      const frame = {
        pixels: cells.buffer,
        window: { x: BigInt(left), y: 0n, columns: COLUMNS, rows: ROWS, scale: 0 },
      };
      fillScanlines(image, frame, tiling, { corner, dotPixels, ground: GROUND });
      const expected = Uint32Array.from({ length: 60 * 50 }, (_, at) => {
        const spot = [at % 60, Math.floor(at / 60)].map(
          (pixel, axis) => (pixel + 0.5 - corner[axis]) / dotPixels,
        );
        const [across, down] = tiling.toCells(...spot);
        const [column, y] = tiling.cellAt(left + across, down);
        const x = column - left;
        return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS ? cells[y * COLUMNS + x] : GROUND;
      });
      expect(new Uint32Array(image.data.buffer)).toEqual(expected);
    },
  );
});
