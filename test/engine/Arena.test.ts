import { Arena } from '../../src/engine/arena/Arena';
import { simulate } from '../../src/engine/Simulation';
import { patternOf } from '../../src/life/pattern/PatternBuilder';
import { Rule } from '../../src/life/Rule';
import { RULES, soup, under } from '../analysis/worlds';
import { drawn, GLIDER } from '../support/pictures';

test.each(RULES)('under %s it has the cells of Board, for one pattern after another', (rule) => {
  const arena = new Arena(under(rule, soup(0, 1)).rule);
  // The first lies across several tiles.
  for (const pattern of [soup(1, 60), soup(2, 16)]) {
    const board = simulate(under(rule, pattern), { engine: 'board' });
    arena.load(pattern.cells());
    for (const generations of [2, 12, 36]) {
      board.advance(BigInt(generations));
      expect(arena.advance(generations)).toBe(Number(board.population()));
      expect(patternOf(arena.cells()).cells()).toEqual(board.pattern().cells());
    }
  }
});

test('says when a pattern has left it, and can then be used again', () => {
  const arena = new Arena(Rule.LIFE);
  arena.load(drawn(GLIDER).cells());
  expect([arena.advance(50_000), arena.advance(10_000)]).toEqual([5, undefined]);
  arena.load(drawn(GLIDER).cells());
  arena.advance(400);
  expect(patternOf(arena.cells()).cells()).toEqual(drawn(GLIDER, 100, 100).cells());
});

describe('escaped gliders', () => {
  const after = (pattern, generations, rule = 'B3/S23') => {
    const board = simulate(under(rule, pattern), { engine: generations < 20 ? 'board' : 'tiles' });
    board.advance(BigInt(generations));
    return board.pattern();
  };
  const BLOCK = drawn('OO OO').cells();
  const WAYS = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ];

  /** What is left once the arena has had several chances to take them, and how many it took. */
  function taking(cells, rule = 'B3/S23', turns = 20) {
    const arena = new Arena(under(rule, patternOf(cells)).rule);
    arena.load(cells);
    let [taken, left] = [0, 0];
    for (let turn = 0; turn < turns; turn++) {
      arena.advance(6);
      taken += arena.takeEscapedGliders();
      left = arena.advance(6);
    }
    return { taken, left };
  }

  test.each([0, 1, 2, 3])(
    'one in phase %s is taken only if nothing lies ahead, whichever way it flies',
    (phase) => {
      for (const [dx, dy] of WAYS) {
        const glider = after(drawn(GLIDER), phase)
          .cells()
          .map(([x, y]) => [dx * x, dy * y]);
        const blockAt = (along) => BLOCK.map(([x, y]) => [x + dx * along, y + dy * along]);
        expect(taking([...glider, ...blockAt(-70)], 'B3/S23', 1)).toEqual({ taken: 1, left: 4 });
        expect(taking([...glider, ...blockAt(100)])).toEqual({ taken: 0, left: 9 });
      }
    },
  );

  test('none is taken under a rule in which something could catch it', () => {
    expect(taking(drawn(GLIDER).cells(), 'B36/S23').taken).toBe(1);
    expect(taking(drawn(GLIDER).cells(), 'B3/S234w')).toEqual({ taken: 0, left: 5 });
  });

  test('with them, a soup has the population that it would have had', () => {
    let all = 0;
    for (let seed = 0; seed < 40; seed++) {
      const { taken, left } = taking(soup(seed, 16).cells(), 'B3/S23', 200);
      expect(left + 5 * taken).toBe(Number(after(soup(seed, 16), 2400).population));
      all += taken;
    }
    expect(all).toBeGreaterThan(20);
  });
});
