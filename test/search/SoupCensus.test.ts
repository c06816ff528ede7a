import { Rule } from '../../src/life/Rule';
import { SoupCensus } from '../../src/search/SoupCensus';
import { drawn } from '../support/pictures';

test('a soup whose gliders leave the arena still gets its lifespan', () => {
  const [counter, rPentomino] = [new SoupCensus(Rule.LIFE), drawn('.OO OO. .O.').cells()];
  expect(counter.lifespanOf(rPentomino, { earliest: 60_000, latest: 60_012 })).toBe(1103);
});
