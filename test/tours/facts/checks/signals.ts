import { opened, type Checks } from '../captions';
import { Rule } from '../../../../src/life/Rule';
import { after, range } from '../running';
import { distanceTo, find, headingOf, sizeOf, tally, where } from '../shapes';

/** A cell of the eater that holds each input off. */
const SWITCHES = { A: [56, 20], B: [77, 33] };

const nearest = (shapes, spot) => shapes.toSorted((a, b) => distanceTo(a, spot) - distanceTo(b, spot))[0];
const near = (cells, [x, y], reach) => where(cells, (a, b) => Math.hypot(a - x, b - y) <= reach);

/** 1 if the eater nearest to a spot has a glider to eat in the 60 ticks from `first`. */
function arrivesAt({ start, at }, spot, first = 0) {
  const eater = nearest(find('eater', start), spot);
  const [cell] = eater.cells();
  return +range(20).some((third) => !near(at(first + 3 * third), cell, 4).subtract(eater).isEmpty);
}

function spotOf({ about }, text) {
  const { x, y } = about.labels.find((label) => label.text === text);
  return [Number(x), Number(y)];
}

/** What a machine is given, and what reaches its outputs. It must be steady, so that this holds for ever. */
function workOf(machine, ...outputs) {
  expect(machine.at(60).equals(machine.start)).toBe(true);
  const eaters = find('eater', machine.start);
  const inputs = machine.about.labels
    .filter(({ text }) => text in SWITCHES)
    .map(({ text }) => +eaters.every((eater) => distanceTo(eater, SWITCHES[text]) > 0));
  return `${inputs.join('')} gives ${outputs.map((text) => arrivesAt(machine, spotOf(machine, text))).join('')}`;
}

/** The step's own labels, such as On or 0, are true of the eaters beside them. */
function expectReadings(step, first = 0) {
  const readings = { On: 1, Off: 0, 1: 1, 0: 0 };
  const labels = step.labels.filter(({ text }) => text in readings);
  expect(labels).not.toEqual([]);
  for (const { x, y, text } of labels) expect(arrivesAt(step, [x, y], first)).toBe(readings[text]);
}

/** Two gliders come to the spot that Crash points at, and nothing leaves. */
function expectCrash({ at, marked }) {
  const [spot] = marked('Crash');
  const pairs = range(30).map((tick) => find('glider', near(at(tick), spot, 9)));
  const [first, second] = pairs.find(({ length }) => length === 2);
  expect(after(first.union(second), 40).isEmpty).toBe(true);
}

const tableOf = ({ choices }, ...outputs) =>
  Object.entries(choices).map(([label, machine]) => `${label}: ${workOf(machine, ...outputs)}`);

export function signals({ says, cites, statesNoFact }: Checks) {
  statesNoFact(
    'We need just one more trick.',
    'Now say that “on” means 1, and “off” means 0.',
    'Look closely. Nothing here knows about sums.',
    'That is why it is famous.',
  );
  says(
    'A stream of gliders can carry a signal, like a wire. If gliders arrive at the far end, the signal is on.',
    (step) => {
      expect(tally(step.start, 'gun')).toEqual({ gun: 1, eater: 1 });
      expect(step.at(150).equals(step.at(120))).toBe(true);
      expectReadings(step, 120);
    },
  );
  says('An eater in the way works as a switch. Nothing arrives, so the signal is off.', (step, [before]) => {
    const added = step.start.toggle(before.start);
    expect([tally(added), step.at(150).equals(step.at(120))]).toEqual([{ eater: 1 }, true]);
    expect(distanceTo(added, step.marked('Switch')[0])).toBeLessThan(7);
    expectReadings(step, 120);
  });
  says('Here two gliders are about to meet.', ({ cells }) =>
    expect(find('glider', cells).map(headingOf).map(String).sort()).toEqual(['-1,1', '1,1']),
  );
  says('Aimed just right, they both vanish. So one stream can wipe out another.', ({ start, cells }) =>
    expect([start, cells].map(sizeOf)).toEqual([10, 0]),
  );
  says('The Power gun is always on. Signal A is switched off, so Power’s gliders get through.', (step) => {
    expect(workOf(step, 'NOT A')).toBe('0 gives 1');
    expect(distanceTo(nearest(find('eater', step.cells), SWITCHES.A), step.marked('Switch')[0])).toBeLessThan(
      4,
    );
    expectReadings(step);
  });
  says(
    'Switch A on, and the streams wipe each other out. The answer is always the opposite of A. This is a NOT gate.',
    (step) => {
      expect(workOf(step, 'NOT A')).toBe('1 gives 0');
      expectReadings(step);
      expectCrash(step);
    },
  );
  says('Add a second signal, B. While A is off, Power’s gliders get through and wipe out B’s.', (step) => {
    expect(workOf(step, 'A AND B')).toBe('01 gives 0');
    expectReadings(step);
    expectCrash(step);
  });
  says(
    'Switch A on, and it stops Power, so B gets through. The answer is on only if A and B both are. This is an AND gate.',
    (step) => {
      const others = ['00', '01', '10'].map((inputs) => opened({ pattern: `and-gate:${inputs}` }));
      const table = [...others, step].map((gate) => workOf(gate, 'A AND B'));
      expect(table).toEqual(['00 gives 0', '01 gives 0', '10 gives 0', '11 gives 1']);
      expectReadings(step);
    },
  );
  says(
    'With one more gun, it becomes an OR gate. Try the switches. When is its answer on?',
    (step, [before]) => {
      const gunsIn = ({ at }) =>
        new Set([0, 5, 10].flatMap((tick) => find('gun', at(tick)).map(({ bounds }) => bounds.x))).size;
      expect([gunsIn(before), gunsIn(step)]).toEqual([3, 4]);
      expect(tableOf(step, 'A OR B')).toEqual([
        'Neither: 00 gives 0',
        'Only A: 10 gives 1',
        'Only B: 01 gives 1',
        'Both: 11 gives 1',
      ]);
    },
  );
  for (const [words, work] of [
    ['This machine adds A and B. With both off, nothing comes out: 0 + 0 = 0.', '00 gives 00'],
    ['With just one of them on, gliders come out at Sum: 1 + 0 = 1.', '10 gives 01'],
    ['With both on, they come out at Carry instead. Carry is worth two, so 1 + 1 = 2.', '11 gives 10'],
  ]) {
    says(words, (step) => {
      expect(workOf(step, 'Carry', 'Sum')).toBe(work);
      expectReadings(step);
    });
  }
  says('This machine is called a half adder. Give it a sum, and see where the gliders come out.', (step) =>
    expect(tableOf(step, 'Carry', 'Sum')).toEqual([
      '0 + 0: 00 gives 00',
      '1 + 0: 10 gives 01',
      '0 + 1: 01 gives 01',
      '1 + 1: 11 gives 10',
    ]),
  );
  says('There are only cells, following the four rules.', ({ world }) =>
    expect(world.rule.equals(Rule.LIFE)).toBe(true),
  );
  cites(
    'Join up enough gates like these, and Life can work out anything that any computer can.',
    'universal computer',
    /can compute anything that is computable.* possible to construct a universal computer in the Life universe/,
  );
  cites(
    'John Conway and Bill Gosper both proved it, and people have since built whole computers in Life.',
    'universal computer',
    /both Bill Gosper and John Conway proved .* Paul Chapman announced the construction of a universal computer/,
  );
  says('It all rests on one glider cancelling another. Can you aim one?', ({ cells }) =>
    expect([tally(cells), after(cells, 30).isEmpty]).toEqual([{ glider: 2 }, true]),
  );
}
