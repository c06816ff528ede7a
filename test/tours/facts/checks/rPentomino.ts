import { orientationsOf, patternNamed, sameShape } from '../../../library/running';
import type { Checks } from '../captions';
import { after, range } from '../running';
import {
  cellAt,
  distanceTo,
  find,
  hasSettled,
  headingOf,
  partsOf,
  sizeOf,
  tally,
  textOf,
  where,
  without,
} from '../shapes';

const R = patternNamed('r-pentomino');
const kindOf = (shape) =>
  orientationsOf(shape)
    .map((each) => textOf(each.moveTo(0, 0)))
    .sort()[0];
const kindsOf = (shapes) => [...new Map(shapes.map((shape) => [kindOf(shape), shape])).values()];

/** Every shape of so many cells that are joined side to side. */
function polyominoes(size) {
  if (size === 1) return [cellAt(0, 0)];
  const beside = ([x, y]) => [cellAt(x - 1, y), cellAt(x + 1, y), cellAt(x, y - 1), cellAt(x, y + 1)];
  const grown = polyominoes(size - 1).flatMap((shape) =>
    shape
      .cells()
      .flatMap(beside)
      .map((cell) => shape.union(cell)),
  );
  return kindsOf(grown.filter((shape) => sizeOf(shape) === size));
}

const lessOneCell = (cells) => cells.cells().map((cell) => cells.subtract(cellAt(...cell)));

export function rPentomino({ says, cites, statesNoFact }: Checks) {
  statesNoFact(
    'Which will last longest?',
    'Guess how long it keeps changing.',
    'Is it dying down?',
    'Was your guess close?',
    'The shape gives you no hint: you find out by running it.',
    'Can you find your own?',
  );
  says('There are twelve ways to join five cells side to side. They are called pentominoes.', ({ cells }) => {
    expect(polyominoes(5)).toHaveLength(12);
    expect(partsOf(cells).map(kindOf).sort()).toEqual(polyominoes(5).map(kindOf).sort());
  });
  says(
    'Within ten ticks, eleven of them have vanished or settled down. Just one is still going.',
    ({ start, cells, generation, marked }) => {
      const going = partsOf(start).filter((shape) => !hasSettled(after(shape, 10)));
      expect([generation, going.map(kindOf)]).toEqual([10, [kindOf(R)]]);
      expect(hasSettled(cells.subtract(after(going[0], 10)))).toBe(true);
      expect(distanceTo(after(going[0], 10), marked('Still going')[0])).toBeLessThan(3);
    },
  );
  says('It is the R-pentomino.', ({ cells }) => expect(sameShape(cells, R)).toBe(true));
  says('Thirty ticks on, it shows no sign of stopping.', ({ generation, cells }) =>
    expect([generation, hasSettled(cells)]).toEqual([30, false]),
  );
  says('At generation 69, five cells break free.', ({ generation, cells, at }) => {
    expect([generation, find('glider', at(68))]).toEqual([69, []]);
    const [glider] = find('glider', cells);
    expect(find('glider', at(1103)).map(textOf)).toContain(textOf(after(glider, 1103 - 69)));
  });
  cites(
    'Richard Guy discovered the glider in 1970, while following this very pattern.',
    'glider',
    /found by Richard Guy in 1970 while .* the R-pentomino/,
  );
  says('By generation 150, the five cells have become 214.', ({ generation, cells }) =>
    expect([generation, sizeOf(cells)]).toEqual([150, 214]),
  );
  says('Fifty ticks later there are only 120.', ({ from, generation, cells }) =>
    expect([generation - from, sizeOf(cells)]).toEqual([50, 120]),
  );
  says('No. At generation 500 the left side has gone quiet, but the right is still boiling.', (step) => {
    const changes = step.cells.toggle(step.at(502));
    const near = (label) =>
      sizeOf(where(changes, (x, y) => distanceTo(cellAt(x, y), step.marked(label)[0]) < 20));
    expect([step.generation, near('Quiet')]).toEqual([500, 0]);
    expect(near('Boiling')).toBeGreaterThan(20);
    expect(step.marked('Quiet')[0][0]).toBeLessThan(step.marked('Boiling')[0][0]);
  });
  says('At generation 784, look closely: a queen bee.', ({ generation, cells, shows }) =>
    expect([generation, find('queen bee', cells).filter(shows).length]).toEqual([784, 1]),
  );
  cites(
    'Spotting her here led to the first glider gun.',
    'R-pentomino',
    /generation 774, .* a queen bee which lasts 17 more .* led to the discovery of the Gosper glider gun/,
  );
  says('At generation 821 it is at its biggest, with 319 live cells.', ({ generation, at }) => {
    const sizes = range(1104).map(at).map(sizeOf);
    expect([generation, sizes.indexOf(319), Math.max(...sizes)]).toEqual([821, 821, 319]);
  });
  says('At last, at generation 1,103, it settles down.', ({ generation, at }) =>
    expect([generation, hasSettled(at(1102)), hasSettled(at(1103))]).toEqual([1103, false, true]),
  );
  says(
    'It leaves eight blocks, four beehives, four blinkers, a boat, a ship and a loaf.',
    ({ cells, shows }) => {
      const ash = without(cells, find('glider', cells));
      expect(tally(ash)).toEqual({ block: 8, beehive: 4, blinker: 4, boat: 1, ship: 1, loaf: 1 });
      expect(shows(ash)).toBe(true);
    },
  );
  says('And far away, six gliders are flying off for ever.', ({ cells, shows, marked }) => {
    const gliders = find('glider', cells);
    expect(gliders.filter(shows)).toHaveLength(6);
    for (const glider of gliders) expect(headingOf(glider)).toEqual(glider.cells()[0].map(Math.sign));
    const countsAt = (text) =>
      marked(text).map((spot) => gliders.filter((each) => distanceTo(each, spot) < 70).length);
    expect([countsAt('Glider'), countsAt('Three gliders')]).toEqual([[1, 1, 1], [3]]);
  });
  says('Here are three of them. Nothing will ever be in their way.', ({ cells, shows }) => {
    const gliders = find('glider', cells).filter(shows);
    expect(gliders.map(headingOf).map(String)).toEqual(['1,1', '1,1', '1,1']);
    expect(where(without(cells, gliders), (x, y) => x > 100 && y > 100).isEmpty).toBe(true);
  });
  says('Take away any one of its cells, and press Run. How long does it last now?', ({ cells, shows }) => {
    expect(sameShape(cells, R)).toBe(true);
    for (const rest of lessOneCell(cells)) expect(shows(after(rest, 10))).toBe(true);
  });
  says('With any one cell gone, it settles or vanishes within ten ticks.', ({ start }) => {
    expect(lessOneCell(R).map(kindOf)).toContain(kindOf(start));
    for (const rest of lessOneCell(R)) expect(hasSettled(after(rest, 10))).toBe(true);
  });
  cites(
    'Small shapes with long lives are called methuselahs.',
    'methuselah',
    /small pattern that stabilizes only after a long time/,
  );
  cites(
    'This one has seven cells, and lasts 5,206 ticks.',
    'acorn',
    /stabilizes at time 5206/,
    ({ cells }, [acorn]) => expect([sizeOf(cells), kindOf(cells)]).toEqual([7, kindOf(acorn)]),
  );
}
