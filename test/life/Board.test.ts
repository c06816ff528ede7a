import { Board } from '../../src/life/Board';
import { CellScanner } from '../../src/life/CellScanner';
import { parseTopology } from '../../src/life/notation/gridNotation';
import { parseRule } from '../../src/life/notation/ruleNotation';
import { cellsOf } from '../support/pictures';

/** Checks a film strip: generations side by side, earliest on the left. */
function expectFilm(film, rule = 'B3/S23', grid = 'P0,0') {
  const rows = film.trim().split('\n');
  const strips = rows.map((row) => row.trim().split(/\s+/));
  const frames = strips[0].map((_, at) => cellsOf(strips.map((strip) => strip[at]).join(' ')));
  let board = new Board(frames[0], parseRule(rule), parseTopology(grid));
  for (const frame of frames.slice(1)) {
    board = board.tick();
    expect(board.cells).toEqual(frame);
  }
}

test('cells with fewer than two neighbours die', () =>
  expectFilm(`
    ....  ....
    .OO.  ....
    ....  ....`));

test('a block survives, and three of its cells give birth to the fourth', () =>
  expectFilm(`
    OO.  OO.  OO.
    O..  OO.  OO.
    ...  ...  ...`));

test('a crowded cell dies', () =>
  expectFilm(`
    .O.  OOO
    OOO  O.O
    .O.  OOO`));

test('a glider moves one cell diagonally in four generations', () =>
  expectFilm(`
    .O..  ....  ....  ....  ....
    ..O.  O.O.  ..O.  .O..  ..O.
    OOO.  .OO.  O.O.  ..OO  ...O
    ....  .O..  .OO.  .OO.  .OOO`));

test('a blinker turns across the edge of a torus', () =>
  expectFilm(
    `
    .OOO.  ..O..  .OOO.
    .....  ..O..  .....
    .....  .....  .....
    .....  ..O..  .....`,
    'B3/S23',
    'T5,4',
  ));

test('a blinker starves against a dead edge', () =>
  expectFilm(
    `
    .OOO.  ..O..  .....
    .....  ..O..  .....
    .....  .....  .....`,
    'B3/S23',
    'P5,3',
  ));

test('under Seeds every live cell dies and two neighbours give birth', () =>
  expectFilm(
    `
    ....  .OO.
    .OO.  ....
    ....  .OO.`,
    'Seeds',
  ));

test('under Just Friends two neighbours give birth only if they do not touch', () =>
  expectFilm(
    `
    .......  .....O.
    OO..O.O  OO...O.
    .......  .....O.`,
    'B2-a/S12',
  ));

test('a tick leaves the earlier board as it was', () => {
  const board = new Board(cellsOf('... OOO ...'));
  expect(board.tick().generation).toBe(1n);
  expect(board.cells).toEqual(cellsOf('... OOO ...'));
});

test('the scanner counts neighbours, past the edges only where they join', () => {
  const cells = cellsOf(`
    OO.O
    ....
    O..O`);
  expect(new CellScanner(cells, parseTopology('P4,3')).liveNeighbours(0, 0)).toBe(1);
  expect(new CellScanner(cells, parseTopology('T4,3')).liveNeighbours(0, 0)).toBe(4);
  expect(new CellScanner(cells, parseTopology('P4,3')).neighbourhood(1, 1)).toBe(0b110_000_100);
});
