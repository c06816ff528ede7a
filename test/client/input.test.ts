import fc from 'fast-check';
import { Stroke } from '../../src/client/input/Stroke';
import { combined, oriented } from '../../src/game/placement';
import { drawn } from '../support/pictures';

test('any turns and mirrors come to at most two moves with the same effect', () => {
  const shape = drawn('OO. .O. .OO .O.');
  const shapeAfter = (moves) => oriented(shape, moves).moveTo(0n, 0n).cells();
  const holds = fc.property(fc.array(fc.constantFrom('1', 'h', 'v')), (turns) => {
    const moves = combined(turns);
    expect(moves.length).toBeLessThanOrEqual(2);
    expect(shapeAfter(moves)).toEqual(shapeAfter(turns));
  });
  fc.assert(holds, { seed: 1 });
});

test('a stroke reaches each cell that it is led to without a gap, however far out', () => {
  const far = 10n ** 30n;
  const near = fc.bigInt(-99n, 99n).map((offset) => far + offset);
  const holds = fc.property(fc.array(fc.record({ x: near, y: near })), (cells) => {
    const stroke = new Stroke({ x: far, y: far }, 1, false);
    for (const cell of cells) stroke.extendTo(cell);
    const { corners } = stroke;
    const strides = corners
      .slice(1)
      .map(([x, y], at) => Math.max(Math.abs(x - corners[at][0]), Math.abs(y - corners[at][1])));
    expect(strides.filter((stride) => stride !== 1)).toEqual([]);
    expect(cells.filter((cell) => !stroke.covers(cell))).toEqual([]);
  });
  fc.assert(holds, { seed: 1 });
});
