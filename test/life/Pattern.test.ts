import fc from 'fast-check';
import { box } from '../../src/life/pattern/Box';
import { Pattern } from '../../src/life/pattern/Pattern';
import { PatternBuilder, patternOf } from '../../src/life/pattern/PatternBuilder';
import { join } from '../../src/life/pattern/quadtree';
import { raster } from '../../src/life/pattern/raster';
import { drawn, GLIDER } from '../support/pictures';

const near = fc.integer({ min: -70, max: 70 });
const lists = fc.uniqueArray(fc.tuple(near, near), { maxLength: 300, size: 'max', selector: String });
// Built elsewhere and moved back, so that the tree lies at any offset.
const samples = fc.tuple(lists, near, near).map(([cells, dx, dy]) => ({
  cells,
  pattern: patternOf(cells.map(([x, y]) => [x - dx, y - dy])).translate(BigInt(dx), BigInt(dy)),
}));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });
const expectCells = (pattern, cells) =>
  expect(pattern.cells().map(String).sort()).toEqual([...new Set(cells.map(String))].sort());

test('a pattern knows its cells, population and bounds', () =>
  check(samples, ({ cells, pattern }) => {
    expectCells(pattern, cells);
    expect(pattern.population).toBe(BigInt(cells.length));
    expect(cells.every(([x, y]) => pattern.isAlive(BigInt(x), BigInt(y)))).toBe(true);
    const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const bounds = cells.length ? box(x, y, Math.max(...xs) - x + 1, Math.max(...ys) - y + 1) : null;
    expect(pattern.bounds).toEqual(bounds);
  }));

test('patterns turn and flip', () =>
  check(samples, ({ cells, pattern }) => {
    expectCells(
      pattern.turn(),
      cells.map(([x, y]) => [-1 - y, x]),
    );
    expectCells(
      pattern.flipLeftRight(),
      cells.map(([x, y]) => [-1 - x, y]),
    );
    expectCells(
      pattern.flipTopBottom(),
      cells.map(([x, y]) => [x, -1 - y]),
    );
  }));

test('patterns combine as sets do', () =>
  check(samples, samples, (a, b) => {
    const only = (first, second) =>
      first.cells.filter((cell) => !second.cells.map(String).includes(`${cell}`));
    expectCells(a.pattern.union(b.pattern), [...a.cells, ...b.cells]);
    expectCells(a.pattern.subtract(b.pattern), only(a, b));
    expectCells(a.pattern.toggle(b.pattern), [...only(a, b), ...only(b, a)]);
    expect(a.pattern.equals(patternOf(a.cells))).toBe(true);
  }));

test('cropping and erasing split a pattern along a box', () =>
  check(samples, near, near, fc.nat(90), fc.nat(90), ({ cells, pattern }, left, top, width, height) => {
    const isInside = ([x, y]) => x >= left && x < left + width && y >= top && y < top + height;
    expectCells(pattern.crop(box(left, top, width, height)), cells.filter(isInside));
    expectCells(
      pattern.erase(box(left, top, width, height)),
      cells.filter((cell) => !isInside(cell)),
    );
  }));

test('a raster lights each dot that holds a cell', () =>
  check(lists, fc.nat(6), fc.integer({ min: -9, max: 2 }), (cells, scale, corner) => {
    const origin = BigInt(corner << scale);
    const expected = new Uint8Array(20 * 15);
    for (const [x, y] of cells) {
      const [column, row] = [(x >> scale) - corner, (y >> scale) - corner];
      if (column >= 0 && column < 20 && row >= 0 && row < 15) expected[row * 20 + column] = 1;
    }
    expect(raster(patternOf(cells), { x: origin, y: origin, columns: 20, rows: 15, scale })).toEqual(
      expected,
    );
  }));

test('a long run is a few shared squares', () => {
  const builder = new PatternBuilder();
  builder.addRun(0, 3, 2 ** 20);
  const pattern = builder.build();
  expect(pattern.bounds).toEqual(box(0, 3, 2 ** 20, 1));
  expect(pattern.root.nw).toBe(pattern.root.ne);
});

test('a pattern of 4^80 gliders is edited and drawn without being expanded', () => {
  let root = drawn(GLIDER).squareAt(0n, 0n, 4);
  for (let level = 0; level < 80; level++) root = join(root, root, root, root);
  const huge = new Pattern(root, 3n, -5n);
  expect(huge.turn().population).toBe(5n * 4n ** 80n);
  expect(huge.union(huge.translate(7n, 7n)).population).toBe(10n * 4n ** 80n);
  expect(
    huge
      .crop(box(3n + 2n ** 70n, -5, 16, 16))
      .moveTo(0n, 0n)
      .cells(),
  ).toEqual(drawn(GLIDER).cells());
  expect([...raster(huge, { x: 3n, y: -5n, columns: 3, rows: 1, scale: 83 })]).toEqual([1, 1, 0]);
  expect(() => huge.cells()).toThrow(/too many/);
});
