import { drawn } from '../../../support/pictures';
import type { Checks } from '../captions';
import { after } from '../running';
import { cellAt, find, neighboursOf, partsOf, sizeOf, tally, textOf } from '../shapes';

const WORD = drawn('O...OOO.OOO.OOO O....O..O...O.. O....O..OO..OO. O....O..O...O.. OOO.OOO.O...OOO');
const shapesIn = (cells) => new Set(partsOf(cells).map((part) => textOf(part.moveTo(0, 0))));
const gardenIn = (steps) => steps.find(({ caption }) => caption.includes('called a Garden of Eden')).cells;

export function backward({ says, cites, statesNoFact }: Checks) {
  statesNoFact(
    'This looks like any old jumble of cells. Keep your eye on it.',
    'That was not luck. We started from the word, and ran Life backwards.',
    'To find a parent, you have to search.',
    'The numbers will help.',
    'Watch what this jumble becomes.',
  );
  says('Three ticks later, it spells a word!', ({ generation, cells }) =>
    expect([generation, textOf(cells.moveTo(0, 0))]).toEqual([3, textOf(WORD)]),
  );
  says(
    'Going forwards is easy, because the rules give just one answer. Here are three different shapes.',
    ({ cells }) => expect([partsOf(cells).length, shapesIn(cells).size]).toEqual([3, 3]),
  );
  says('One tick turns every one of them into a beehive.', ({ generation, cells }) =>
    expect([generation, tally(cells)]).toEqual([1, { beehive: 3 }]),
  );
  cites(
    'A pattern that turns into another in one tick is called its parent.',
    'parent',
    /a parent of the pattern it gives rise to after one generation/,
  );
  says('A beehive has many, so it cannot tell you where it came from.', ({ start, cells }) =>
    expect([shapesIn(start).size, shapesIn(cells).size]).toEqual([3, 1]),
  );
  says('Add one cell, so that one tick makes a beehive.', ({ cells, at, shows }) => {
    expect(find('beehive', at(1)).map(textOf)).toEqual(find('beehive', cells).map(textOf));
    expect([tally(after(cells.union(cellAt(3, 0)), 1)), shows(cellAt(3, 0))]).toEqual([{ beehive: 2 }, true]);
  });
  says(
    'Even an empty board has parents. All of these cells are about to die of loneliness.',
    ({ cells, at }) => {
      for (const cell of cells.cells()) expect(neighboursOf(cells, cell)).toBeLessThan(2);
      expect([cells.isEmpty, at(1).isEmpty]).toEqual([false, true]);
    },
  );
  says('So no rule can tell you what came before.', ({ start, cells }) => {
    const other = start.translate(1, 0);
    expect([other.equals(start), after(other, 1).equals(cells)]).toEqual([false, true]);
  });
  // Moore's theorem: where two patterns have one successor, some pattern has no parent.
  cites(
    'Each of these parents becomes a beehive. Some patterns take so many parents that others are left with none.',
    'Garden of Eden',
    /a theorem by Edward Moore that guarantees their existence/,
    ({ cells }) => expect([shapesIn(cells).size, tally(after(cells, 1))]).toEqual([5, { beehive: 5 }]),
  );
  // test/find proves that the Lexicon's diagrams have no parent.
  cites(
    'Here is one. No pattern, however big, turns into this. It is called a Garden of Eden.',
    'Garden of Eden',
    /can only occur in generation 0/,
    ({ cells }, diagrams) => expect(textOf(cells)).toBe(textOf(diagrams[1])),
  );
  cites(
    'Marijn Heule, Christiaan Hartman, Kees Kwekkeboom and Alain Noels found it with a computer.',
    'Garden of Eden',
    /10x10 Garden of Eden found by Marijn Heule, Christiaan Hartman, Kees Kwekkeboom, and Alain Noels .* SAT-solver/,
    ({ cells }) => expect([cells.bounds.width, cells.bounds.height]).toEqual([10n, 10n]),
  );
  cites(
    'Roger Banks’s team found the very first in 1971.',
    'Garden of Eden',
    /the first by Roger Banks, et al\. at MIT in 1971/,
  );
  says(
    'It has a future, like any other pattern. But it has no past: the only way to get it is to draw it.',
    (step, earlier) => {
      expect(step.start.equals(gardenIn(earlier))).toBe(true);
      expect([step.cells.isEmpty, step.cells.equals(step.start)]).toEqual([false, false]);
    },
  );
  says('Yet one cell makes all the difference.', ({ at }, earlier) =>
    expect(sizeOf(at(1).moveTo(0, 0).toggle(gardenIn(earlier)))).toBe(1),
  );
  says(
    'It is the Garden of Eden with one cell missing, and that does have a parent.',
    ({ cells, marked }, earlier) => {
      const [missing] = marked('Missing');
      expect(cells.isAlive(...missing)).toBe(false);
      expect(textOf(cells.union(cellAt(...missing)).moveTo(0, 0))).toBe(textOf(gardenIn(earlier)));
    },
  );
  says('A block never changes, so it is its own parent. Can you find another?', ({ cells }) =>
    expect([cells, drawn('OO O.')].map((parent) => after(parent, 1).equals(cells))).toEqual([true, true]),
  );
}
