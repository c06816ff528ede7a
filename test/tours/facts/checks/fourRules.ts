import { Rule } from '../../../../src/life/Rule';
import { drawn } from '../../../support/pictures';
import type { Checks } from '../captions';
import { after, countsIn, periodOf, range } from '../running';
import { around, cellAt, neighboursOf, sizeOf, tally, textOf, where } from '../shapes';

const { B, S } = countsIn(Rule.LIFE);

/** The label points at just the cells with these counts, and a tick leaves them alive or dead. */
function expectRule({ cells, marked }, label, { alive, counts, next }) {
  const box = drawn('OOOOO '.repeat(5), -1, -1);
  const ruled = where(
    box,
    (x, y) => cells.isAlive(x, y) === alive && counts.includes(neighboursOf(cells, [x, y])),
  );
  expect(marked(label).map(String).sort().join(' ')).toBe(textOf(ruled));
  for (const cell of ruled.cells()) expect(after(cells, 1).isAlive(...cell)).toBe(next);
  for (const count of counts) expect((alive ? S : B).includes(count)).toBe(next);
}

export function fourRules({ says, cites, statesNoFact }: Checks) {
  statesNoFact('Nobody is steering this.', 'What does it become?', 'But first, can you steer one?');
  cites(
    'It all comes from four short rules: the Game of Life, which John Conway invented in 1970.',
    'Life',
    /John Conway in 1970/,
    ({ world }) => expect(world.rule.equals(Rule.LIFE)).toBe(true),
  );
  says(
    'The board is made of squares called cells. Each is alive or dead, and has eight neighbours.',
    (step) => {
      const numbered = range(8, 1).flatMap((number) => step.marked(`${number}`));
      expect(numbered.sort()).toEqual(around(step.cells.cells()[0]).sort());
    },
  );
  says('Here are five live cells. Each number says how many live neighbours that cell has.', (step) =>
    expect([sizeOf(step.cells), step.counts]).toEqual([5, true]),
  );
  says('Rule 1: a live cell with fewer than two live neighbours dies of loneliness.', (step) =>
    expectRule(step, 'Lonely', { alive: true, counts: [0, 1], next: false }),
  );
  says('Rule 2: a live cell with two or three live neighbours stays alive.', (step) =>
    expectRule(step, 'Stay alive', { alive: true, counts: [2, 3], next: true }),
  );
  says('Rule 3: a live cell with more than three live neighbours dies of crowding.', (step) =>
    expectRule(step, 'Crowded', { alive: true, counts: range(5, 4), next: false }),
  );
  says('Rule 4: a dead cell with exactly three live neighbours is born.', (step) => {
    expectRule(step, 'Born', { alive: false, counts: [3], next: true });
    expect(B).toEqual([3]);
  });
  says(
    'Every cell follows the rules at the same moment. That is one tick, and it makes the next generation.',
    ({ from, generation, cells, start, marked }) => {
      expect([from, generation]).toEqual([0, 1]);
      expect(marked('Born').sort()).toEqual(cells.subtract(start).cells().sort());
    },
  );
  says(
    'Some shapes never change. In the block, every live cell has three neighbours, and no dead cell has enough to be born.',
    ({ cells }) => {
      expect([tally(cells), periodOf(cells)]).toEqual([{ block: 1 }, 1]);
      for (const place of cells.cells().flatMap(around)) {
        if (cells.isAlive(...place)) expect(neighboursOf(cells, place)).toBe(3);
        else expect(neighboursOf(cells, place)).toBeLessThan(3);
      }
    },
  );
  says('Some shapes repeat. A row of three flips between flat and upright for ever.', ({ at }) =>
    expect(range(3).map(at).map(textOf)).toEqual(
      [drawn('OOO'), drawn('O O O', 1, -1), drawn('OOO')].map(textOf),
    ),
  );
  says('Tap a cell to make this row four long, and press Tick a few times.', ({ cells, shows }) => {
    expect(cells.equals(drawn('OOO'))).toBe(true);
    for (const x of [-1, 3]) {
      const end = after(cells.union(cellAt(x, 0)), 3);
      expect([tally(end), shows(end)]).toEqual([{ beehive: 1 }, true]);
    }
  });
  says('A row of four turns into a beehive in two ticks, and then keeps still.', ({ start, at }) => {
    expect(start.equals(drawn('OOOO'))).toBe(true);
    expect([tally(at(1)), tally(at(2)), periodOf(at(2))]).toEqual([{ other: 6 }, { beehive: 1 }, 1]);
  });
  says(
    'Back to our five cells. After four ticks they have the same shape again, one cell down and one to the right.',
    ({ start, cells, generation, marked }, earlier) => {
      expect(start.equals(earlier.find(({ caption }) => caption.startsWith('Rule 1')).cells)).toBe(true);
      expect([generation, textOf(cells)]).toEqual([4, textOf(start.translate(1, 1))]);
      expect(marked('Started here').map((cell) => start.isAlive(...cell))).toEqual([true]);
    },
  );
  says('So they do it again, and again, for ever. This is the glider.', ({ start, cells, generation }) => {
    expect(textOf(cells)).toBe(textOf(start.translate(generation / 4, generation / 4)));
    expect(tally(cells)).toEqual({ glider: 1 });
  });
  says(
    'No rule says “move”, and no cell does. Cells just die at the back and are born at the front.',
    ({ at, marked }) => {
      const along = ([x, y]) => x + y;
      const total = (pattern) => pattern.cells().reduce((sum, cell) => sum + along(cell), 0);
      for (const tick of range(4)) {
        const [born, dead] = [at(tick + 1).subtract(at(tick)), at(tick).subtract(at(tick + 1))];
        expect(total(born) / sizeOf(born)).toBeGreaterThan(total(dead) / sizeOf(dead));
      }
      expect(along(marked('Front')[0])).toBeGreaterThan(along(marked('Back')[0]));
    },
  );
  says('Draw something in the glider’s way, and press Run. Can you stop it?', ({ cells, shows }) => {
    const block = drawn('OO OO', 6, 6);
    expect([tally(cells), shows(block)]).toEqual([{ glider: 1 }, true]);
    expect(after(cells.union(block), 40).isEmpty).toBe(true);
  });
  cites(
    'and people have even built computers in Life.',
    'universal computer',
    /completed a Life pattern emulating a complete 8-bit programmable computer/,
  );
  cites('Gliders can carry signals,', 'signal', /Signals can be carried by spaceships/);
}
