import { patternNamed, sameShape } from '../../../library/running';
import type { Checks } from '../captions';
import { after, periodOf, range } from '../running';
import { cellAt, distanceTo, find, hasSettled, sizeOf, tally, textOf, where, without } from '../shapes';

const BEE = 'queen bee';
const GUN = patternNamed('gosper-glider-gun');
const isRightHalf = (x) => x >= 20;
const gunIn = (cells) => where(cells, (_, y) => y < 9);
const leftOf = (pattern) => Number(pattern.bounds.x);

export function gliderGun({ says, cites, statesNoFact }: Checks) {
  statesNoFact('How exact must it be?');
  cites(
    'In 1970 John Conway offered $50 for a pattern that grows for ever.',
    'infinite growth',
    /\$50 prize challenge by John Conway.*October 1970/,
  );
  says('A glider will not do: it always has five cells.', ({ at }) => {
    expect(range(4).map(at).map(sizeOf)).toEqual([5, 5, 5, 5]);
    expect(sameShape(at(4), at(0))).toBe(true);
  });
  cites(
    'Bill Gosper’s answer began with this shape, the queen bee.',
    'queen bee shuttle',
    /Found by Bill Gosper in 1970.*the basis of all known true p30 guns/,
  );
  says('She sets off to the left.', ({ start, at }) => expect(leftOf(at(6))).toBeLessThan(leftOf(start)));
  says(
    'In 15 ticks she turns right round, and leaves a beehive behind her.',
    ({ start, cells, generation }) => {
      const [hive] = find('beehive', cells);
      const bee = cells.subtract(hive);
      expect([generation, sameShape(bee, start.flipLeftRight())]).toEqual([15, true]);
      expect(leftOf(hive)).toBeLessThan(leftOf(bee));
    },
  );
  says(
    'At the other end she leaves a second one, and turns again. But now the first is in her way.',
    ({ start, cells, marked }, [before]) => {
      const [first] = find('beehive', before.cells);
      const unhindered = after(before.cells.subtract(first), 15);
      const [second] = find('beehive', unhindered);
      expect(textOf(unhindered.subtract(second))).toBe(textOf(start));
      expect(find('beehive', cells).map(textOf)).toEqual([textOf(second)]);
      expect(distanceTo(first, marked('Crash')[0])).toBeLessThan(2);
    },
  );
  says('The crash destroys her.', ({ cells, at }) => {
    expect(find(BEE, cells)).toEqual([]);
    expect(tally(at(200))).toEqual({ block: 6, blinker: 2 });
  });
  says('Try again, with a block in just the right place. It eats the beehive, and is not harmed.', (step) => {
    const [block] = find('block', step.start);
    expect(tally(after(step.start.subtract(block), step.generation), BEE)).toEqual({ [BEE]: 1, beehive: 1 });
    expect(tally(step.cells.subtract(block), BEE)).toEqual({ [BEE]: 1 });
    expect(find('block', step.cells).map(textOf)).toEqual([textOf(block)]);
  });
  says('The block on the right is only half drawn. Finish it, and press Run.', ({ cells, marked }) => {
    const [first, second] = marked('Two more').map((cell) => cellAt(...cell));
    expect(periodOf(after(cells, 30))).toBeUndefined();
    expect(periodOf(cells.union(first).union(second))).toBe(30);
  });
  says(
    'With a block at each end, she shuttles to and fro for ever. Each round trip takes 30 ticks.',
    ({ cells }) => expect([tally(cells, BEE), periodOf(cells)]).toEqual([{ [BEE]: 1, block: 2 }, 30]),
  );
  says('Gosper’s trick was to use two queens, with no block between them.', ({ cells }) => {
    expect(tally(cells, BEE)).toEqual({ [BEE]: 2, block: 2 });
    expect(find('block', cells).map(leftOf).sort()).toEqual([0, 34]);
  });
  says(
    'Each starts to make a beehive in the middle, and the two get tangled up.',
    ({ start, cells, at, generation, marked }) => {
      const right = where(start, isRightHalf);
      const halves = [start.subtract(right), right];
      for (const half of halves) {
        const hives = range(16).flatMap((tick) =>
          find(
            'beehive',
            where(after(half, tick), (x) => x > 12 && x < 24),
          ),
        );
        expect(distanceTo(hives[0], marked('Tangle')[0])).toBeLessThan(6);
      }
      expect(cells.equals(after(halves[0], generation).union(after(right, generation)))).toBe(false);
      expect(find('beehive', at(15))).toEqual([]);
    },
  );
  says('Out of the tangle come five cells: a glider!', ({ cells }, [before]) =>
    expect([before.cells, cells].map((each) => find('glider', each).length)).toEqual([0, 1]),
  );
  says('After 30 ticks both queens are back exactly as they began. Only the glider is new.', (step) => {
    expect(step.generation).toBe(30);
    expect(tally(step.cells.toggle(step.start))).toEqual({ glider: 1 });
  });
  says('So it all happens again, every 30 ticks. This is the Gosper glider gun.', ({ start, at }) => {
    expect(start.equals(GUN)).toBe(true);
    for (const glider of range(4, 1)) expect(tally(at(30 * glider).toggle(GUN))).toEqual({ glider });
  });
  says('Each glider adds five cells, so the pattern grows for ever.', ({ at }) => {
    for (const shots of range(13)) expect(sizeOf(at(30 * shots))).toBe(sizeOf(GUN) + 5 * shots);
  });
  cites(
    'It was the first one known to do so.',
    'Gosper glider gun',
    /first known finite pattern displaying infinite growth/,
  );
  says('Move the right half by one cell, and see if it still fires.', ({ choices }) => {
    const right = where(GUN, isRightHalf);
    const moves = { Left: [-1, 0], Right: [1, 0], Down: [0, 1], 'Not at all': [0, 0] };
    expect(Object.keys(choices)).toEqual(Object.keys(moves));
    for (const [label, { start, at }] of Object.entries(choices)) {
      expect(textOf(start)).toBe(textOf(GUN.subtract(right).union(right.translate(...moves[label]))));
      expect(gunIn(at(120)).equals(gunIn(start))).toBe(label === 'Not at all');
    }
  });
  says('A gun keeps perfect time, so it can drive a machine.', ({ at }) => {
    const gliders = (tick) => find('glider', at(tick)).length;
    for (const tick of [30, 60, 90]) expect(gliders(tick + 30)).toBe(gliders(tick) + 1);
    expect(without(at(120), find('glider', at(120))).equals(GUN)).toBe(true);
  });
  says('But it is delicate. Can you break it with one extra cell?', ({ start }) =>
    expect(hasSettled(after(start.union(cellAt(12, 4)), 400))).toBe(true),
  );
}
