import { explainCell } from '../../src/analysis/why';
import { advance } from '../../src/engine/Simulation';
import { drawn } from '../support/pictures';
import { GRIDS, RULES, soup, under } from './worlds';

const sentenceOf = (rule, picture) => explainCell(under(rule, drawn(picture)), 1n, 1n).sentence;

test.each([
  [
    '... .O. ...',
    'This cell is alive and has no live neighbours. With fewer than 2 it is too lonely, so it dies.',
  ],
  [
    '... OOO ...',
    'This cell is alive and has 2 live neighbours. With 2 or 3 it is just right, so it survives.',
  ],
  [
    'O.O .O. O.O',
    'This cell is alive and has 4 live neighbours. With more than 3 it is too crowded, so it dies.',
  ],
  [
    'OOO ... ...',
    'This cell is dead and has 3 live neighbours. Exactly 3 bring a cell to life, so it is born.',
  ],
  [
    'O.. ... ...',
    'This cell is dead and has 1 live neighbour. It takes exactly 3 to bring a cell to life, so it stays dead.',
  ],
])('in Life, %s', (picture, sentence) => expect(sentenceOf('Life', picture)).toBe(sentence));

test.each([
  ['HighLife', 'OOO ... OOO', 'a dead cell is born with 3 or 6, so it is born.'],
  ['Seeds', '... OOO ...', 'a live cell never survives, so it dies.'],
  ['B2-a/S12', 'OO. ... ...', 'this arrangement (2a) gives a dead cell, so it stays dead.'],
  ['B2-a/S12', 'O.. ... ...', 'is born with some arrangements of 2, so it stays dead.'],
  ['B2/S34H', 'OOO ... O..', 'has 2 live neighbours among the 6 that count'],
  ['B1/S1V', 'OOO ... ...', 'has 1 live neighbour among the 4 that count'],
  ['B03/S23', '... ... ..O', 'cells that differ from the background'],
])('under %s, %s', (rule, picture, words) => expect(sentenceOf(rule, picture)).toContain(words));

test('neighbours are given where they really lie', () => {
  const world = under('Life:T10,10', drawn('O', 4, 4).union(drawn('O', -4, -5)));
  expect(explainCell(world, -5n, -5n)).toMatchObject({
    count: 2,
    around: 0b100001000,
    neighbours: [
      { x: '4', y: '4' },
      { x: '-4', y: '-5' },
    ],
  });
  expect(() => explainCell(world, 5n, 0n)).toThrow('not on the grid');
});

test('places may pass 2^53', () => {
  const far = 10n ** 30n;
  const { neighbours } = explainCell(under('Life', drawn('O').translate(far, 0n)), far + 1n, 0n);
  expect(neighbours).toEqual([{ x: `${far}`, y: '0' }]);
});

test('a cell that was loaded off the grid is a neighbour', () => {
  const { neighbours, willLive, sentence } = explainCell(under('Life:P4,4', drawn('O O O', 2, -1)), 1n, 0n);
  expect([neighbours.map(({ x }) => x), willLive]).toEqual([['2', '2', '2'], true]);
  expect(sentence).toMatch(/^Cells that were loaded off the grid.*3 live neighbours/);
});

test.each(
  GRIDS.flatMap((grid) => [
    [grid, 0],
    [grid, 2],
  ]),
)('every fate agrees with Board on %s, overfilled by %i', (grid, margin) => {
  RULES.forEach((rule, seed) => {
    const { left, top, width, height } = under(`${rule}:${grid}`).topology;
    const world = {
      ...under(`${rule}:${grid}`, soup(seed, (width || 9) + 2 * margin, (height || 9) + 2 * margin)),
      generation: BigInt(seed),
    };
    const next = advance(world, 1n, { engine: 'board' }).pattern;
    for (let x = BigInt(left); x < left + (width || 5); x++) {
      for (let y = BigInt(top); y < top + (height || 5); y++) {
        const { alive, willLive, sentence } = explainCell(world, x, y);
        const said = /it (survives|is born)\.$/.test(sentence);
        expect([alive, willLive, said]).toEqual([
          world.pattern.isAlive(x, y),
          next.isAlive(x, y),
          next.isAlive(x, y),
        ]);
      }
    }
  });
});
