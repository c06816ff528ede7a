// Under some rules a pattern that is moved by one cell is another pattern.
import { identifyWhole } from '../../src/analysis/states/identify';
import { advance } from '../../src/engine/Simulation';
import { readPattern } from '../../src/formats/read';
import { writePattern } from '../../src/formats/write';
import { applyEdit } from '../../src/game/edits';
import { centredOnGrid } from '../../src/game/fitting';
import { cellsAfter } from '../../src/game/timing/running';
import { Pattern } from '../../src/life/pattern/Pattern';
import { stampUnder } from '../../src/life/states/conversion';
import { Topology } from '../../src/life/Topology';

const CRITTERS = 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0';
const BILLIARDS = 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15';
const open = (text) => readPattern(text).world;
const PLACES = [
  [0n, 0n],
  [1n, 0n],
  [0n, -1n],
  [-3n, 5n],
];

describe.each([
  ['triangles', 'x = 5, y = 4, rule = B45/S34L\nb3o$2o2bo$o2b2o$b2o!', 7],
  ['blocks', `x = 3, y = 5, rule = ${CRITTERS}\n$bo$2bo$2bo$bo!`, 4],
])('a ship of %s', (_, text, period) => {
  const ship = open(text);
  const expectShip = (world) => expect(identifyWhole(world)).toMatchObject({ kind: 'spaceship', period });

  test('is still a ship wherever it is placed or moved, and however it is mirrored', () => {
    for (const [at, [x, y]] of PLACES.entries()) {
      const moves = [[], ['h'], ['v'], ['2']][at];
      expectShip(
        applyEdit({ ...ship, pattern: Pattern.EMPTY }, { kind: 'place', x, y, moves }, ship.pattern),
      );
      expectShip(applyEdit(ship, { kind: 'move', area: ship.pattern.bounds, x: y, y: x, moves }));
    }
  });

  test('is still a ship in the middle of a grid', () => {
    for (const width of [20, 21, 22, 23]) {
      const centred = centredOnGrid({ ...ship, topology: new Topology('plane', width, 22) });
      expectShip({ ...centred, topology: Topology.PLANE });
    }
  });

  test('is still a ship in a file that has a grid and no position', () => {
    expectShip({ ...open(text.replace('\n', ':T20,20\n')), topology: Topology.PLANE });
  });

  test.each([0n, 2n, 4n, 6n])('opens again from generation %i, even without its position', (generations) => {
    const later = advance(ship, generations);
    for (const format of ['rle', 'mc'])
      expect(open(writePattern(format, later).text).pattern.equals(later.pattern)).toBe(true);
    expectShip(open(writePattern('rle', later).text.replace(/^#CXRLE.*\n/, '')));
  });

  test('runs back', () => {
    expect(cellsAfter(advance(ship, 6n), -6n).equals(ship.pattern)).toBe(true);
  });
});

test('a ball keeps its direction between odd and even generations', () => {
  const ball = open(`x = 1, y = 1, rule = ${BILLIARDS}\no!`);
  const odd = advance(ball, 1n);
  const placed = (stamp, world) =>
    applyEdit(
      { ...world, pattern: Pattern.EMPTY },
      { kind: 'place', x: 4n, y: 7n, moves: [] },
      stampUnder(stamp, world.rule),
    );
  const withoutPlace = open(writePattern('rle', odd).text.replace(/^#CXRLE.*\n/, ''));
  for (const world of [placed(ball, odd), placed(odd, ball), placed(odd, odd), withoutPlace])
    expect(identifyWhole(world)).toMatchObject({ period: 2, dx: 2, dy: 2 });
});

test('a shape that comes back on triangles of the other kind has not repeated', () => {
  // A triangle is born from the one across its flat side, so a lone one hops there and back.
  const hopper = open('x = 1, y = 1, rule = R1,C2,S,B1,N@40L\no!');
  expect(identifyWhole(hopper)).toMatchObject({ kind: 'oscillator', period: 2 });
});

test('a pattern at the edge of a grid is written without a margin, and opens whole', () => {
  const world = open('#CXRLE Pos=-5,-5\nx = 10, y = 1, rule = B45/S34L:T10,10\no8bo!');
  expect(open(writePattern('rle', world).text).pattern.equals(world.pattern)).toBe(true);
});
