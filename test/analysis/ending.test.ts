import { endingOf } from '../../src/analysis/ending';
import { Pattern } from '../../src/life/pattern/Pattern';
import { drawn } from '../support/pictures';
import { named, soup, under } from './worlds';

test.each([
  ['diehard', '130', '0'],
  ['r-pentomino', '1103', '116'],
  ['acorn', '5206', '633'],
])('%s ends as published', (name, settlesAt, population) => {
  expect(endingOf(named(name))).toMatchObject({ settlesAt, population });
});

test.each(['block', 'pulsar', 'glider', 'gosper-glider-gun', 'space-rake'])('%s has no ending', (name) => {
  expect(endingOf(named(name))).toBeUndefined();
});

test('nor has an empty board, objects that never meet, or an explosion', () => {
  const apart = drawn('OO OO', -9, -9).union(drawn('.O. ..O OOO'));
  const worlds = [under('Life', Pattern.EMPTY), under('Life', apart), under('B2/S', soup(1, 8))];
  expect(worlds.map((world) => endingOf(world))).toEqual([undefined, undefined, undefined]);
});

test('a glider ends at a wall, and never on a torus', () => {
  const glider = drawn('.O. ..O OOO');
  expect(endingOf(under('Life:P12,12', glider)).objects).toEqual([{ apgcode: 'xs4_33', count: 1 }]);
  expect(endingOf(under('Life:T12,12', glider))).toBeUndefined();
});
