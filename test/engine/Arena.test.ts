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
