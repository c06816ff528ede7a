import type { Checks } from '../captions';
import { after, periodOf, range } from '../running';
import { cellAt, distanceTo, find, headingOf, sizeOf, tally, textOf, without } from '../shapes';

const lessGliders = (cells) => without(cells, find('glider', cells));
const headingsIn = (cells) => find('glider', cells).map(headingOf);
const arrowsOf = ({ arrows }) => arrows.map(({ x, y, to }) => [Math.sign(to[0] - x), Math.sign(to[1] - y)]);

/** The same cells, with the gliders so many ticks further on. */
const hurried = (cells, ticks) => lessGliders(cells).union(after(cells.subtract(lessGliders(cells)), ticks));

export function eaters({ says, cites, statesNoFact }: Checks) {
  statesNoFact(
    'To build a machine, we need something tidier.',
    'Now you know how to stop a glider, and how to turn one. Can you send one round a corner yourself?',
  );
  says('A glider flies on for ever, unless it hits something. Here a block is in its way.', (step) => {
    expect([tally(step.cells), headingsIn(step.cells)]).toEqual([{ glider: 1, block: 1 }, arrowsOf(step)]);
    expect(find('glider', step.at(40))).toEqual([]);
  });
  says('Crash! Both are wrecked, and the mess spreads.', ({ start, cells }) => {
    expect(find('glider', cells)).toEqual([]);
    expect(find('block', cells).map(textOf)).not.toContain(textOf(lessGliders(start)));
    expect(sizeOf(cells)).toBeGreaterThan(4 * sizeOf(start));
  });
  says('This hook of seven cells is an eater. Left alone, it never changes.', ({ cells }) => {
    const [eater] = find('eater', cells);
    expect([sizeOf(eater), periodOf(eater)]).toEqual([7, 1]);
  });
  says('The glider hits it, and for a moment the eater is broken.', ({ start, cells }) =>
    expect(lessGliders(start).subtract(cells).isEmpty).toBe(false),
  );
  says(
    'Two ticks later the glider has gone, and the eater has mended itself.',
    ({ from, generation, start, cells }) =>
      expect([generation - from, textOf(cells)]).toEqual([2, textOf(lessGliders(start))]),
  );
  says('Does the aim matter? Move the eater by one cell, and see.', ({ cells, choices }) => {
    for (const [label, move] of Object.entries({ Left: -1, Right: 1, 'Not at all': 0 })) {
      const eater = lessGliders(cells).translate(move, 0);
      expect(textOf(lessGliders(choices[label].start))).toBe(textOf(eater));
      expect(choices[label].at(60).equals(eater)).toBe(move === 0);
    }
  });
  says('An eater is never full. This one swallows every glider that the gun fires.', ({ cells }) =>
    expect([tally(cells, 'gun'), periodOf(cells)]).toEqual([{ gun: 1, eater: 1, glider: 2 }, 30]),
  );
  says(
    'This eater has lost a cell. Put it back, and press Run. Can it eat both gliders?',
    ({ cells, at }) => {
      expect([tally(cells), tally(at(60)).eater]).toEqual([{ glider: 2, other: 6 }, undefined]);
      expect(tally(after(cells.union(cellAt(13, 13)), 60))).toEqual({ eater: 1 });
    },
  );
  says(
    'A reflector turns a glider instead. This one is the buckaroo: a queen bee, shuttling between an eater and a block.',
    ({ start }) => {
      const [buckaroo] = find('buckaroo', start);
      expect([tally(buckaroo, 'queen bee'), periodOf(buckaroo)]).toEqual([
        { 'queen bee': 1, eater: 1, block: 1 },
        30,
      ]);
    },
  );
  says('She knocks each glider round a corner. But it has to arrive at just the right moment.', (step) => {
    const [into, out] = arrowsOf(step);
    expect([headingsIn(step.start), headingsIn(step.cells)]).toEqual([
      [into, into],
      [out, out],
    ]);
    expect(into[0] * out[0] + into[1] * out[1]).toBe(0);
    expect(tally(step.at(150), 'buckaroo')).toEqual({ buckaroo: 1, glider: 2 });
    for (const ticks of [1, 2, 3, 4])
      expect(tally(after(hurried(step.start, ticks), 150), 'buckaroo')).not.toEqual({
        buckaroo: 1,
        glider: 2,
      });
  });
  says('The Snark keeps still until a glider comes, so any moment will do.', ({ start }) => {
    expect(periodOf(lessGliders(start))).toBe(1);
    for (const ticks of range(4))
      expect(tally(after(hurried(start, ticks), 96), 'snark')).toEqual({ snark: 1, glider: 1 });
  });
  cites(
    'Mike Playle found it in 2013, with a computer search.',
    'Snark',
    /Mike Playle on 25 April 2013 using a search utility/,
  );
  says('It sends the glider off at a right angle, and mends itself.', (step) => {
    const [into, out] = arrowsOf(step);
    expect([headingsIn(step.start), headingsIn(step.cells)]).toEqual([[into], [out]]);
    expect(into[0] * out[0] + into[1] * out[1]).toBe(0);
    expect(textOf(lessGliders(step.cells))).toBe(textOf(lessGliders(step.start)));
  });
  says('Four Snarks make a loop. The glider goes round for ever, once every 360 ticks.', (step) => {
    const { start, at } = step;
    expect([tally(start, 'snark'), periodOf(start, 360)]).toEqual([{ snark: 4, glider: 1 }, 360]);
    const sides = [0, 90, 180, 270].flatMap((tick) => headingsIn(at(tick)));
    expect(sides.sort()).toEqual(arrowsOf(step).sort());
  });
  says('So a loop can remember. A glider in it means yes.', ({ cells, marked }) =>
    expect(distanceTo(find('glider', cells)[0], marked('Yes')[0])).toBeLessThan(3),
  );
  says('An empty loop means no.', ({ cells }, [before]) =>
    expect([textOf(cells), periodOf(cells)]).toEqual([textOf(lessGliders(before.start)), 1]),
  );
  cites(
    'A computer needs memory, and this is a way to make it.',
    'memory cell',
    /information storage circuit .* can store a single bit/,
  );
}
