import { ruleNameOf } from '../../../../src/life/notation/ruleNames';
import { parseRule } from '../../../../src/life/notation/ruleNotation';
import { Rule } from '../../../../src/life/Rule';
import { StateBoard } from '../../../../src/life/states/StateBoard';
import { patternNamed } from '../../../library/running';
import { drawn } from '../../../support/pictures';
import type { Checks } from '../captions';
import { after, countsIn, range } from '../running';
import { hasSettled, partsOf, sizeOf, tally, textOf, without } from '../shapes';

const R = patternNamed('r-pentomino');
const shapeOf = (cells) => textOf(cells.moveTo(0, 0));

/** Its name, and the counts with which a cell is born and survives. The step's label must spell it. */
function ruleOf({ world: { rule }, labels }) {
  expect(labels.map(({ text }) => text)).toEqual([rule.name]);
  return { name: ruleNameOf(rule), ...countsIn(rule) };
}

/** The eight copies, eight cells away each way, that eight ticks make under the rule of odd counts. */
function expectCopies(start, rule) {
  const places = range(9).flatMap((at) => (at === 4 ? [] : [[8 * (at % 3) - 8, 8 * Math.floor(at / 3) - 8]]));
  const cells = after(start, 8, rule);
  expect(sizeOf(cells)).toBe(8 * sizeOf(start));
  expect(
    without(
      cells,
      places.map((place) => start.translate(...place)),
    ).isEmpty,
  ).toBe(true);
  return cells;
}

/** The states of the first generations, as rows, with a margin round the pattern. */
function statesOf({ pattern, rule, topology }, generations, margin) {
  const [columns, rows] = [pattern.bounds.width, pattern.bounds.height].map((side) =>
    range(Number(side) + 2 * margin, -margin),
  );
  const boards = [
    new StateBoard(
      rows.map((y) => columns.map((x) => pattern.stateAt(x, y))),
      rule,
      topology,
    ),
  ];
  while (boards.length <= generations) boards.push(boards.at(-1).tick());
  return boards.map(({ cells }) => cells);
}

export function otherRules({ says, statesNoFact }: Checks) {
  statesNoFact(
    'Try it on a face.',
    'Change the numbers, and you change the world.',
    'Open the board, and try one of your own under Rules.',
  );
  says(
    'Life’s rules can be written as B3/S23. A cell is Born with 3 live neighbours, and Survives with 2 or 3.',
    (step) => expect(ruleOf(step)).toEqual({ name: "Conway's Life", B: [3], S: [2, 3] }),
  );
  says('If cells survive with 1 to 5 neighbours, five cells can grow a maze.', (step, [before]) => {
    expect(ruleOf(step)).toEqual({ name: 'Maze', B: [3], S: [1, 2, 3, 4, 5] });
    expect([textOf(step.start), sizeOf(step.start)]).toEqual([textOf(before.start), 5]);
    expect(sizeOf(step.cells)).toBeGreaterThan(500);
  });
  says(
    'In Life without Death, no cell ever dies. The same five cells spread like a blot of ink.',
    (step, [before]) => {
      expect(ruleOf(step)).toEqual({ name: 'Life without Death', B: [3], S: range(9) });
      expect(textOf(step.start)).toBe(textOf(before.start));
      expect([partsOf(step.cells).length, sizeOf(step.cells) > 500]).toEqual([1, true]);
    },
  );
  says(
    'In Seeds, every live cell dies at once. But two neighbours are enough for a birth, so four cells can explode.',
    (step) => {
      expect(ruleOf(step)).toEqual({ name: 'Seeds', B: [2], S: [] });
      expect([sizeOf(step.start), sizeOf(step.cells) > 250]).toEqual([4, true]);
    },
  );
  says('Pick a rule for these five cells. Which one kills them?', ({ choices }) => {
    for (const [label, { world, start, at }] of Object.entries(choices)) {
      expect([ruleNameOf(world.rule).endsWith(label), textOf(start)]).toEqual([true, textOf(R)]);
      expect(at(20).isEmpty).toBe(label === 'HighLife');
    }
  });
  says('Remember this shape of twelve cells.', ({ cells }) => expect(sizeOf(cells)).toBe(12));
  says('In Life it is nothing special. It ends as eight blinkers.', ({ world, cells }) =>
    expect([world.rule.equals(Rule.LIFE), tally(cells), hasSettled(cells)]).toEqual([
      true,
      { blinker: 8 },
      true,
    ]),
  );
  says('HighLife is Life with one more rule: six neighbours also make a birth.', (step) =>
    expect(ruleOf(step)).toEqual({ name: 'HighLife', B: [3, 6], S: [2, 3] }),
  );
  says('Now, in twelve ticks, the shape copies itself!', ({ generation, cells }, [before]) =>
    expect([generation, partsOf(cells).map(shapeOf)]).toEqual([12, Array(2).fill(shapeOf(before.start))]),
  );
  says(
    'Then the copies make copies. After 84 ticks there are eight. A shape that does this is called a replicator.',
    (step) => {
      expect(step.generation).toBe(84);
      expect(partsOf(step.cells).map(shapeOf)).toEqual(Array(8).fill(shapeOf(step.start)));
    },
  );
  says('Under this rule, a cell is alive next if it has an odd number of live neighbours.', (step) =>
    expect(ruleOf(step)).toMatchObject({ B: [1, 3, 5, 7], S: [1, 3, 5, 7] }),
  );
  says('Eight ticks later there are eight faces. This rule copies anything.', ({ start, cells, world }) => {
    expect(textOf(cells)).toBe(textOf(expectCopies(start, world.rule)));
    // Odd counts add up cell by cell, so what copies one cell copies any pattern.
    expectCopies(drawn('O'), world.rule);
  });
  says(
    'Change the face, or draw your initial in its place. Then press Tick eight times.',
    ({ world, shows }) => {
      for (const initial of ['O...O OO.OO O.O.O O...O O...O', 'O.. O.. O.. O.. OOO'])
        expect(shows(expectCopies(drawn(initial), world.rule))).toBe(true);
    },
  );
  says(
    'Cells can have more than two states. In Brian’s Brain a cell fires, rests for a tick, and is then ready again.',
    ({ world }) => {
      const lives = statesOf(world, 8, 9).map((rows) => rows.flat());
      const changes = lives
        .slice(1)
        .flatMap((states, tick) => states.map((state, at) => `${lives[tick][at]} to ${state}`));
      expect(ruleNameOf(world.rule)).toBe("Brian's Brain");
      expect(new Set(changes)).toEqual(new Set(['0 to 0', '0 to 1', '1 to 2', '2 to 0']));
    },
  );
  says(
    'WireWorld has wires, with sparks that run along them. The top wire lets its sparks through, and the bottom one stops them.',
    ({ world, generation, marked }) => {
      const SPARK = 1;
      const boards = statesOf(world, generation, 0);
      const sparksAt = (x, y) => boards.filter((rows) => rows[y][x] === SPARK).length;
      expect(ruleNameOf(world.rule)).toBe('WireWorld');
      expect([sparksAt(7, 1), sparksAt(20, 1), sparksAt(7, 5), sparksAt(20, 5)]).toEqual([4, 4, 4, 0]);
      expect(marked('Through')[0][1]).toBeLessThan(marked('Stopped')[0][1]);
    },
  );
  says('There are 262,144 rules that you can write with B and S.', () => {
    // Each count may or may not make a birth, and may or may not let a cell survive.
    const { B, S } = countsIn(parseRule('B012345678/S012345678'));
    expect(2 ** B.length * 2 ** S.length).toBe(262_144);
  });
}
