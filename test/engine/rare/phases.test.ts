import { advance } from '../../../src/engine/Simulation';
import { parseRuleAndGrid } from '../../../src/life/notation/ruleAndGrid';
import { worldOf } from '../../../src/life/pattern/World';
import { SummingRule } from '../../../src/life/rare/neighbourhoods/SummingRule';
import { ManyStateRule } from '../../../src/life/states/ManyStateRule';
import { Topology } from '../../../src/life/Topology';
import { soup } from '../arbitraries';

const scramble = (...numbers) =>
  numbers.reduce((hash, number) => Math.imul(hash ^ (hash >>> 15) ^ Number(number), 0x2c1b3c6d), 7) >>> 12;

class Summed extends SummingRule {
  name = 'Summed';
  states = 3;

  constructor(sums, { alternates = false, ...traits }) {
    super();
    const next = (state, sum, generation) =>
      state || sum || this.fillsGrid ? scramble(state, sum, alternates && generation & 1n) % 3 : 0;
    Object.assign(this, traits, { sums: { ...sums, next } });
    Object.defineProperty(this, 'alternates', { value: alternates });
  }
}

class LookedUp extends ManyStateRule {
  name = 'LookedUp';
  states = 3;
  parity = 'x,y';

  constructor(fillsGrid) {
    super();
    this.fillsGrid = fillsGrid;
  }

  get alternates() {
    return true;
  }

  next(around, generation, parity) {
    const cells = [around(-1, -1), around(0, 0), around(1, 0), around(0, 1)];
    return this.fillsGrid || cells.some(Boolean) ? scramble(...cells, parity, generation & 1n) % 3 : 0;
  }
}

const anyWeight = (dx, dy, parity, generation) => (scramble(dx, dy, parity, generation & 1n) % 7) - 3;
const EVERY_PHASE = { parity: 'x,y', alternates: true };
const RULES = {
  'a look-up by phase': new LookedUp(false),
  'a look-up that fills the grid': new LookedUp(true),
  'weights by phase': new Summed({ weight: anyWeight, values: [0, 1, -2] }, { reach: 2, ...EVERY_PHASE }),
  'weights at range 1': new Summed({ weight: anyWeight }, EVERY_PHASE),
  'weights that fill the grid': new Summed(
    { weight: () => 1, values: [1, 0, 3] },
    { reach: 3, fillsGrid: true },
  ),
  'a peak of weights': new Summed(
    { weight: (dx, dy) => (4 - Math.abs(dx)) * (4 - Math.abs(dy)) },
    { reach: 3 },
  ),
  'runs of weights': new Summed(
    { weight: (dx, dy, parity) => +(Math.abs(dx) <= 3 + (parity % 3 ? dy : -dy) / 2) },
    { reach: 4, parity: 'x+y' },
  ),
  'a count of over 255 cells': new Summed({ weight: () => 1, counted: [1, 0, 0] }, { reach: 8 }),
};

describe.each(Object.entries(RULES))('%s', (_, rule) => {
  const cells = soup(9, 8).union(soup(4, 4).translate(9, 0).inState(2));

  test.each(
    [
      ['', -5, -3, 0n],
      ['', -6, 1, 1n],
      [':T18,19', -7, -9, 1n],
      [':P17,16', -8, -4, 0n],
    ].filter(([grid]) => grid || !rule.fillsGrid),
  )('runs as on StateBoard: "%s" from %i, %i', (grid, x, y, generation) => {
    const { topology = Topology.PLANE } = parseRuleAndGrid(`B3/S23${grid}`);
    const world = worldOf({ rule, topology, generation, pattern: cells.translate(x, y) });
    const generations = rule.reach > 3 ? 2n : 5n;
    const expected = advance(world, generations, { engine: 'board' }).pattern;
    expect(expected.isEmpty).toBe(false);
    for (const engine of rule.reach === 1 && !grid ? ['tiles', 'hashlife'] : ['tiles'])
      expect(advance(world, generations, { engine }).pattern.equals(expected)).toBe(true);
  });
});
