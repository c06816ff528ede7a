import { fingerprintOf } from '../../src/analysis/cells';
import { SparseStepper } from '../../src/analysis/SparseStepper';
import { advance } from '../../src/engine/Simulation';
import { GRIDS, named, orientationsOf, RULES, soup, under } from './worlds';

describe.each([...GRIDS, 'T0,0', 'T1,1', 'K2*,3', 'C2,2', 'S2'])('on the grid %s', (grid) => {
  test.each(RULES)('a list of cells steps like a Board under %s', (rule) => {
    for (let seed = 0; seed < 4; seed++) {
      const { topology } = under(`${rule}:${grid}`);
      let world = under(`${rule}:${grid}`, soup(seed, topology.width || 9, topology.height || 9));
      const stepper = SparseStepper.of(world);
      let cells = stepper.cellsOf(world.pattern);
      for (let time = 0; time < 6; time++) {
        cells = stepper.step(cells, time);
        world = advance(world, 1n, { engine: 'board' });
        expect(stepper.patternOf(cells).cells()).toEqual(world.pattern.cells());
      }
    }
  });
});

test('a fingerprint ignores place and orientation, and nothing else', () => {
  const printOf = (pattern) => fingerprintOf(SparseStepper.of(under('Life', pattern)).cellsOf(pattern));
  const far = named('acorn').pattern.translate(10n ** 30n, -7n);
  expect(new Set(orientationsOf(far).map(printOf)).size).toBe(1);
  expect(new Set(Array.from({ length: 500 }, (_, seed) => printOf(soup(seed, 7)))).size).toBe(500);
});
