import { sameShape } from '../../../library/running';
import type { Checks } from '../captions';
import { after, periodOf, range } from '../running';
import { cellAt, find, hasSettled, neighboursOf, partsOf, sizeOf, tally, where, without } from '../shapes';

const isSoup = ({ pattern, start }) => pattern.pattern.startsWith('soup:') && start.bounds.width === 16n;
const inView = ({ cells, shows }) => where(cells, (x, y) => shows(cellAt(x, y)));

export function soups({ says, cites, statesNoFact }: Checks) {
  statesNoFact('Nobody designed any of this.', 'Can you find it?');
  says(
    'This is a soup. In a square of 16 by 16, each cell is alive or dead as if by the toss of a coin.',
    (step) => {
      expect([isSoup(step), step.cells.bounds.height]).toEqual([true, 16n]);
      expect(sizeOf(step.cells) / 256).toBeCloseTo(0.5, 1);
    },
  );
  says(
    'It is too crowded. In the very first tick, more than half of its live cells die.',
    ({ start, cells, generation }) => {
      expect(generation).toBe(1);
      const crowded = where(start.subtract(cells), (x, y) => neighboursOf(start, [x, y]) > 3);
      expect(sizeOf(crowded)).toBeGreaterThan(sizeOf(start) / 2);
    },
  );
  says('The rest boil and spread.', ({ cells }) => {
    expect(hasSettled(cells)).toBe(false);
    expect(cells.bounds.width).toBeGreaterThan(32n);
  });
  says('After 207 ticks the boiling stops.', ({ at, cells }) =>
    expect([at(206), at(207), cells].map(hasSettled)).toEqual([false, true, true]),
  );
  cites('What is left is called ash.', 'ash', /objects left behind when a chaotic reaction stabilizes/);
  says(
    'Most of this ash keeps perfectly still. Such shapes are called still lifes, and they have names.',
    ({ cells }) => {
      const still = ['block', 'beehive', 'loaf', 'boat', 'ship'].flatMap((name) => find(name, cells));
      for (const shape of still) expect(periodOf(shape)).toBe(1);
      expect(still.length).toBeGreaterThan(
        Object.values(tally(cells)).reduce((sum, count) => sum + count) / 2,
      );
    },
  );
  says('Shapes that repeat are called oscillators. These ones are blinkers.', (step) =>
    expect([tally(inView(step)), periodOf(inView(step))]).toEqual([{ blinker: 3 }, 2]),
  );
  says('And one glider gets away.', ({ cells }) =>
    expect([tally(cells).glider, hasSettled(cells)]).toEqual([1, true]),
  );
  says(
    'Here is a different soup. It boils in its own way, yet it leaves many of the same shapes.',
    (step, [before]) => {
      expect([isSoup(step), step.start.equals(before.start), hasSettled(step.cells)]).toEqual([
        true,
        false,
        true,
      ]);
      const shared = Object.keys(tally(step.cells)).filter((name) => name in tally(before.cells));
      expect(shared).toEqual(['block', 'blinker', 'beehive', 'loaf', 'boat']);
    },
  );
  cites('The commonest still life is the block,', 'block', /The most common still life/);
  cites('and then the beehive.', 'beehive', /The second most common still life/);
  cites('The commonest oscillator is the blinker.', 'blinker', /most common oscillator/);
  says('One of these four soups vanishes completely.', ({ choices, shows }) => {
    const ends = Object.values(choices).map(({ at }) => at(100));
    expect(ends.map(({ isEmpty }) => isEmpty).sort()).toEqual([false, false, false, true]);
    for (const end of ends) expect([hasSettled(end), shows(end)]).toEqual([true, true]);
  });
  says('Now and then a soup leaves something bigger.', ({ cells }, earlier) => {
    const ashes = earlier.map((step) => step.cells).filter(hasSettled);
    const biggest = Math.max(...ashes.flatMap(partsOf).map(sizeOf));
    expect([biggest, sizeOf(find('pulsar', cells)[0])]).toEqual([7, 48]);
  });
  says('This one makes a pulsar, which repeats every three ticks.', ({ cells }, [soup]) =>
    expect([isSoup(soup), find('pulsar', cells).map((pulsar) => periodOf(pulsar))]).toEqual([true, [3]]),
  );
  says('And this one launches a spaceship, which flies sideways.', (step) => {
    const [ship] = find('spaceship', step.cells);
    expect([isSoup(step), after(ship, 4).equals(ship.translate(2, 0))]).toEqual([true, true]);
    expect(hasSettled(without(step.cells, [ship]))).toBe(true);
  });
  says(
    'A soup that starts as its own mirror image stays that way. This one turns into four tumblers.',
    (step) => {
      for (const cells of range(step.generation + 1).map(step.at))
        expect(sameShape(cells, cells.flipLeftRight())).toBe(true);
      expect(tally(step.cells, 'tumbler')).toEqual({ tumbler: 4 });
    },
  );
  says(
    'This is the pulsar’s soup. Change one cell in the middle, and press Run. Do you still get a pulsar?',
    ({ cells }) => {
      const pulsarsFrom = (soup) => find('pulsar', after(soup, 171)).length;
      expect([cells, cells.toggle(cellAt(8, 8))].map(pulsarsFrom)).toEqual([1, 0]);
    },
  );
  cites(
    'People have had computers run billions of soups, and found oscillators that nobody had seen before.',
    'soup',
    /examined by the billions .* Many new oscillators/,
  );
  says('Here is a soup for you.', (step) => expect(isSoup(step)).toBe(true));
}
